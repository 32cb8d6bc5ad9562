import pytest

from tests.rigs.house import House


@pytest.fixture
async def house(store_kind, new_address, tmp_path):
    """Ann has won 10, and now holds 20 against 20 for a bet of 25."""
    address = tmp_path / "holecard.db" if store_kind == "sqlite" else new_address()
    house = await House(address, cards="TS 9S TS TS TS TS TS TS").start()
    await house.play("ann: bet 10, ann: stand, ann: bet 25")
    yield house
    await house.stop()


@pytest.fixture
async def path(house):
    """That casino's database, closed."""
    await house.stop()
    return house.path
