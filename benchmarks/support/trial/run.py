"""One trial: its set-up, its faults in the midst of play, and the verdict."""

import asyncio
import contextlib
import itertools
import random
import signal
import subprocess
import sys
import time
from collections import Counter, defaultdict

from benchmarks.support.catalogue import ROOT
from benchmarks.support.trial import checks
from benchmarks.support.trial.books import Books
from benchmarks.support.trial.fleet import HALVES, PATIENCE, Fleet, half_of
from benchmarks.support.trial.tables import DiscordTable, IrcTable
from benchmarks.support.trial.witnesses import WatchedDiscord
from tests.rigs.discord_stand_in import until
from tests.rigs.ircd import IrcServer
from tests.rigs.postgres import Postgres

KILL, FREEZE, FAST, IMMEDIATE = "kill -9", "SIGSTOP", "fast restart", "immediate restart"
FAULTS = KILL, FREEZE, FAST, IMMEDIATE
CLICKS_A_SECOND = 16
"""Over all servers. With prompts by DM, this uses about half of Discord's limit on requests."""
_OPENED_AT_ONCE = 10
_RECENT = 20
"""Only so many messages of a table are read during play, so that the stand-in is not held up."""


class Stalled(Exception):
    """Play did not go on."""


class Trial:
    def __init__(self, discord, server, books, fleet, tables):
        self.discord, self.server, self.books = discord, server, books
        self.fleet, self.tables = fleet, tables
        self.faults = Counter()
        self.waits = defaultdict(list)
        """By fault and platform, the seconds until each table that it hit was shown again."""
        self._chance = random.Random(1)
        self._halves = {kind: itertools.cycle(HALVES) for kind in FAULTS}

    @classmethod
    @contextlib.asynccontextmanager
    async def set_up(cls, folder, servers, shards, tree=ROOT):
        """The block starts once every table is in play."""
        async with contextlib.AsyncExitStack() as stack:
            server = stack.enter_context(Postgres(durable=True))
            irc = stack.enter_context(IrcServer())
            discord = await stack.enter_async_context(WatchedDiscord())
            books = Books(server)
            fleet = stack.enter_context(Fleet(folder, discord, irc, books.url_for, shards, tree))
            tables = [await stack.enter_async_context(IrcTable.on(irc))]
            for number in range(servers):
                half = HALVES[number % 2]
                shard = fleet.shards(half)[number // 2 % len(fleet.shards(half))]
                tables.append(DiscordTable(discord, discord.server(shard, shards), half, number))
            trial = cls(discord, server, books, fleet, tables)
            try:
                await trial._begin()
                think = max(0.3, servers / CLICKS_A_SECOND)
                for table in tables:
                    playing = asyncio.create_task(table.play(think))
                    stack.push_async_callback(_stop, playing)
                await trial.all_play_on()
                yield trial
            except Exception as error:
                for name, log in fleet.logs().items():
                    error.add_note(f"The log of {name} ends:\n{log[-1500:]}")
                raise

    async def _begin(self):
        for process in [await self.fleet.start(half) for half in HALVES]:
            await process.becomes("leader")
        self.books.watch()
        for half in HALVES:
            await self.fleet.start(half)
        for half in HALVES:
            await self.fleet.pair(half)
        sessions, shards = self.discord.gateway.sessions, self.fleet.shard_count
        await until(lambda: len(sessions) >= shards and self.discord.backend.commands, PATIENCE)
        await self._for_each_table(lambda table: table.open())

    async def go_through(self, count):
        """The seasons are told to end just before the middle fault, which meets many half done."""
        for number, kind in enumerate(itertools.islice(itertools.cycle(FAULTS), count)):
            if number == count // 2 // len(FAULTS) * len(FAULTS):
                await self._for_each_table(lambda table: table.end_season())
            await self.strike(kind)
        await self.all_play_on()

    async def strike(self, kind):
        """Cause one fault, and wait until play goes on and each half has its standby again."""
        half = next(self._halves[kind])
        leader, standby = await self.fleet.pair(half)
        await asyncio.sleep(self._chance.uniform(0, 1))
        if kind in (KILL, FREEZE):
            await self.depose(kind, leader, standby)
        else:
            await self._restart(kind)
        self.faults[kind] += 1
        for half in HALVES:
            await self.fleet.pair(half)

    async def depose(self, kind, leader, standby):
        """A frozen leader is woken once its standby has drawn every table."""
        half = half_of(leader.name)
        tables, began = [table for table in self.tables if table.half == half], time.monotonic()
        successors = {table: table.successor(standby.name) for table in tables}

        def shown_again(table):
            since = itertools.takewhile(lambda each: each.at > began, reversed(table.shown))
            return [each.at for each in since if each.by == successors[table] and each.is_table]

        if kind == KILL:
            self.fleet.kill(leader)
        else:
            leader.signal(signal.SIGSTOP)
        try:
            await _until_none(lambda: [t.name for t in tables if not shown_again(t)], "not redrawn")
        finally:
            leader.signal(signal.SIGCONT)
        if kind == KILL:
            await self.fleet.start(half)
        for table in tables:
            self.waits[kind, table.platform].append(min(shown_again(table)) - began)

    async def _restart(self, kind):
        await asyncio.to_thread(self.server.stop, kind == IMMEDIATE)
        await asyncio.sleep(self._chance.uniform(0, 2))
        await asyncio.to_thread(self.server.start)
        back, writers_since = time.monotonic(), self.books.writers_since
        async with asyncio.timeout(PATIENCE):
            while set(HALVES) - {*map(half_of, await asyncio.to_thread(writers_since, back))}:
                await asyncio.sleep(0.2)
        self.waits[kind, "both halves commit"].append(time.monotonic() - back)

    async def all_play_on(self):
        """Wait until every table has shown a result that it had not shown before."""

        def results(table):
            latest = table.shown[-_RECENT:]
            return {seen for each in latest for seen in table.read(each.text) if seen.ended}

        before = {table: results(table) for table in self.tables}

        def waiting():
            for table in [table for table, old in before.items() if results(table) - old]:
                del before[table]
            return [f"{table.name}: {table.shown[-1].text!r}" for table in before]

        await _until_none(waiting, "tables finished no round", every=1)

    async def _for_each_table(self, act):
        some = asyncio.Semaphore(_OPENED_AT_ONCE)

        async def in_turn(table):
            async with some:
                await act(table)

        await asyncio.gather(*map(in_turn, self.tables))

    def sightings(self):
        """By place, in the order in which they were shown."""
        return {
            place: [
                seen._replace(by=each.by, at=round(each.at, 3))
                for each in shown
                for seen in table.read(each.text)
            ]
            for table in self.tables
            for place, shown in table.places.items()
        }

    def problems(self):
        """End the play by killing every process, and list all that went wrong."""
        self.fleet.kill_all()
        hands, writes = self.books.hands(), self.books.writes()
        return [
            *itertools.chain.from_iterable(
                checks.shown_but_not_kept(place, seen, hands)
                for place, seen in self.sightings().items()
            ),
            *checks.not_paid_once(hands, self.books.payments()),
            *checks.seasons_not_ended_once(self.books.seasons()),
            *checks.second_writers(writes),
            *checks.late_words_on_discord(self.discord.exchanges, writes),
            *checks.late_words_on_irc(self.tables[0].shown),
            *checks.tracebacks(self.fleet.logs()),
            *self._audit(),
        ]

    def _audit(self):
        command = [sys.executable, "-m", "bot", "audit", "--db", self.books.url]
        audit = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        if audit.returncode:
            yield f"the audit failed: {audit.stdout}{audit.stderr}"


async def _until_none(laggards, complaint, every=0.1):
    deadline = time.monotonic() + PATIENCE
    while left := laggards():
        if time.monotonic() > deadline:
            raise Stalled(f"after {PATIENCE} s, {complaint}: {left}")
        await asyncio.sleep(every)


async def _stop(task):
    task.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await task
