"""A timer that is either pending or not, and can be set again."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.api.ports import Clock, Timer


@dataclass(slots=True)
class Alarm:
    clock: Clock
    pending: Timer | None = None

    def set(self, seconds: float, callback: Callable[[], object]) -> None:
        """Call back after this long, unless the alarm is already set."""

        def ring() -> None:
            self.pending = None
            callback()

        self.pending = self.pending or self.clock.call_later(seconds, ring)

    def cancel(self) -> None:
        if self.pending:
            self.pending.cancel()
            self.pending = None
