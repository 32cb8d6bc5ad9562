import logging

import pytest

from bot.api.plan import Plan
from bot.coach import puzzles
from tests.rigs.advice.fixtures import dead_ends, shared_coach  # noqa: F401
from tests.rigs.house import House, table
from tests.rigs.postgres import own_postgres, postgres_url  # noqa: F401
from tests.rigs.stores import (  # noqa: F401
    new_address,
    pytest_collection_modifyitems,
    pytest_generate_tests,
    store_kind,
)

ALL_TENS = "TS " * 200
_PUZZLES = {}


@pytest.fixture
async def houses(caplog):
    """Afterwards the books of each House in this list must balance, with no error logged."""
    opened = []
    yield opened
    for house in opened:
        await house.stop()
        house.books()
    assert [r.message for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def open_house(new_address, houses):  # noqa: F811
    """Opens a casino. Unless cards are given, every hand is 20 against 20.

    With `rest=""` the shoe's own cards follow those given, and with None for cards it is all true.
    """

    async def opener(
        cards="", *, rest=ALL_TENS, tables=None, casino=None, plan=None, clock=None, **settings
    ):
        plan = plan or Plan(tuple(tables or [table(**settings)]), casino or {})
        stack = None if cards is None else f"{cards} {rest}"
        houses.append(House(new_address(), plan, stack, clock))
        return await houses[-1].start()

    return opener


@pytest.fixture
def one_puzzle(monkeypatch):
    """Every day has the same real puzzle, for tests that pass many days and would wait for each."""
    make = puzzles.make

    async def once(coach, rules, seed, number):
        if (key := rules.card_rules()) not in _PUZZLES:
            _PUZZLES[key] = await make(coach, rules, b"one puzzle")
        return _PUZZLES[key]

    monkeypatch.setattr(puzzles, "make", once)
