"""The longest that one casino waits while another ends a huge season or asks for far too much."""

import asyncio
import contextlib
import itertools
from dataclasses import replace

from benchmarks.support import large_casino
from benchmarks.support.driver import TABLES_A_CASINO, Driver
from benchmarks.support.large_casino import CHANNEL
from benchmarks.support.measuring import longest_wait, report, timed
from bot.coach.desk import Coach
from bot.engine.rules import PRESETS
from bot.sharing import asking_casino

TINY = {
    "strategies": 1,
    "players": 40,
    "tops": 5,
    "season_players": 40,
    "tables": 2,
    "seconds": 0.2,
}
MOVES_A_TABLE = 2
"""How many moves a second each of the other casino's tables makes while a season ends."""
RETURNING = 50
"""How many players come back after the season's end, and have their old rank looked up."""


async def busy_coach(strategies):
    coach = Coach()
    rules = [
        replace(PRESETS["vegas"], decks=decks, soft17=soft17, max_hands=hands)
        for decks, soft17, hands in itertools.product(range(1, 9), ("hit", "stand"), (2, 4))
    ][:strategies]
    shoes = ((aces, *[4] * 8, 16) for aces in itertools.count())  # No answer comes from a cache.

    def ask(casino, question):
        asking_casino.set(casino)
        return asyncio.create_task(question)

    def advice():
        return ask(2, coach.edge(PRESETS["owner"], next(shoes)))

    with contextlib.closing(coach):
        await advice()  # The first question starts the coach's process.
        report("advice from an idle coach", 1000 * await timed(advice()), "ms")
        flood = asyncio.gather(*(ask(1, coach.strategy(each)) for each in rules))
        report("advice during a flood of strategies", await longest_wait(advice, flood), "ms")


async def large_look_ups(path, players, tops):
    await large_casino.build(path, players)
    last = large_casino.ranked(path)[0]
    async with Driver.at(path) as driver:
        await driver.connect([CHANNEL])
        [theirs] = await driver.open_tables([TABLES_A_CASINO])
        await driver.play_round(theirs)
        flood = asyncio.gather(*(driver.send(CHANNEL, last, "top") for _ in range(tops)))
        wait = await longest_wait(lambda: driver.say(theirs, "boss", "top"), flood)
        report("top during a flood of a large casino's", wait, "ms")
        large = driver.say(CHANNEL, "boss", "admin audit")
        wait = await longest_wait(lambda: driver.say(theirs, "boss", "admin audit"), large)
        report("an audit during a large casino's", wait, "ms")


async def end_season(driver, returning, delay):
    await asyncio.sleep(delay)
    await driver.say(CHANNEL, "boss", "admin reset")
    await driver.say(CHANNEL, "boss", "admin reset confirm")
    async with asyncio.timeout(120):
        while "1. " not in driver.lines[CHANNEL]:  # That is how the list of winners begins.
            await asyncio.sleep(0.001)
    for name in returning:
        await driver.say(CHANNEL, name, "balance")


async def large_season(path, players, tables, seconds):
    await large_casino.build(path, players, history=False)
    returning = large_casino.ranked(path)[:RETURNING]
    async with Driver.at(path) as driver:
        await driver.connect([CHANNEL])
        others = await driver.open_tables(range(TABLES_A_CASINO, TABLES_A_CASINO + tables))
        await asyncio.gather(*map(driver.play_round, others))

        def play():
            return driver.waits_at(others, MOVES_A_TABLE * tables, seconds)

        report("a move before a season ends", 1000 * max(await play()), "ms")
        waits, _ = await asyncio.gather(play(), end_season(driver, returning, seconds / 4))
        report("a move while a large season ends", 1000 * max(waits), "ms")


async def measure(
    folder,
    *,
    strategies=32,
    players=40_000,
    tops=500,
    season_players=100_000,
    tables=100,
    seconds=4.0,
):
    await busy_coach(strategies)
    await large_look_ups(folder / "large.db", players, tops)
    await large_season(folder / "season.db", season_players, tables, seconds)
