"""Tables on one IRC network."""

from bot.adapters.irc_support.link import Link
from bot.adapters.irc_support.listener import Listener
from bot.adapters.irc_support.prompter import Prompter
from bot.adapters.irc_support.replies import Post
from bot.adapters.irc_support.rooms import Rooms
from bot.adapters.irc_support.roster import Roster
from bot.adapters.irc_support.style import IrcStyle, unformatted
from bot.api.phrase import Phrase
from bot.api.ports import Clock, SystemClock
from bot.api.views import Update
from bot.config import IrcNetwork
from bot.table_service import TableService

_SYSTEM_CLOCK = SystemClock()
_PACED_FAREWELL_LINES = 5
"""Farewells skip the queue. This many lines at once offend no common server."""


class IrcAdapter:
    def __init__(
        self, service: TableService, network: IrcNetwork, clock: Clock = _SYSTEM_CLOCK
    ) -> None:
        self._network = network
        realm = f"irc:{network.name}"
        self._style = IrcStyle(network)
        link = self._link = Link(network, clock, self._on_link_up, self._on_link_down)
        roster = self._roster = Roster(service, link, realm)
        rooms = self._rooms = Rooms(service, network, link, roster, clock)
        post = self._post = Post(network, self._style, link.pacer, clock)
        self._prompter = Prompter(service, link, roster, post)
        self._listener = Listener(service, network, link, roster, rooms, post, clock)
        service.attach(realm, self)

    async def run(self) -> None:
        """Stay connected until `close`. Raises PlatformError if the settings are at fault."""
        await self._link.run()

    async def close(self, farewell: Phrase) -> None:
        lines = [line for room in self._rooms for line in room.feed.last_lines(farewell)]
        if self._link.pacer.paced:
            # Channels beyond these read the farewell in the quit message.
            del lines[max(_PACED_FAREWELL_LINES, self._network.burst) :]
        for line in lines:
            self._link.send_now(line)
        self._rooms.lose_all()
        await self._link.close(unformatted(self._style.draw(farewell)))

    def show(self, channel: str, update: Update) -> None:
        feed = self._rooms.at(channel).feed
        self._prompter.show(channel, feed, update.view)
        feed.show(update)
        self._roster.show(channel, update.view)

    def announce(self, channel: str, text: Phrase) -> None:
        self._rooms.at(channel).replies.announce(text)

    def tell(self, identity: str, text: Phrase) -> None:
        if user := self._roster.playing_as(identity):
            self._post.to(user).announce(text)

    def _on_link_up(self) -> None:
        self._roster.expect_visitors()
        self._rooms.join_all()

    def _on_link_down(self) -> None:
        self._rooms.lose_all()
