"""The one door for adapters: a command goes in, and a reply and table updates come out."""

import asyncio
import gc
import logging
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bot.api.commands import Command
from bot.api.plan import Plan, StartError
from bot.api.ports import Clock, Outlet, SystemClock
from bot.api.replies import Reply
from bot.api.requests import Invocation, Request, Where, outlet_of
from bot.api.views import Person
from bot.casino import clocks, flow, presence, upkeep
from bot.casino.floor import Floor, new_secret
from bot.casino.table import Table, Visitor
from bot.coach.counting import SYSTEMS
from bot.coach.desk import Coach
from bot.commands import registry, suggestions
from bot.commands.call import Resources
from bot.engine import shoe
from bot.persistence import loading
from bot.persistence.database import Database
from bot.render.words import general
from bot.render.words import table as say_table
from bot.service import planning, routing
from bot.service.committer import Committer, start_clocks, stop_clocks
from bot.service.dispatch import Dispatcher, clean_name, clean_title
from bot.service.publisher import Publisher

log = logging.getLogger(__name__)

MAX_REQUESTS = 20_000
"""How many may be in hand at once."""
_LOCATION = "realm-of:"
_YOUNG_OBJECTS = 50_000


class Status(NamedTuple):
    frozen: bool
    tables: int
    seated: int
    channels_connected: int
    channels_cut_off: int
    requests: int
    rounds: int
    commits: int
    failed_commits: int


