"""A weekly tournament takes entries all week, and life at its table goes on meanwhile.

The clock starts on a Wednesday, at noon UTC.
"""

import re

import pytest

from bot.api.plan import Plan
from tests.rigs.house import DISCORD, LOBBY, MAIN, RESET, SIDE, table
from tests.rigs.stores import edit_states, on_disk
from tests.rigs.tournaments import begin, win_by_default

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
TO_FRIDAY = 2 * DAY + 8 * HOUR
WEEKLY = {"tournament_times": "fri 20:00"}
TENS = "TS TH TD TC " * 8
REMINDED = "The tournament starts in"


@pytest.fixture
async def house(open_house):
    house = await open_house(TENS, casino={**WEEKLY, "member_tournaments": "true"})
    await house.play("ann: enter, bob: enter")
    return house


def playing(house):
    return sorted(house.seated()) if house.view.in_tournament else []


async def test_entry_is_open_all_week_and_again_from_the_end(house):
    assert house.said[MAIN][1:] == [
        "A tournament starts at #main on Friday 2027-03-12 at 20:00 (UTC), in 2 days 8 hours. "
        "Say !enter to play for league points."
    ]
    assert "reminded ten minutes before. !tournament withdraw" in await house.ask("cy", "enter")
    await house.wait(TO_FRIDAY - 10 * MINUTE - 1)
    assert not house.heard(REMINDED)
    await house.wait(10 * MINUTE + 1)
    assert house.heard(f"ann, bob, cy: {REMINDED} 10 minutes") == house.heard(REMINDED) == 1
    assert playing(house) == ["ann", "bob", "cy"] and not house.heard("2027-03-19")
    await win_by_default(house, "bob", "cy")
    assert house.heard("Friday 2027-03-19 at 20:00") == 1
    assert "You are entrant 1" in await house.ask("bob", "enter")


async def test_ordinary_play_neither_mentions_an_entry_nor_loses_it(house):
    await house.play("ann: bet 10, ann: stand, boss: admin set min_bet 10")
    for command in ("leave", "quit"):
        assert "tournament" not in await house.ask("ann", command)
    assert "Withdraw from the tournament on Friday" in await house.ask("ann", "leave")
    assert "tournament" not in await house.ask("boss", "admin pause")
    await house.play(f"boss: admin resume, {RESET}")
    assert "Season 2" in await house.ask("ann", "season")
    await house.wait(TO_FRIDAY)
    assert playing(house) == ["ann", "bob"]


@pytest.mark.parametrize("opening", ["boss: admin tournament open", "cy: tournament open"])
async def test_another_is_held_in_between(house, opening):
    await house.play(f"{opening}, ann: enter, cy: enter")
    shown = await house.ask("cy", "tournament")
    assert "in 10 minutes" in shown and "!enter 1 signs you up for it" in shown
    assert "already entered" in await house.refused("ann", "enter")
    assert "!tournament withdraw 1 withdraws" in await house.ask("cy", "enter 1")
    await house.restart()
    await house.wait(10 * MINUTE)
    assert playing(house) == ["ann", "cy"]
    await house.play("dee: enter 1, bob: tournament withdraw confirm")
    await win_by_default(house, "cy")
    assert "is over, or was never planned" in await house.refused("bob", "enter 2")
    await house.wait(TO_FRIDAY - 10 * MINUTE)
    assert playing(house) == ["ann", "cy", "dee"]


async def test_one_that_is_planned_for_later_takes_entries_and_is_cancelled_alone(house):
    await house.ask("boss", "admin tournament open sat 18:00")
    assert "Say !enter 2 to play" in house.last()
    assert "half an hour" in await house.refused("boss", "admin tournament open fri 20:15")
    await house.play("ann: enter 2, cy: enter 2, cy: tournament withdraw confirm 2")
    assert "1 entrant so far" in await house.ask("cy", "tournament 2")
    await house.ask("boss", "admin tournament cancel 2")
    assert house.heard("boss has cancelled the tournament of Saturday")
    assert "entered for Saturday 2027-03-13 at 18:00 (UTC) was" in await house.ask("ann", "balance")
    assert house.view.tournament.entrants == 2


