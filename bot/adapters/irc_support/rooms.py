"""The bot's channels on one network, and what the server says about them."""

import logging
from collections.abc import Iterator

from bot.adapters.irc_support.link import Link
from bot.adapters.irc_support.room import Room, State
from bot.adapters.irc_support.roster import Roster, account_in
from bot.adapters.irc_support.style import IrcStyle
from bot.adapters.irc_support.voice import Voice
from bot.adapters.irc_support.wire import Message
from bot.api.phrase import printable
from bot.api.ports import Clock
from bot.api.requests import irc_channel
from bot.config import IrcNetwork
from bot.table_service import TableService

log = logging.getLogger(__name__)


class Rooms:
    def __init__(
        self, service: TableService, network: IrcNetwork, link: Link, roster: Roster, clock: Clock
    ) -> None:
        self._service = service
        self._network = network
        self._link = link
        self._roster = roster
        self._clock = clock
        self._realm = f"irc:{network.name}"
        self._by_key: dict[str, Room] = {}
        self._by_name: dict[str, Room] = {}
        on = link.handlers.on
        on("JOIN", 1, self._on_join)
        on("PART KICK", 1, self._on_leave)
        on("MODE", 2, self._on_mode)
        on("NOTICE", 2, self._on_notice)
        on("352 354", 7, self._on_who)
        on("315", 2, self._on_end_of_who)
        on("403 404 405 408 470 471 473 474 475 477 489", 2, self._on_refusal)

    def __iter__(self) -> Iterator[Room]:
        return iter(self._by_key.values())

    def at(self, key: str) -> Room:
        """The room with that key. A new one is joined."""
        if key not in self._by_key:
            network, name = self._network, key.partition("/")[2]
            voice = Voice(network, IrcStyle(network), name, "PRIVMSG")
            room = Room(key, voice, self._link, self._service, self._clock, network.name)
            self._by_key[key] = self._by_name[self._link.dialect.fold(name)] = room
            room.join()
        return self._by_key[key]

    def add(self, name: str) -> Room:
        return self.named(name) or self.at(irc_channel(self._network.name, name))

    def named(self, name: str) -> Room | None:
        return self._by_name.get(self._link.dialect.fold(name))

    def join_all(self) -> None:
        fold = self._link.dialect.fold
        self._by_name = {fold(room.voice.target): room for room in self}
        for room in self:
            room.join()
        for key in self._service.channels(self._realm):
            self.at(key)
        for name in self._network.channels:
            self.add(name)

    def lose_all(self) -> None:
        for room in self:
            self._lose(room, rejoin=False)

    def _lose(self, room: Room, *, rejoin: bool) -> None:
        self._roster.lose_sight_of(room.key)
        room.lost(rejoin=rejoin)

    def _thrown_out(self, room: Room) -> None:
        """A channel to which the bot was only invited is given up."""
        wanted = room.has_table or room in map(self.named, self._network.channels)
        self._lose(room, rejoin=wanted)
        if not wanted:
            del self._by_key[room.key], self._by_name[self._link.dialect.fold(room.voice.target)]

    def _on_join(self, message: Message) -> None:
        room = self.named(message.params[0])
        if room is None or not message.userhost:
            return
        if self._link.is_me(message.nick):
            room.joined(message.tags.get("time", ""))
        elif room.state is State.OUT:
            return
        extended = "extended-join" in self._link.capabilities and len(message.params) > 1
        account = account_in(message.params[1]) if extended else None
        user = self._roster.enter(room.key, message.nick, message.userhost, account)
        self._roster.report(room.key, user.identity)

    def _on_leave(self, message: Message) -> None:
        room = self.named(message.params[0])
        nick = "".join(message.params[1:2]) if message.command == "KICK" else message.nick
        if room and self._link.is_me(nick):
            log.warning("%s: removed from the channel by %s", room.key, printable(message.nick))
            self._thrown_out(room)
        elif room and (user := self._roster.named(nick)):
            self._roster.leave(room.key, user)

    def _on_who(self, message: Message) -> None:
        if message.command == "354":
            _, _, name, username, host, nick, flags, *rest = message.params
            account = account_in(rest[0]) if rest else None
        else:
            _, name, username, host, _, nick, flags, *_ = message.params
            account = None
        room, ranks = self.named(name), self._link.dialect.ranks
        if room and room.state is State.ARRIVING:
            user = self._roster.enter(room.key, nick, f"{username}@{host}", account)
            user.channels[room.key] = {ranks[sign] for sign in flags if sign in ranks}

    def _on_end_of_who(self, message: Message) -> None:
        room = self.named(message.params[1])
        if room and room.state is State.ARRIVING:
            self._roster.call_roll(room.key)
            room.arrived()

    def _on_notice(self, message: Message) -> None:
        """Without IRCv3, the server's notice is the one sign that old lines are about to follow."""
        room = self.named(message.params[0])
        if room and room.state is State.ARRIVING and not message.userhost:
            room.early = None

    def _on_mode(self, message: Message) -> None:
        room, me = self.named(message.params[0]), self._roster.named(self._link.nick)
        if room is None or me is None or room.key not in me.channels:
            return
        dialect, silenced = self._link.dialect, False
        for on, letter, argument in dialect.mode_changes(message.params[1:]):
            if letter in dialect.ranks.values():
                user = self._roster.named(argument)
                if user and (modes := user.channels.get(room.key)) is not None:
                    (modes.add if on else modes.discard)(letter)
            elif letter == "c":
                room.voice.plain = on
            elif letter == "m" or (letter == "b" and dialect.matches(argument, me.mask)):
                silenced = on
        # Waiting for a line to bounce would cost the player on turn their clock.
        if silenced and not me.channels[room.key]:
            room.mute()
        else:
            room.probe()

    def _on_refusal(self, message: Message) -> None:
        room = self.named(message.params[1])
        if room and room.state is State.OUT:
            log.warning("%s: cannot join: %s", room.key, printable(message.params[-1]))
        elif room:
            room.bounced()
