import pytest

from bot.api.plan import Plan
from tests.rigs.house import SIDE, House, table
from tests.rigs.irc_fixtures import irc_client, irc_server  # noqa: F401


@pytest.fixture
def address(new_address, tmp_path, monkeypatch):
    """An empty database for `run_bot`, with an empty current folder."""
    monkeypatch.chdir(tmp_path)
    return new_address()


@pytest.fixture
async def two_tables(new_address):
    """Ann is on turn before Bob, and Cy before Di at the side. All have 20 against 19."""
    plan = Plan((table(), table("side", [SIDE])))
    house = await House(new_address(), plan, "TS TS 9S TS TS TS").start()
    await house.play("ann: join, bob: join, ann: bet 10, bob: bet 20")
    await house.play("cy: join, di: join, cy: bet 10, di: bet 10", SIDE)
    yield house
    await house.stop()
    house.books()
