"""Learning what became of each line that was sent to a channel.

A server answers in order. So once it has answered a PING, each line before that PING has been
echoed or refused, or has vanished. Without `echo-message`, one that was not refused was heard.
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.adapters.irc_support.output.style import unformatted
from bot.adapters.irc_support.output.target import SentLine
from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.server.message import Message
from bot.adapters.irc_support.server.timers import Deadline
from bot.api.ports import Clock

ECHO_SECONDS = 1.0
"""How long the bot waits for an echo before it sends a PING to learn what became of the line."""
_BURST_SECONDS = 1.0
"""Lines sent this close together may all be on their way when a complaint about one comes."""


class _Doubt(NamedTuple):
    after_ping: int
    """The number of the last PING before the line."""
    sent_at: float
    expects_echo: bool


OnLoss = Callable[[list[SentLine], Message | None], None]
"""It gets the lines that nobody heard, and the server's complaint if it made one."""


class Receipts:
    def __init__(self, connection: Connection, clock: Clock, on_loss: OnLoss) -> None:
        self.in_doubt: dict[SentLine, _Doubt] = {}
        self.complaints: list[Message] = []
        self.losses_in_a_row = 0
        self._connection = connection
        self._on_loss = on_loss
        self._clock = clock
        self._echo_wait = Deadline(Clock())

    def sent(self, line: SentLine) -> None:
        pings = self._connection.round_trips.count
        self.in_doubt[line] = _Doubt(pings, self._clock.steady(), self._echoes)
        self._follow_up()

    def echoed(self, text: str) -> None:
        # A server may change the text, as when it censors a word. Then only the order tells.
        text = unformatted(text).strip()
        same = (line for line in self.in_doubt if line.text.strip() == text)
        if line := next(same, None) or next(iter([*self.in_doubt][len(self.complaints) :]), None):
            self._heard(line)
        if not self.in_doubt:
            self._echo_wait.cancel()
            if not self.complaints:
                self._connection.round_trips.withdraw(self._settle)

    def complained(self, message: Message) -> None:
        # Behind a bouncer, an error comes after the bouncer's own echo, with no line in doubt.
        if self.in_doubt or message.is_error:
            self.complaints.append(message)
            self._ask()

    def take_back(self) -> None:
        """Queue every line in doubt again. Saying one twice is better than never."""
        lines, self.in_doubt, self.complaints = self.in_doubt, {}, []
        self._echo_wait.cancel()
        for line in reversed(lines):
            line.undo()

    @property
    def _echoes(self) -> bool:
        return "echo-message" in self._connection.capabilities

    def _follow_up(self) -> None:
        if not self._echoes:
            self._ask()
        elif self._echo_wait.timer is None:
            self._echo_wait.set(ECHO_SECONDS, self._ask)

    def _ask(self) -> None:
        self._echo_wait.cancel()
        self._connection.round_trips.after_next(self._settle, urgent=bool(self.complaints))

    def _heard(self, line: SentLine) -> None:
        del self.in_doubt[line]
        self.losses_in_a_row = 0
        line.heard()

    def _settle(self) -> None:
        """After a PONG, count each line that the server has read as either heard or lost."""
        answered = self._connection.round_trips.count
        read = {line: doubt for line, doubt in self.in_doubt.items() if doubt.after_ping < answered}
        complaints, self.complaints = self.complaints, []
        unechoed = [line for line, doubt in read.items() if doubt.expects_echo and self._echoes]
        lost = unechoed or _likeliest_refused(read, complaints)
        for line in read:
            if line in lost:
                del self.in_doubt[line]
            else:
                self._heard(line)
        if self.in_doubt:
            self._follow_up()
        error = next((complaint for complaint in complaints if complaint.is_error), None)
        if lost or error:
            self.losses_in_a_row += 1
            self._on_loss(lost, error or next(iter(complaints), None))


def _likeliest_refused(read: dict[SentLine, _Doubt], complaints: list[Message]) -> list[SentLine]:
    """Guess which lines were refused. A complaint names no line, but closely follows its own.

    Recent lines with colour are blamed first, since many channels refuse colour.
    """
    if not (read and complaints):
        return []
    since = max(doubt.sent_at for doubt in read.values()) - _BURST_SECONDS
    formatted = [line for line, doubt in read.items() if line.formatted and doubt.sent_at >= since]
    blame_colour = complaints[0].is_error and len(formatted) >= len(complaints)
    return (formatted if blame_colour else list(read))[-len(complaints) :]
