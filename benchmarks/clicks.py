"""The CPU that a click on Discord costs this tree: against any git revision, and on PostgreSQL.

Three set-ups run at once: this tree on SQLite, the revision on SQLite, and this tree as two
processes on PostgreSQL, with a shard each. Each has the real discord.py client, against a stand-in
for Discord on loopback. They are dealt the same cards, and take turns click by click. The players
know only what the messages show, so the insides of the trees may differ freely.

A click is charged with all the CPU that its processes use until the next click, which includes the
commit and every redraw. The database server's CPU is a figure apart. A tree has orjson and uvloop
only if its pyproject.toml names them.

Two processes of the same code can differ by a few per cent, so all are started several times, and
± is two standard errors over those. `--against HEAD` in a clean tree shows the noise of the
machine. If the revision deals by other rules, its ratio includes the luck of the cards.
"""

import asyncio
import contextlib
import math
import shutil
import statistics
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from benchmarks.support.catalogue import ROOT
from benchmarks.support.discord_program import UNHURRIED, WARM_UP, Player, TimedDiscord
from benchmarks.support.launching import OPTIONAL_SPEEDUPS, speedups_in
from benchmarks.support.measuring import family_cpu_seconds, report
from tests.rigs import postgres
from tests.rigs.discord_stand_in import until

TINY = {"starts": 1, "hits": 1, "warm_up": 0}
SETTINGS = UNHURRIED | {"deal_delay": 0.01}
"""The dealer hardly pauses, but still shows each card in a redraw of its own."""
OURS, ON_POSTGRES = "this tree", "this tree on PostgreSQL"


class SetUp(NamedTuple):
    name: str
    tree: Path
    server: postgres.Postgres | None = None


class SharedTable:
    """Seven players click on the table's message, and each has an own message that follows it."""

    title = "shared table"
    shard = 1

    def __init__(self, discord, channel):
        self.discord = discord
        self.players = [Player(discord, channel, f"player{n}") for n in range(7)]

    async def begin(self):
        for player in self.players:
            await player.sit()
            await self.discord.quiet()

    async def click(self):
        player = await until(lambda: next(filter(Player.is_asked_on_table, self.players), None))
        return await player.play(player.table)


class PrivateHand:
    """It is asked for away from the table, where every revision's command deals in private."""

    title = "private hand"
    shard = 0

    def __init__(self, discord, channel):
        self.discord = discord
        self.player = Player(
            discord, discord.backend.create_channel(channel.guild_id, "bar"), "ann"
        )

    async def begin(self):
        await self.player.deal_private_hand()

    async def click(self):
        await until(lambda: self.player.choice(self.player.hand))
        return await self.player.play(self.player.hand)


class DmPrompt:
    """One player answers in their DMs. With two processes, each click must be handed over."""

    title = "prompt by DM"
    shard = 1

    def __init__(self, discord, channel):
        self.discord, self.channel = discord, channel
        self.player = Player(discord, channel, "bob")

    async def begin(self):
        """The setting is typed, as revisions differ in its slash command."""
        self.discord.say(self.player.id, "!dm on", self.channel)
        await until(lambda: len(self.discord.messages(self.channel)) > 2)
        while not self._prompt():  # A natural needs no move, so it brings no DM.
            await self.discord.ask(self.player.id, "bet", self.channel, amount="5")
            with contextlib.suppress(TimeoutError):
                await until(self._prompt, 10)

    async def click(self):
        await until(lambda: self.player.choice(self._prompt()))
        return await self.player.play(self._prompt())

    def _prompt(self):
        return self.discord.table(self.discord.dm(self.player.id))


GAMES = (SharedTable, PrivateHand, DmPrompt)


class Meter:
    """Makes the clicks of one game, and keeps the CPU seconds that each cost its program."""

    def __init__(self, game, server):
        self.game, self._server = game, server
        self.used = Counter()
        """What else the clicks have used, once `stop` has been called."""
        self.clicks, self.hits, self.labels = [], [], []
        self._label, self._cpu = None, 0
        self._at_first = self._totals()

    async def click(self):
        cpu = self.game.discord.cpu_seconds()
        if self._label:
            self.clicks.append(cpu - self._cpu)
            self.labels.append(self._label)
        if self._label == "Hit":
            self.hits.append(cpu - self._cpu)
        self._cpu, self._label = cpu, await self.game.click()
        await self.game.discord.quiet()

    @property
    def course(self):
        """Which clicks were Hits. Revisions may give the other buttons different labels."""
        return tuple(label == "Hit" for label in self.labels)

    def stop(self):
        self.used.update(self._totals())
        self.used.subtract(self._at_first)
        self.used["clicks"] = len(self.clicks) + 1

    def _totals(self):
        discord, server = self.game.discord, self._server
        totals = {"requests": len(discord.exchanges), "counted": discord.counted()}
        if server:
            [(commits,)] = server.sql("SELECT pg_snapshot_xmax(pg_current_snapshot())::text")
            pid = (server.folder / "data/postmaster.pid").read_text().split()[0]
            totals |= {"commits": int(commits), "server": family_cpu_seconds(int(pid))}
        return totals