class TableService:
    commands: tuple[Command, ...] = registry.COMMANDS

    def __init__(self, db: Database, floor: Floor, plan: Plan, memos: dict[str, str]) -> None:
        self._db, self._floor, self._plan, self._memos = db, floor, plan, memos
        self._resources = Resources(db, Coach(), {**SYSTEMS, **plan.counts}, self.commands)
        self._publisher = Publisher(floor, db)
        self._committer = Committer(floor, db, self._publisher)
        self._dispatcher = Dispatcher(floor, self._resources, self._committer)
        self._in_hand = self._requests = 0

    @classmethod
    async def open(
        cls,
        path: Path | str,
        plan: Plan | None = None,
        *,
        clock: Clock | None = None,
        shuffle: shoe.Shuffle = shoe.shuffle,
        secret: Callable[[], str] = new_secret,
    ) -> "TableService":
        """Resume what the database holds and lay `plan` over it. Raises StartError."""
        # At its default the collector sweeps a busy floor again and again, and stalls every table.
        gc.set_threshold(_YOUNG_OBJECTS)
        db = await Database.open(Path(path))
        floor = Floor(clock or SystemClock(), shuffle, secret)
        try:
            await loading.load_floor(db, floor)
            service = cls(db, floor, plan or Plan(), await loading.load_memos(db))
            untold = [(c, season) for c in floor.casinos.values() for season in c.unannounced]
            service._follow_plan()
        except BaseException:
            await db.close()
            raise
        planning.warn_of_missing_networks(floor, service._plan)
        start_clocks(floor)
        for casino, season in untold:
            service._publisher.announce_winners(casino, season)
        return service

    def pause(self) -> None:
        """Stop the clocks and take no more commands, so that nobody loses a turn to a shutdown."""
        self._floor.stopping = True
        stop_clocks(self._floor)

    async def close(self) -> None:
        self.pause()
        self._resources.coach.close()
        for herald in self._publisher.heralds:
            herald.cancel()
        await self._committer.close(patience=1.5)
        await self._db.close()

    def attach(self, name: str, outlet: Outlet) -> None:
        self._publisher.outlets[name] = outlet

    # Commands

    def parse(self, text: str) -> Invocation | None:
        """Read a command without its prefix. None if the first word is not one."""
        return registry.parse(text)

    def is_play(self, invocation: Invocation) -> bool:
        """Whether it is a bet or a move."""
        return registry.DECLARED[invocation.command].command.group == "play"

    async def handle(self, request: Request) -> Reply:
        """Answer once the outcome is committed and the updates that it caused are shown.

        Requests to one casino take effect in the order in which they start. This never raises.
        """
        if not routing.is_heard(self._floor, request):
            return Reply(say_table.NO_TABLE_HERE(), ok=False, unheard=True)
        if self._floor.frozen:
            return Reply((general.STOPPING if self._floor.stopping else general.FROZEN)(), ok=False)
        if self._in_hand >= MAX_REQUESTS:
            return Reply(general.BUSY(), ok=False)
        self._in_hand += 1
        self._requests += 1
        try:
            return await self._dispatcher.serve(request)
        except Exception:
            log.exception("%s failed in %r", request.invocation.command, request.where.channel)
            return Reply(general.FAILED(), ok=False)
        finally:
            self._in_hand -= 1
            if self._committer.idle:
                self._floor.unload_resting()

    def suggest(self, where: Where, typed: Invocation, arg: str) -> list[str]:
        table = self._floor.channels.get(where.channel or "")
        return suggestions.suggest(self._resources, table, typed, arg)

    async def quiet(self) -> None:
        """Wait until all that has happened is committed and shown."""
        while not self._committer.idle or self._publisher.heralds:
            await self._committer.committed()
            await asyncio.gather(*self._publisher.heralds, asyncio.sleep(0))

    # Channels

    def channels(self, outlet: str) -> list[str]:
        """The outlet's channels that have a table, or are to have one."""
        planned = (channel for table in self._plan.tables for channel in table.channels)
        known = dict.fromkeys([*self._floor.channels, *planned])
        return [channel for channel in known if outlet_of(channel) == outlet]

    def has_table(self, channel: str) -> bool:
        return channel in self._floor.channels

    async def locate(self, channel: str, realm: str, realm_title: str = "") -> None:
        """Say which community a channel is in, where its key does not."""
        self._floor.casino_of(realm, clean_title(realm_title))
        key = _LOCATION + channel
        if self.recall(key) == realm or all(channel not in t.channels for t in self._plan.tables):
            return
        self.remember(key, realm)
        try:
            self._follow_plan()
        except StartError as error:
            self.remember(key, None)
            log.error("%s is left without its table. %s", channel, error)

    def connected(self, channel: str) -> None:
        """The bot can speak in the channel. Until this is said, it is cut off."""
        self._floor.connected.add(channel)
        if table := self._floor.channels.get(channel):
            table.redraws.add(channel)
            self._changed(table)

    def disconnected(self, channel: str) -> None:
        """The bot cannot speak in the channel, for now."""
        self._floor.connected.discard(channel)
        table = self._floor.channels.get(channel)
        if table and (table.seats or table.waiting):
            clocks.delivered(table, channel, table.serial)  # the others need not wait for it
            self._changed(table)

    def removed(self, channel: str) -> None:
        """The channel is gone for good: its players are paid, and a table left without one ends."""
        self._floor.connected.discard(channel)
        self._publisher.forget_channel(channel)
        self.remember(_LOCATION + channel, None)
        if table := self._floor.channels.get(channel):
            upkeep.drop_channel(table, channel)
            self._changed(table)

    def delivered(self, channel: str, serial: int) -> None:
        """The prompts of the view with this serial have been sent, so their clocks may start."""
        if table := self._floor.channels.get(channel):
            clocks.delivered(table, channel, serial)

    # People

    def visitors(self, outlet: str) -> list[Person]:
        """Everyone from the outlet who sits, waits or watches."""
        return [
            table.person(player)
            for table in self._floor.tables.values()
            for player, visitor in table.visitors.items()
            if outlet_of(visitor.identity) == outlet
        ]

    def person_left(self, channel: str, identity: str) -> None:
        """Someone is no longer in the channel. Their seat is held for a minute."""
        self._in_channel(channel, identity, presence.drop_out)

    def person_back(self, channel: str, identity: str) -> None:
        self._in_channel(channel, identity, presence.drop_in)

    def renamed(self, realm: str, identity: str, name: str) -> None:
        casino = self._floor.realms.get(realm)
        if casino and (found := presence.find(casino, identity)):
            presence.rename(*found, clean_name(name))
            flow.proceed(casino)

    def in_round(self, realm: str, identity: str) -> bool:
        """Whether the person holds cards."""
        casino = self._floor.realms.get(realm)
        found = presence.find(casino, identity) if casino else None
        return bool(found and found[0].in_round(found[1].player))

    def private_refused(self, identity: str) -> None:
        """A private message bounced. The person is told once, and gets no more until they ask."""
        for casino in self._floor.casinos.values():
            if found := presence.find(casino, identity):
                presence.stop_private(*found)
                flow.proceed(casino)

    # Odds and ends

    def recall(self, key: str) -> str | None:
        return self._memos.get(key)

    def remember(self, key: str, text: str | None) -> None:
        """Keep a small note of an adapter's own across restarts. None deletes it."""
        if self._memos.get(key) != text:
            self._floor.changing().memos[key] = text
            if text is None:
                del self._memos[key]
            else:
                self._memos[key] = text

    def status(self) -> Status:
        floor, committer = self._floor, self._committer
        connected = len(floor.connected & floor.channels.keys())
        return Status(
            frozen=floor.frozen,
            tables=len(floor.tables),
            seated=sum(len(table.seats) for table in floor.tables.values()),
            channels_connected=connected,
            channels_cut_off=len(floor.channels) - connected,
            requests=self._requests,
            rounds=committer.rounds,
            commits=committer.commits,
            failed_commits=committer.failures,
        )

    def _follow_plan(self) -> None:
        located = {
            key.removeprefix(_LOCATION): realm
            for key, realm in self._memos.items()
            if key.startswith(_LOCATION)
        }
        planning.apply(self._floor, self._plan, located)

    def _changed(self, table: Table) -> None:
        table.touch()
        flow.proceed(table.casino)

    def _in_channel(
        self, channel: str, identity: str, act: Callable[[Table, Visitor], None]
    ) -> None:
        table = self._floor.channels.get(channel)
        found = presence.find(table.casino, identity) if table else None
        if found and found[0] is table and found[1].channel == channel:
            act(*found)
            flow.proceed(table.casino)
