"""Memory with one IRC table and with 10,000 seated tables, and the time that those take to resume.

The one table is in the installed program. The many are resumed by the table service in a new
process, with their cards dealt.
"""

import asyncio
import gc
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.support.driver import SEATS, Driver, channel_of
from benchmarks.support.irc_table import IrcTable
from benchmarks.support.measuring import report, resident

TINY = {"moves": 20, "tables": 3}
AT_ONCE = 1000


def descendants(pid):
    for thread in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in thread.read_text().split():
            yield child
            yield from descendants(child)


async def one_table(folder, moves):
    async with IrcTable.at(folder) as table:
        pid = table.program.process.pid
        for _ in range(moves):
            await table.move()
        await table.ask("!top")
        report("one table", resident(pid), "MiB")
        await table.ask("!stats", "^ann: .*decisions")  # Grading decisions starts the coach.
        report("the coach, once it is asked", sum(map(resident, descendants(pid))), "MiB")


async def move_at_every_seat(driver, channels):
    for _ in range(SEATS):
        for first in range(0, len(channels), AT_ONCE):
            await asyncio.gather(*map(driver.move, channels[first : first + AT_ONCE]))


async def resume(path, tables, launched):
    channels = [channel_of(number) for number in range(tables)]
    async with Driver.at(path) as driver:
        await driver.connect(channels)
        report(f"{tables:,} tables, from launch until all are redrawn", time.time() - launched, "s")
        assert len(driver.lines) == tables and driver.service.status().seated == SEATS * tables
        await move_at_every_seat(driver, channels)  # Shoes come back into memory only with play.
    report(f"{tables:,} tables, at the peak", resident(field="VmHWM"), "MiB")


def resume_in_this_process(gc_thresholds, *args):
    gc.set_threshold(*gc_thresholds)
    asyncio.run(resume(*args))


async def many_tables(path, tables):
    async with Driver.at(path) as driver:
        await move_at_every_seat(driver, await driver.open_tables(range(tables)))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(resume_in_this_process, gc.get_threshold(), path, tables, time.time()).result()


async def measure(folder, *, moves=3000, tables=10_000):
    await one_table(folder, moves)
    await many_tables(folder / "many.db", tables)
