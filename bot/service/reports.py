"""The part of `TableService` by which adapters report on their channels and the people there."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager

from bot.api.keys import outlet_of, viewer_of
from bot.api.ownership import Shards
from bot.api.phrase import Phrase
from bot.api.plan import Plan, StartError
from bot.api.replies import Reply
from bot.api.views.table import Person
from bot.casino import features, flow, guest_records, lifecycle
from bot.casino.play import presence, seating
from bot.casino.state.directory import is_own_realm
from bot.casino.state.table import Table
from bot.casino.stored.memos import Memo
from bot.casino.stored.table import Visitor
from bot.commands.call import Resources
from bot.persistence.errors import Unreachable
from bot.render import words
from bot.service import planning
from bot.service.cleaning import clean_name, clean_title
from bot.service.committer import CannotSave, Committer
from bot.service.news import Newsroom
from bot.service.news.chores import OUTAGE_SECONDS
from bot.service.requests import Pins
from bot.service.residency import Residency
from bot.service.waker import Waker

log = logging.getLogger(__name__)

_LOCATION = "realm-of:"
"""Starts the key of each memo that holds the realm of a channel from the config file."""


class Reports:
    """Its parts, such as `directory` and `committer`, are open to tests, but not to adapters."""

    def __init__(self, resources: Resources, plan: Plan, memos: dict[str, str]) -> None:
        self.resources, self._plan = resources, plan
        self.directory, self._runtime = resources.directory, resources.directory.runtime
        self._store, self._memos = resources.store, resources.directory.memos
        self._memos.load(Memo(key, text) for key, text in memos.items())
        self.lease = self._store.lease
        """An adapter sends nothing unless this is `sure`."""
        self.committer = Committer(self.directory, self._store)
        self.newsroom = Newsroom(resources, self.committer)
        self.residency = Residency(resources, plan, self.committer, self.newsroom)
        self.waker = Waker(resources, plan, self.committer, self.newsroom, self.residency)
        self._planned = dict.fromkeys(channel for t in plan.tables for channel in t.channels)

    async def wake(self, realm: str) -> None:
        """Have the realm's casino in memory for the next minutes, if it has one. Never raises."""
        if not self.residency.is_ready(realm) and not self._runtime.frozen:
            with _never_raising(realm):
                await self.residency.wake(realm)

    async def wake_for(self, identity: str) -> None:
        """Like `wake`, for a private message: the casino in which its sender was last heard."""
        number = self.resources.languages.last_heard_in(identity)
        if number and not self._runtime.frozen:
            with _never_raising("a private message"):
                if casino := await self.residency.casino(number):
                    await self._store.players.find(casino, identity)  # for their own language

    async def wake_table(self, number: int) -> list[str]:
        """Like `wake`, for the casino of a table. Returns the table's channels."""
        if not self._runtime.frozen:
            with _never_raising(f"table {number}"):
                if casino := await self._store.casinos.with_table(number):
                    await self.residency.casino(casino)
        table = self.directory.tables.by_id.get(number)
        return [place for place in table.places if not viewer_of(place)] if table else []

    async def _despite_outage(self, step: Callable[[], Awaitable[None]]) -> None:
        """Wait for the database, on behalf of a caller that will not ask again."""
        while True:
            try:
                return await step()
            except Unreachable:
                again = asyncio.Event()
                self._runtime.clock.call_later(OUTAGE_SECONDS, again.set)
                await again.wait()

    async def realms_with_tables(self, outlet: str, shards: Shards) -> list[str]:
        """The communities on some shards that have a table, asleep or not. Empty in an outage."""
        try:
            realms = await self._store.realms.with_tables(outlet, shards)
        except Unreachable:
            return []
        return [realm for realm in realms if not is_own_realm(realm)]

    def is_awake(self, realm: str) -> bool:
        return realm in self.directory.realms

    def owns(self, realm: str) -> bool:
        """False for a realm that is left to another process."""
        return self._plan.ownership.covers(realm)

    # Channels and connections

    def channels(self, outlet: str) -> list[str]:
        """The outlet's channels that have a table in memory, or are to have one in this process."""
        realms = {channel: self.recall(_LOCATION + channel) for channel in self._planned}
        planned = [channel for channel, realm in realms.items() if not realm or self.owns(realm)]
        known = dict.fromkeys([*self.directory.tables.by_place, *planned])
        return [place for place in known if outlet_of(place) == outlet and not viewer_of(place)]

    def has_table(self, channel: str) -> bool:
        return channel in self.directory.tables.by_place

    def has_open_table(self, channel: str) -> bool:
        table = self.directory.table_at(channel)
        return bool(table and table.open)

    async def locate(self, channel: str, realm: str, realm_title: str = "") -> None:
        """Say which realm a channel is in, on a platform whose keys do not tell."""
        if not self.owns(realm):
            return
        if channel in self._planned:
            self.residency.keep(realm)
        await self._despite_outage(lambda: self.residency.wake(realm))
        self.directory.casino_of(realm, clean_title(realm_title))
        key, before = _LOCATION + channel, self.recall(_LOCATION + channel)
        if before == realm or channel not in self._planned:
            return
        ids, most = self.directory.tables.ids, len(self._plan.tables)
        await self._despite_outage(lambda: ids.stock_up(most))
        self.remember(key, realm)
        try:
            self._follow_plan()
        except StartError as error:
            self.remember(key, before)
            log.error("%s is left without its table. %s", channel, error)

    def connected(self, channel: str) -> None:
        """The bot can speak in the channel. Until this is called, the channel is cut off."""
        self._runtime.connected.add(channel)
        self.newsroom.retry_at(channel)
        if table := self.directory.table_at(channel):
            table.redraw(channel)
            flow.proceed(self.directory.casino_with(table))

    def takes_news(self, channel: str) -> None:
        """A channel without a table has been found, so the news that waits for it can be sent."""
        self.newsroom.retry_at(channel)

    def disconnected(self, channel: str) -> None:
        """The bot cannot speak in the channel, for now."""
        self._runtime.connected.discard(channel)
        table = self.directory.table_at(channel)
        if table and (table.seats or table.waiting):
            # Clocks in the table's other channels must not wait for a prompt to arrive in this one.
            table.timers.delivered(channel, table.serial)
            table.touch()
            flow.proceed(self.directory.casino_with(table))

    def delivered(self, channel: str, serial: int) -> None:
        """The prompts of the view with this serial have been sent, so their clocks may start."""
        if table := self.directory.table_at(channel):
            table.timers.delivered(channel, serial)

    def channel_renamed(self, channel: str, old_title: str, title: str) -> None:
        """A table that was named after the channel takes its new name."""
        table = self.directory.table_at(channel)
        if table and not table.planned and table.name == clean_title(old_title) != title:
            lifecycle.rename(table, clean_title(title))
            flow.proceed(self.directory.casino_with(table))

    def may_drop_lines(self, channel: str, identities: Iterable[str]) -> None:
        """Name all whose lines the platform may drop in the channel without telling the bot.

        A step of a common hand is not cut short while one of them has yet to choose.
        """
        at_risk = frozenset(identities)
        if at_risk == self._runtime.at_risk.get(channel, frozenset()):
            return
        self._runtime.at_risk[channel] = at_risk
        if (table := self.directory.table_at(channel)) and table.step and table.step.last_call:
            table.touch()
            flow.proceed(self.directory.casino_with(table))

    def removed(self, channel: str) -> None:
        """The channel is gone for good. Its players are paid, and a table with no other ends."""
        self._runtime.connected.discard(channel)
        self._runtime.at_risk.pop(channel, None)
        self.committer.publisher.forget_place(channel)
        self.remember(_LOCATION + channel, None)
        if table := self.directory.table_at(channel):
            casino = self.directory.casino_with(table)
            lifecycle.drop_place(casino, table, channel)
            flow.proceed(casino)

    def online(self, outlet: str, online: bool = True) -> None:
        """Say whether an outlet can show private hands. Until it says otherwise, it can."""
        if online:
            self.newsroom.retry_at(outlet)
            self.waker.look()
        if online != (outlet in self._runtime.offline):
            return
        self._runtime.offline ^= {outlet}
        for place, table in list(self.directory.tables.by_place.items()):
            if viewer_of(place) and outlet_of(place) == outlet:
                table.touch()
                if online:  # Otherwise, a quick return would show the hand twice.
                    table.redraw(place)
                flow.proceed(self.directory.casino_with(table))

    def expect_back(self, outlet: str, expected: bool) -> None:
        """Say whether an outlet is cut off until a known time. If so, its tables wait for it."""
        outlets = self._runtime.expected_back
        self._runtime.expected_back = outlets | {outlet} if expected else outlets - {outlet}
        for place, table in list(self.directory.tables.by_place.items()):
            if outlet_of(place) == outlet and (table.seats or table.waiting):
                table.touch()
                flow.proceed(self.directory.casino_with(table))

    def report_trouble(self, realm: str, trouble: Phrase) -> None:
        """Tell a realm's admins of something that they must mend, once for each template."""
        if casino := self.directory.realms.get(realm):
            self.newsroom.announcer.report_trouble(casino, trouble)

    # People

    def visitors(self, outlet: str, *, private_too: bool = False) -> list[Person]:
        """Everyone from the outlet who sits, waits or watches in a channel, or also in private."""
        return [
            table.person(player)
            for table in self.directory.tables.by_id.values()
            for player, visitor in table.visitors.items()
            if outlet_of(visitor.identity) == outlet
            and (private_too or not viewer_of(visitor.channel))
        ]

    def expected(self, realm: str) -> list[Person]:
        """Everyone from the realm whom a table will call later, such as a tournament's entrants."""
        casino = self.directory.realms.get(realm)
        people = features.expected(casino) if casino else []
        return [each for each in people if outlet_of(each.identity) == outlet_of(realm)]

    def in_round(self, realm: str, identity: str) -> bool:
        """Whether the person holds cards."""
        found = self._visitor(realm, identity)
        return bool(found and found[0].in_round(found[1].player))

    def has_stake(self, realm: str, identity: str) -> bool:
        """Whether the person holds cards or has bet on the next round."""
        found = self._visitor(realm, identity)
        return bool(found and found[0].staked(found[1].player))

    async def why_kept_out(self, identity: str, channel: str) -> Phrase | None:
        """What to tell someone who was lately kicked from this channel's table. Otherwise None."""
        if not ((table := self.directory.table_at(channel)) and table.kept_out):
            return None
        try:
            player = await self._store.players.find(self.directory.casino_with(table), identity)
        except Unreachable:
            return words.general.FROZEN()
        return seating.why_kept_out(table, player) if player else None

    def person_left(self, channel: str, identity: str) -> None:
        """Someone is no longer in the channel. Their seat is held for a minute."""
        self._note_presence(channel, identity, present=False)

    def person_back(self, channel: str, identity: str) -> None:
        self._note_presence(channel, identity, present=True)

    def renamed(self, realm: str, identity: str, name: str) -> None:
        if found := self._visitor(realm, identity):
            presence.rename(*found, clean_name(name))
            flow.proceed(self.directory.realms[realm])
        elif casino := self.directory.realms.get(realm):
            player, name = casino.players.with_identity(identity), clean_name(name)
            if player and player.name != name and features.is_expected(casino, player):
                player.name = name
                casino.players.save(player)

    def private_refused(self, identity: str) -> None:
        """A private message bounced. The person is told once, and gets no more until they ask."""
        for casino in self.directory.casinos.values():
            if found := casino.find_visitor(identity):
                presence.stop_private(*found)
                flow.proceed(casino)

    def reply_delayed(self, identity: str) -> Callable[[], None]:
        """A private reply has to wait. Nothing typed answers it until the result is called."""
        return self.resources.puzzles.withhold(identity)

    def reply_refused(self, identity: str) -> None:
        """A private reply bounced, so nothing that the person types next can be an answer to it."""
        self.resources.puzzles.withhold(identity)

    async def carry_over(self, realm: str, old: str, new: str) -> Reply:
        """The guest `old` has logged in or changed address, on one and the same connection.

        Their record and any seat go to the identity `new`, unless that has played. The reply comes
        after the commit, and is not ok if the record stays with `old`. Send any text privately.
        The call takes its turn among the requests to `handle`, and never raises.
        """
        await self.wake(realm)
        if not (casino := self.directory.realms.get(realm)):
            return Reply()
        pins = Pins(casino)
        try:
            async with casino.request_lock:
                for identity in (old, new):
                    pins.keep(await self._store.players.find(casino, identity))
                reply = guest_records.carry_over(casino, old, new)
                flow.proceed(casino)
            await self.committer.committed()
        except (CannotSave, Unreachable):
            return Reply(ok=False)
        except Exception:
            log.exception("A guest's record could not be carried over in %r", realm)
            return Reply(ok=False)
        finally:
            pins.release()
        return reply

    def _visitor(self, realm: str, identity: str) -> tuple[Table, Visitor] | None:
        casino = self.directory.realms.get(realm)
        return casino.find_visitor(identity) if casino else None

    def _note_presence(self, channel: str, identity: str, *, present: bool) -> None:
        table = self.directory.table_at(channel)
        player = table.casino.players.with_identity(identity) if table else None
        visitor = table.visitors.get(player.id) if table and player else None
        if table and visitor and (visitor.identity, visitor.channel) == (identity, channel):
            (presence.drop_in if present else presence.drop_out)(table, visitor)
            flow.proceed(self.directory.casino_with(table))

    # Memos

    def recall(self, key: str) -> str | None:
        """The text of a memo that belongs to no realm, or to one that is awake."""
        memo = self._memos.get(key)
        return memo.text if memo and memo.text else None

    async def read_memo(self, key: str) -> str | None:
        """Like `recall`, for a realm that may be asleep. Raises StartError during an outage."""
        await self.committer.committed()
        return await self._store.casinos.memo(key)

    def remember(self, key: str, text: str | None, realm: str = "") -> None:
        """Keep a memo across restarts, such as the id of a channel's message. None deletes it.

        Name the realm of any that is about a community, or about a channel or a person in one.
        """
        # A realm's memo may be on disk and not in memory, as it can be older than the casino. So
        # its deletion is skipped only if memory holds it without a text, as already deleted.
        memo = Memo(key, text or "", realm)
        if memo != self._memos.get(key) and (text or realm or self._memos.get(key)):
            self._runtime.journal.changing().memos[key] = memo if text else None
            self._memos.discard(key)
            if self.is_awake(realm) or (text and not realm):
                self._memos.load([memo])

    def _located(self) -> dict[str, str]:
        return {c: realm for c in self._planned if (realm := self.recall(_LOCATION + c))}

    def _follow_plan(self) -> None:
        planning.apply(self.directory, self._plan, self._located())


@contextmanager
def _never_raising(subject: str) -> Iterator[None]:
    try:
        yield
    except (CannotSave, Unreachable):
        pass  # A request that follows is answered with the news that play is frozen.
    except Exception:
        log.exception("The casino of %s cannot be loaded", subject)
