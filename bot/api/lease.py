"""A process's right to lead its casinos, which it may lose to a standby."""

import asyncio
import math
import time
from collections.abc import Callable


class Lease:
    """Adapters ask `sure` before they send anything, so that a casino never has two voices.

    This class alone is the lease of a process that nobody can replace, as on SQLite.
    """

    def __init__(self) -> None:
        self.on_doubt: Callable[[], object] = lambda: None
        """Called when the locks cannot be confirmed, while `sure` may still be true."""
        self.lost = asyncio.Event()
        """Set once another process has taken over. The lease is never sure again."""
        self._sure_until = math.inf
        self._doubted = False
        self._settled = asyncio.Event()

    @property
    def sure(self) -> bool:
        """Whether it is too soon for anyone else to have taken over.

        It reads the clock, so it is false from the first instant after a long SIGSTOP.
        """
        return time.monotonic() < self._sure_until

    async def is_regained(self) -> bool:
        """Wait until the lease is sure and beyond doubt (True), or lost (False)."""
        while (self._doubted or not self.sure) and not self.lost.is_set():
            self._settled.clear()
            await self._settled.wait()
        return not self.lost.is_set()

    async def may_send(self) -> bool:
        """True at once while the lease is sure, even if in doubt. Otherwise, as `is_regained`."""
        return self.sure or await self.is_regained()

    def confirm(self, until: float) -> None:
        """Note that nobody else can lead before this time on the monotonic clock."""
        if not self.lost.is_set():
            self._sure_until, self._doubted = until, False
            self._settled.set()

    def doubt(self) -> None:
        if not self._doubted:
            self._doubted = True
            self.on_doubt()

    def lose(self) -> None:
        self._sure_until = -math.inf
        self.lost.set()
        self._settled.set()
