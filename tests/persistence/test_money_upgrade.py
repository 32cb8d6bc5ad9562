"""Casinos of format 2 get one money each, and lose nothing.

The release wrote the dump. Its IRC casino has a cash table, then one for chips, a tournament and a
player's table. Discord server 1 has a table for chips and then one for cash, and server 2 has only
private hands for cash. Every table but the tournament's is in the middle of a round.
"""

import contextlib
import sqlite3

import pytest

from bot.api.plan import Plan
from bot.engine.keyboard import unmarked
from bot.persistence.audit import audit
from bot.persistence.format_3 import VERSION_3
from bot.persistence.queries.seasons import exported_standings
from tests.persistence.make_fixture import NIGHT, dump_of, finish_round
from tests.rigs.house import DISCORD, LOBBY, MAIN, RESET, SIDE, House, table
from tests.rigs.stores import run_sql
from tests.rigs.tournaments import play_out

pytestmark = pytest.mark.sqlite_only

CASH_SECOND, NO_TABLE = "discord:11", "discord:20"
TABLES = (
    table(rules="lounge"),
    table("side", [SIDE]),
    table("night", [NIGHT], rules="lounge"),
    table("chips first", [DISCORD]),
    table("cash second", [CASH_SECOND], rules="lounge"),
)
PLAN = Plan(TABLES, {"owned_tables": LOBBY})
DUMP = dump_of(2).with_name("format_2_moneys.sql")


@pytest.fixture
async def old(tmp_path):
    run_sql(tmp_path / "old.db", DUMP.read_text(encoding="utf-8"))
    house = await House(tmp_path / "old.db", PLAN, seed=2).start()
    yield house
    await house.stop()
    house.books()


@pytest.mark.parametrize("dump", sorted(DUMP.parent.glob("format_*.sql")), ids=lambda p: p.stem)
async def test_an_upgrade_keeps_every_balance_and_score(tmp_path, dump):
    path = tmp_path / "old.db"
    run_sql(path, dump.read_text(encoding="utf-8"))
    before = audit(path).players, list(exported_standings(path))
    house = await House(path, Plan(outlets=frozenset())).start()
    await house.stop()
    assert audit(path).problems == []
    assert (audit(path).players, list(exported_standings(path))) == before


def work_of_upgrading(copies):
    """SQLite's steps, in hundreds, with so many more casinos and so many more winners in one."""
    steps = []
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        db.executescript(DUMP.read_text(encoding="utf-8"))
        for number in range(100, 100 + copies):
            for sql in (
                "INSERT INTO casinos SELECT :n, state FROM casinos WHERE id = 1",
                "INSERT INTO tables SELECT :n, 0, json_set(state, '$.casino_id', :n)"
                " FROM tables WHERE id = 1",
                "INSERT INTO players VALUES (1, :n, :n, :n, 0, NULL, '{}')",
                "INSERT INTO ledger VALUES (NULL, 1, 0, 1, 'house', 0, 'stake', :n, 5, 'win', 1)",
            ):
                db.execute(sql, {"n": number})
        db.create_function("unmarked", 1, unmarked)
        db.set_progress_handler(lambda: steps.append(1), 100)
        db.executescript(VERSION_3)
    return len(steps)


def test_the_work_of_an_upgrade_grows_no_faster_than_the_database():
    assert work_of_upgrading(800) < 5 * work_of_upgrading(200)


async def test_each_casino_gets_the_money_of_its_private_hands(old):
    assert [casino.money for casino in old.directory.casinos.values()] == [
        "wallet",
        "bank",
        "wallet",
    ]
    for at, funding in (("irc:home/#away", "cash"), ("discord:12", "bank"), (NO_TABLE, "cash")):
        assert (await old.send("newcomer", "solo 5", at)).view.rules.funding == funding


async def test_stored_tables_keep_their_funding_when_their_settings_change(old):
    await finish_round(old, SIDE)
    await old.play("boss: admin set decks 2", SIDE)
    await old.restart()
    assert (old.views[SIDE].rules.decks, old.views[SIDE].rules.funding) == (2, "bank")
    assert old.views[CASH_SECOND].rules.funding == "cash"


async def test_a_season_counts_cash_from_the_upgrade_and_keeps_its_chips_apart(old):
    earlier = "In chips, before the season was played for cash: 1. ann +45 · 2. bob -50"
    assert f"Nobody is ranked yet.\n{earlier}" in await old.ask("cy", "top")
    assert "ann wins 60, has 910" in await finish_round(old, MAIN)
    for channel in (SIDE, LOBBY):
        await finish_round(old, channel)
    assert f"1. ann +60 (seated)\n{earlier}" in await old.ask("cy", "top")
    balance = await old.ask("ann", "balance")
    assert "910 cash, and your score is +60. At tables for chips you stand at +45 chips" in balance
    await play_out(old, at=NIGHT)
    await old.play(f"eve: leave, {RESET}")
    assert f"1. ann +60\n{earlier}" in await old.ask("cy", "season 1")
    assert "In chips" not in await old.ask("cy", "top")


async def test_a_casino_of_chips_goes_on_with_its_season(old):
    await finish_round(old, CASH_SECOND)
    assert "1. ann -10 (seated)" in (top := await old.ask("cy", "top", DISCORD))
    assert "bob" not in top


async def test_stats_that_added_up_chips_and_cash_are_told_apart(old):
    in_wallet = await old.ask("cy", "stats ann")  # The release said "Net -105" and "Net -310".
    assert "All time: Net -150 cash" in in_wallet and "At tables for chips +45 chips" in in_wallet
    at_bank = await old.ask("cy", "stats ann", DISCORD)
    assert "Net -10 chips" in at_bank and "At cash tables -300 cash" in at_bank
    assert "At tables for chips -50 chips" in await old.ask("cy", "stats bob"), (
        "with a merged record"
    )


async def test_a_player_comes_back_to_the_chips_that_they_left_with(old):
    await finish_round(old, MAIN)
    await old.play("ann: leave")
    assert "You have 145 chips" in await old.ask("ann", "join", SIDE)
