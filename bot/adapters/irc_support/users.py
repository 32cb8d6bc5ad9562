"""Who is in the bot's channels, and as whom each of them plays."""

import asyncio
import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import FIFOCache, LRUCache

from bot.adapters.irc_support.server.connection import Connection
from bot.adapters.irc_support.server.isupport import ISupport
from bot.adapters.irc_support.server.message import Message
from bot.api.keys import is_guest
from bot.api.views.table import Person, TableView
from bot.table_service import TableService

MAX_REMEMBERED = 2000
_FALLBACK_SUFFIX = r"[\W\d_]{1,3}"
"""What a client adds to a nick that is taken, often by its own dropped connection: `ann_`."""


@dataclass(eq=False, slots=True, weakref_slot=True)
class User:
    """One connection to the network."""

    nick: str
    userhost: str
    guest_identity: str
    """The identity that they have while they are not logged in to an account."""
    identity: str
    """The identity that they play as now. It changes in a round only if their record moves too."""
    guest_userhost: str
    """The last `userhost` that `guest_identity` has been checked against."""
    account: str = ""
    channels: dict[str, set[str]] = field(default_factory=dict)
    """Their modes, such as `o` or `v`, in each of the bot's channels that they are in, by key."""
    gone: bool = False
    pending_commands: int = 0
    """How many of their commands the service has yet to answer."""
    has_sat: bool = False
    plays_privately: bool = False
    """Whether their last bet or move came by private message."""
    guest_identities: set[str] = field(default_factory=set)
    """Every identity that leads to their guest's record. Nobody else gets one while they stay."""
    held_commands: list[Callable[[], None]] | None = None
    """The commands that wait while the service decides if their record moves. Otherwise None."""
    kept_apart_from: str = ""
    """An identity to which their guest's record must not move, such as a stranger's account."""

    @property
    def mask(self) -> str:
        return f"{self.nick}!{self.userhost}"

    @property
    def rate_limit_key(self) -> str:
        """Their identity, or their host if they are outside, where nick changes are not seen."""
        return self.identity if self.channels else self.userhost

    @property
    def guest(self) -> bool:
        return self.identity == self.guest_identity

    def is_among(self, people: tuple[str, ...], isupport: ISupport) -> bool:
        """Whether they are one of `people`, each written as `mask:MASK` or `account:NAME`."""
        for kind, _, name in (person.partition(":") for person in people):
            if kind == "mask" and isupport.matches(name, self.mask):
                return True
            if kind == "account" and isupport.fold(name) == isupport.fold(self.account):
                return True
        return False


