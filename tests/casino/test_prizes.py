"""Prizes are paid once, with the result, and never count for a season."""

import pytest

from bot.casino import lifecycle
from bot.casino.state import player_cache
from bot.casino.stored.prizes import read_list
from bot.persistence.audit import audit
from tests.rigs.house import RESET
from tests.rigs.shoes import WIN
from tests.rigs.stores import copy_as_it_is, run_sql
from tests.rigs.tournaments import begin, play_hand, play_out

PRIZES = {"money": "wallet", "season_prizes": "500 200 100", "tournament_prizes": "300 100"}
DAY = 24 * 3600


async def win(house, **bets):
    for name, bet in bets.items():
        await house.play(f"{name}: bet {bet}, {name}: stand, {name}: leave")


def cash_of(house):
    return {name: float(row["cash"]) for name, row in house.books().items() if name != "boss"}


async def test_a_season_pays_its_first_places_and_says_so(open_house):
    house = await open_house(WIN, casino=PRIZES)
    await win(house, ann=40, bob=30, cy=20, di=10)
    offer = "Prizes: 1st 500 cash, 2nd 200 cash, 3rd 100 cash."
    assert offer in await house.ask("di", "season")
    assert "The season's prizes will be paid." in await house.ask("boss", "admin reset")
    await house.play("boss: admin reset confirm")
    assert cash_of(house) == {"ann": 1540, "bob": 1230, "cy": 1120, "di": 1010}
    assert house.heard("Prizes: ann gets 500 cash, bob gets 200 cash, cy gets 100 cash.") == 1
    assert house.heard(offer) == 1
    assert "You won 200 cash for coming 2nd in season 1." in await house.ask("bob", "who")
    assert "You won" not in await house.ask("bob", "who")
    assert {row["cash_score"] for row in house.books().values()} == {"0.00"}


async def test_neither_a_restart_nor_an_empty_season_pays_again(open_house):
    house = await open_house(WIN, casino=PRIZES)
    await win(house, ann=10)
    await house.play(RESET)
    await house.restart()
    await house.play(RESET)
    assert cash_of(house) == {"ann": 1510}


async def test_those_who_tie_share_the_places_that_they_fill(open_house):
    house = await open_house(WIN, casino=PRIZES)
    await win(house, ann=30, bob=30, cy=10, di=10, eve=10, fay=5)
    await house.play(RESET)
    paid = {"ann": 1380, "bob": 1380, "cy": 1043.33, "di": 1043.33, "eve": 1043.33, "fay": 1005}
    assert cash_of(house) == paid


async def test_a_tie_of_more_winners_than_stay_in_memory(open_house, monkeypatch):
    monkeypatch.setattr(player_cache, "IDLE_PLAYERS", 3)
    house = await open_house(WIN, casino=PRIZES)
    await win(house, **{f"p{number}": 10 for number in range(16)})
    await house.play(RESET)
    assert set(cash_of(house).values()) == {1060}
    assert house.heard("p9 gets 50 cash, 6 more players get a share.")


async def test_the_round_under_way_at_the_months_end_decides_the_prize(open_house):
    house = await open_house(WIN, casino=PRIZES | {"monthly_reset": "true"})
    await win(house, ann=10)
    await house.play("bob: bet 50")
    await house.restart(down=32 * DAY)
    assert not house.heard("Prizes: bob")
    await house.play("bob: stand")
    assert cash_of(house) == {"ann": 1210, "bob": 1550}
    await house.play("bob: bet 10, bob: stand")
    assert house.books()["bob"]["cash_score"] == "10.00"


async def test_the_disqualified_get_nothing_and_the_next_move_up(open_house):
    house = await open_house(WIN, casino=PRIZES)
    await win(house, ann=30, bob=20)
    await house.play(f"boss: admin disqualify ann, {RESET}")
    assert cash_of(house) == {"ann": 1030, "bob": 1520}


async def test_the_last_season_of_a_wallet_pays_and_a_bank_does_not(open_house):
    house = await open_house(WIN, casino=PRIZES)
    await win(house, ann=10)
    await house.play("boss: admin casino money bank, boss: admin casino money bank confirm")
    assert "none is paid until" in await house.ask("boss", "admin casino season_prizes 900")
    await win(house, ann=10)
    assert "Prize" not in await house.ask("ann", "season")
    await house.play(RESET)
    assert cash_of(house) == {"ann": 1510}


async def test_a_guest_cannot_pass_a_prize_on(open_house):
    house = await open_house(WIN, casino=PRIZES)
    guest = {"identity": "irc:home/guest:eve!e@host", "guest": True}
    await win(house, ann=5)
    for text in ("bet 10", "stand", "leave"):
        await house.ask("eve", text, **guest)
    await house.play(RESET)
    assert cash_of(house)["eve"] == 1510
    assert "You can pass on 0." in await house.refused("eve", "give ann 100", **guest)