@pytest.mark.parametrize("action", ["start", "cancel"])
async def test_an_admin_is_asked_which_of_several_far_ones_they_mean(house, action):
    await house.ask("boss", "admin tournament open sat 18:00")
    asked = await house.refused("boss", f"admin tournament {action}")
    assert f"!admin tournament {action} 1 for Friday" in asked
    assert f"!admin tournament {action} 2 for Saturday" in asked
    assert "2 entrants so far. Say !enter 1" in await house.ask("cy", "tournament")
    await house.wait(TO_FRIDAY - HOUR)
    await house.ask("boss", f"admin tournament {action}")


async def test_a_running_one_that_is_closed_does_not_hide_the_weekly_one(open_house):
    house = await open_house(TENS, tables=[table(), table("side", [SIDE])], casino=WEEKLY)
    await begin(house, ("ann", "bob", "cy"), SIDE)
    assert "You are entrant 1. It starts on Friday" in await house.ask("dee", "enter")
    assert "You are in the tournament" in await house.ask("cy", "enter")
    await house.ask("cy", "leave", SIDE)
    assert "You are entrant 2. It starts on Friday" in await house.ask("cy", "enter")
    refused = await house.refused("eve", "enter", SIDE)
    assert "takes no latecomers" in refused and "!enter 1 signs you up for it" in refused


async def test_a_result_gives_the_next_ones_number_if_another_comes_between(house):
    await house.play("boss: admin tournament open, ann: enter, bob: enter")
    await house.ask("boss", "admin tournament start")
    await house.ask("boss", "admin open", SIDE)
    await house.ask("cy", "tournament open", SIDE)
    await win_by_default(house, "bob")
    assert re.search(r"(?s)wins the.*starts on Friday.*!enter 1 signs you up", house.last())


@pytest.mark.parametrize("is_running", [False, True])
async def test_it_moves_on_from_a_table_that_is_to_have_an_owner(open_house, is_running):
    house = await open_house(TENS, tables=[table(), table("side", [SIDE])], casino=WEEKLY)
    await house.ask("cy", "enter")
    if is_running:
        await begin(house, ("ann", "bob"))
    await house.ask("boss", "admin set funding owner")
    if is_running:
        await win_by_default(house, "bob")
        assert house.heard("ann wins the tournament")
    assert house.heard("its table has closed") == 1 and "Friday 2027-03-12" in house.last(SIDE)
    assert "was cancelled" in await house.ask("cy", "balance")


@pytest.mark.parametrize("number", ["0", "9", "-3", "1e30", "²", "9" * 400, "saturday"])
async def test_among_several_only_a_sign_ups_number_is_taken(house, number):
    await house.ask("boss", "admin tournament open sat 18:00")
    assert "!tournament shows" in await house.refused("cy", f"enter {number}")
    assert "!tournament shows" in await house.refused("boss", f"admin tournament cancel {number}")


async def test_other_words_are_passed_over_while_there_is_only_one(house):
    assert "in ten minutes" in await house.refused("cy", "tournament open 20:00")
    await house.play("cy: enter me, boss: admin tournament start now")
    assert playing(house) == ["ann", "bob", "cy"]


async def test_a_table_holds_five_at_most(house):
    for hours in range(1, 5):
        await house.ask("boss", f"admin tournament open {hours}h")
    assert "which is the most" in await house.refused("boss", "admin tournament open 5h")


async def test_two_communities_that_are_joined_have_one_weekly_tournament(open_house):
    apart = [table(), table("side", [DISCORD])]
    house = await open_house(tables=apart, casino=WEEKLY)
    assert "Friday" in await house.ask("bob", "tournament", DISCORD)
    await house.ask("ann", "enter")
    house.plan = Plan((table(channels=[MAIN, SIDE]), table("side", [DISCORD, LOBBY])), WEEKLY)
    await house.restart()
    shown = await house.ask("bob", "tournament", DISCORD)
    assert "1 entrant so far" in shown and shown.count("Friday") == 1


