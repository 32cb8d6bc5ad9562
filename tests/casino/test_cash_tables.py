import asyncio

import pytest

from bot.api.plan import Plan
from tests.rigs.house import LOBBY, RESET, SIDE, table
from tests.rigs.shoes import LOSE, WIN

DAY = 24 * 3600


async def test_a_lounge_plays_lasting_cash_with_no_loan(open_house):
    house = await open_house(WIN, rules="lounge")
    assert "ann wins 500, has 1,500" in await house.play("ann: bet 500, ann: stand")
    assert "You have 1,500 cash, and your score is +500." in await house.ask("ann", "balance")
    assert "no credit" in await house.refused("ann", "chips")
    await house.play(RESET)
    await house.restart()
    assert house.seated() == ["ann"]
    assert "1. ann 1,500" in await house.ask("bob", "top cash")
    books = house.books()["ann"]
    assert (books["cash"], books["cash_score"]) == ("1500.00", "0.00")


async def test_whoever_is_broke_is_offered_daily_only_while_it_is_due(open_house):
    house = await open_house(LOSE, rules="lounge", max_bet=1000)
    await house.play("ann: bet all, ann: stand")
    assert "!daily" in await house.refused("ann", "bet 5")
    await house.play("ann: daily")
    assert house.view.seats[0].chips == 100_00
    reply = await house.send("ann", "bet 200")
    assert str(reply.text).startswith("That takes 200, and you have 100 cash. Your next daily")
    assert "daily" not in [offer.command for offer in reply.offers]


async def test_a_stake_is_held_and_settles_once_whatever_its_player_tries(open_house):
    tables = [table(rules="lounge", max_bet=1000), table("side", [SIDE], rules="lounge")]
    house = await open_house(WIN, tables=tables, casino={"owned_tables": LOBBY})
    await house.play("bob: daily, ann: bet 400")
    assert "while seated" in await house.refused("ann", "give bob all")
    assert "while seated" in await house.refused("ann", "own deposit all", LOBBY)
    await house.refused("ann", "bet 10", SIDE)
    await house.restart()
    await house.play("ann: leave")
    assert house.books()["ann"]["cash"] == "1400.00" and house.seated() == []


async def test_of_two_doubles_or_two_claims_sent_together_one_counts(open_house):
    house = await open_house("5S 9H 6D TC", rules="lounge")
    await house.play("ann: bet 100")
    for text in ("double", "daily"):
        replies = await asyncio.gather(house.send("ann", text), house.send("ann", text))
        assert [reply.ok for reply in replies] == [True, False]
    assert house.books()["ann"]["cash"] == "1300.00"


@pytest.mark.parametrize("amount", ["-5", "nan", "inf", "1e999", "9" * 400, "10.005", "501"])
async def test_a_bad_bet_moves_no_cash(open_house, amount):
    house = await open_house(rules="lounge")
    await house.play("ann: join")
    await house.refused("ann", f"bet {amount}")
    assert "You have 1,000 cash, and" in await house.ask("ann", "balance")


async def test_daily_grows_by_ten_a_day_to_200_and_two_missed_days_start_it_again(open_house):
    house = await open_house(rules="lounge")
    for day, amount in enumerate([*range(100, 201, 10), 200], 1):
        reply = await house.ask("ann", "daily")
        assert f"You claim {amount} " in reply and (f"is now {day} days" in reply) == (day > 1)
        await house.wait(DAY)
    await house.restart(down=2 * DAY)
    assert "You claim 100 " in await house.ask("ann", "daily")


async def test_default_rules_alone_bring_cash_to_every_channel(open_house):
    house = await open_house(plan=Plan((), {"default_rules": "lounge"}))
    await house.play("ann: daily, bob: daily, ann: give bob 50", LOBBY)
    assert "1. bob 1,150\n2. ann 1,050" in await house.ask("ann", "top cash", LOBBY)
    help_text = await house.ask("ann", "help")
    assert "daily" in help_text and " own" not in help_text
    await house.ask("boss", "admin casino money bank")
    assert (await house.send("ann", "daily", LOBBY)).unheard
