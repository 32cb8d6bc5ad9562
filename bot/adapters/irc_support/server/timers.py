"""Timers that are set and cancelled again and again."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.api.ports import Clock, Timer


@dataclass
class Deadline:
    """At most one timer. Setting it again cancels the one before."""

    clock: Clock
    timer: Timer | None = None
    """It is None once the deadline is cancelled, but not merely because it has passed."""

    def set(self, seconds: float, callback: Callable[[], object]) -> None:
        self.cancel()
        self.timer = self.clock.call_later(seconds, callback)

    def cancel(self) -> None:
        if self.timer:
            self.timer.cancel()
            self.timer = None


class Delay:
    """Holds a line back for a while, in case it becomes needless or can share another."""

    def __init__(self, seconds: float, clock: Clock, on_over: Callable[[], None]) -> None:
        self.over = False
        self._seconds, self._deadline, self._on_over = seconds, Deadline(clock), on_over

    def run_while(self, wanted: bool) -> None:
        """If `wanted`, start the delay unless it is running already. Otherwise cancel it."""
        if not wanted:
            self._deadline.cancel()
            self.over = False
        elif not self._deadline.timer:
            self._deadline.set(self._seconds, self._end)

    def _end(self) -> None:
        self.over = True
        self._on_over()
