"""The time for which Cloudflare, in front of Discord, turns away the bot's IP address."""

import asyncio
import logging
from collections.abc import Callable

from bot.api.ports import Clock

log = logging.getLogger(__name__)


class AddressBlock:
    def __init__(self, clock: Clock) -> None:
        self.on_change: Callable[[], None] = lambda: None
        """Called when a block has begun, and when it has ended."""
        self._clock = clock
        self._ends_at = 0.0
        self._ended = asyncio.Event()
        self._ended.set()

    @property
    def active(self) -> bool:
        return not self._ended.is_set()

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._ends_at - self._clock.steady())

    def begin(self, seconds: float) -> None:
        """Requests that were already on their way meet the same block, and change nothing."""
        if self.active:
            return
        log.warning("Discord blocks this IP address for %.0f s. Play there is paused.", seconds)
        self._ends_at = self._clock.steady() + seconds
        self._ended.clear()
        self._clock.call_later(seconds, self._end)
        self.on_change()

    async def wait_out(self) -> None:
        while self.active:
            await self._ended.wait()

    def _end(self) -> None:
        log.info("The block of this IP address is over")
        self._ended.set()
        self.on_change()
