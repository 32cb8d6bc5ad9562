from datetime import UTC, datetime

import pytest

from tests.rigs.clock import FakeClock
from tests.rigs.house import DISCORD, RESET, SIDE, House, table
from tests.rigs.shoes import WIN
from tests.rigs.stores import copy_as_it_is

BERLIN = {"monthly_reset": "true", "time_zone": "Europe/Berlin"}


def at(*moment):
    return FakeClock(datetime(*moment, tzinfo=UTC))


async def test_a_reset_needs_the_same_admins_confirmation_within_a_minute(open_house):
    house = await open_house()
    assert "nothing to confirm" in await house.refused("boss", "admin reset confirm")
    assert "would end season 1" in await house.ask("boss", "admin reset")
    assert "nothing to confirm" in await house.refused("eve", "admin reset confirm", admin=True)
    await house.wait(61)
    assert "nothing to confirm" in await house.refused("boss", "admin reset confirm")


async def test_a_round_that_spans_the_reset_counts_once_in_the_old_season(open_house):
    house = await open_house(WIN, tables=[table(), table("side", [SIDE])])
    await house.play("ann: bet 10, ann: bet 50")
    await house.play("bob: join", SIDE)
    await house.play(RESET)
    assert house.view.prompts[0].seconds == 40  # no more lingering alone
    assert "season is ending" in await house.refused("bob", "bet 5", SIDE)
    await house.play("ann: stand")
    assert house.heard("winners of season 1: 1. ann +10.") == 1
    assert house.heard("winners of season 1: 1. ann +10.", SIDE) == 1
    for player in map(house.books().get, ("ann", "bob")):
        assert (player["bank"], player["chips"], player["staked"]) == ("-100.00", "100.00", "0.00")
    assert "1. ann +10" in await house.ask("bob", "season 1", SIDE)
    assert "Nobody is ranked yet" in await house.ask("bob", "top live", SIDE)
    assert "Season 1 (2027-03-10): ann +10" in await house.ask("bob", "season hall", SIDE)


async def test_a_returning_player_is_told_their_place_once(open_house):
    house = await open_house(WIN)
    await house.play(f"ann: bet 10, ann: stand, ann: quit, {RESET}")
    await house.restart()
    await house.refused("ann", "season 9")
    assert "season 1 in 1st place, with +10" in await house.ask("ann", "join")
    assert "place" not in await house.ask("ann", "balance")


async def test_a_season_in_which_nothing_was_played_is_not_archived(open_house):
    house = await open_house()
    await house.play(f"ann: join, boss: admin grant ann 50, {RESET}")
    assert (await house.ask("ann", "season")).startswith("Season 1 · Since")
    assert await house.ask("ann", "season hall") == "Hall of fame\nNo season has ended yet."
    assert house.books()["ann"]["score"] == "0.00"
    assert "no such season" in await house.refused("ann", "season 2")


async def test_a_crash_at_any_step_leaves_a_reset_done_once_or_not_at_all(open_house, new_address):
    house = await open_house(WIN)
    await house.play("ann: bet 10")
    crashes, show = [], house.show

    def copying(channel, update):
        """What a crash just after this commit would leave."""
        crashes.append(copy_as_it_is(house.path, new_address()))
        show(channel, update)

    house.show = copying
    await house.play(f"ann: table, {RESET}, ann: stand")
    outcomes = []
    for path in crashes:
        after = await House(path, house.plan, WIN).start()
        await after.send("ann", "stand")
        season = (await after.ask("bob", "season"))[:8]
        outcomes.append((season, after.books()["ann"]["score"], after.heard("winners of")))
        await after.stop()
    assert outcomes == [
        ("Season 1", "10.00", 0),  # before the confirmation
        ("Season 2", "0.00", 1),  # waiting for the round
        ("Season 2", "0.00", 1),  # ended, with the winners not yet told
    ]


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ((2027, 3, 10), (2027, 3, 31, 22)),  # summer time begins in between
        ((2027, 10, 10), (2027, 10, 31, 23)),  # and ends on the last day
        ((2027, 12, 31, 22), (2027, 12, 31, 23)),
    ],
)
async def test_the_month_turns_at_midnight_in_the_casinos_zone(open_house, start, end):
    house = await open_house(casino=BERLIN, clock=at(*start))
    await house.play("ann: bet 10, ann: stand, ann: quit")
    await house.wait(at(*end).now() - house.clock.now() - 1)
    assert not house.heard("winners of")
    await house.wait(1)
    assert house.heard("winners of season 1") == 1


async def test_months_that_turn_while_the_bot_is_down_end_one_season(open_house):
    house = await open_house(casino=BERLIN)
    await house.play("ann: bet 10, ann: stand, ann: bet 10")
    await house.restart(down=100 * 86400)
    await house.play("ann: stand")
    await house.restart()
    assert house.heard("winners of") == 1
    assert "Season 2 · Since 2027-06-18\nIt ends in 12 days" in await house.ask("bob", "season")


async def test_busy_tables_are_warned_a_day_and_ten_minutes_before(open_house):
    tables = [table(solo_seconds=3600), table("side", [SIDE])]
    house = await open_house(tables=tables, clock=at(2027, 3, 30, 23, 30))
    await house.play("boss: admin casino monthly_reset on, ann: join")
    await house.wait(1800 + 86400 - 900)
    await house.play("ann: join")
    await house.restart()
    await house.wait(300)
    assert house.heard("ends in 1 day") == house.heard("ends in 10 minutes") == 1
    assert (house.heard("ends in 1 day", SIDE), house.heard("ends in 10", SIDE)) == (1, 0)


async def test_a_change_of_zone_does_not_repeat_a_reset(open_house):
    house = await open_house(casino={"monthly_reset": "on"}, clock=at(2027, 3, 31, 23, 59))
    await house.play("ann: bet 10, ann: stand")
    await house.wait(120)
    await house.play("ann: bet 10, ann: stand, boss: admin casino time_zone america/new york")
    await house.wait(86400)
    assert house.heard("winners of") == 1


async def test_a_casino_that_begins_while_the_bot_runs_follows_the_files_calendar(open_house):
    house = await open_house(casino=BERLIN)
    await house.play("boss: admin open, ann: bet 10, ann: deal, ann: stand", DISCORD)
    await house.wait(22 * 86400)
    assert house.heard("winners of season 1", DISCORD) == 1


async def test_a_months_last_day_is_not_the_first_of_the_next(open_house):
    house = await open_house(WIN)
    await house.play("boss: admin casino monthly_reset on, ann: bet 10, ann: stand, ann: leave")
    await house.wait(23 * 86400)
    assert "2027-03-10 to 2027-03-31" in await house.ask("ann", "season 1")
    assert "(2027-03-31)" in await house.ask("ann", "season hall")