async def test_prizes_are_named_where_they_are_paid(open_house):
    prizes = {"money": "wallet", "tournament_prizes": "500", "member_tournaments": "true"}
    house = await open_house(casino=WEEKLY | prizes)
    assert "1st 500" in house.last() and "1st 500" in await house.ask("ann", "tournament")
    await house.ask("ann", "tournament open")
    assert "for no points" in house.last() and "500" not in house.last()


async def test_whoever_plays_in_one_is_left_out_of_another_that_starts_meanwhile(open_house):
    house = await open_house(TENS, tables=[table(), table("side", [SIDE])])
    await house.play("boss: admin tournament open, ann: enter, bob: enter")
    await house.play("boss: admin tournament open, ann: enter, cy: enter, dee: enter", SIDE)
    await house.wait(10 * MINUTE)
    assert playing(house) == ["ann", "bob"] and sorted(house.seated(SIDE)) == ["cy", "dee"]


async def test_cancelling_skips_just_that_one(open_house):
    house = await open_house(casino={"tournament_times": "fri 20:00, sun 18:00"})
    await house.play("ann: enter, boss: admin tournament cancel")
    assert "Sunday 2027-03-14" in house.last()
    await house.restart()
    shown = await house.ask("ann", "tournament")
    assert (
        "Sunday 2027-03-14" in shown and "Friday 2027-03-12 at 20:00 (UTC) was cancelled" in shown
    )
    await house.play("boss: admin tournament cancel")
    assert "Friday 2027-03-19" in house.last()


@pytest.mark.parametrize(
    ("change", "start", "later"),
    [
        ("tournament_times sat 19:00", "Saturday 2027-03-13 at 19:00 (UTC)", 23 * HOUR),
        ("time_zone Europe/Berlin", "Friday 2027-03-12 at 20:00 (Europe/Berlin)", -HOUR),
    ],
)
async def test_entries_follow_a_new_time(house, change, start, later):
    assert start in await house.ask("boss", f"admin casino {change}")
    assert start in house.last()
    assert f"was moved to {start}" in await house.ask("ann", "balance")
    await house.wait(TO_FRIDAY + later - 1)
    assert playing(house) == [] and house.heard(REMINDED) == 1
    await house.wait(1)
    assert playing(house) == ["ann", "bob"]


async def test_an_added_time_leaves_the_entries_where_they_are(house):
    await house.ask("boss", "admin casino tournament_times thu 20:00, fri 20:00")
    assert "Thursday" in house.last() and house.view.tournament.entrants == 0
    await house.wait(TO_FRIDAY)
    assert playing(house) == ["ann", "bob"]


@pytest.mark.parametrize(
    ("stop", "again"),
    [("casino tournament_times none", "casino tournament_times fri 20:00"), ("close", "open")],
)
async def test_entrants_are_told_when_it_cannot_be_held(house, stop, again):
    await house.play(f"boss: admin tournament open 3h, boss: admin {stop}")
    assert house.heard("The tournament is cancelled")
    assert "at 20:00 (UTC) was cancelled" in await house.ask("ann", "balance")
    await house.ask("boss", f"admin {again}")
    assert "Friday 2027-03-12" in house.last()
    assert "You are entrant 1" in await house.ask("ann", "enter 3")


async def test_it_moves_to_another_table_when_its_own_closes(open_house):
    house = await open_house(tables=[table(), table("side", [SIDE])], casino=WEEKLY)
    await house.ask("boss", "admin close")
    assert not house.heard("cancelled") and "Friday 2027-03-12" in house.last(SIDE)


async def test_a_quiet_casino_hears_of_one_and_then_nothing_until_somebody_plays(open_house):
    house = await open_house(TENS, casino=WEEKLY)
    at_first = list(house.said[MAIN])
    await house.wait(28 * DAY)
    assert house.said[MAIN] == at_first and house.heard("A tournament starts") == 1
    await house.restart()
    assert "Friday 2027-04-09" in await house.ask("ann", "tournament")
    await house.play("ann: solo 10, ann: stand")
    await house.wait(28 * DAY)
    assert house.heard("A tournament starts") == 2 and not house.heard("cancelled")


