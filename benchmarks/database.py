"""The database's growth, and the speed of a start, an audit and look-ups when it is large.

The 20,000 players have a million postings between them.
"""

import os
import random
import statistics
import time

from benchmarks.support import large_casino
from benchmarks.support.driver import Driver
from benchmarks.support.large_casino import CHANNEL
from benchmarks.support.measuring import report, timed
from bot.persistence.audit import audit

TINY = {"rounds": 2, "players": 40, "samples": 2, "tries": 1}


async def growth(path, rounds):
    async with Driver.at(path):
        pass
    empty = path.stat().st_size
    async with Driver.at(path) as driver:
        [channel] = await driver.open_tables([0], seats=7)
        for _ in range(rounds):
            await driver.play_round(channel)
    report("a round of seven adds", (path.stat().st_size - empty) / rounds / 1000, "KB")


async def start_and_audit(path):
    """The CPU seconds of each, with the file in the system's cache."""
    began = time.process_time()
    async with Driver.at(path):
        started = time.process_time()
    if problems := audit(path).problems:
        raise RuntimeError(f"the audit is not clean: {problems[0]}")
    return started - began, time.process_time() - started


def evict(path):
    """Take the file out of the system's cache."""
    with path.open("rb") as file:
        os.fsync(file)
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


async def look_ups(path, players, samples):
    heavy, ranked = large_casino.add_heavy_player(path, rounds=players), large_casino.ranked(path)
    strangers = random.Random(1).sample(ranked[large_casino.ORIGINALS :], 3 * samples)
    cases = {
        "top, asked by the leader": ("top", lambda: ranked[-1]),
        "top, asked by the last": ("top", lambda: ranked[0]),
        "top, asked by a player who is not in memory": ("top", strangers.pop),
        "top skill, when all have played and one is ranked": ("top skill", lambda: heavy),
        "stats of a player with a long record": ("stats", lambda: heavy),
        "stats of a player who is not in memory": ("stats", strangers.pop),
        "balance of a player who is in memory": ("balance", lambda: heavy),
        "balance of a player who is not in memory": ("balance", strangers.pop),
    }
    evict(path)
    began = time.perf_counter()
    async with Driver.at(path) as driver:
        report("a start from a cold disk", time.perf_counter() - began, "s")
        await driver.say(CHANNEL, heavy, "stats")  # The first `stats` has to start the coach.
        assert "You: " in await driver.say(CHANNEL, ranked[0], "top")
        for name, (command, asker) in cases.items():
            seconds = [await timed(driver.say(CHANNEL, asker(), command)) for _ in range(samples)]
            report(f"{name}, median", 1000 * statistics.median(seconds), "ms")


async def empty_skill_board(path, players, samples):
    """Hardly any of these players has played this season."""
    await large_casino.build(path, players, history=False)
    async with Driver.at(path) as driver:
        assert "Nobody is ranked" in await driver.say(CHANNEL, "table0p0", "top skill")
        seconds = [
            await timed(driver.say(CHANNEL, "table0p0", "top skill")) for _ in range(samples)
        ]
    report(f"an empty top skill among {players:,}, median", 1000 * statistics.median(seconds), "ms")


async def measure(folder, *, rounds=600, players=20_000, samples=30, tries=3):
    await growth(folder / "rounds.db", rounds)
    path = folder / "large.db"
    await large_casino.build(path, players)
    report("postings", large_casino.postings(path))
    report("size of the database", path.stat().st_size / 1e6, "MB")
    starts, audits = zip(*[await start_and_audit(path) for _ in range(tries)], strict=True)
    report("CPU of a start", min(starts), "s")
    report("CPU of an audit", min(audits), "s")
    await look_ups(path, players, samples)
    await empty_skill_board(folder / "quiet.db", 5 * players, samples)
