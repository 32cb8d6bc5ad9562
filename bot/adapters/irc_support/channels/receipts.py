"""Learning what became of each line that was sent to a channel.

A server answers in order. So once it has answered a PING, each line before that PING has been
echoed or refused, or has vanished. Without `echo-message`, one that was not refused was heard.
"""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from bot.adapters.irc_support.output.style import unformatted
from bot.adapters.irc_support.output.target import SentLine
from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.server.message import Message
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


class Receipts:
    def __init__(
        self,
        connection: Connection,
        clock: Clock,
        on_loss: Callable[[list[SentLine], Message | None], None],
    ) -> None:
        """`on_loss` gets the lines that nobody heard, and the server's complaint if it made one."""
        self.losses_in_a_row = 0
        self._connection = connection
        self._on_loss = on_loss
        self._clock = clock
        self._pending: dict[SentLine, _Doubt] = {}
        self._complaints: list[Message] = []
        self._echo_timer: asyncio.Handle | None = None

    @property
    def in_doubt(self) -> bool:
        return bool(self._pending)

    @property
    def has_complaints(self) -> bool:
        return bool(self._complaints)

    def sent(self, line: SentLine) -> None:
        pings = self._connection.round_trips.count
        self._pending[line] = _Doubt(pings, self._clock.steady(), self._echoes)
        self._follow_up()

    def echoed(self, text: str) -> None:
        # A server may change the text, as when it censors a word. Then only the order tells.
        text = unformatted(text).strip()
        same = (line for line in self._pending if line.text.strip() == text)
        if line := next(same, None) or next(iter([*self._pending][len(self._complaints) :]), None):
            self._heard(line)
        if not self._pending:
            self._stop_echo_timer()
            if not self._complaints:
                self._connection.round_trips.withdraw(self._settle)

    def complained(self, message: Message) -> None:
        # Behind a bouncer, an error comes after the bouncer's own echo, with no line in doubt.
        if self._pending or message.is_error:
            self._complaints.append(message)
            self._ask()

    def take_back(self) -> None:
        """Queue every line in doubt again. Saying one twice is better than never."""
        lines, self._pending, self._complaints = self._pending, {}, []
        self._stop_echo_timer()
        for line in reversed(lines):
            line.undo()

    @property
    def _echoes(self) -> bool:
        return "echo-message" in self._connection.capabilities

    def _follow_up(self) -> None:
        if not self._echoes:
            self._ask()
        elif self._echo_timer is None:
            self._echo_timer = asyncio.get_running_loop().call_later(ECHO_SECONDS, self._ask)

    def _stop_echo_timer(self) -> None:
        if self._echo_timer:
            self._echo_timer.cancel()
            self._echo_timer = None

    def _ask(self) -> None:
        self._stop_echo_timer()
        self._connection.round_trips.after_next(self._settle, urgent=bool(self._complaints))

    def _heard(self, line: SentLine) -> None:
        del self._pending[line]
        self.losses_in_a_row = 0
        line.heard()

    def _settle(self) -> None:
        """After a PONG, count each line that the server has read as either heard or lost."""
        answered = self._connection.round_trips.count
        read = {line: doubt for line, doubt in self._pending.items() if doubt.after_ping < answered}
        complaints, self._complaints = self._complaints, []
        unechoed = [line for line, doubt in read.items() if doubt.expects_echo and self._echoes]
        lost = unechoed or _likeliest_refused(read, complaints)
        for line in read:
            if line in lost:
                del self._pending[line]
            else:
                self._heard(line)
        if self._pending:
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
