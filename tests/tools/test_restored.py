"""`holecard restored`: no card that players may have seen is dealt after going back in time."""

import asyncio
import re
import shlex
import subprocess

import pytest

from bot.api.ownership import Ownership, Shards
from bot.api.plan import Plan
from bot.cli import main
from bot.persistence.records import read_tables
from bot.persistence.snapshot import reading
from tests.rigs import postgres
from tests.rigs.house import DISCORD, House
from tests.rigs.sleepy_house import OPEN, SleepyHouse

CALLED_OFF = "The round is called off, its bets are returned"
TENS = "TS " * 99
ON_SHARD_1 = f"discord:{1 << 22}0"


@pytest.fixture
async def start():
    houses = []

    async def starter(house):
        houses.append(house)
        return await house.start()

    yield starter
    for house in houses:
        await house.stop()


async def restored(address):
    return await asyncio.to_thread(main, ["restored", "--db", str(address)])


def shoes_of(address):
    with reading(address) as db:
        return [table.shoe and table.shoe.secret for table in read_tables(db)]


async def test_after_pg_restore_the_round_is_called_off_once(start, postgres_url, tmp_path, capfd):
    def follow_advice(command):
        """Run the PostgreSQL command that Holecard names in place of one of its own."""
        assert main([command, "dump", "--db", str(postgres_url)]) == 1
        advice = re.search(r"pg_\w+ -[^`\n]+", capfd.readouterr().err)[0]
        program, *flags = shlex.split(advice.replace("FILE", "dump"))
        subprocess.run([postgres.programs() / program, *flags], cwd=tmp_path, check=True)

    house = await start(House(postgres_url, cards=TENS))
    await house.play("ann: bet 25")
    await asyncio.to_thread(follow_advice, "backup")
    await house.play("ann: stand, bob: join")
    assert await restored(postgres_url) == 1 and "Stop it" in capfd.readouterr().err
    await house.stop()
    await asyncio.to_thread(follow_advice, "restore")
    assert await restored(postgres_url) == 0 and "The books balance" in capfd.readouterr().out
    await house.start()
    assert house.heard(CALLED_OFF) == 1 and house.books()["ann"]["chips"] == "100.00"
    await house.play("ann: bet 5")
    await house.restart()
    assert house.awaited() == ["ann"] and house.heard(CALLED_OFF) == 1


async def test_a_casino_that_is_asleep_gets_its_new_shoe_when_it_wakes(start, tmp_path):
    house = await start(SleepyHouse(tmp_path / "holecard.db", cards=TENS))
    await house.play(f"{OPEN}, ann: bet 10, ann: stand, ann: leave")
    await house.doze()
    await house.stop()
    [seen] = shoes_of(house.path)
    for _ in range(2):  # To do it twice does no harm.
        assert await restored(house.path) == 0
        await house.restart()
        assert not house.directory.casinos
        await house.stop()
    await house.start()
    await house.play("ann: bet 10, ann: stand, ann: leave")
    [new] = shoes_of(house.path)
    assert seen and new not in (seen, None)
    await house.doze()
    await house.play("ann: join")
    assert shoes_of(house.path) == [new]


async def test_each_of_two_processes_calls_off_its_own_rounds(start, postgres_url):
    houses = {}
    for shard, channel in enumerate([DISCORD, ON_SHARD_1]):
        plan = Plan(ownership=Ownership(frozenset(["discord"]), Shards((shard,), 2)))
        house = houses[channel] = await start(
            SleepyHouse(postgres_url, plan, cards=TENS, seed=shard)
        )
        await house.play(f"{OPEN}, ann: bet 10", channel)
        await house.stop()
    assert await restored(postgres_url) == 0
    await asyncio.gather(*(house.start() for house in houses.values()))
    assert [house.heard(CALLED_OFF, channel) for channel, house in houses.items()] == [1, 1]
