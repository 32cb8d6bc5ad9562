"""PINGs that show how far the server has read, and that notice when the link has stalled.

Some servers charge as much for a PING as for a line of text, so each is paid for from the flood
budget. One PING vouches for every line before it, so it can wait until the budget is full.
"""

from collections.abc import Callable

from bot.adapters.irc_support.server.send_queue import Priority, SendQueue
from bot.adapters.irc_support.server.timers import Deadline
from bot.api.ports import Clock

STALL_SECONDS = 3.0
"""A PING unanswered for this long means a stall. A turn's last warning gives more time."""
_SLOWEST_STALL_SECONDS = 15.0
HEARTBEAT_SECONDS = 3.0
LINES_A_PING = 7
"""After this many lines a PING stops waiting for a full budget, and lets only urgent lines pass."""
_MOST_LINES_A_PING = 12


class RoundTrips:
    """The send queue asks it for PINGs. Only one of them is ever unanswered."""

    def __init__(self, send_queue: SendQueue, clock: Clock) -> None:
        self.count = 0
        """How many PINGs have been sent."""
        self.needs_heartbeat: Callable[[], bool] = lambda: False
        """Whether a silent link is to be pinged just now."""
        self.on_stall: Callable[[bool], None] = lambda stalled: None
        """Called when a stall starts, and when it ends."""
        self._send_queue = send_queue
        self._clock = clock
        self._waiting: dict[Callable[[], None], bool] = {}
        """Who waits for the next PONG, and whether they are in a hurry."""
        self._deadline = Deadline(clock)
        """It reports a stall, and is set for as long as a PING is unanswered."""
        self._heartbeat = Deadline(clock)
        self._sent_at = self._last_took = 0.0
        self._lines_gone_ahead = 0
        self._stalled = self._silent = self._heartbeat_due = False

    def start(self) -> None:
        if self._silent and self.needs_heartbeat():
            self._heartbeat_due = True
            self._send_queue.wake(self)
        self._silent = True
        self._heartbeat.set(HEARTBEAT_SECONDS, self.start)

    def stop(self) -> None:
        self._deadline.cancel()
        self._heartbeat.cancel()
        self._stalled = self._heartbeat_due = False
        self._waiting.clear()

    def after_next(self, then: Callable[[], None], *, urgent: bool = False) -> None:
        """Call `then` at the next PONG. The server has then read all up to PING number `count`."""
        self._waiting[then] = urgent or self._waiting.get(then, False)
        self._send_queue.wake(self)

    def withdraw(self, then: Callable[[], None]) -> None:
        self._waiting.pop(then, None)

    def line_sent(self) -> None:
        if self._send_queue.paced:
            self._lines_gone_ahead = self._lines_gone_ahead + 1 if self._wanted else 0

    def line_received(self) -> None:
        self._silent = self._heartbeat_due = False

    def pong_received(self, token: str) -> None:
        if self._deadline.timer is None or token != f"trip{self.count}":
            return
        self._deadline.cancel()
        self._last_took = self._clock.steady() - self._sent_at
        self._send_queue.backlog.answered()
        self._send_queue.release()
        if self._stalled:
            self._set_stalled(False)
        waiting, self._waiting = self._waiting, {}
        for then in waiting:
            then()

    def priority(self) -> Priority | None:
        if not self._wanted:
            return None
        if any(self._waiting.values()) or self._lines_gone_ahead >= _MOST_LINES_A_PING:
            return Priority.COMMAND
        return Priority.REPLY if self._overdue else Priority.IDLE

    def take(self) -> str:
        if self._overdue:
            # A server that has fallen behind would hang up if more and more lines piled up there.
            self._send_queue.hold()
        self.count, self._sent_at = self.count + 1, self._clock.steady()
        self._heartbeat_due = False
        backlog = self._send_queue.backlog
        backlog.pinged()
        # A link that is always slow must not stall at every line, or no clock would ever run.
        usual = min(2 * self._last_took, _SLOWEST_STALL_SECONDS)
        patience = max(STALL_SECONDS + backlog.delay, usual)
        self._deadline.set(patience, lambda: self._set_stalled(True))
        return f"PING :trip{self.count}"

    @property
    def _wanted(self) -> bool:
        return self._deadline.timer is None and (self._heartbeat_due or bool(self._waiting))

    @property
    def _overdue(self) -> bool:
        return self._lines_gone_ahead >= LINES_A_PING

    def _set_stalled(self, stalled: bool) -> None:
        self._stalled = stalled
        self.on_stall(stalled)
