"""Memory and resume time with 10,000 seated tables, beside 1,000.

python -m benchmarks.tables
"""

import asyncio
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor

from benchmarks.crowd import SEATS, Crowd, channel_of
from benchmarks.measures import resident, run

FEW, MANY = 1000, 10_000
AT_ONCE = 1000


async def move_once(crowd, channels):
    for first in range(0, len(channels), AT_ONCE):
        await asyncio.gather(*map(crowd.move, channels[first : first + AT_ONCE]))


async def add_tables(path, numbers):
    """Each is left with its cards dealt."""
    async with Crowd.at(path) as crowd:
        channels = await crowd.open_tables(numbers)
        for _ in range(SEATS):
            await move_once(crowd, channels)


async def resume(path, count, launched):
    channels, empty = [channel_of(number) for number in range(count)], resident()
    async with Crowd.at(path) as crowd:
        loaded = time.time() - launched
        await crowd.connect(channels)
        drawn = time.time() - launched
        assert len(crowd.lines) == count and crowd.service.status().seated == SEATS * count
        for _ in range(SEATS):  # play brings most shoes back into memory
            await move_once(crowd, channels)
    peak = resident(field="VmHWM")
    print(
        f"{count:,} tables: loaded in {loaded:.2f} s, redrawn by {drawn:.2f} s;"
        f" peak {peak:.0f} MiB, {1024 * (peak - empty) / count:.0f} KiB a table",
        flush=True,
    )
    return drawn, peak


def _run(step, *args):
    return asyncio.run(step(*args))


def in_a_new_process(step, *args):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_run, step, *args).result()


async def main(folder, report):
    path = folder / "holecard.db"
    for numbers in (range(FEW), range(FEW, MANY)):
        await add_tables(path, numbers)
        seconds, peak = in_a_new_process(resume, path, numbers.stop, time.time())
    report.at_most(f"{MANY:,} tables, from launch until all are redrawn", seconds, 10, "s")
    report.at_most(f"{MANY:,} tables, peak memory", peak, 400, "MiB")


if __name__ == "__main__":
    run(main)