class UserList:
    """The users in the bot's channels, by nick and by identity.

    Joins, parts and nick changes reach the service through `call_soon`. A command's task starts
    with the same delay, so the service gets both in the order in which they happened.
    """

    def __init__(self, service: TableService, connection: Connection, realm: str) -> None:
        self._service, self._connection, self._realm = service, connection, realm
        self._by_nick: dict[str, User] = {}
        self._by_identity: dict[str, list[User]] = {}
        """Each identity's connections, as an account can have several. The last spoke last."""
        self._outsiders: LRUCache[str, User] = LRUCache(MAX_REMEMBERED)
        """For each nick, the user who last wrote under it from outside the bot's channels."""
        self._guests_here: set[str] = set()
        self._last_seen_as: FIFOCache[str, str] = FIFOCache(MAX_REMEMBERED)
        """The identities of guests who left under a changed nick or host, by their last mask."""
        self._awaiting_switch: set[User] = set()
        self.on_arrival: Callable[[str], None] = lambda identity: None
        """Called when a user starts to play as an identity."""
        self.on_guest_change: Callable[[User, str], None] = lambda user, identity: None
        """Called when a guest is about to get another identity, to which the record may `move`."""
        connection.handlers.on("NICK QUIT ACCOUNT CHGHOST", 0, self._on_change)

    def named(self, nick: str) -> User | None:
        return self._by_nick.get(self._connection.isupport.fold(nick))

    def playing_as(self, identity: str) -> User | None:
        connections = self._by_identity.get(identity)
        return connections[-1] if connections else None

    def still_has_nick(self, user: User) -> bool:
        """False once the user has gone, or someone else has been seen with their nick."""
        nick = self._connection.isupport.fold(user.nick)
        holder = self._by_nick.get(nick) or self._outsiders.get(nick, user)
        return not user.gone and holder.identity == user.identity

    def sender(self, message: Message) -> User:
        """The message's sender. Someone outside the bot's channels is known for one line only."""
        user = self.named(message.nick) or self._outsider(message)
        user.userhost = message.userhost
        if not user.channels:
            self._outsiders[self._connection.isupport.fold(user.nick)] = user
        if "account" in message.tags:
            user.account = message.tags["account"]
        elif message.command == "PRIVMSG" and "account-tag" in self._connection.capabilities:
            user.account = ""
        self.update_identity(user)
        if len(connections := self._by_identity.get(user.identity, [])) > 1 and user in connections:
            connections.sort(key=lambda other: other is user)
        return user

    def _outsider(self, message: Message) -> User:
        """Make a new user, unless this is a guest who has just logged in with cards in hand."""
        user = self._new_user(message.nick, message.userhost)
        last = self._outsiders.get(self._connection.isupport.fold(message.nick))
        if account := message.tags.get("account"):
            same_mask = last is not None and last.identity == user.identity
            in_hand = same_mask and self._service.has_stake(self._realm, user.identity)
            if last and same_mask and (in_hand or last.held_commands is not None):
                return last
            user.kept_apart_from = self._account_identity(account)
        return user

    def enter(self, channel: str, nick: str, userhost: str, account: str | None) -> User:
        """Note that someone is in a channel. `account` is None if the server did not say."""
        user = self.named(nick)
        if user is None:
            user = self._new_user(nick, userhost)
            self._by_nick[self._connection.isupport.fold(nick)] = user
            self._claim_guest(user)
            if account:
                # The bot has not seen this login, so the guest may have been someone else.
                user.kept_apart_from = self._account_identity(account)
                if not self._service.in_round(self._realm, user.guest_identity):
                    user.identity = user.kept_apart_from
            self._list(user)
        if account is not None:
            user.account = account
        user.channels.setdefault(channel, set())
        self.update_identity(user)
        return user

    def leave(self, channel: str, user: User) -> None:
        if user.channels.pop(channel, None) is not None:
            self.report(channel, user.identity)
        if not user.channels:
            self._forget(user)

    def forget_channel(self, channel: str) -> None:
        """Forget a channel that the bot has left. Its users stay, so the service is not told."""
        for user in list(self._by_nick.values()):
            if user.channels.pop(channel, None) is not None and not user.channels:
                self._forget(user)

    def recall_renamed_guests(self) -> None:
        """Let guests who changed their nick keep their seats and their entries after a restart."""
        for person in self._players():
            if person.identity.startswith(f"{self._realm}/guest:"):
                self._remember(person.name, _userhost_in(person.identity), person.identity)

    def report(self, channel: str, identity: str) -> None:
        """Tell the service whether that person is in the channel."""
        soon = asyncio.get_running_loop().call_soon
        here = [user for user in self._by_identity.get(identity, ()) if channel in user.channels]
        if here:
            soon(self._service.renamed, self._realm, identity, here[-1].nick)
            soon(self._service.person_back, channel, identity)
        else:
            soon(self._service.person_left, channel, identity)

    def table_changed(self, view: TableView) -> None:
        """Note who has sat down, and apply logins and logouts that waited for a round to end."""
        for person in (*(seat.person for seat in view.seats), *view.waiting):
            for user in self._by_identity.get(person.identity, ()):
                user.has_sat = True
        for user in list(self._awaiting_switch):
            self.update_identity(user)

    def update_identity(self, user: User) -> None:
        """Follow a login, a logout or a new host, as far as that can be done now."""
        if user.held_commands is not None:
            return
        new = self._account_identity(user.account) if user.account else user.guest_identity
        self._awaiting_switch.discard(user)
        if new != user.identity:
            if user.guest and new != user.kept_apart_from:
                self.on_guest_change(user, new)
            elif user.channels and self._service.has_stake(self._realm, user.identity):
                # Switching now would leave cards or a bet with an identity that nobody plays as.
                self._awaiting_switch.add(user)
            else:
                user.kept_apart_from = ""
                self._switch(user, new)
        if user.guest and user.channels and not user.account:
            self._follow_host(user)

    def move(self, user: User, identity: str) -> None:
        """Give a guest the new identity to which the service has just moved their record."""
        if is_guest(identity):
            if user.gone:  # They may be back already, as a new user with the old identity.
                user = self.playing_as(user.identity) or user
            user.guest_identity = identity
            user.guest_identities.add(identity)
            if user.gone:
                self._remember_guest(user)
            else:
                self._guests_here.add(identity)
        self._switch(user, identity)

    def _switch(self, user: User, new: str) -> None:
        old = user.identity
        if not user.channels:
            user.identity = new
            return
        self._unlist(user)
        user.identity = new
        self._list(user)
        for channel, identity in itertools.product(user.channels, (old, new)):
            self.report(channel, identity)

    def _follow_host(self, user: User) -> None:
        """Ask to move a guest's record to their new host, so that it is found if they reconnect."""
        if user.userhost == user.guest_userhost:
            return
        user.guest_userhost = user.userhost
        self._guests_here -= user.guest_identities
        new = self._new_user(user.nick, user.userhost).guest_identity
        user.guest_identities.add(new)
        self._guests_here |= user.guest_identities
        if new != user.identity:
            self.on_guest_change(user, new)

    def _account_identity(self, account: str) -> str:
        return f"{self._realm}/account:{self._connection.isupport.fold(account)}"

    def _mask_identity(self, nick: str, userhost: str) -> str:
        return f"{self._realm}/guest:{self._connection.isupport.fold(nick)}!{userhost}"

    def _new_user(self, nick: str, userhost: str) -> User:
        from_mask = self._mask_identity(nick, userhost)
        identity = self._last_seen_as.get(from_mask)
        if identity is None or identity in self._guests_here:
            numbered = (f"{from_mask}#{number}" for number in itertools.count(2))
            identity = next(filter(self._is_free, itertools.chain([from_mask], numbered)))
        return User(nick, userhost, identity, identity, userhost)

    def _is_free(self, identity: str) -> bool:
        """Whether the identity belongs neither to a present guest nor to one whose seat is held."""
        if identity in self._guests_here:
            return False
        return identity not in self._last_seen_as.values() or all(
            person.identity != identity for person in self._players()
        )

    def _players(self) -> list[Person]:
        present = self._service.visitors(self._realm, private_too=True)
        return [*present, *self._service.expected(self._realm)]

    def _remember(self, nick: str, userhost: str, identity: str) -> None:
        mask = self._mask_identity(nick, userhost)
        self._last_seen_as.pop(mask, None)
        # A mask that equals the identity needs no entry, unless another mask leads there too.
        # `_is_free` would then refuse the identity to the very mask that it was made from.
        if mask != identity or identity in self._last_seen_as.values():
            self._last_seen_as[mask] = identity

    def _list(self, user: User) -> None:
        self._by_identity.setdefault(user.identity, []).append(user)
        self.on_arrival(user.identity)

    def _unlist(self, user: User) -> None:
        self._by_identity[user.identity].remove(user)
        if not self._by_identity[user.identity]:
            del self._by_identity[user.identity]

    def _forget(self, user: User) -> None:
        user.gone = True
        del self._by_nick[self._connection.isupport.fold(user.nick)]
        self._unlist(user)
        self._guests_here -= user.guest_identities
        self._awaiting_switch.discard(user)
        self._remember_guest(user)

    def _remember_guest(self, user: User) -> None:
        """Remember a guest who has left, so that they can return with any host they have had."""
        earlier = set(map(_userhost_in, user.guest_identities - {user.guest_identity}))
        for userhost in (*earlier, user.userhost):
            self._remember(user.nick, userhost, user.guest_identity)

    def _drop(self, user: User) -> None:
        for channel in list(user.channels):
            self.leave(channel, user)

    def _on_change(self, message: Message) -> None:
        if (user := self.named(message.nick)) is None:
            return
        match message.command, message.params:
            case "QUIT", _:
                self._drop(user)
            case "NICK", [nick, *_]:
                self._rename(user, nick)
            case "ACCOUNT", [account, *_]:
                user.account = account_in(account)
                self.update_identity(user)
            case "CHGHOST", [username, host, *_]:
                user.userhost = f"{username}@{host}"
                self.update_identity(user)

    def _rename(self, user: User, nick: str) -> None:
        fold = self._connection.isupport.fold
        if (stale := self.named(nick)) and stale is not user:
            self._drop(stale)
        self._by_nick[fold(nick)] = self._by_nick.pop(fold(user.nick))
        was_fallback = re.fullmatch(re.escape(fold(nick)) + _FALLBACK_SUFFIX, fold(user.nick))
        user.nick = nick
        is_busy = user.pending_commands or user.held_commands is not None
        if was_fallback and not (user.has_sat or is_busy):
            self._reidentify_guest(user)
        if self.playing_as(user.identity) is user:
            loop = asyncio.get_running_loop()
            loop.call_soon(self._service.renamed, self._realm, user.identity, nick)

    def _reidentify_guest(self, user: User) -> None:
        """A guest who goes from `ann_` to `ann` takes the identity, and so the seat, of `ann`."""
        self._guests_here -= user.guest_identities
        user.guest_identity = self._new_user(user.nick, user.userhost).guest_identity
        user.guest_userhost = user.userhost
        self._claim_guest(user)
        self.update_identity(user)

    def _claim_guest(self, user: User) -> None:
        self._last_seen_as.pop(self._mask_identity(user.nick, user.userhost), None)
        user.guest_identities = {user.guest_identity}
        self._guests_here.add(user.guest_identity)


def _userhost_in(guest_identity: str) -> str:
    return guest_identity.partition("!")[2].partition("#")[0]


def account_in(param: str) -> str:
    """The account that a parameter names. For none, JOIN and ACCOUNT send `*`, and WHOX `0`."""
    return "" if param in ("*", "0") else param
