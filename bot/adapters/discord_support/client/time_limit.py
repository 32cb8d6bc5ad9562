"""`asyncio.timeout`, by a clock that tests can move."""

import asyncio
from types import TracebackType

from bot.api.ports import Clock


class TimeLimit:
    """Every click passes one. As a generator, it would cost several times as much."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock, self._seconds, self._timeout = clock, seconds, asyncio.Timeout(None)

    async def __aenter__(self) -> None:
        await self._timeout.__aenter__()
        self._timer = self._clock.call_later(self._seconds, lambda: self._timeout.reschedule(0))

    async def __aexit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self._timer.cancel()
        await self._timeout.__aexit__(kind, error, traceback)
