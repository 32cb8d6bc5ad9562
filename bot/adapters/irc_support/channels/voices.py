"""Voice for those who sit at a channel's table, where the bot may give it.

Solanum lets all unvoiced speakers of a channel share about one line a second, and drops the rest.
It tells only the speaker, so a player's move could be lost unseen. Any server may have such a
limit, so none is trusted to have none.

Voice also lifts a ban, a quiet or +m. So it goes only to someone who has been heard without it
since the last of those was set, and never to someone from whom an operator has taken it.
The bot takes back only the voice that it has given, and gives none under +m or +z.
"""

import asyncio
from itertools import groupby
from weakref import WeakSet

from bot.adapters.irc_support.channels.channel import Channel, State
from bot.adapters.irc_support.context import IrcContext
from bot.adapters.irc_support.server.isupport import ModeChange
from bot.adapters.irc_support.server.send_queue import Priority
from bot.adapters.irc_support.server.timers import Delay
from bot.adapters.irc_support.users import User
from bot.api.keys import outlet_of
from bot.api.views.table import TableView
from bot.engine.rules import ORDINARY_SEATS
from bot.render import words

GIVE_SECONDS = 1.0
"""How long a new player waits for others to share their MODE line."""
TAKE_SECONDS = 10.0
"""How long someone keeps voice after leaving their seat, in case they sit down again."""


class Voices:
    """Gives and takes voice in one channel. The send queue asks it for MODE lines."""

    def __init__(self, channel: Channel, irc: IrcContext) -> None:
        self._channel = channel
        self._connection, self._users, self._service = irc.connection, irc.users, irc.service
        self._memo, self._realm = f"voiced:{channel.key}", outlet_of(channel.key)
        self._seated: set[str] = set()
        self._heard: WeakSet[User] = WeakSet()
        self._denied: WeakSet[User] = WeakSet()
        self._given: set[User] = set()
        """Those who have voice because the bot gave it."""
        self._asked: dict[User, bool] = {}
        """Changes that the server has not confirmed. One that it refuses is not sent again."""
        self._giving = Delay(GIVE_SECONDS, irc.clock, self.review)
        self._taking = Delay(TAKE_SECONDS, irc.clock, self.review)

    @property
    def _can_give(self) -> bool:
        me = self._users.named(self._connection.nick)
        return me is not None and self._connection.isupport.may_voice(self._modes_of(me))

    def joined(self) -> None:
        """Once the members are known, recall whom the bot had voiced before it last left."""
        masks = set((self._service.recall(self._memo) or "").split())
        members = (self._users.named(mask.partition("!")[0]) for mask in masks)
        self._given = {u for u in members if u and u.mask in masks and "v" in self._modes_of(u)}
        self._asked.clear()

    def forget(self) -> None:
        """Delete what is stored about this channel, which the bot has left for good."""
        self._service.remember(self._memo, None, self._realm)

    def show(self, view: TableView) -> None:
        people = (seat.person for seat in view.seats)
        self._seated = {p.identity for p in people if p.channel == self._channel.key}
        self.review_players()

    def heard(self, user: User) -> None:
        """Note that the user has spoken in the channel, which shows that they are not quieted."""
        reserved = self._channel.modes.voice_is_reserved
        if not (reserved or user in self._heard or self._modes_of(user)):
            self._heard.add(user)
            self.review()

    def mode_changing(self, change: ModeChange, by_bot: bool) -> None:
        """Call this before a change is applied to the channel's members, and `review` after it."""
        on, letter, argument = change
        isupport, user = self._connection.isupport, self._users.named(argument)
        if letter in isupport.prefix_modes.values():
            if self._connection.is_me(argument):
                self._asked.clear()
            elif letter == "v" and user:
                self._voice_changing(user, on, by_bot)
        elif on and letter in "bqm":
            self._denied |= {user for user in self._given if isupport.matches(argument, user.mask)}
            self._heard.clear()  # The bot cannot read every kind of mask, so it trusts nobody.

    def review(self) -> None:
        if self._channel.state in (State.OUT, State.JOINING):
            return
        self._given = {user for user in self._given if "v" in self._modes_of(user)}
        self._asked = {u: on for u, on in self._asked.items() if self._channel.key in u.channels}
        masks = " ".join(sorted(user.mask for user in self._given))
        self._service.remember(self._memo, masks or None, self._realm)
        changes = self._changes().values()
        self._giving.run_while(True in changes)
        self._taking.run_while(False in changes)
        self._connection.send_queue.wake(self)

    def review_players(self) -> None:
        """Review voices, and tell the service which of a crowd may have their lines dropped.

        A step then gets its full time while one of them has yet to choose. If there are many and
        the bot cannot voice them, the admins are told.
        """
        self.review()
        key, view = self._channel.key, self._channel.table_queue.view
        if view is None:
            return
        people = (seat.person for seat in view.seats) if view.crowded else ()
        players = (self._users.playing_as(p.identity) for p in people if p.channel == key)
        in_channel = (user for user in players if user and not user.plays_privately)
        at_risk = {user.identity for user in in_channel if not self._modes_of(user)}
        soon = asyncio.get_running_loop().call_soon  # The service may be publishing this very view.
        soon(self._service.may_drop_lines, key, at_risk)
        if len(at_risk) > ORDINARY_SEATS and not self._can_give:
            trouble = words.irc.CANNOT_VOICE(channel=self._channel.target.name)
            soon(self._service.report_trouble, outlet_of(key), trouble)

    def priority(self) -> Priority | None:
        due = self._giving.over or self._taking.over
        changes = self._changes().values() if due else ()
        if self._giving.over and True in changes:
            return Priority.REPLY
        return Priority.LOW if self._taking.over and False in changes else None

    def take(self) -> str:
        due = {True: self._giving.over, False: self._taking.over}
        changes = [(user, on) for user, on in self._changes().items() if due[on]]
        del changes[self._connection.isupport.modes_a_line :]
        self._asked |= changes
        self.review()
        runs = groupby("+" if on else "-" for _, on in changes)
        letters = "".join(sign + "v" * len(list(run)) for sign, run in runs)
        nicks = " ".join(user.nick for user, _ in changes)
        return f"MODE {self._channel.target.name} {letters} {nicks}"

    def _changes(self) -> dict[User, bool]:
        """Who is to get voice (True), followed by who is to lose it (False)."""
        if self._channel.state is not State.ACTIVE or not self._can_give:
            return {}
        wanted = self._wanted()
        give = (user for user in wanted if not self._modes_of(user))
        take = (user for user in self._given - wanted if "v" in self._modes_of(user))
        changes = dict.fromkeys(sorted(give, key=lambda user: user.nick), True)
        changes |= dict.fromkeys(sorted(take, key=lambda user: user.nick), False)
        return {user: on for user, on in changes.items() if self._asked.get(user) is not on}

    def _wanted(self) -> set[User]:
        channel = self._channel
        if channel.modes.voice_is_reserved or not channel.has_table:
            return set()
        seated = (user for user in (*self._heard, *self._given) if user.identity in self._seated)
        return {u for u in seated if channel.key in u.channels and u not in self._denied}

    def _voice_changing(self, user: User, on: bool, by_bot: bool) -> None:
        asked = self._asked.pop(user, None) is on and by_bot
        if on and asked and "v" not in self._modes_of(user):
            self._given.add(user)
            self._heard.discard(user)
        elif not (on and asked):
            self._given.discard(user)
        if not asked:
            (self._denied.discard if on else self._denied.add)(user)

    def _modes_of(self, user: User) -> set[str]:
        return user.channels.get(self._channel.key, set())
