"""Holding a line back for a while, in case it becomes needless or can share another."""

from collections.abc import Callable

from bot.api.ports import Clock, Timer


class Delay:
    def __init__(self, seconds: float, clock: Clock, on_over: Callable[[], None]) -> None:
        self.over = False
        self._seconds = seconds
        self._clock = clock
        self._on_over = on_over
        self._timer: Timer | None = None

    def run_while(self, wanted: bool) -> None:
        """If `wanted`, start the delay unless it is running already. Otherwise cancel it."""
        if wanted:
            self._timer = self._timer or self._clock.call_later(self._seconds, self._end)
        elif self._timer:
            self._timer.cancel()
            self._timer, self.over = None, False

    def _end(self) -> None:
        self.over = True
        self._on_over()
