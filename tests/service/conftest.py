import pytest

from bot.api.plan import Plan
from tests.rigs import postgres
from tests.rigs.sleepy_house import SleepyHouse


@pytest.fixture(params=["sqlite", "postgres"])
def open_sleepy(request, tmp_path, houses):
    """Like `open_house`, for Discord servers whose casinos are let go. It opens no table."""

    async def opener(cards="", **casino):
        stack = None if cards is None else f"{cards} {'TS ' * 200}"
        address = tmp_path / f"{len(houses)}.db"
        if request.param == "postgres":
            address = postgres.shared().database()
        houses.append(SleepyHouse(address, Plan(casino=casino), cards=stack))
        return await houses[-1].start()

    return opener
