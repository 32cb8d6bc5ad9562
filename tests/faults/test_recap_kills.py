"""`kill -9` on a recap's way to its channel. Run as a program, this file is the bot that dies."""

import asyncio
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bot.persistence.store import Store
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


async def play_until_morning(path, moment):
    house = await Chat(path).start()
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
async def test_it_is_never_lost_and_never_made_twice(tmp_path, moment):
    path = tmp_path / "holecard.db"
    command = [sys.executable, "-m", "tests.faults.test_recap_kills", str(path), moment]
    bot = await asyncio.to_thread(subprocess.run, command, cwd=Path(__file__).parents[2])
    assert bot.returncode == -signal.SIGKILL
    clock = FakeClock()
    clock.advance(22 * HOUR)
    house = await Chat(path, clock=clock).start()
    await house.restart(down=HOUR)
    await house.wait(48 * HOUR)
    await house.stop()
    lines = path.with_suffix(".chat").read_text().splitlines()
    recaps = [line for line in lines if "Yesterday's puzzle" in line]
    assert (len(recaps), len(set(recaps))) == (MOMENTS[moment], 1)
    assert recaps[0].endswith("2 played · community streak 1 day · 5/5 ann · 4/5 bob")


if __name__ == "__main__":
    asyncio.run(play_until_morning(Path(sys.argv[1]), sys.argv[2]))
