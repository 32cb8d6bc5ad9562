"""A seat's season and daily cash in its view, beside crowds, new seasons and tournaments."""

from bot.api.views.table import StandingView
from tests.rigs.house import RESET
from tests.rigs.shoes import LOSE, WIN

WALLET = {"money": "wallet", "start_cash": "100"}
CROWD = [f"p{number}" for number in range(9)]


def everyone(command):
    return ", ".join(f"{name}: {command}" for name in CROWD)


async def test_a_crowd_is_told_in_one_line_of_its_ranked_rounds_and_of_the_daily_cash(open_house):
    house = await open_house(LOSE, seats=20, casino={**WALLET, "season_rounds": "200"})
    await house.play(f"{everyone('join')}, {everyone('bet 100')}")
    assert house.heard("9 players begin their ranked rounds") == 1
    assert "9 players have too little to bet: !daily" in await house.play(everyone("stand"))
    assert "p3 has too little to bet: !daily" in await house.ask("p3", "table")
    await house.play(f"{everyone('daily')}, {everyone('bet 5')}")
    assert house.heard("begin their ranked rounds") == 1
    assert "Ranked round 2 of 200" in await house.ask("p3", "table")


async def test_a_new_season_starts_the_score_and_the_count_again(open_house):
    house = await open_house(WIN, casino={**WALLET, "season_rounds": "200"})
    assert "Your first 200 rounds" not in await house.ask("ann", "join")
    assert "Your first 200 rounds" in await house.ask("ann", "bet 10")
    await house.play("ann: stand")
    assert house.view.seats[0].standing == StandingView(1000, True, 1, 200)
    await house.play(RESET)
    seat = house.view.seats[0]
    assert (seat.chips, seat.standing) == (11000, StandingView(0, True, 0, 200))
    assert "Your first 200 rounds" in await house.ask("ann", "bet 10")


async def test_someone_whose_whole_wallet_is_at_stake_is_not_broke_yet(open_house):
    house = await open_house(WIN, casino=WALLET)
    await house.play("ann: bet 100")
    assert (house.view.seats[0].chips, house.view.seats[0].daily) == (0, None)


async def test_the_next_daily_cash_is_due_at_the_casinos_own_midnight(open_house):
    house = await open_house(LOSE, casino={**WALLET, "time_zone": "Asia/Tokyo"})
    await house.play("ann: bet 100, ann: stand, ann: daily, ann: bet 100")
    assert "at midnight, Asia/Tokyo" in await house.play("ann: stand")
    daily = house.view.seats[0].daily
    assert not daily.due and daily.at - house.clock.now() == 3 * 3600


async def test_a_tournament_shows_neither_the_season_nor_that_it_is_apart_from_it(open_house):
    house = await open_house(casino={**WALLET, "season_rounds": "200"})
    await house.play("boss: admin tournament open, ann: enter, bob: enter, cy: enter")
    await house.play("boss: admin tournament start")
    assert house.view.in_tournament and not house.view.apart
    assert [seat.standing for seat in house.view.seats] == [None] * 3


async def test_a_bare_solo_bets_the_minimum_if_the_last_bet_is_too_much(open_house):
    house = await open_house(LOSE, casino=WALLET)
    await house.play("ann: solo 80, ann: stand, ann: quit, ann: solo")
    assert house.updates[-1].view.seats[0].hands[0].stake == 500
