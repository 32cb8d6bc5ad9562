"""One channel: getting in, and knowing whether the bot can be heard there."""

import asyncio
import logging
from collections.abc import Callable
from enum import Enum, auto

from bot.adapters.irc_support.feed import Feed
from bot.adapters.irc_support.link import Link
from bot.adapters.irc_support.replies import Replies
from bot.adapters.irc_support.voice import Voice
from bot.api.ports import Clock, Timer
from bot.api.requests import Where, outlet_of
from bot.render.words import irc as words
from bot.table_service import TableService

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 5.0
LAST_RETRY_SECONDS = 120.0
_WHO_SECONDS = 30.0
_REPLAY_SECONDS = 60.0
"""History comes on joining. An old time after this long means that the server's date was set."""
_MAX_EARLY = 100


class State(Enum):
    OUT = auto()
    ARRIVING = auto()
    """In the channel, but still learning who else is."""
    HEARD = auto()
    MUTED = auto()


class Room:
    def __init__(
        self, key: str, voice: Voice, link: Link, service: TableService, clock: Clock, title: str
    ) -> None:
        """`title` is the network's."""
        self.key = key
        self.voice = voice
        self.replies = Replies(voice, link.pacer, clock)
        self.feed = Feed(key, self.replies, link.pacer, clock, service.delivered)
        self.where = Where(outlet_of(key), key, title, voice.target)
        self.state = State.OUT
        self.early: list[Callable[[], None]] | None = []
        """Commands heard while arriving. None if the server is replaying old ones."""
        self._link = link
        self._service = service
        self._clock = clock
        self._joined_at = ""
        """By the server's clock, if it tells the time."""
        self._replays_until = 0.0
        self._bounces = 0
        self._checking = False
        self._probe_again = False
        self._retry: Timer | None = None
        self._pause = FIRST_RETRY_SECONDS
        self._heard_since = 0.0

    @property
    def has_table(self) -> bool:
        return self._service.has_table(self.key)

    def join(self) -> None:
        if self.state is State.OUT and self._link.ready:
            self._link.pacer.command(f"JOIN {self.voice.target}")
            self._retry_later(self.join)

    def joined(self, time: str) -> None:
        self.state, self._joined_at, self.early = State.ARRIVING, time, []
        self._replays_until = self._clock.steady() + _REPLAY_SECONDS
        self._ask_who()

    def is_history(self, time: str) -> bool:
        """Whether a line with that time tag was said before the bot came."""
        return time < self._joined_at and self._clock.steady() < self._replays_until

    def hold(self, command: Callable[[], None]) -> None:
        if self.early is not None and len(self.early) < _MAX_EARLY:
            self.early.append(command)

    def arrived(self) -> None:
        log.info("%s: joined", self.key)
        self._resume()
        for command in self.early or ():
            command()
        self.early = []

    def lost(self, *, rejoin: bool) -> None:
        """Kicked, parted or disconnected."""
        self._cut_off(State.OUT)
        self._bounces, self._checking = 0, False
        self._stop_retrying()
        if rejoin:
            self._retry_later(self.join)

    def bounced(self) -> None:
        """A line was refused. So may those behind it be: count them before deciding anything."""
        if self.state in (State.HEARD, State.MUTED):
            self._bounces += 1
            self._check()

    def mute(self) -> None:
        if self.state is State.HEARD and self.has_table:
            log.warning("%s: the bot cannot speak, so its table is paused; give it voice", self.key)
            self._cut_off(State.MUTED)
            self._retry_later(self.probe)

    def probe(self) -> None:
        """Try one line. Telling the service first would restart its wait at every failed try."""
        if self.state is not State.MUTED:
            return
        self._probe_again = self._checking
        if not self._checking:
            self._link.pacer.command(self.voice.line(self.voice.style.draw(words.BACK())))
            self._check()

    def _ask_who(self) -> None:
        fields = " %tcuhnfa,7" if "WHOX" in self._link.dialect.tokens else ""
        self._link.pacer.command(f"WHO {self.voice.target}{fields}")
        self._stop_retrying()
        self._retry = self._clock.call_later(_WHO_SECONDS, self._ask_who)

    def _check(self) -> None:
        if not self._checking:
            self._checking, self.voice.open = True, False
            self._link.fence(self._checked)

    def _checked(self) -> None:
        if not self._checking:
            return
        bounces, self._bounces, self._checking = self._bounces, 0, False
        if not bounces:
            self._resume()
            return
        formatted = self.voice.take_back(bounces)
        if self.state is State.MUTED:
            self.feed.cut_off()
            self._retry_later(self.probe)
            if self._probe_again:
                self.probe()
        elif formatted:
            self.voice.plain = True
            self._speak()
        else:
            self.voice.plain = False  # colour was not the cause after all
            self.mute()
            if self.state is State.HEARD:  # there is no table to pause
                self.replies.discard()
                self.feed.discard()
                self._speak()

    def _resume(self) -> None:
        self.state = State.HEARD
        self._stop_retrying()
        self._heard_since = self._clock.steady()
        self.feed.await_redraw()
        self._speak()
        asyncio.get_running_loop().call_soon(self._service.connected, self.key)

    def _speak(self) -> None:
        self.voice.open = True
        self._link.pacer.wake(self.feed)
        self._link.pacer.wake(self.replies)

    def _cut_off(self, state: State) -> None:
        if self.state is State.HEARD:
            asyncio.get_running_loop().call_soon(self._service.disconnected, self.key)
            # Thrown out again at once, the bot waits longer each time.
            if self._clock.steady() - self._heard_since > LAST_RETRY_SECONDS:
                self._pause = FIRST_RETRY_SECONDS
        self.state, self.voice.open = state, False
        self.feed.cut_off()

    def _retry_later(self, attempt: Callable[[], None]) -> None:
        self._stop_retrying()
        self._retry = self._clock.call_later(self._pause, attempt)
        self._pause = min(self._pause * 2, LAST_RETRY_SECONDS)

    def _stop_retrying(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None
