"""Learning what became of each line that was sent to a channel.

A server answers in order. So once it has answered a PING, each line before that PING has been
echoed or refused, or has vanished. Without `echo-message`, one that was not refused was heard.
"""

import asyncio
from collections.abc import Callable

from bot.adapters.irc_support.output.style import unformatted
from bot.adapters.irc_support.output.target import SentLine
from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.server.message import Message

ECHO_SECONDS = 1.0
"""How long an echo may take before a PING asks after it."""


class Receipts:
    def __init__(
        self, connection: Connection, on_loss: Callable[[list[SentLine], Message | None], None]
    ) -> None:
        """`on_loss` gets the lines that nobody heard, and the server's complaint if it made one."""
        self.losses_in_a_row = 0
        self._connection = connection
        self._on_loss = on_loss
        self._pending: dict[SentLine, int] = {}
        """The lines in doubt, each with the number of the last PING before it."""
        self._expect_echo: set[SentLine] = set()
        """Those of them that were sent while the server had `echo-message` on."""
        self._complaints: list[Message] = []
        self._echo_timer: asyncio.Handle | None = None

    @property
    def in_doubt(self) -> bool:
        return bool(self._pending)

    def sent(self, line: SentLine) -> None:
        self._pending[line] = self._connection.round_trips.count
        if self._echoes:
            self._expect_echo.add(line)
        self._follow_up()

    def echoed(self, text: str) -> None:
        # A server may change the text, as when it censors a word. Then only the order tells.
        text = unformatted(text).strip()
        same = (line for line in self._pending if line.text.strip() == text)
        if line := next(same, None) or next(iter([*self._pending][len(self._complaints) :]), None):
            self._heard(line)
        if not self._pending:
            self._stop_echo_timer()

    def complained(self, message: Message) -> None:
        # Behind a bouncer, an error comes after the bouncer's own echo, with no line in doubt.
        if self._pending or message.is_error:
            self._complaints.append(message)
            self._ask()

    def take_back(self) -> None:
        """Queue every line in doubt again. Saying one twice is better than never."""
        lines, self._pending, self._complaints = self._pending, {}, []
        self._expect_echo.clear()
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
        self._connection.round_trips.after_next(self._settle)

    def _forget(self, line: SentLine) -> None:
        del self._pending[line]
        self._expect_echo.discard(line)

    def _heard(self, line: SentLine) -> None:
        self._forget(line)
        self.losses_in_a_row = 0
        line.heard()

    def _settle(self) -> None:
        answered = self._connection.round_trips.count
        read = [line for line, after in self._pending.items() if after < answered]
        complaints, self._complaints = self._complaints, []
        unechoed = [line for line in read if line in self._expect_echo and self._echoes]
        lost = unechoed or _likeliest_refused(read, complaints)
        for line in read:
            if line in lost:
                self._forget(line)
            else:
                self._heard(line)
        if self._pending:
            self._follow_up()
        error = next((complaint for complaint in complaints if complaint.is_error), None)
        if lost or error:
            self.losses_in_a_row += 1
            self._on_loss(lost, error or next(iter(complaints), None))


def _likeliest_refused(lines: list[SentLine], complaints: list[Message]) -> list[SentLine]:
    """A complaint does not say which line it is about. When paced, there is seldom a choice."""
    if not complaints:
        return []
    formatted = [line for line in lines if line.formatted]
    blame_colour = complaints[0].is_error and len(formatted) >= len(complaints)
    return (formatted if blame_colour else lines)[-len(complaints) :]
