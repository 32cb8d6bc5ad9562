"""Tables on one IRC network."""

from bot.adapters.irc_support.answers import Answers
from bot.adapters.irc_support.channels.channel_list import ChannelList
from bot.adapters.irc_support.context import IrcContext
from bot.adapters.irc_support.guest_records import GuestRecordFollower
from bot.adapters.irc_support.listener import Listener
from bot.adapters.irc_support.output.style import unformatted
from bot.adapters.irc_support.output.user_queue import UserQueues
from bot.adapters.irc_support.preflight import Preflight
from bot.adapters.irc_support.private_hands.sender import PrivateHandSender
from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.table_dms import TableDms
from bot.adapters.irc_support.users import UserList
from bot.api.keys import viewer_of
from bot.api.news import Delivery, News, Report
from bot.api.phrase import Phrase
from bot.api.ports import Clock, Finding
from bot.api.views.updates import Update
from bot.config import IrcNetwork
from bot.render import words
from bot.table_service import TableService

_PACED_FAREWELL_LINES = 5
"""Farewells skip the queue. This many lines at once trip no common server's flood limit."""


async def preflight(network: IrcNetwork, channels: list[str], large: list[str]) -> list[Finding]:
    """Log in, and say one line in each of `channels` and in each that the network's section lists.

    `channels` are keys. `large` are the keys of the channels whose table has more than seven seats.
    """
    realm = f"irc:{network.name}/"

    def names(keys: list[str]) -> list[str]:
        return [key.removeprefix(realm) for key in keys if key.startswith(realm)]

    return await Preflight(network).run([*names(channels), *network.channels], names(large))


class IrcAdapter:
    def __init__(
        self, service: TableService, network: IrcNetwork, clock: Clock | None = None
    ) -> None:
        realm, clock = f"irc:{network.name}", clock or Clock()
        changes = self._on_connected, self._on_disconnected
        self.connection = Connection(network, clock, *changes, service.lease)
        users = UserList(service, self.connection, realm)
        irc = self._irc = IrcContext(network, realm, service, clock, self.connection, users)
        channels = self.channels = ChannelList(irc)
        user_queues = self._user_queues = UserQueues(irc)
        self._table_dms = TableDms(irc, user_queues)
        hands = self._private_hands = PrivateHandSender(irc, channels, user_queues)
        self.listener = Listener(irc, channels, Answers(irc, channels, user_queues), hands)
        self.guest_records = GuestRecordFollower(irc, user_queues, self._on_moved)
        service.attach(realm, self)
        service.online(realm, False)

    async def run(self) -> None:
        """Stay connected until `close`. Raises PlatformError if the settings are at fault."""
        await self.connection.run()

    async def close(self, farewell: Phrase) -> None:
        queues = [channel.table_queue for channel in self.channels]
        lines = [line for queue in queues for line in queue.farewell_lines(farewell)]
        if self.connection.send_queue.paced:
            # A channel whose line is cut here still reads the farewell, in the quit message.
            del lines[max(_PACED_FAREWELL_LINES, self._irc.network.burst) :]
        for line in lines:
            self.connection.send_now(line)
        self.channels.mark_all_left()
        language = self._irc.service.language_at(None, self._irc.realm)
        style = self._user_queues.style.speaking(language)
        await self.connection.close(unformatted(style.draw(farewell)))
        for task in self.guest_records.tasks:
            task.cancel()

    def show(self, channel: str, update: Update) -> None:
        if identity := viewer_of(channel):
            self._private_hands.show(channel, identity, update)
        else:
            self._show_in_channel(channel, update)
        self._irc.users.table_changed(update.view)

    def _show_in_channel(self, channel: str, update: Update) -> None:
        found = self.channels.at(channel)
        self._table_dms.show(found, update.view)
        self.channels.show(found, update)
        for aside in update.asides:
            if user := self._irc.users.playing_as(aside.person.identity):
                text = words.irc.ADDRESSED(nick=user.nick, text=aside.text)
                self._user_queues.to(user).answer(text, waits_as=Priority.LOW)

    def announce(self, channel: str, text: Phrase) -> None:
        if identity := viewer_of(channel):
            self._private_hands.announce(identity, text)
        else:
            self.channels.at(channel).reply_queue.announce(text)

    def post(self, channel: str, news: News, report: Report) -> None:
        """Say news. If the bot is not in the channel, it joins, and the service tries again."""
        found, text = self.channels.at(channel), news.message.text

        def settled(heard: bool) -> None:
            trouble = words.admin.CANNOT_SPEAK(channel=found.target.name)
            report(Delivery(heard, trouble if found.shuts_bot_out and not heard else None))

        if not (text and found.target.open):
            settled(False)
        elif not news.addressed_to:
            found.reply_queue.announce(text, settled)
        elif nicks := self._nicks_in(channel, news.addressed_to):
            *first, last = found.target.address(nicks, text)
            for line in first:
                found.reply_queue.announce(line)
            found.reply_queue.announce(last, settled)
        else:
            settled(True)

    def _nicks_in(self, channel: str, identities: tuple[str, ...]) -> list[str]:
        """The present nicks of those who are there. An absent person's may be another's by now."""
        users = map(self._irc.users.playing_as, identities)
        return [user.nick for user in users if user and channel in user.channels]

    def tell(self, identity: str, text: Phrase) -> None:
        if user := self._irc.users.playing_as(identity):
            self._user_queues.to(user).announce(text)

    def _on_moved(self, old: str, new: str) -> None:
        self._private_hands.moved(old, new)
        for voices in self.channels.voices.values():
            voices.review_players()  # The player may be seated under the new identity.

    def _on_connected(self) -> None:
        self._irc.users.recall_renamed_guests()
        self._private_hands.asked_in.forget_ended()
        self.channels.join_all()
        self._irc.service.online(self._irc.realm)

    def _on_disconnected(self) -> None:
        self.channels.mark_all_left()
        self._irc.service.online(self._irc.realm, False)
