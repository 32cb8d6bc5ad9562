"""A season of 100,000 players is reset while another casino's tables play.

python -m benchmarks.reset
"""

import asyncio

from benchmarks import archive
from benchmarks.archive import CHANNEL
from benchmarks.crowd import TABLES_A_CASINO, Crowd
from benchmarks.measures import run, spread, timed

PLAYERS, RATE, SECONDS = 100_000, 200, 4
RETURNING = 50


async def reset(crowd, returning):
    await asyncio.sleep(1)
    await crowd.say(CHANNEL, "boss", "admin reset")
    began = asyncio.get_running_loop().time()
    await crowd.say(CHANNEL, "boss", "admin reset confirm")
    while "1. " not in crowd.lines[CHANNEL]:
        await asyncio.sleep(0.001)
    took = asyncio.get_running_loop().time() - began
    print(f"reset, until the winners are announced: {1000 * took:.0f} ms")
    waits = [await timed(crowd.say(CHANNEL, name, "balance")) for name in returning]
    print(f"{RETURNING} low-ranked players come back and are told their place: {spread(waits)}")


async def main(folder, report):
    path = folder / "holecard.db"
    await archive.build(path, PLAYERS, history=False)
    returning = archive.ranked(path)[:RETURNING]
    async with Crowd.at(path) as crowd, asyncio.timeout(120):
        await crowd.connect([CHANNEL])
        others = await crowd.open_tables(range(TABLES_A_CASINO, 2 * TABLES_A_CASINO))
        await asyncio.gather(*map(crowd.play_round, others))
        print(f"the other casino before: {spread(await crowd.waits_at(others, RATE, SECONDS))}")
        playing = crowd.waits_at(others, RATE, SECONDS)
        waits, _ = await asyncio.gather(playing, reset(crowd, returning))
        print(f"the other casino meanwhile: {spread(waits)}")
    report.at_most("its longest wait", 1000 * max(waits), 100, "ms")


if __name__ == "__main__":
    run(main)
