import asyncio

import pytest

from bot.api.amounts import format_money
from bot.engine.rules import PRESETS
from tests.rigs.house import SIDE, table
from tests.rigs.shoes import LOSE, WIN


async def test_a_first_bet_gets_a_seat_a_loan_and_a_hand(open_house):
    house = await open_house("6D AS 7C 8D")
    welcome = await house.ask("ann", "bet 10")
    assert "play money" in welcome and "100 chips, lent" in welcome and "5-100" in welcome
    assert house.last() == "Dealer ?? 8♦ | ann 6♦ 7♣ (bet 10) | ann (13): !hit !stand"
    ann = house.books()["ann"]
    assert (ann["bank"], ann["chips"], ann["staked"]) == ("-100.00", "90.00", "10.00")


async def test_leaving_shows_the_arithmetic_and_a_return_brings_the_same_chips(open_house):
    house = await open_house(WIN)
    await house.play("ann: bet 7, ann: stand")
    assert "Cashed out: 107 chips. Your score is +7." in await house.ask("ann", "leave")
    back = await house.ask("ann", "join")
    assert "You have 107 chips, and your score is +7." in back and "Welcome" not in back
    assert "Cashed out: 107 chips. Your score is +7." in await house.ask("ann", "leave")


async def test_a_return_below_the_minimum_bet_buys_in_on_credit(open_house):
    house = await open_house(LOSE)
    await house.play("ann: bet 97, ann: stand, ann: leave")
    assert "100 chips, lent by the bank. Your score is -97." in await house.ask("ann", "join")


@pytest.mark.parametrize(
    "amount",
    ["-5", "nan", "inf", "1e999", "9" * 5000, "10.005", '""', "1.000", "4", "101", "5.50", "0%",
     "1,00,0", "200%", "0x10"],
    ids=lambda amount: amount[:10],
)  # fmt: skip
async def test_a_bad_bet_is_refused_with_the_limits_and_nothing_moves(open_house, amount):
    house = await open_house()
    await house.play("bob: join, bob: sitout")
    before = house.books()
    for name in ("ann", "bob"):
        assert "5 to 100" in await house.refused(name, f"bet {amount}")
    assert house.books() == before and house.seated() == ["bob"]


@pytest.mark.parametrize(
    ("typed", "bet"),
    [("10", 1000), ("$10", 1000), ("10,50", 1050), ("1,000", 100000), ("1.5k", 150000),
     ("HALF", 100050), ("33%", 66030), ("min", 500), ("max", 180000), ("all", 180000)],
)  # fmt: skip
async def test_the_ways_to_write_an_amount(open_house, typed, bet):
    house = await open_house(buy_in=2001, max_bet=1800, bet_step="0.10")
    await house.ask("ann", f"bet {typed}")
    assert house.view.seats[0].hands[0].stake == bet


async def test_a_bet_can_be_changed_repeated_and_taken_back(open_house):
    house = await open_house()
    await house.play("ann: join, bob: join, ann: bet 100, ann: bet half")
    assert (house.view.seats[0].bet, house.view.seats[0].chips) == (5000, 5000)
    assert "Cashed out: 100 chips." in await house.ask("ann", "bet 0")
    await house.play("ann: bet")
    assert house.view.seats[0].bet == 5000


async def test_a_bet_that_is_short_keeps_the_seat_and_points_to_chips(open_house):
    house = await open_house(LOSE)
    await house.play("ann: bet all, ann: stand")
    assert "!chips" in await house.refused("ann", "bet 10")
    assert "!chips" in await house.refused("ann", "bet all")
    assert "You borrow 100 and have 100 chips." in await house.ask("ann", "chips")
    assert house.books()["ann"]["bank"] == "-200.00"


async def test_a_move_that_cannot_be_paid_is_not_offered_until_chips_are_bought(open_house):
    house = await open_house("6S TH 5D 7C TS")
    assert (await house.play("ann: bet 100")).endswith("ann (11): !hit !stand · !chips to double")
    assert "That takes 100, and you have 0" in await house.refused("ann", "double")
    assert "ann wins 200, has 400" in await house.play("ann: chips, ann: double")


@pytest.mark.parametrize("escape", ["leave", "quit", "watch", "bet 0"])
async def test_betting_everything_and_leaving_holds_the_stake_and_settles_once(open_house, escape):
    cards = "TS 9S TH TD 9D TC"
    house = await open_house(cards, tables=[table(), table("side", [SIDE])])
    await house.play(f"bob: join, ann: bet all, bob: bet 5, ann: {escape}")
    assert house.books()["ann"]["staked"] == "100.00"
    assert "seated at main" in await house.refused("ann", "bet 5", SIDE)
    await house.play("bob: stand")
    assert house.heard("ann loses 100") == 1 and house.seated() == ["bob"]
    assert house.books()["ann"]["bank"] == "-100.00"
    await house.ask("ann", "bet 5", SIDE)


