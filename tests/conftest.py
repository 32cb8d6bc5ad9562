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
async def open_house(new_address, caplog):  # noqa: F811
    """Opens a casino. Unless cards are given, every hand is 20 against 20.

    With `rest=""` the shoe's own cards follow those given, and with None for cards it is all true.
    Afterwards its books must balance and no error may have been logged.
    """
    houses = []

    async def opener(
        cards="", *, rest=ALL_TENS, tables=None, casino=None, plan=None, clock=None, **settings
    ):
        plan = plan or Plan(tuple(tables or [table(**settings)]), casino or {})
        stack = None if cards is None else f"{cards} {rest}"
        houses.append(House(new_address(), plan, stack, clock))
        return await houses[-1].start()

    yield opener
    for house in houses:
        await house.stop()
        house.books()
    assert [r.message for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def one_puzzle(monkeypatch):
    """Every day has the same real puzzle, for tests that pass many days and would wait for each."""
    make = puzzles.make

    async def once(coach, rules, seed, number):
        if (key := rules.card_rules()) not in _PUZZLES:
            _PUZZLES[key] = await make(coach, rules, b"one puzzle")
        return _PUZZLES[key]

    monkeypatch.setattr(puzzles, "make", once)
