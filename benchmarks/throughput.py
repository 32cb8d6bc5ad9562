"""Committed moves a second over 2,000 tables, and how long a move waits at half that rate."""

import asyncio
import itertools
import random
import time

from benchmarks.support.driver import Driver
from benchmarks.support.measuring import report, report_waits

TINY = {"tables": 3, "seconds": 0.2}


async def flat_out(driver, groups, seconds):
    """Moves a second, when each group of tables makes a move as soon as its last is answered."""
    before, began, chance = driver.service.status(), time.perf_counter(), random.Random(1)

    async def play(channels):
        await asyncio.sleep(chance.random() / 10)  # Real tables do not move in step.
        for channel in itertools.cycle(channels):
            await driver.move(channel)
            if time.perf_counter() > began + seconds:
                return

    await asyncio.gather(*map(play, groups))
    return (driver.service.status().requests - before.requests) / (time.perf_counter() - began)


async def measure(folder, *, tables=2000, seconds=20.0):
    async with Driver.at(folder / "holecard.db") as driver:
        channels = await driver.open_tables(range(tables))
        await asyncio.gather(*map(driver.play_round, channels))
        used, moves = time.thread_time(), driver.service.status().requests
        rate = await flat_out(driver, [[channel] for channel in channels], seconds)
        used, moves = time.thread_time() - used, driver.service.status().requests - moves
        report("all tables at once", round(rate), "moves a second")
        report("the event loop's CPU for a move", 1000 * used / moves, "ms")
        one_by_one = await flat_out(driver, [channels], seconds / 4)
        report("with a commit for each move", round(one_by_one), "moves a second")
        report_waits("wait at half the rate", await driver.waits_at(channels, rate / 2, seconds))
