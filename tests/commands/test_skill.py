import pytest

from bot.engine.moves import Move, Spot
from bot.persistence.queries import seasons
from bot.settings.fields import build_rules
from tests.coach.simulation import basic_strategy
from tests.rigs.house import LOBBY, MAIN, RESET

TENS = "TS " * 1000


@pytest.fixture
def few(monkeypatch):
    monkeypatch.setattr(seasons, "DECISIONS", 2)


async def rounds(house, name, moves, bet=10, **who):
    for move in moves:
        for command in (f"bet {bet}", *move.split()):
            await house.ask(name, command, **who)
    await house.ask(name, "quit", **who)


async def test_the_board_ranks_by_bets_given_up_in_a_hundred_decisions(open_house):
    house = await open_house(rest=TENS, rules="vegas")
    await rounds(house, "ann", ["hit", *["stand"] * 98], bet=20)
    assert "Nobody is ranked yet" in await house.ask("ann", "top skill")
    await rounds(house, "ann", ["stand"])
    await rounds(house, "bob", ["stand"] * 100)
    values = basic_strategy(build_rules({"rules": "vegas"}).card_rules()).values
    twenty = values[Spot("pair", 10, 10)]
    lost = twenty[Move.STAND] - twenty[Move.HIT]
    board = await house.ask("cat", "top skill")
    assert 1.3 < lost < 1.5
    assert "1. bob 0.00" in board
    assert f"2. ann {lost:.2f}" in board
    await house.play(RESET)
    assert "Nobody is ranked yet" in await house.ask("ann", "top skill")


@pytest.mark.parametrize("turns", ["in_order", "common"])
async def test_a_hint_takes_the_rest_of_its_round_off_the_board(open_house, few, turns):
    house = await open_house("2S TS 3S TS 2S 2S", turns=turns, rules="vegas")
    await house.play("ann: bet 10, ann: hit, ann: hint")
    await house.restart()
    await house.play("ann: hit, ann: stand")
    assert "Nobody is ranked yet" in await house.ask("ann", "top skill")
    await house.play("ann: bet 10, ann: stand")
    assert "1. ann 0.00" in await house.ask("ann", "top skill")


async def test_a_merge_adds_up_the_decisions(open_house, few):
    house = await open_house()
    await rounds(house, "ann", ["stand"])
    await rounds(house, "bob", ["stand"])
    await house.play("boss: admin merge ann bob")
    assert "1. bob 0.00" in await house.ask("bob", "top skill")


async def test_a_second_nick_is_not_on_it_where_a_host_has_one_rank(open_house, few):
    house = await open_house(casino={"format": "fair"})
    for name in ("ann", "twin"):
        who = {"identity": f"irc:home/nick:{name}", "guest": True, "address": "me@home"}
        await rounds(house, name, ["stand"] * 2, **who)
    board = await house.ask("bob", "top skill")
    assert "1. ann" in board
    assert "twin" not in board


SIXTEEN = "TS 9H 6D TC"
"""Against a ten, where standing is a mistake."""


@pytest.fixture
def one(monkeypatch):
    monkeypatch.setattr(seasons, "DECISIONS", 1)


@pytest.mark.parametrize("begin", ["bet 10", "solo 10"])
@pytest.mark.parametrize("way_out", ["leave", "quit", None])
async def test_a_stand_by_leaving_or_by_silence_counts(open_house, one, begin, way_out):
    house = await open_house(SIXTEEN, rules="vegas")
    await house.ask("ann", begin)
    if way_out:
        await house.ask("ann", way_out)
    await house.wait(400)
    assert "Skill 0% played best (1 decision;" in await house.ask("ann", "stats")
    assert "1. ann" in (board := await house.ask("ann", "top skill")) and "ann 0.00" not in board


async def test_silence_counts_in_a_common_hand(open_house):
    house = await open_house(SIXTEEN, turns="common")
    await house.play("ann: bet 10")
    await house.wait(400)
    assert "Skill 0% played best (1 decision;" in await house.ask("ann", "stats")


async def test_leaving_counts_even_if_a_kick_and_a_restart_follow(open_house):
    house = await open_house("TS TS 9H TS 6D TC")
    await house.play("bob: join, ann: join, bob: bet 10, ann: bet 10, ann: leave")
    await house.play("boss: admin kick ann")
    await house.restart()
    await house.play("bob: stand")
    assert "Skill 0% played best (1 decision;" in await house.ask("ann", "stats")


@pytest.mark.parametrize("order", ["kick ann", "ban ann", "close"])
async def test_a_stand_that_an_admin_forces_does_not_count(open_house, order):
    house = await open_house(SIXTEEN)
    await house.play(f"ann: bet 10, boss: admin {order}")
    if order == "ban ann":
        await house.play("boss: admin unban ann")
    stats = await house.ask("bob", "stats ann", LOBBY)
    assert "Hands 1" in stats and "Skill" not in stats


@pytest.mark.parametrize("begin", ["bet 10", "solo 10"])
async def test_a_stand_on_a_hand_that_was_never_delivered_does_not_count(open_house, begin):
    house = await open_house(SIXTEEN)
    house.delivering = False
    await house.ask("ann", begin)
    await house.wait(900)
    stats = await house.ask("ann", "stats")
    assert "Hands 1" in stats and "Skill" not in stats


async def test_a_stand_after_an_outage_does_not_count(open_house):
    house = await open_house(SIXTEEN)
    await house.play("ann: bet 10")
    house.service.disconnected(MAIN)
    await house.wait(400)
    stats = await house.ask("ann", "stats", LOBBY)
    assert "Hands 1" in stats and "Skill" not in stats