async def test_a_tournament_pays_with_its_result(open_house):
    house = await open_house(casino=PRIZES)
    await begin(house, ["ann", "bob", "cy"])
    await play_out(house)  # every hand is a push, so all three tie
    assert set(cash_of(house).values()) == {1133.33}
    assert house.heard("Prizes: ann gets 133.33 cash, bob gets 133.33 cash, cy gets 133.33") == 1
    assert "You won 133.33 cash for coming 1st in tournament 1." in await house.ask("cy", "balance")
    assert {row["cash_score"] for row in house.books().values()} == {"0.00"}


async def test_a_table_that_sticks_at_a_tournaments_end_pays_once(open_house, monkeypatch, caplog):
    house = await open_house(casino=PRIZES)
    await begin(house, ["ann", "bob"])
    await play_hand(house)
    with monkeypatch.context() as broken:
        broken.setattr(lifecycle, "put_in_force", lambda *_: 1 / 0)
        await house.play("bob: leave")
        await house.wait(25)
    assert "cannot move on" in caplog.text
    caplog.clear()
    await house.wait(10)
    assert cash_of(house) == {"ann": 1300, "bob": 1100}


async def test_someone_who_went_out_before_a_restart_gets_their_prize(open_house):
    house = await open_house(casino=PRIZES | {"tournament_prizes": "300 200 100"})
    await begin(house, ["ann", "bob", "cy"])
    await play_hand(house)
    await house.play("cy: leave")
    await house.restart()
    await play_out(house)
    assert cash_of(house) == {"ann": 1250, "bob": 1250, "cy": 1100}


async def test_a_league_season_pays_by_points_after_the_tournament_it_waits_for(open_house):
    house = await open_house(casino=PRIZES | {"season_winner": "league"})
    await house.play("di: bet 10, di: stand, di: leave")
    await begin(house, ["ann", "bob"])
    await house.play(RESET)
    await play_out(house)
    assert cash_of(house) == {"di": 1000, "ann": 1000 + 200 + 350, "bob": 1000 + 200 + 350}


async def test_a_members_own_tournament_pays_nothing(open_house):
    house = await open_house(casino=PRIZES | {"member_tournaments": "true"})
    await house.play("ann: tournament open, ann: enter, bob: enter, boss: admin tournament start")
    await play_out(house)
    assert house.directory.casinos[1].tournaments == 1 and not house.heard("Prize")
    assert "1,000 cash" in await house.ask("ann", "balance")


@pytest.mark.parametrize(
    ("typed", "prizes"),
    [
        ("500 250 100", [500, 250, 100]),
        ("500, 250, 100", [500, 250, 100]),
        ("500,250,100", [500, 250, 100]),
        ("1,000 500", [1000, 500]),
        ("1,500", [1500]),
        ("2k/1k/1k", [2000, 1000, 1000]),
        ("None", []),
    ],
)
def test_lists_as_people_type_them(typed, prizes):
    assert [prize / 100 for prize in read_list(typed)] == prizes


@pytest.mark.parametrize(
    "typed",
    ["500,250", "1 500 250", "1.000", "100 0", "-5", "1e30", "nan", "2000000", "9.50", "5 " * 11],
)
async def test_a_doubtful_list_is_refused(open_house, typed):
    house = await open_house(casino=PRIZES)
    why = await house.refused("boss", f"admin casino season_prizes {typed}")
    assert "largest first and with spaces between them" in why
    assert "500 200 100" in await house.ask("boss", "admin casino season_prizes")


PAID_TWICE = """
    INSERT INTO ledger SELECT 9999, casino, at, season, source_kind, source, target_kind, target,
        amount, reason, table_id FROM ledger WHERE reason = 'prize';
    UPDATE accounts SET balance = balance + 50000 WHERE kind = 'cash';
    UPDATE accounts SET balance = balance - 50000 WHERE kind = 'mint';
"""


@pytest.mark.parametrize(
    ("tampering", "problem"),
    [
        (PAID_TWICE, "casino 1: the prizes of 1 are 1000.00; the results say 500.00"),
        (
            "UPDATE prizes SET number = 7",
            "casino 1: prizes were paid for season 7, which has no result",
        ),
    ],
)
async def test_the_audit_finds(open_house, new_address, tampering, problem):
    house = await open_house(WIN, casino=PRIZES)
    await win(house, ann=10)
    await house.play(RESET)
    await house.stop()
    copy = copy_as_it_is(house.path, new_address())
    run_sql(copy, tampering)
    assert audit(copy).problems == [problem]
