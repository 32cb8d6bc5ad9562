"""A database of any released format must open whole for as long as Holecard lives."""

import pytest

from bot.api.plan import Plan
from bot.persistence import files
from bot.persistence.audit import audit
from tests.persistence.make_fixture import CROWD, NIGHT, PLAN, PLAN_2, THRONG, dump_of, finish_round
from tests.rigs.house import LOBBY, MAIN, SIDE, House, table
from tests.rigs.stores import run_sql
from tests.rigs.tournaments import play_out

pytestmark = pytest.mark.sqlite_only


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
    assert "+25 · A♦ A♠ (soft 12) vs 5♠" in await old.ask("bob", "history")
    assert "0% played best (1 decision;" in await old.ask("bob", "stats")
    assert "boss: admin grant 50 (bob)" in await old.ask("boss", "admin audit")


@pytest.mark.parametrize(("version", "points"), [(2, 5), (3, 5), (4, 4)])
async def test_it_plays_on_in_a_crowd_a_private_hand_and_a_tournament(
    tmp_path, path, version, points
):
    run_sql(tmp_path / "old.db", dump_of(version).read_text(encoding="utf-8"))
    house = await House(tmp_path / "old.db", PLAN_2, seed=2).start()
    try:
        assert schema_of(house.path) == schema_of(path)
        assert house.awaited(CROWD) == THRONG[2:]
        await house.wait(31)
        assert house.heard("8 stand on", CROWD) and house.heard("1 draws", CROWD)
        assert (await house.send("eve", "stand")).view.last.seats[0].box.bet == 2000
        assert sorted(seat.secret for seat in house.views[NIGHT].seats) == [False, True]
        assert f"fay {points} points" in await house.ask("ann", "top league")
        assert "*!*@spam.example" in await house.ask("boss", "admin bans")
        assert "+25 · A♦ A♠" in await house.ask("bob", "history")
        await play_out(house, at=NIGHT)
        rules = house.views[NIGHT].rules
        assert (rules.funding, rules.min_bet, rules.max_bet) == ("bank", 500, 10_000)
        house.books()
    finally:
        await house.stop()


async def test_format_2_finishes_a_tournament_from_the_middle_of_a_hand(tmp_path):
    """The release wrote this dump, and itself played on from it to the same results.

    During the tournament an admin had set max_bet to 50, which was still waiting for its end.
    """
    dump = dump_of(2).with_name("format_2_tournament.sql")
    run_sql(tmp_path / "old.db", dump.read_text(encoding="utf-8"))
    plan = Plan((table(min_bet=10, max_bet=70, decks=2),))
    house = await House(tmp_path / "old.db", plan, seed=2).start()
    try:
        assert "Final, hand 3 of 12 | Dealer ?? J♦" in house.last() and house.awaited() == ["bob"]
        assert (house.view.rules.min_bet, house.view.rules.max_bet) == (2000, 100_000)
        assert "switched off" in await house.refused("ann", "hint")
        await house.play("bob: stand, ann: stand")
        await play_out(house, {"ann": 30})
        assert house.heard("cy loses 20, has 850 | bob loses 20, has 810")
        assert house.heard("1st cy (6 points), 2nd bob (2 points), 3rd ann (1 point)")
        rules = house.view.rules
        assert (rules.funding, rules.min_bet, rules.max_bet) == ("bank", 1000, 5000) and rules.hints
        assert "ann 5♠ 9♥ (bet 10)" in await house.play("ann: bet 10")
        assert house.books()["ann"]["chips"] == "90.00"
    finally:
        await house.stop()


PAID_AGAIN = """
    INSERT INTO ledger SELECT NULL, casino, at, season, source_kind, source, target_kind, target,
        amount, reason, table_id FROM ledger WHERE reason = 'win' AND target = 1 AND season = 1;
    INSERT INTO ledger VALUES (NULL, 1, 0, 1, 'stake', 1, 'chips', 1, 1000, 'payout', 1);
    INSERT INTO ledger VALUES (NULL, 1, 0, 1, 'chips', 1, 'bank', 1, 1000, 'cash out', NULL);
    UPDATE accounts SET balance = balance + 1000 WHERE kind = 'bank' AND holder = 1 AND season = 1;
    UPDATE accounts SET balance = balance - 1000 WHERE kind = 'house' AND season = 1;
"""


def test_the_audit_reads_it_as_it_is_and_finds_a_win_that_was_paid_twice(tmp_path):
    path = tmp_path / "old.db"
    run_sql(path, dump_of(1).read_text(encoding="utf-8"))
    assert audit(path).problems == []
    run_sql(path, PAID_AGAIN)
    assert audit(path).problems == [
        "casino 1: the wins of 1 at table 1 are 20.00; the rounds say 10.00"
    ]
    with files.read_only(path) as db:
        assert files.version(db) == 1