@pytest.mark.parametrize("clicked", [True, False])
async def test_of_two_doubles_that_arrive_together_one_takes_effect(open_house, clicked):
    house = await open_house("8S TH 8D 7C 3H TS 3D", rules="vegas")
    await house.play("ann: bet 10, ann: split")
    request = house.request("ann", "double", seen=house.view.serial if clicked else None)
    replies = await asyncio.gather(house.service.handle(request), house.service.handle(request))
    assert [reply.ok for reply in replies] == [True, False]
    assert [hand.stake for hand in house.view.seats[0].hands] == [2000, 1000]


async def test_of_two_chips_that_arrive_together_one_takes_effect(open_house):
    house = await open_house()
    await house.play("ann: bet 10")
    request = house.request("ann", "chips")
    replies = await asyncio.gather(house.service.handle(request), house.service.handle(request))
    assert [reply.ok for reply in replies] == [True, False]
    assert house.books()["ann"]["chips"] == "190.00"


async def test_a_result_line_agrees_with_balance_and_the_ledger(open_house):
    house = await open_house("AS 9H KD 7C")
    assert "ann wins 7.50, has 107.50" in await house.play("ann: bet 5")
    plain = "You have 107.50 chips, and your score is +7.50."
    assert await house.ask("ann", "balance") == plain
    working = "The score is your 107.50 at the table less the 100 you borrowed."
    assert await house.ask("ann", "balance", hidden=True) == f"{plain} {working}"
    assert house.books()["ann"]["chips"] == "107.50"


async def test_borrowing_or_sitting_down_does_not_change_a_rank(open_house):
    house = await open_house(f"{LOSE} {LOSE}")
    await house.play("ann: bet 10, ann: stand, ann: leave, bob: bet 20, bob: stand, bob: leave")
    await house.play("bob: bet 50, bob: chips")
    for board in ("top", "top live"):
        assert "1. ann -10\n2. bob -20 (seated)" in await house.ask("cy", board)


async def test_ties_share_a_rank(open_house):
    house = await open_house(" ".join([WIN] * 4))
    for name, bet in (("ann", 10), ("bob", 10), ("cy", 5)):
        await house.play(f"{name}: bet {bet}, {name}: stand, {name}: leave")
    top = await house.ask("cy", "top")
    assert top.splitlines()[1:] == [
        *("1. ann +10", "1. bob +10", "3. cy +5", "You are 5 behind the next place.")
    ]
    await house.play("cy: bet 5, cy: stand")
    assert "1. cy +10 (seated)" in await house.ask("cy", "top")


async def test_top_shows_ten_and_the_askers_lower_place(open_house):
    house = await open_house(" ".join([LOSE] * 12))
    for number in range(12):
        await house.play(f"p{number}: bet {5 + number}, p{number}: stand, p{number}: quit")
    assert "10. p9 -14\nYou: 12th, with -16\n" in await house.ask("p11", "top")


async def test_a_rank_needs_rounds_and_guests_can_be_left_out(open_house):
    house = await open_house()
    for text in ("bet 5", "stand", "leave"):
        await house.ask("gus", text, guest=True)
    await house.play("ann: join, ann: leave")
    assert (await house.ask("ann", "top")).endswith("in chips\n1. gus 0 (guest)")
    for setting in ("rank_guests off", "rank_guests on", "min_rounds 2"):
        await house.ask("boss", f"admin casino {setting}")
        assert ("gus" in await house.ask("ann", "top")) == (setting == "rank_guests on")


async def test_a_prompt_points_to_chips_only_if_the_bank_would_lend(open_house):
    house = await open_house(f"{WIN} {WIN} 6S TH 5D 7C", max_bet=500)
    line = await house.play("ann: bet all, ann: stand, ann: bet all, ann: stand, ann: bet 300")
    assert line.endswith("ann (11): !hit !stand")


async def test_someone_who_just_stops_is_not_pinged_with_their_debt(open_house):
    house = await open_house(LOSE)
    await house.play("ann: bet 60, ann: stand")
    await house.wait(600)
    assert house.heard("you leave the table. Cashed out: 40 chips. !join") == 1
    assert not house.heard("-60") and not house.heard("borrowed")
    back = await house.ask("ann", "join")
    assert back.endswith("You have 40 chips, and your score is -60.")


@pytest.mark.parametrize("preset", [name for name, r in PRESETS.items() if r.funding == "bank"])
async def test_a_presets_loan_covers_its_largest_bet(open_house, preset):
    house = await open_house(rules=preset, seats=7)
    await house.ask("ann", "bet all")
    assert f"(bet {format_money(PRESETS[preset].max_bet)})" in house.last()
