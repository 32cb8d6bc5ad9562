"""A system clock that was wrong for a while leaves nothing stuck."""

import pytest

from tests.rigs.shoes import WIN

HOUR, DAY = 3600, 24 * 3600
YEAR = 366 * DAY
WINS = f"{WIN} " * 9
ROUND = "ann: bet 10, ann: stand, ann: quit"
MONTHLY = {"monthly_reset": "true"}


async def set_clock(house, error, *, restart=False):
    house.clock.error = error
    if restart:
        await house.restart()
    await house.wait(HOUR)


async def season(house):
    return (await house.ask("ann", "season")).partition("\n")[0]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_monthly_season_ends_with_the_true_month(open_house, restart):
    house = await open_house(rest=WINS, casino=MONTHLY)
    await house.play(ROUND)
    await set_clock(house, YEAR)
    await set_clock(house, 0, restart=restart)
    await house.play(ROUND)
    assert await season(house) == "Season 2 · Since 2027-03-10"
    await house.wait(21 * DAY)
    assert await season(house) == "Season 2 · Since 2027-03-10"
    await house.wait(DAY)
    assert await season(house) == "Season 3 · Since 2027-04-01"
    await house.play(ROUND)
    await house.wait(30 * DAY)
    assert await season(house) == "Season 4 · Since 2027-05-01"


async def test_a_clock_that_was_behind_ends_no_season_early(open_house):
    house = await open_house(rest=WINS, casino=MONTHLY)
    await house.play(ROUND)
    await set_clock(house, -YEAR)
    await set_clock(house, 0)
    await house.wait(20 * DAY)
    assert await season(house) == "Season 1 · Since 2027-03-10"
    await house.wait(2 * DAY)
    assert await season(house) == "Season 2 · Since 2027-04-01"


@pytest.mark.parametrize(
    "who", [{}, {"identity": "irc:home/nick:ann", "guest": True, "address": "ann@home"}]
)
async def test_daily_is_due_again_and_then_once_a_day(open_house, who):
    house = await open_house(rules="lounge")
    await set_clock(house, YEAR)
    await house.ask("ann", "daily", **who)
    await set_clock(house, 0)
    for _ in range(2):
        await house.ask("ann", "daily", **who)
        await house.refused("ann", "daily", **who)
        await house.wait(DAY)


async def test_a_kick_does_not_last_a_year(open_house):
    house = await open_house()
    await set_clock(house, YEAR)
    await house.play("ann: join, boss: admin kick ann")
    await set_clock(house, 0)
    await house.play("ann: join")
    assert house.seated() == ["ann"]


async def test_weekly_tournaments_go_on(open_house):
    house = await open_house(casino={"tournament_times": "fri 20:00"})
    await set_clock(house, 52 * 7 * DAY + 2 * DAY + 6.5 * HOUR)  # a Friday's sign-up has opened
    await house.ask("ann", "enter")
    await set_clock(house, 0)
    await house.wait(2 * DAY + 5.5 * HOUR)
    assert house.heard("while my clock was wrong")
    await house.play("ann: enter, bob: enter")
    await house.wait(HOUR / 2 + 1)
    assert house.view.tournament.stage
