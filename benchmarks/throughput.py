"""Durable moves a second over 2,000 tables, and how long a move waits at half the load.

python -m benchmarks.throughput
"""

import asyncio
import itertools
import random
import time

from benchmarks.crowd import Crowd
from benchmarks.measures import percentile, run, spread

TABLES, TARGET, SECONDS = 2000, 3000, 20


async def flat_out(crowd, groups, seconds):
    """Moves a second, with one move in hand at all times for each group of tables."""
    before, began, chance = crowd.service.status(), time.perf_counter(), random.Random(1)
    used = time.thread_time()

    async def play(channels):
        await asyncio.sleep(chance.random() / 10)  # tables do not move in step
        for channel in itertools.cycle(channels):
            if time.perf_counter() > began + seconds:
                return
            await crowd.move(channel)

    await asyncio.gather(*map(play, groups))
    after, took = crowd.service.status(), time.perf_counter() - began
    moves, rounds = after.requests - before.requests, after.rounds - before.rounds
    print(f"  {moves:,} moves, {rounds:,} rounds, {after.commits - before.commits:,} commits")
    print(
        f"  the event loop's time for a move: {1000 * (time.thread_time() - used) / moves:.2f} ms"
    )
    return moves / took


async def main(folder, report):
    async with Crowd.at(folder / "holecard.db") as crowd:
        channels = await crowd.open_tables(range(TABLES))
        await asyncio.gather(*map(crowd.play_round, channels))
        rate = await flat_out(crowd, [[channel] for channel in channels], SECONDS)
        report.at_least(f"all {TABLES:,} tables at once", rate, TARGET, "moves/s")
        print(f"a commit for each move: {await flat_out(crowd, [channels], 5):,.0f} moves/s")
        for name, load in (("measured", rate / 2), ("target", TARGET / 2)):
            waits = await crowd.waits_at(channels, load, SECONDS)
            print(f"  {len(waits):,} moves: {spread(waits)}")
            p99 = 1000 * percentile(waits, 0.99)
            report.at_most(f"p99 at half the {name} rate, {load:,.0f} moves/s", p99, 100, "ms")


if __name__ == "__main__":
    run(main)
