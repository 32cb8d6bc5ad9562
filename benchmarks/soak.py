"""Memory over 100,000 rounds, with each player staying for five and a new one taking the seat.

python -m benchmarks.soak
"""

import asyncio
import itertools
import sys

from benchmarks.crowd import Crowd
from benchmarks.measures import resident, run

TABLES, ROUNDS, STEP, STAY = 200, 100_000, 10_000, 5


async def visit(crowd, channel, name):
    await crowd.say(channel, name, "join")
    for _ in range(STAY):
        await crowd.play_round(channel)
    await crowd.say(channel, name, "leave")  # and stays to watch, as most do


def growth(readings):
    """In per cent, over the second half. The first fills the watchers' and leavers' places."""
    half = len(readings) // 2
    return 100 * (max(readings[half:]) / readings[half - 1] - 1)


async def main(folder, report):
    names, sizes, blocks = (f"player{number}" for number in itertools.count()), [], []
    async with Crowd.at(folder / "holecard.db") as crowd:
        channels = await crowd.open_tables(range(TABLES), seats=0)
        for rounds in range(STEP, ROUNDS + 1, STEP):
            while crowd.service.status().rounds < rounds:
                await asyncio.gather(*(visit(crowd, channel, next(names)) for channel in channels))
            sizes.append(resident())
            blocks.append(sys.getallocatedblocks())
            print(f"{rounds:,} rounds: {sizes[-1]:.1f} MiB, {blocks[-1]:,} blocks", flush=True)
    # One object kept for each player would add nearly 3%. Resident memory moves with the allocator.
    report.at_most("growth of Python's allocated blocks", growth(blocks), 1, "%")
    report.at_most("growth of resident memory", growth(sizes), 10, "%")


if __name__ == "__main__":
    run(main)