def unpack(revision, folder):
    """Only the revision's own code is taken. It runs with the libraries that are installed here."""
    command = ["git", "archive", "--end-of-options", revision, "bot", "pyproject.toml"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"Cannot read the revision {revision}: {archive.stderr.decode().strip()}")
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def copy_this_tree(folder):
    """A copy starts as the revision does, with no compiled files and from the same disk."""
    shutil.copytree(ROOT / "bot", folder / "bot", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    return folder


def report_ratio(name, ours, theirs):
    """Each of the two has the mean seconds of every start."""
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    error = 2 * statistics.stdev(ratios) / math.sqrt(len(ratios)) if len(ratios) > 1 else None
    report(name, statistics.fmean(ratios), error=error, digits=3)


def report_cpu(title, starts, against):
    """`starts` has, for each start, the Meters by the set-up's name."""
    alike = sum(len({meter.course for meter in each.values()}) == 1 for each in starts)
    report(f"{title}, starts that played alike", alike, f"of {len(starts)}")
    for label, samples in (("Hit", "hits"), ("any click", "clicks")):
        means = {
            name: [statistics.fmean(getattr(each[name], samples)) for each in starts]
            for name in starts[0]
        }
        for name, seconds in means.items():
            report(f"{title}, {label}, {name}", 1000 * statistics.fmean(seconds), "ms")
        report_ratio(f"{title}, {label}, ratio to {against}", means[OURS], means[against])
        if ON_POSTGRES in means:
            report_ratio(f"{title}, {label}, PostgreSQL to SQLite", means[ON_POSTGRES], means[OURS])


def report_use(title, starts, against):
    theirs = sum((each[against].used for each in starts), Counter())
    report(f"{title}, requests of {against}", theirs["requests"] / theirs["clicks"], "a click")
    name = ON_POSTGRES if ON_POSTGRES in starts[0] else OURS
    used = sum((each[name].used for each in starts), Counter())
    each_click = {key: total / used["clicks"] for key, total in used.items()}
    report(f"{title}, requests to Discord", each_click["requests"], "a click")
    report(
        f"{title}, those that count against its limit", each_click.get("counted", 0.0), "a click"
    )
    if name == ON_POSTGRES:
        report(f"{title}, commits on PostgreSQL", each_click["commits"], "a click")
        report(f"{title}, CPU of its server", 1000 * each_click["server"], "ms a click")


async def play(games, hits, warm_up):
    """Takes a game by each set-up. Returns their Meters by name, once each has that many Hits."""
    await asyncio.gather(*(game.begin() for game in games.values()))
    warming = [Meter(game, None) for game in games.values()]
    for _ in range(warm_up):
        await asyncio.gather(*(meter.click() for meter in warming))
    meters = {set_up.name: Meter(game, set_up.server) for set_up, game in games.items()}
    while any(len(meter.hits) < hits for meter in meters.values()):
        for meter in meters.values():
            await meter.click()
    for meter in meters.values():
        meter.stop()
    return meters


async def play_in_new_processes(set_ups, folder, seed, hits, warm_up):
    """Returns the Meters by game and set-up, and the speed-ups that each set-up had loaded."""
    async with contextlib.AsyncExitStack() as stack:
        discords = {each: await stack.enter_async_context(TimedDiscord()) for each in set_ups}
        games = defaultdict(dict)

        async def start(number, set_up):
            discord, database = discords[set_up], set_up.server and set_up.server.database().url
            channels = [discord.server(game.shard, 2) for game in GAMES]
            own, secret = folder / str(number), f"{seed:064x}"
            await stack.enter_async_context(
                discord.hosting(own, channels, SETTINGS, set_up.tree, secret, database)
            )
            return [game(discord, channel) for game, channel in zip(GAMES, channels, strict=True)]

        started = await asyncio.gather(*(start(*each) for each in enumerate(set_ups)))
        for set_up, own_games in zip(set_ups, started, strict=True):
            for game in own_games:
                games[game.title][set_up] = game
        meters = {title: await play(each, hits, warm_up) for title, each in games.items()}
        return meters, {s.name: speedups_in(d.processes[0].pid) for s, d in discords.items()}


async def measure(folder, *, against="HEAD", starts=6, hits=15, warm_up=WARM_UP):
    ours = copy_this_tree(folder / "new")
    set_ups = [SetUp(OURS, ours), SetUp(against, unpack(against, folder / "old"))]
    meters = defaultdict(list)
    with contextlib.ExitStack() as stack:
        if postgres.programs():
            server = stack.enter_context(postgres.Postgres(durable=True))
            set_ups.append(SetUp(ON_POSTGRES, ours, server))
        else:
            print("PostgreSQL is not installed, so it is left out.", file=sys.stderr)
        for number in range(starts):
            first = number % len(set_ups)  # No set-up always starts first, or clicks first.
            played, speedups = await play_in_new_processes(
                set_ups[first:] + set_ups[:first], folder / str(number), number, hits, warm_up
            )
            for title, by_name in played.items():
                meters[title].append({each.name: by_name[each.name] for each in set_ups})
    for each in set_ups:
        loaded = len(speedups[each.name])
        report(f"{each.name}, speed-ups in use", loaded, f"of {' and '.join(OPTIONAL_SPEEDUPS)}")
    for title, played in meters.items():
        report_cpu(title, played, against)
        report_use(title, played, against)
