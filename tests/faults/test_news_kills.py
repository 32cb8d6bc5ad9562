"""`kill -9` around an announcement. Run as a program, this file is the bot that is killed."""

import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from bot.api.address import read_address
from bot.api.news import Delivery
from tests.faults.doomed import run_bot
from tests.rigs.house import RESET, STYLE, House
from tests.rigs.shoes import WIN


class Chat(House):
    """Its platform is a file, which outlives the process."""

    dies = ""

    def post(self, channel, news, report):
        self.reach("before sending")
        with Path("chat").open("a") as chat:
            print(news.id, news.message.text.render(STYLE), file=chat)
        self.reach("before the receipt is saved")
        report(Delivery(done=True))

    def reach(self, moment):
        if moment == self.dies:
            os.kill(os.getpid(), signal.SIGKILL)


async def end_a_season(address, moment):
    house = await Chat(address, cards=WIN).start()
    house.dies = moment
    await house.play(f"ann: bet 10, ann: stand, {RESET}")
    house.reach("afterwards")


@pytest.mark.parametrize(
    ("moment", "sent"),
    [("before sending", 1), ("before the receipt is saved", 2), ("afterwards", 1)],
)
async def test_it_is_never_lost_and_a_repeat_has_the_same_id(address, moment, sent):
    bot = await run_bot(__name__, address, moment)
    assert bot.returncode == -signal.SIGKILL
    house = await Chat(address).start()
    await house.restart()
    await house.stop()
    lines = Path("chat").read_text().splitlines()
    assert (len(lines), len(set(lines))) == (sent, 1)
    assert "The winners of season 1: 1. ann +10." in lines[0]


if __name__ == "__main__":
    asyncio.run(end_a_season(read_address(sys.argv[1]), sys.argv[2]))
