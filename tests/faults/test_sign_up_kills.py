"""`kill -9` around the role's ping and the reminder. As a program, this is the bot that dies."""

import asyncio
import signal
import sys
from pathlib import Path

import pytest

from bot.api.address import read_address
from bot.api.plan import Plan
from bot.persistence.store import Store
from tests.faults.doomed import run_bot
from tests.faults.test_news_kills import Chat
from tests.rigs.clock import FakeClock
from tests.rigs.house import DISCORD, table

MINUTE = 60
SETTINGS = {"tournament_times": "wed 15:00", "tournament_role": "77"}
PLAN = Plan((table(channels=[DISCORD]),), SETTINGS)
DUE_AFTER = {"ping": 120 * MINUTE, "reminder": 170 * MINUTE}
MOMENTS = {
    "before the commit": 1,
    "after the commit": 1,
    "before sending": 1,
    "before the receipt is saved": 2,
    "afterwards": 1,
}
"""How often it is sent. A second copy has the id of the first, by which Discord drops it."""


class Pinged(Chat):
    def post(self, channel, news, report):
        """Notes whom each message pings, as its words change with the time that is left."""
        self.reach("before sending")
        with Path("pings").open("a") as pings:
            for whom in filter(None, [news.role, *news.addressed_to]):
                print(whom, news.id, file=pings)
        super().post(channel, news, report)


async def wait_for(address, what, moment):
    house = await Pinged(address, PLAN).start()
    await house.play("ann: enter, bob: enter", DISCORD)
    await house.wait(DUE_AFTER[what] - 1)
    house.dies, commit = moment, Store.commit

    async def fatal_commit(store, batch):
        house.reach("before the commit")
        await commit(store, batch)
        house.reach("after the commit")

    Store.commit = fatal_commit
    await house.wait(1)
    house.reach("afterwards")


@pytest.mark.parametrize("what", DUE_AFTER)
@pytest.mark.parametrize("moment", MOMENTS)
async def test_neither_is_lost_or_made_twice(address, what, moment):
    bot = await run_bot(__name__, address, what, moment)
    assert bot.returncode == -signal.SIGKILL
    clock = FakeClock()
    clock.advance(DUE_AFTER[what] + MINUTE)
    house = await Pinged(address, PLAN, clock=clock).start()
    await house.restart()
    await house.wait(179 * MINUTE - DUE_AFTER[what])
    assert sorted(house.seated(DISCORD)) == ["ann", "bob"]
    await house.stop()
    lines = Path("pings").read_text().splitlines()
    for whom, told_by in {
        "77": "ping",
        "discord:ann": "reminder",
        "discord:bob": "reminder",
    }.items():
        pings = [line for line in lines if line.startswith(f"{whom} ")]
        assert (len(pings), len(set(pings))) == (MOMENTS[moment] if told_by == what else 1, 1)


if __name__ == "__main__":
    asyncio.run(wait_for(read_address(sys.argv[1]), *sys.argv[2:]))
