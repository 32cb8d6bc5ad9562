"""How far behind the bot's lines a strict server may be, although the bot keeps to its budget.

ircu charges 2 s for a line and 1 s more for each full 120 bytes, and stops reading a client that
owes 10 s. Here those times are multiples of `line_seconds`, which is 2 by default.
"""

from bot.api.ports import Clock

_CREDIT_LINES = 5
_SURCHARGE_BYTES = 120
_ROUNDING = 1e-6


class Backlog:
    def __init__(self, line_seconds: float, clock: Clock) -> None:
        self._line_seconds = line_seconds
        self._clock = clock
        self._paid_at = 0.0
        self._charged_since_ping = 0.0

    @property
    def owed(self) -> float:
        """Seconds until such a server has forgotten all that was sent."""
        seconds = self._paid_at - self._clock.steady()
        return seconds if seconds > _ROUNDING else 0.0

    @property
    def delay(self) -> float:
        """Seconds until it would read a line that was sent now."""
        return max(0.0, self.owed - _CREDIT_LINES * self._line_seconds)

    def add(self, size: int) -> None:
        charge = self._line_seconds * (1 + size // _SURCHARGE_BYTES / 2)
        self._paid_at = self._clock.steady() + self.owed + charge
        self._charged_since_ping += charge

    def pinged(self) -> None:
        self._charged_since_ping = 0.0

    def answered(self) -> None:
        """The server has just read the PING, so until then it was owed no more than the credit."""
        most = _CREDIT_LINES * self._line_seconds + self._charged_since_ping
        self._paid_at = min(self._paid_at, self._clock.steady() + most)