async def test_the_first_entry_in_a_quiet_casino_tells_the_others_at_once(open_house):
    house = await open_house(TENS, casino=WEEKLY)
    await house.wait(7 * DAY + TO_FRIDAY - 5 * MINUTE)
    await house.ask("ann", "enter")
    assert "on Friday 2027-03-19 at 20:00 (UTC), in 5 minutes" in house.last()
    await house.ask("bob", "enter")
    await house.wait(5 * MINUTE)
    assert playing(house) == ["ann", "bob"]


async def test_a_reminder_that_is_late_says_the_true_time_once(house):
    await house.restart(down=TO_FRIDAY - 4 * MINUTE)
    await house.restart(down=MINUTE)
    assert house.heard(f"ann, bob: {REMINDED} 4 minutes") == house.heard(REMINDED) == 1


@pytest.mark.parametrize("meanwhile", ["start", "cancel"])
async def test_a_reminder_that_is_no_longer_true_is_dropped(house, meanwhile):
    house.service.disconnected(MAIN)
    await house.wait(TO_FRIDAY - 5 * MINUTE)
    await house.ask("boss", f"admin tournament {meanwhile}")
    await house.restart()
    assert not house.heard(REMINDED)


async def test_downtime_over_the_start(house):
    await house.restart(down=TO_FRIDAY + 20 * MINUTE)
    assert playing(house) == ["ann", "bob"] and not house.heard(REMINDED)
    await win_by_default(house, "bob")
    await house.play("ann: enter, bob: enter")
    await house.restart(down=16 * DAY)
    shown = await house.ask("ann", "tournament")
    assert "2027-03-19 at 20:00 (UTC) was cancelled" in shown and "on Friday 2027-04-02" in shown


async def test_five_hundred_are_reminded_in_25_lines(open_house):
    house = await open_house(casino=WEEKLY)
    names = [f"p{number}" for number in range(500)]
    for name in names:
        await house.ask(name, "enter")
    await house.wait(TO_FRIDAY - MINUTE)
    lines = [line.partition(": ")[0] for line in house.said[MAIN] if REMINDED in line]
    assert len(lines) == 25 and ", ".join(lines).split(", ") == names


async def test_an_entrant_is_forgotten_with_their_entry(house):
    await house.play("ann: forget, ann: forget confirm")
    assert house.view.tournament.entrants == 1
    await house.stop()
    assert b"account:ann" not in on_disk(house.path)


async def test_an_entry_follows_a_merge(house):
    await house.play("cy: bet 10, cy: stand, cy: quit, dee: enter")
    await house.play("boss: admin merge ann cy, boss: admin merge dee bob")
    await house.restart()
    await house.wait(TO_FRIDAY)
    assert playing(house) == ["bob", "cy"]


async def test_an_entry_follows_a_link_and_stays_with_its_identity_at_an_unlink(open_house):
    house = await open_house(TENS, tables=[table(channels=[MAIN, DISCORD])], casino=WEEKLY)
    await house.play("ann: bet 10, ann: stand, ann: quit", DISCORD)
    await house.play("annie: enter, bob: enter")
    code = re.search(r"code is (\w+)", await house.ask("annie", "link", private=True))[1]
    await house.ask("ann", f"link {code}", DISCORD, hidden=True)
    assert "already entered" in await house.refused("ann", "enter", DISCORD)
    await house.ask("boss", "admin unlink discord:ann irc:home", DISCORD)
    assert "already entered" in await house.refused("annie", "enter")
    assert "You are entrant 3" in await house.ask("ann", "enter", DISCORD)


async def test_a_sign_up_from_an_older_version_goes_on(house):
    await house.stop()
    starts_at, kept = house.view.tournament.starts_at, ("starts_at", "for_points", "entries")

    def age_table(at):
        del at["later_tournaments"]
        at["tournament"] = {key: at["tournament"][key] for key in kept}

    def age_casino(casino):
        del casino["sign_ups"]
        casino["last_weekly"] = starts_at

    edit_states(house.path, "tables", age_table)
    edit_states(house.path, "casinos", age_casino)
    await house.start()
    await house.wait(TO_FRIDAY)
    assert playing(house) == ["ann", "bob"]
    assert house.heard("A tournament starts") == house.heard(REMINDED) == 1
