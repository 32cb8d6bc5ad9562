"""`kill -9` around a bought role. Run as a program, this file is the bot that is killed."""

import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from bot.api.address import read_address
from bot.api.news import Delivery
from bot.api.plan import Plan
from tests.faults.doomed import run_bot
from tests.rigs.house import DISCORD, House, table
from tests.rigs.role_server import VIP, RoleServer

PLAN = Plan((table(channels=[DISCORD]),), {"money": "wallet"})


class Server(RoleServer):
    """It notes who has the role in a file, which outlives the process."""

    def __init__(self, house, refuses, dies=""):
        self.file, self.refuses, self.dies = Path("role"), refuses, dies
        super().__init__(house)

    def change_roles(self, realm, changes, report):
        self.reach("after the payment")
        if not self.refuses:
            self.file.write_text(" ".join(change.identity for change in changes if change.held))
        report(Delivery(False, obstacle="refused") if self.refuses else Delivery(True))
        self.reach("before the answer is saved")

    def reach(self, moment):
        if moment == self.dies:
            os.kill(os.getpid(), signal.SIGKILL)


async def buy(address, outcome, moment):
    house = await House(address, PLAN).start()
    server = Server(house, outcome == "refused", moment)
    await house.play(f"boss: admin shop add {VIP} 100 1d, annie: buy 1", DISCORD)
    server.reach("afterwards")


@pytest.mark.parametrize("outcome", ["given", "refused"])
@pytest.mark.parametrize(
    "moment", ["after the payment", "before the answer is saved", "afterwards"]
)
async def test_the_buyer_has_the_role_or_the_price_exactly_once(address, outcome, moment):
    refused = outcome == "refused"
    bot = await run_bot(__name__, address, outcome, moment)
    assert bot.returncode == -signal.SIGKILL
    house = House(address, PLAN)
    was_refunded = refused and moment == "afterwards"
    assert house.books()["annie"]["cash"] == ("1000.00" if was_refunded else "900.00")
    server, said = Server(await house.start(), refused), ""
    try:
        for _ in range(2):
            await server.restart()
            said += await house.ask("annie", "shop", DISCORD)
            said += await house.ask("boss", "admin shop", DISCORD)
    finally:
        await house.stop()
    assert house.books()["annie"]["cash"] == ("1000.00" if refused else "900.00")
    assert (said.count("100 cash came back"), said.count("paid its price back")) == (refused,) * 2
    if refused:
        assert "Yours" not in said and not server.file.exists()
    else:
        assert "(1 day left)" in said and server.file.read_text() == "discord:annie"


if __name__ == "__main__":
    asyncio.run(buy(read_address(sys.argv[1]), *sys.argv[2:]))
