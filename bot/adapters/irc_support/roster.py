"""Who is in the bot's channels, and as whom each of them plays."""

import asyncio
import itertools
import re
from dataclasses import dataclass, field

from bot.adapters.irc_support.link import Link
from bot.adapters.irc_support.wire import Message
from bot.api.views import TableView
from bot.table_service import TableService

MAX_REMEMBERED = 2000
_SPARE_ENDING = r"[\W\d_]{1,3}"
"""What a client adds to its nick when that is taken, as by its own dead connection."""


@dataclass(eq=False, slots=True)
class User:
    """One connection to the network."""

    nick: str
    userhost: str
    guest_identity: str
    identity: str
    """As whom they play now. It follows `account` only between rounds."""
    account: str = ""
    channels: dict[str, set[str]] = field(default_factory=dict)
    """Their modes in each channel, by its key."""
    gone: bool = False
    asking: int = 0
    """Their commands that are under way."""
    has_sat: bool = False

    @property
    def mask(self) -> str:
        return f"{self.nick}!{self.userhost}"

    @property
    def spender(self) -> str:
        """Whose allowance they use. An outsider's nick changes are not seen, so go by the host."""
        return self.identity if self.channels else self.userhost

    @property
    def guest(self) -> bool:
        return self.identity == self.guest_identity


