"""The CPU that a click on Discord costs this tree, as a ratio to any git revision.

Both programs run at once, each in its own process with the real discord.py client, against a
stand-in for Discord on loopback. They are dealt the same cards, and take turns click by click.
The players know only what the messages show, so the insides of the two trees may differ freely.

A click is charged with all the CPU that its process uses until the next click, which includes the
commit and every redraw. A ratio below 1 means that this tree is cheaper. Two processes of the same
code can differ by a few per cent, so several pairs are started, and ± is two standard errors over
those. `--against HEAD` in a clean tree shows the noise of the machine. If the revision deals by
other rules, a pair does not play alike, and its ratio then includes the luck of the cards.
"""

import asyncio
import contextlib
import math
import shutil
import statistics
import subprocess
import sys
from collections import defaultdict

from benchmarks.support.catalogue import ROOT
from benchmarks.support.discord_program import UNHURRIED, WARM_UP, Player, TimedDiscord
from benchmarks.support.measuring import report
from tests.rigs.discord_stand_in import until

TINY = {"pairs": 2, "hits": 1, "warm_up": 0}
SETTINGS = UNHURRIED | {"deal_delay": 0.01}
"""The dealer hardly pauses, but still shows each card in a redraw of its own."""


class SharedTable:
    """Seven players click on the table's message, and each has an own message that follows it."""

    title = "shared table"

    def __init__(self, discord):
        self.discord = discord
        self.players = [Player(discord, discord.channel, f"player{n}") for n in range(7)]

    async def begin(self):
        for player in self.players:
            await player.sit()
            await self.discord.quiet()

    async def click(self):
        player = await until(lambda: next(filter(Player.is_asked_on_table, self.players), None))
        return await player.play(player.table)


class PrivateHand:
    title = "private hand"

    def __init__(self, discord):
        self.discord = discord
        self.player = Player(discord, discord.channel, "ann")

    async def begin(self):
        await self.player.deal_private_hand()

    async def click(self):
        await until(lambda: self.player.choice(self.player.hand))
        return await self.player.play(self.player.hand)


GAMES = (SharedTable, PrivateHand)


class Meter:
    """Makes the clicks of one game, and keeps the CPU seconds that each cost its program."""

    def __init__(self, game):
        self.game = game
        self.clicks, self.hits, self.labels = [], [], []
        self._label, self._cpu = None, 0

    async def click(self):
        cpu = self.game.discord.cpu_seconds()
        if self._label:
            self.clicks.append(cpu - self._cpu)
            self.labels.append(self._label)
        if self._label == "Hit":
            self.hits.append(cpu - self._cpu)
        self._cpu, self._label = cpu, await self.game.click()
        await self.game.discord.quiet()


def unpack(revision, folder):
    """Only the revision's own code is taken. It runs with the libraries that are installed here."""
    command = ["git", "archive", "--end-of-options", revision, "bot"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"Cannot read the revision {revision}: {archive.stderr.decode().strip()}")
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def copy_this_tree(folder):
    """A copy starts as the revision does, with no compiled files and from the same disk."""
    shutil.copytree(ROOT / "bot", folder / "bot", ignore=shutil.ignore_patterns("__pycache__"))
    return folder


def compare(name, pairs, revision):
    """`pairs` holds this tree's samples and the revision's, for each pair of processes."""
    means = [tuple(map(statistics.fmean, pair)) for pair in pairs]
    for label, seconds in zip(("this tree", revision), zip(*means, strict=True), strict=True):
        report(f"{name}, {label}", 1000 * statistics.fmean(seconds), "ms")
    ratios = [ours / theirs for ours, theirs in means]
    error = 2 * statistics.stdev(ratios) / math.sqrt(len(ratios)) if len(ratios) > 1 else None
    report(f"{name}, ratio", statistics.fmean(ratios), error=error, digits=3)


async def play(games, hits, warm_up):
    """Returns a Meter for each game, once each has had that many Hits."""
    await asyncio.gather(*(game.begin() for game in games))
    warming = [Meter(game) for game in games]
    for _ in range(warm_up):
        await asyncio.gather(*(meter.click() for meter in warming))
    meters = [Meter(game) for game in games]
    while any(len(meter.hits) < hits for meter in meters):
        for meter in meters:
            await meter.click()
    return meters


async def play_in_new_processes(trees, folder, seed, hits, warm_up):
    """For each game's title, a Meter for each tree."""
    folder.mkdir()
    secret = f"{seed:064x}"
    async with contextlib.AsyncExitStack() as stack:
        discords = []
        for tree in trees:
            discord = await stack.enter_async_context(TimedDiscord())
            hosting = discord.hosting(folder / tree.name, [discord.channel], SETTINGS, tree, secret)
            discords.append(await stack.enter_async_context(hosting))
        return {game.title: await play(list(map(game, discords)), hits, warm_up) for game in GAMES}


async def measure(folder, *, against="HEAD", pairs=6, hits=20, warm_up=WARM_UP):
    trees = [copy_this_tree(folder / "new"), unpack(against, folder / "old")]
    meters = defaultdict(list)
    for number in range(pairs):
        order = -1 if number % 2 else 1  # Neither tree always starts first, or clicks first.
        played = await play_in_new_processes(
            trees[::order], folder / str(number), number, hits, warm_up
        )
        for title, pair in played.items():
            meters[title].append(pair[::order])
    for title, runs in meters.items():
        alike = sum(new.labels == old.labels for new, old in runs)
        report(f"{title}, pairs that played alike", alike, f"of {pairs}")
        compare(f"{title}, Hit", [(new.hits, old.hits) for new, old in runs], against)
        compare(f"{title}, any click", [(new.clicks, old.clicks) for new, old in runs], against)
