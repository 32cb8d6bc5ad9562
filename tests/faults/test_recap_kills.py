"""`kill -9` on a recap's way to its channel. Run as a program, this file is the bot that dies."""

import asyncio
import signal
import sys
from pathlib import Path

import pytest

from bot.api.address import read_address
from bot.persistence.store import Store
from tests.faults.doomed import run_bot
from tests.faults.test_news_kills import Chat
from tests.rigs.clock import FakeClock
from tests.rigs.puzzle import solve

HOUR = 3600
MOMENTS = {
    "after the last answer": 1,
    "after the day's end": 1,
    "before the commit": 1,
    "after the commit": 1,
    "before sending": 1,
    "before the receipt is saved": 2,
    "afterwards": 1,
}
"""How often it is sent. A second copy has the id of the first, by which a platform can drop it."""


async def play_until_morning(address, moment):
    house = await Chat(address).start()
    house.dies = moment
    await solve(house, "ann", "+++++")
    await solve(house, "bob", "+-+++")
    house.reach("after the last answer")
    await house.wait(20 * HOUR)
    house.reach("after the day's end")
    commit = Store.commit

    async def fatal_commit(store, batch):
        house.reach("before the commit")
        await commit(store, batch)
        house.reach("after the commit")

    Store.commit = fatal_commit
    await house.wait(HOUR)
    house.reach("afterwards")


@pytest.mark.parametrize("moment", MOMENTS)
async def test_it_is_never_lost_and_never_made_twice(address, moment):
    bot = await run_bot(__name__, address, moment)
    assert bot.returncode == -signal.SIGKILL
    clock = FakeClock()
    clock.advance(22 * HOUR)
    house = await Chat(address, clock=clock).start()
    await house.restart(down=HOUR)
    await house.wait(48 * HOUR)
    await house.stop()
    lines = Path("chat").read_text().splitlines()
    recaps = [line for line in lines if "Yesterday's puzzle" in line]
    assert (len(recaps), len(set(recaps))) == (MOMENTS[moment], 1)
    assert recaps[0].endswith("2 played · community streak 1 day · 5/5 ann · 4/5 bob")


if __name__ == "__main__":
    asyncio.run(play_until_morning(read_address(sys.argv[1]), sys.argv[2]))
