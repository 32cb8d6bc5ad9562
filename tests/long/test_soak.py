import asyncio
import itertools
import sys

import pytest

from benchmarks.support.driver import Driver
from benchmarks.support.measuring import resident

TABLES, ROUNDS, READINGS, ROUNDS_A_VISIT = 200, 100_000, 10, 5


async def visit(driver, channel, name):
    await driver.say(channel, name, "join")
    for _ in range(ROUNDS_A_VISIT):
        await driver.play_round(channel)
    await driver.say(channel, name, "leave")  # They stay to watch, as most people do.


def growth(readings):
    """The growth over the second half. In the first, the lists of watchers and the caches fill."""
    half = len(readings) // 2
    return max(readings[half:]) / readings[half - 1] - 1


async def test_memory_stops_growing_while_players_come_and_go(tmp_path, scaled):
    rounds = scaled(ROUNDS)
    names, sizes, blocks = (f"player{number}" for number in itertools.count()), [], []
    async with Driver.at(tmp_path / "holecard.db") as driver:
        channels = await driver.open_tables(range(TABLES), seats=0)
        for reading in range(1, READINGS + 1):
            while driver.service.status().rounds < rounds * reading / READINGS:
                await asyncio.gather(*(visit(driver, each, next(names)) for each in channels))
            sizes.append(resident())
            blocks.append(sys.getallocatedblocks())
    print(f"{sizes[-1]:.0f} MiB; allocated blocks grew by {growth(blocks):.2%}")
    if rounds < ROUNDS:
        pytest.skip("the caches are still filling in a shorter run")
    assert growth(blocks) <= 0.01  # One object kept for each player would add nearly 3%.
    assert growth(sizes) <= 0.1  # Resident memory also moves with the allocator's habits.
