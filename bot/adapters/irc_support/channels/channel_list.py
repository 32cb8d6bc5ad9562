"""The bot's channels on one network, and what the server says about them."""

import logging
from collections.abc import Callable, Iterator
from functools import partial

from bot.adapters.irc_support.channels import tournaments
from bot.adapters.irc_support.channels.channel import Channel, State
from bot.adapters.irc_support.channels.voices import Voices
from bot.adapters.irc_support.context import IrcContext
from bot.adapters.irc_support.server.channel_modes import changes_in
from bot.adapters.irc_support.server.message import ERRORS, Message
from bot.adapters.irc_support.users import User, account_in
from bot.api.keys import irc_channel
from bot.api.phrase import printable
from bot.api.views.updates import Update

log = logging.getLogger(__name__)

_MODE_ERRORS = ("441", "482", "972", "974")
"""These errors name a channel, but they refuse a change of voice and not a line of text."""


class ChannelList:
    def __init__(self, irc: IrcContext) -> None:
        self._irc, self._network = irc, irc.network
        self._connection, self._users = irc.connection, irc.users
        self._by_key: dict[str, Channel] = {}
        self._by_name: dict[str, Channel] = {}
        self.voices: dict[Channel, Voices] = {}
        self.on_open: Callable[[], None] = lambda: None
        """Called whenever lines may be sent again to one of the channels."""
        on = irc.connection.handlers.on
        on("JOIN", 1, self._on_join)
        on("PART KICK", 1, self._on_leave)
        on("MODE", 2, self._on_mode)
        on("NOTICE", 2, self._on_notice)
        on("352 354", 7, self._on_who)
        on("315", 2, self._on_end_of_who)
        on("324 728", 3, self._on_mode)
        on("PRIVMSG", 2, self._on_echo)
        on(ERRORS, 1, self._on_complaint)
        round_trips = irc.connection.round_trips
        round_trips.needs_heartbeat = lambda: any(each.table_queue.awaits_anyone for each in self)
        round_trips.on_stall = self._on_stall

    def __iter__(self) -> Iterator[Channel]:
        return iter(self._by_key.values())

    def at(self, key: str) -> Channel:
        """The channel with that key. A new one is joined."""
        if key not in self._by_key:
            channel = self._by_key[key] = Channel(key, self._irc)
            self._by_name[self._connection.isupport.fold(channel.target.name)] = channel
            self.voices[channel] = Voices(channel, self._irc)
            channel.on_open = partial(self._on_open, channel)
            channel.join()
        return self._by_key[key]

    def add(self, name: str) -> Channel:
        return self.named(name) or self.at(irc_channel(self._network.name, name))

    def named(self, name: str) -> Channel | None:
        return self._by_name.get(self._connection.isupport.fold(name))

    def shared_with(self, user: User, preferred: str | None) -> Channel | None:
        """A channel where the user hears the bot: `preferred`, one with a table, or any other."""
        shared = (each for each in self if each.key in user.channels and each.state is State.ACTIVE)
        return min(shared, key=lambda one: (one.key != preferred, not one.has_table), default=None)

    def show(self, channel: Channel, update: Update) -> None:
        channel.table_queue.show(tournaments.adapt(update, channel.table_queue))
        self.voices[channel].show(update.view)

    def join_all(self) -> None:
        fold = self._connection.isupport.fold
        self._by_name = {fold(channel.target.name): channel for channel in self}
        for channel in self:
            channel.join()
        for key in self._irc.service.channels(self._irc.realm):
            self.at(key)
        for name in self._network.channels:
            self.add(name)

    def mark_all_left(self) -> None:
        for channel in self:
            channel.mark_left()

    def _on_removed(self, channel: Channel) -> None:
        """After a kick, rejoin the channel only if it has a table or is in the config."""
        wanted = channel.has_table or channel in map(self.named, self._network.channels)
        channel.mark_left(rejoin=wanted)
        if not wanted:
            channel.reply_queue.discard()  # The service learns from this which news was lost.
            self.voices.pop(channel).forget()
            del self._by_key[channel.key]
            del self._by_name[self._connection.isupport.fold(channel.target.name)]

    def _on_open(self, channel: Channel) -> None:
        self.voices[channel].review()
        self.on_open()

    def _on_join(self, message: Message) -> None:
        channel = self.named(message.params[0])
        if channel is None or not message.userhost:
            return
        if self._connection.is_me(message.nick):
            if channel.state is not State.OUT:
                # A bouncer has joined again. Nicks may have changed hands while it was cut off.
                channel.mark_left()
            channel.joined(message.tags.get("time", ""))
        elif channel.state is State.OUT:
            return
        extended = "extended-join" in self._connection.capabilities and len(message.params) > 1
        account = account_in(message.params[1]) if extended else None
        user = self._users.enter(channel.key, message.nick, message.userhost, account)
        self._users.report(channel.key, user.identity)
        self.voices[channel].review()

    def _on_leave(self, message: Message) -> None:
        channel = self.named(message.params[0])
        nick = "".join(message.params[1:2]) if message.command == "KICK" else message.nick
        if channel and self._connection.is_me(nick):
            log.warning("%s: removed from the channel by %s", channel.key, printable(message.nick))
            self._on_removed(channel)
        elif channel and (user := self._users.named(nick)):
            self._users.leave(channel.key, user)

    def _on_who(self, message: Message) -> None:
        if message.command == "354":
            _, _, name, username, host, nick, flags, *rest = message.params
            account = account_in(rest[0]) if rest else None
        else:
            _, name, username, host, _, nick, flags, *_ = message.params
            account = None
        channel = self.named(name)
        if channel and channel.state is State.JOINING:
            user = self._users.enter(channel.key, nick, f"{username}@{host}", account)
            user.channels[channel.key] = self._connection.isupport.modes_in(flags)

    def _on_end_of_who(self, message: Message) -> None:
        channel = self.named(message.params[1])
        if channel and channel.state is State.JOINING:
            service, realm = self._irc.service, self._irc.realm
            for person in (*service.visitors(realm), *service.expected(realm)):
                if person.channel == channel.key:
                    self._users.report(channel.key, person.identity)
            self._note_own_voice(channel)
            self.voices[channel].joined()
            channel.who_ended()

    def _on_notice(self, message: Message) -> None:
        if not message.is_server_notice:
            return
        channel = self.named(message.params[0])
        if channel and channel.state is State.JOINING:
            # Without IRCv3, this is the one sign that old lines are about to follow.
            channel.held_commands = None
        elif self._connection.is_me(message.params[0]):
            self._on_complaint(message)

    def _on_mode(self, message: Message) -> None:
        name, changes = changes_in(message)
        channel, me = self.named(name), self._users.named(self._connection.nick)
        if channel is None or me is None or channel.key not in me.channels:
            return
        isupport, hid_refusals = self._connection.isupport, channel.modes.hide_refusals
        for change in isupport.mode_changes(changes):
            on, letter, argument = change
            self.voices[channel].mode_changing(change, self._connection.is_me(message.nick))
            if letter in isupport.prefix_modes.values():
                user = self._users.named(argument)
                if user and (modes := user.channels.get(channel.key)) is not None:
                    (modes.add if on else modes.discard)(letter)
            elif letter == "c":
                channel.target.plain = on
            else:
                channel.modes.change(change, me.mask, me.account)
        for line in () if hid_refusals else channel.modes.ask_for_quiets(name):
            self._connection.send_queue.command(line)
        self._note_own_voice(channel)
        channel.modes_changed()
        self.voices[channel].review_players()

    def _note_own_voice(self, channel: Channel) -> None:
        me = self._users.named(self._connection.nick)
        channel.modes.privileges = set(me.channels.get(channel.key, ()) if me else ())

    def _on_echo(self, message: Message) -> None:
        if self._connection.is_me(message.nick) and (channel := self.named(message.params[0])):
            channel.receipts.echoed(message.params[1])

    def _on_complaint(self, message: Message) -> None:
        channel = next(filter(None, map(self.named, message.words())), None)
        if channel and message.command not in _MODE_ERRORS:
            channel.complained(message)

    def _on_stall(self, stalled: bool) -> None:
        if stalled:
            log.warning("%s: the server is not answering, so play is paused", self._network.name)
        else:
            log.info("%s: the server answers again", self._network.name)
        for channel in self:
            channel.set_stalled(stalled)
