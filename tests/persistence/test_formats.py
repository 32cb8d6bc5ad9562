"""A database of the first format must open whole for as long as Holecard lives."""

import pytest

from bot.persistence import files
from tests.persistence.make_fixture import PLAN, dump_of, finish_round
from tests.persistence.tampering import run_sql
from tests.rigs.house import LOBBY, MAIN, SIDE, House


@pytest.fixture
async def old(tmp_path):
    run_sql(tmp_path / "old.db", dump_of(1).read_text(encoding="utf-8"))
    house = await House(tmp_path / "old.db", PLAN, seed=2).start()
    yield house
    await house.stop()


def schema_of(path):
    with files.read_only(path) as db:
        return set(db.execute("SELECT name, sql FROM sqlite_master"))


async def test_it_ends_up_with_the_schema_of_a_new_database(old, path):
    assert schema_of(old.path) == schema_of(path)


async def test_its_rounds_play_on_with_every_kind_of_funding(old):
    assert "bob 9♠ 4♠ (13, bet 20) | bob (13): !hit !stand" in old.last(MAIN)
    assert "A♥ 5♠ 10♠ 4♥ 20 | bob loses 20, has 130" in await finish_round(old, MAIN)
    assert "cy wins 50, has 1,950 of 4,000" in await finish_round(old, SIDE)
    assert "di loses 30, has 1,050" in await finish_round(old, LOBBY)
    await old.play("ann: bet 5, bob: bet 5, eve: join")
    books = old.books()
    assert (books["olga"]["cash"], books["eve"]["id"]) == ("200.00", 7)


async def test_its_past_can_be_read(old):
    assert "1. bob +25\n2. ann +10" in await old.ask("ann", "season 1")
    assert "Round 1: A♦ A♠ (soft 12) against 5♠" in await old.ask("bob", "history")
    assert "0% of 1 decision played best" in await old.ask("bob", "stats")
    assert "boss: admin grant 50 (bob)" in await old.ask("boss", "admin audit")