class Roster:
    """Tells the service of comings and goings a turn of the loop later, which is when a command's
    task starts: the service so hears everything in the order in which it happened.
    """

    def __init__(self, service: TableService, link: Link, realm: str) -> None:
        self._service = service
        self._link = link
        self._realm = realm
        self._by_nick: dict[str, User] = {}
        self._by_identity: dict[str, list[User]] = {}
        """Several connections can share an account. The last one to speak is last."""
        self._guests_here: set[str] = set()
        self._last_seen_as: dict[str, str] = {}
        """Absent guests whose mask is not the one in their identity: that identity, by mask."""
        self._switching: set[User] = set()
        self._views: dict[str, TableView] = {}
        on = link.handlers.on
        on("NICK", 1, self._on_nick)
        on("QUIT", 0, self._on_quit)
        on("ACCOUNT", 1, self._on_account)
        on("CHGHOST", 2, self._on_new_host)

    def named(self, nick: str) -> User | None:
        return self._by_nick.get(self._link.dialect.fold(nick))

    def playing_as(self, identity: str) -> User | None:
        users = self._by_identity.get(identity)
        return users[-1] if users else None

    def sender(self, message: Message) -> User:
        """Who sent it. Someone who shares no channel with the bot is known for this line only."""
        user = self.named(message.nick) or self._new_user(message.nick, message.userhost)
        user.userhost = message.userhost
        if "account" in message.tags:
            user.account = message.tags["account"]
        elif message.command == "PRIVMSG" and "account-tag" in self._link.capabilities:
            user.account = ""
        self._switch(user)
        if len(users := self._by_identity.get(user.identity, [])) > 1 and user in users:
            users.sort(key=lambda other: other is user)
        return user

    def enter(self, channel: str, nick: str, userhost: str, account: str | None) -> User:
        """Someone is in a channel. `account` is None if the server did not say."""
        user = self.named(nick)
        if user is None:
            user = self._by_nick[self._link.dialect.fold(nick)] = self._new_user(nick, userhost)
            self._claim_guest(user)
            if account and not self._service.in_round(self._realm, user.guest_identity):
                user.identity = self._holder_of(account)
            self._by_identity.setdefault(user.identity, []).append(user)
        if account is not None:
            user.account = account
        user.channels.setdefault(channel, set())
        self._switch(user)
        return user

    def leave(self, channel: str, user: User) -> None:
        if user.channels.pop(channel, None) is not None:
            self.report(channel, user.identity)
        if not user.channels:
            self._forget(user)

    def lose_sight_of(self, channel: str) -> None:
        """The bot has left, not they: the service is told nothing."""
        for user in list(self._by_nick.values()):
            if user.channels.pop(channel, None) is not None and not user.channels:
                self._forget(user)

    def expect_visitors(self) -> None:
        """Let guests who changed their nick while seated have their seats back after a restart."""
        for person in self._service.visitors(self._realm):
            if person.identity.startswith(f"{self._realm}/guest:"):
                userhost = person.identity.partition("!")[2].partition("#")[0]
                self._remember(person.name, userhost, person.identity)

    def call_roll(self, channel: str) -> None:
        for person in self._service.visitors(self._realm):
            if person.channel == channel:
                self.report(channel, person.identity)

    def report(self, channel: str, identity: str) -> None:
        """Tell the service whether that person is in the channel."""
        soon = asyncio.get_running_loop().call_soon
        here = [user for user in self._by_identity.get(identity, ()) if channel in user.channels]
        if here:
            soon(self._service.renamed, self._realm, identity, here[-1].nick)
            soon(self._service.person_back, channel, identity)
        else:
            soon(self._service.person_left, channel, identity)

    def show(self, channel: str, view: TableView) -> None:
        """A round may have ended, for which a login or a logout has been waiting."""
        self._views[channel] = view
        for person in (*(seat.person for seat in view.seats), *view.waiting):
            for user in self._by_identity.get(person.identity, ()):
                user.has_sat = True
        for user in list(self._switching):
            self._switch(user)

    def _switch(self, user: User) -> None:
        old = user.identity
        new = self._holder_of(user.account) if user.account else user.guest_identity
        self._switching.discard(user)
        if new == old:
            return
        if not user.channels:
            user.identity = new
        elif self._has_stake(user):
            self._switching.add(user)
        else:
            self._unlist(user)
            user.identity = new
            self._by_identity.setdefault(new, []).append(user)
            for channel, identity in itertools.product(user.channels, (old, new)):
                self.report(channel, identity)

    def _has_stake(self, user: User) -> bool:
        """A bet counts too: it would be dealt to an identity for which nobody can answer."""
        views = (self._views[channel] for channel in user.channels if channel in self._views)
        return self._service.in_round(self._realm, user.identity) or any(
            seat.bet and seat.person.identity == user.identity
            for view in views
            for seat in view.seats
        )

    def _holder_of(self, account: str) -> str:
        return f"{self._realm}/account:{self._link.dialect.fold(account)}"

    def _guest_at(self, nick: str, userhost: str) -> str:
        return f"{self._realm}/guest:{self._link.dialect.fold(nick)}!{userhost}"

    def _new_user(self, nick: str, userhost: str) -> User:
        natural = self._guest_at(nick, userhost)
        identity = self._last_seen_as.get(natural)
        if identity is None or identity in self._guests_here:
            numbered = (f"{natural}#{number}" for number in itertools.count(2))
            identity = next(filter(self._is_free, itertools.chain([natural], numbered)))
        return User(nick, userhost, identity, identity)

    def _is_free(self, identity: str) -> bool:
        """Whether nobody has that identity under another nick, here or with a seat held."""
        if identity in self._guests_here:
            return False
        return identity not in self._last_seen_as.values() or all(
            person.identity != identity for person in self._service.visitors(self._realm)
        )

    def _remember(self, nick: str, userhost: str, identity: str) -> None:
        if (mask := self._guest_at(nick, userhost)) != identity:
            self._last_seen_as[mask] = identity
            if len(self._last_seen_as) > MAX_REMEMBERED:
                del self._last_seen_as[next(iter(self._last_seen_as))]

    def _unlist(self, user: User) -> None:
        self._by_identity[user.identity].remove(user)
        if not self._by_identity[user.identity]:
            del self._by_identity[user.identity]

    def _forget(self, user: User) -> None:
        user.gone = True
        del self._by_nick[self._link.dialect.fold(user.nick)]
        self._unlist(user)
        self._guests_here.discard(user.guest_identity)
        self._switching.discard(user)
        self._remember(user.nick, user.userhost, user.guest_identity)

    def _drop(self, user: User) -> None:
        for channel in list(user.channels):
            self.leave(channel, user)

    def _on_quit(self, message: Message) -> None:
        if user := self.named(message.nick):
            self._drop(user)

    def _on_nick(self, message: Message) -> None:
        user, nick, fold = self.named(message.nick), message.params[0], self._link.dialect.fold
        if user is None:
            return
        if (stale := self.named(nick)) and stale is not user:
            self._drop(stale)
        self._by_nick[fold(nick)] = self._by_nick.pop(fold(user.nick))
        spare = re.fullmatch(re.escape(fold(nick)) + _SPARE_ENDING, fold(user.nick))
        user.nick = nick
        if spare and not (user.has_sat or user.asking):
            self._know_afresh(user)
        if self.playing_as(user.identity) is user:
            loop = asyncio.get_running_loop()
            loop.call_soon(self._service.renamed, self._realm, user.identity, nick)

    def _know_afresh(self, user: User) -> None:
        """As if they had connected under the nick that they have now."""
        self._guests_here.discard(user.guest_identity)
        user.guest_identity = self._new_user(user.nick, user.userhost).guest_identity
        self._claim_guest(user)
        self._switch(user)

    def _claim_guest(self, user: User) -> None:
        self._last_seen_as.pop(self._guest_at(user.nick, user.userhost), None)
        self._guests_here.add(user.guest_identity)

    def _on_account(self, message: Message) -> None:
        if user := self.named(message.nick):
            user.account = account_in(message.params[0])
            self._switch(user)

    def _on_new_host(self, message: Message) -> None:
        if user := self.named(message.nick):
            user.userhost = "@".join(message.params[:2])


def account_in(param: str) -> str:
    """Logged out is `*` in JOIN and ACCOUNT, and `0` in WHOX."""
    return "" if param in ("*", "0") else param
