"""What a fresh shoe every round adds to a round's CPU and to the database.

Two services play cash in one process, one with a fresh shoe and one with a shoe that lasts. They
take turns in short blocks, so that a change in the machine's speed falls on both alike. A round of
one player gains the most, as a lasting shoe is shuffled least often there.
"""

import contextlib
import statistics
import time

from benchmarks.support.driver import Driver
from benchmarks.support.measuring import report

TINY = {"blocks": 2, "tables": 2}
SHOES = {"lasting": "reshuffle_below 0.25", "fresh": ""}
STAKES = "min_bet 0.1 bet_step 0.1"


async def play_block(driver, channels):
    """The CPU of a round, over one round at each table.

    Everyone stands, so that luck adds few moves to either side.
    """
    began = time.process_time()
    for channel in channels:
        for person in driver.views[channel].call.awaited:
            await driver.say(channel, person.name, "bet 0.1")
        while prompts := driver.views[channel].prompts:
            move = "decline" if "decline" in prompts[0].moves else "stand"
            await driver.say(channel, prompts[0].person.name, move)
    return (time.process_time() - began) / len(channels)


async def compare(folder, name, seats, blocks, tables):
    paths = {shoe: folder / f"{shoe}-{seats}.db" for shoe in SHOES}
    cpu, sides = {shoe: [] for shoe in SHOES}, []
    async with contextlib.AsyncExitStack() as stack:
        for shoe, setting in SHOES.items():
            driver = await stack.enter_async_context(Driver.at(paths[shoe]))
            settings = f"funding cash {STAKES} {setting}"
            sides.append((shoe, driver, await driver.open_tables(range(tables), seats, settings)))
        for _ in range(blocks):
            sides.reverse()
            for shoe, driver, channels in sides:
                cpu[shoe].append(1000 * await play_block(driver, channels))
    added = [fresh - lasting for fresh, lasting in zip(cpu["fresh"], cpu["lasting"], strict=True)]
    size = {shoe: path.stat().st_size / blocks / tables for shoe, path in paths.items()}
    for shoe in SHOES:
        report(f"{name}, CPU with a {shoe} shoe", statistics.fmean(cpu[shoe]), "ms")
        report(f"{name}, database with a {shoe} shoe", round(size[shoe]), "bytes")
    error = statistics.stdev(added) / blocks**0.5
    report(f"{name}, CPU added", statistics.fmean(added), "ms", error=error)
    report(f"{name}, database added", round(size["fresh"] - size["lasting"]), "bytes")


async def measure(folder, *, blocks=300, tables=10):
    await compare(folder, "one seat", 1, blocks, tables)
    await compare(folder, "seven seats", 7, max(2, blocks // 2), tables)
