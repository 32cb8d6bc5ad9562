"""One channel: joining it, and knowing whether the bot can speak there."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from bot.adapters.irc_support.channels.receipts import Receipts
from bot.adapters.irc_support.context import IrcContext
from bot.adapters.irc_support.output.reply_queue import ReplyQueue
from bot.adapters.irc_support.output.style import IrcStyle
from bot.adapters.irc_support.output.table_queue import TableQueue
from bot.adapters.irc_support.output.target import SentLine, Target
from bot.adapters.irc_support.server.channel_modes import ChannelModes
from bot.adapters.irc_support.server.message import Message
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.server.timers import Deadline
from bot.api.requests import Where
from bot.limits import Backoff
from bot.render import words

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 5.0
LONGEST_RETRY_SECONDS = 120.0
_WHO_SECONDS = 30.0
_REPLAY_SECONDS = 60.0
"""How long after a join a server may replay history. Later, old times mean a reset clock."""
_MAX_HELD_COMMANDS = 100
_THROTTLE_SECONDS = 1.0
_NO_VOICE = "it has no voice, and the channel is moderated or bans it"
_MAX_TRIES = 3
"""How often a line is sent before its loss counts as lasting."""


class State(Enum):
    OUT = auto()
    JOINING = auto()
    """The bot is in the channel, and waits for the end of the WHO reply."""
    ACTIVE = auto()
    MUTED = auto()
    STALLED = auto()
    """The server is not answering, so nobody knows what is heard."""


class Channel:
    def __init__(self, key: str, irc: IrcContext) -> None:
        network, connection, name = irc.network, irc.connection, key.partition("/")[2]
        language = partial(irc.service.language_at, key, irc.realm)
        self.key = key
        self.target = Target(network, IrcStyle(network), name, "PRIVMSG", language)
        self.reply_queue = ReplyQueue(self.target, connection.send_queue, irc.clock)
        self.table_queue = TableQueue(key, self.reply_queue, irc)
        self.where = Where(irc.realm, key, network.name, name)
        self.state = State.OUT
        self.modes = ChannelModes(connection)
        self.receipts = Receipts(connection, irc.clock, self._on_loss)
        self.target.on_sent = self.receipts.sent
        self.held_commands: list[Callable[[], None]] | None = []
        """The commands to run once WHO has ended, or None if the server is replaying old lines."""
        self.on_open: Callable[[], None] = lambda: None
        """Called whenever lines may be sent again."""
        self._irc, self._connection = irc, connection
        self._joined_at = ""
        """When the bot joined, by the server's clock. It is empty if the server sends no times."""
        self._replays_until = 0.0
        self._probe_wanted = self._lacked_voice = False
        self._last_refused: deque[str] = deque(maxlen=16)
        self._logged: set[str] = set()
        self._retry = Deadline(irc.clock)
        self._backoff = Backoff(FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS)
        self._active_since = 0.0

    @property
    def has_table(self) -> bool:
        return self._irc.service.has_table(self.key)

    @property
    def is_heard(self) -> bool:
        """Whether the bot can speak here, and nothing has lately suggested otherwise."""
        return self.state is State.ACTIVE and not self.receipts.complaints

    @property
    def shuts_bot_out(self) -> bool:
        """Whether the server has refused to let the bot in, or to let it speak."""
        return bool(self._logged - {"throttle"})

    def join(self) -> None:
        if self.state is State.OUT and self._connection.ready:
            self._connection.send_queue.command(self._connection.join_line(self.target.name))
            self._retry.set(self._backoff.failed(), self.join)

    def joined(self, time: str) -> None:
        self.state, self._joined_at, self.held_commands = State.JOINING, time, []
        self._replays_until = self._irc.clock.steady() + _REPLAY_SECONDS
        self.modes = ChannelModes(self._connection)
        self._connection.send_queue.command(f"MODE {self.target.name}")
        self._ask_who()

    def is_history(self, time: str) -> bool:
        """Whether a line with that time tag was said before the bot joined."""
        return time < self._joined_at and self._irc.clock.steady() < self._replays_until

    def hold(self, command: Callable[[], None]) -> None:
        if self.held_commands is not None and len(self.held_commands) < _MAX_HELD_COMMANDS:
            self.held_commands.append(command)

    def who_ended(self) -> None:
        log.info("%s: joined", self.key)
        self._logged.clear()
        self._resume_if_allowed()
        for command in self.held_commands or ():
            command()
        self.held_commands = []

    def mark_left(self, *, rejoin: bool = False) -> None:
        """Note that the bot is out of the channel, after a kick, a part or a lost connection."""
        self._irc.users.forget_channel(self.key)
        self.receipts.take_back()
        self._suspend(State.OUT)
        if rejoin:
            self._retry.set(self._backoff.failed(), self.join)

    def complained(self, message: Message) -> None:
        """Handle an error or a notice from the server that names this channel."""
        if self.state is State.OUT and message.is_error:
            self._log_once(message.command, f"cannot join: {message.reason}")
        elif self.state not in (State.OUT, State.JOINING):
            self.receipts.complained(message)

    def modes_changed(self) -> None:
        # Play pauses as soon as the bot lacks voice. If it waited for a line to be refused, a
        # player's clock would run meanwhile.
        lacked_voice, self._lacked_voice = self._lacked_voice, self.modes.lacks_voice
        if self.state is State.ACTIVE and self.modes.lacks_voice and not lacked_voice:
            self.receipts.take_back()
            self._mute("modes", _NO_VOICE)
        else:
            self._probe()

    def set_stalled(self, stalled: bool) -> None:
        if stalled and self.state is State.ACTIVE:
            self._suspend(State.STALLED)
        elif not stalled and self.state is State.STALLED:
            self._resume_if_allowed()

    def priority(self) -> Priority | None:
        """The channel is itself the source of one line: a probe, to learn if the bot is heard."""
        wanted = self._probe_wanted and self.state is State.MUTED
        return Priority.COMMAND if wanted and not self.receipts.in_doubt else None

    def take(self) -> str:
        self._probe_wanted = False
        text = self.target.style.draw(words.irc.BACK())
        return self.target.line(text, heard=self._on_probe_heard)

    @property
    def _may_probe(self) -> bool:
        """Whether the bot is muted, and the server would tell it if a line went unheard."""
        modes = self.modes
        return self.state is State.MUTED and not (modes.lacks_voice and modes.hide_refusals)

    def _probe(self) -> None:
        """Try whether a muted bot is heard again.

        The service is told only of a success. Otherwise each try would restart the time after
        which it gives up on a table that it cannot reach.
        """
        if not self._may_probe:
            return
        if self.has_table:
            self._probe_wanted = True
            self._connection.send_queue.wake(self)
        else:
            self._resume_if_allowed()

    def _on_probe_heard(self) -> None:
        if self._may_probe:
            log.info("%s: the bot is heard again", self.key)
            self._logged.clear()
            self._resume()

    def _ask_who(self) -> None:
        fields = " %tcuhnfa,7" if "WHOX" in self._connection.isupport.tokens else ""
        self._connection.send_queue.command(f"WHO {self.target.name}{fields}")
        self._retry.set(_WHO_SECONDS, self._ask_who)

    def _on_loss(self, lines: list[SentLine], complaint: Message | None) -> None:
        """Queue lost lines again, and then try without colour, wait a second, or pause play."""
        refused = complaint is not None and complaint.is_error
        self._queue_again(lines, refused=refused)
        kind = complaint.command if complaint else "silence"
        reason = complaint.reason if complaint else "the server dropped a line"
        if self.state is not State.ACTIVE:
            self._mute(kind, reason)
        elif refused and lines and all(line.formatted for line in lines):
            self.target.plain = True
            self._start_sending()
        elif not refused and self.receipts.losses_in_a_row < _MAX_TRIES:
            self._log_once("throttle", f"lines are being lost and sent again: {reason}")
            self.target.open = False
            self._retry.set(_THROTTLE_SECONDS, self._start_sending)
        elif self.has_table:
            self.target.plain = False  # Colour was not the cause after all.
            self._mute(kind, reason)
        else:
            self._log_once(kind, f"the bot is not heard: {reason}")
            self.reply_queue.discard()
            self.table_queue.discard()

    def _queue_again(self, lines: list[SentLine], *, refused: bool) -> None:
        for line in reversed(lines):
            if refused:
                self._last_refused.append(line.text)
            # A line that a filter refuses for its words would otherwise pause the table for ever.
            if not refused or self._last_refused.count(line.text) < _MAX_TRIES:
                line.undo()
            else:
                line.given_up()

    def _mute(self, kind: str, reason: str) -> None:
        self._log_once(kind, f"the bot is not heard, so play is paused: {reason}")
        self._suspend(State.MUTED)
        self._retry.set(self._backoff.failed(), self._probe)
        self._connection.send_queue.wake(self)  # A mode change may have asked for another probe.

    def _log_once(self, kind: str, text: str) -> None:
        if kind not in self._logged:
            self._logged.add(kind)
            log.warning("%s: %s", self.key, text)

    def _resume_if_allowed(self) -> None:
        self._lacked_voice = self.modes.lacks_voice
        if self.modes.lacks_voice:
            self._mute("modes", _NO_VOICE)
        else:
            self._resume()

    def _resume(self) -> None:
        self.state, self._probe_wanted = State.ACTIVE, False
        self._retry.cancel()
        self._active_since = self._irc.clock.steady()
        self.table_queue.await_redraw()
        self._start_sending()
        asyncio.get_running_loop().call_soon(self._irc.service.connected, self.key)

    def _start_sending(self) -> None:
        self.target.open = True
        self._connection.send_queue.wake(self.table_queue)
        self._connection.send_queue.wake(self.reply_queue)
        self.on_open()

    def _suspend(self, state: State) -> None:
        if self.state is State.ACTIVE:
            asyncio.get_running_loop().call_soon(self._irc.service.disconnected, self.key)
            # Only a long stay resets the back-off, so that repeated kicks slow the rejoins down.
            if self._irc.clock.steady() - self._active_since > LONGEST_RETRY_SECONDS:
                self._backoff.reset()
        self.state, self.target.open = state, False
        self._retry.cancel()
        self.table_queue.suspend()
