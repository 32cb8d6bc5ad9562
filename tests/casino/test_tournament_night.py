"""Latecomers, silent entrants, going out, and the end."""

import re

import pytest

from bot.api.plan import Plan
from bot.casino import settlement, views
from bot.engine.contest import Stage
from tests.casino.test_tournaments import TEN, TENS, THREE, bettor, exported
from tests.rigs.house import DISCORD, MAIN, SIDE, STYLE, table
from tests.rigs.stores import run_sql
from tests.rigs.tournaments import begin, play_hand, play_out, win_by_default

EIGHT = TEN[:8]
LOSING = "TS TH 2D TC"
"""Everyone has 12 against 20."""


def places(house):
    return {row["name"]: (row["place"], row["points"]) for row in exported(house)}


def asides(house, name):
    found = (aside for update in house.updates for aside in update.asides)
    return [aside.text.render(STYLE) for aside in found if aside.person.name == name]


def chips(house, name):
    return next(seat.to_bet for seat in house.view.seats if seat.person.name == name) // 100


async def deal(house, names=EIGHT):
    await house.play(", ".join(f"{name}: bet 20" for name in names))


# Latecomers


@pytest.mark.parametrize("way_in", ["enter", "tournament enter", "join", "bet 50"])
@pytest.mark.parametrize(("missed", "stack"), [(0, 1000), (1, 980), (2, 960)])
async def test_a_latecomer_pays_the_minimum_for_each_hand_missed(open_house, way_in, missed, stack):
    house = await open_house(TENS, reshuffle_below=0.9)
    await begin(house, EIGHT)
    for _ in range(missed):
        await play_hand(house)
    assert f"you can still !enter, with {stack:,}" in await house.ask("late", "tournament")
    assert f"You have {stack:,} tournament chips" in await house.ask("late", way_in)
    await house.restart()
    assert chips(house, "late") == stack
    assert house.view.crowd.bets == (way_in == "bet 50")
    house.books()


async def test_entry_closes_with_the_third_deal(open_house):
    house = await open_house(TENS, reshuffle_below=0.9)
    await begin(house, EIGHT)
    assert house.heard("Latecomers can !enter until hand 3 is dealt")
    await play_hand(house)
    await deal(house)
    assert "960 tournament chips. You play from the next hand" in await house.ask("di", "bet 50")
    await play_hand(house)
    await deal(house, [*EIGHT, "di"])
    for way_in in ("enter", "join", "bet 20"):
        reply = await house.send("late", way_in)
        assert "entry closed when hand 3 was dealt" in str(reply.text) and not reply.ok
        assert [offer.command for offer in reply.offers] == ["solo"]
    await house.ask("late", "solo")
    await play_out(house)
    assert places(house)["di"] == (9, 1) and "late" not in places(house)


async def test_a_final_takes_no_latecomers(open_house):
    house = await open_house(TENS)
    await begin(house, THREE)
    assert "went straight to the final" in await house.refused("di", "enter")
    await house.play("boss: admin casino solo off")
    assert "solo" not in await house.refused("di", "join")


async def test_a_latecomer_who_makes_no_bet_or_a_bad_one_bets_the_minimum(open_house):
    house = await open_house(TENS, reshuffle_below=0.9)
    await begin(house, EIGHT)
    assert re.search("You have entered.*20", await house.refused("late", "bet 5"))
    await deal(house)
    await house.wait(20)
    assert (house.view.crowd.playing, house.view.crowd.staked) == (9, 9 * 2000)


async def test_a_latecomer_plays_a_hand_that_is_dealt_again(open_house):
    house = await open_house(LOSING, reshuffle_below=0.99)
    await begin(house, EIGHT)
    await deal(house)
    await house.play("late: enter")
    settlement.void(house.directory.table_at(MAIN))
    await house.restart()
    await play_hand(house, {"late": "all"})
    assert house.heard("late is out of chips") and house.seated() == list(EIGHT)
    house.books()


async def test_a_latecomer_finishes_a_hand_elsewhere_first(open_house):
    house = await open_house(TENS, tables=[table(), table("side", [SIDE])])
    await begin(house, EIGHT)
    await house.play("ann: bet 10", SIDE)
    assert "Finish your hand at side" in await house.refused("ann", "enter")
    await house.play("ann: stand", SIDE)
    await house.play("ann: enter")
    assert "ann" in house.seated() and house.seated(SIDE) == []
    house.books()


async def test_nobody_enters_twice(open_house):
    house = await open_house(LOSING, tables=[table(channels=[MAIN, DISCORD])], reshuffle_below=0.99)
    code = re.search(r"link (\w+)", await house.ask("p0", "link", private=True))[1]
    await house.ask("twin", f"link {code}", DISCORD, hidden=True)
    await begin(house, EIGHT)
    await play_hand(house, {"p0": "all"})
    await deal(house, EIGHT[1:])
    await house.play("late: join, late: leave")
    assert "not in a tournament" in await house.refused("late", "tournament withdraw confirm")
    for name, at in (("p0", MAIN), ("twin", DISCORD), ("late", MAIN)):
        for way_in in ("enter", "join", "bet 20"):
            assert "nobody enters twice" in await house.refused(name, way_in, at)
    assert "has to end first" in await house.refused("twin", "forget", DISCORD)
    await play_out(house)
    assert len(exported(house)) == 8
    house.books()


# Silent entrants


async def test_five_hundred_silent_entrants_win_nothing(open_house):
    house = await open_house(TENS, reshuffle_below=0.9)
    await begin(house, [f"p{number}" for number in range(500)])
    await house.wait(4 * 40 + 39)
    assert len(house.seated()) == 500
    await house.wait(1)
    assert house.heard("none of its entrants played") and not house.heard("the tournament!")
    [casino] = house.directory.casinos.values()
    assert exported(house) == [] and not (casino.season.played or casino.season.has_league)
    assert "You played no hand" in await house.ask("p7", "balance")
    assert not any(update.asides for update in house.updates)
    house.books()


async def test_one_player_among_499_silent_ones_has_beaten_nobody(open_house):
    house = await open_house(LOSING, reshuffle_below=0.99)
    silent = [f"p{number}" for number in range(499)]
    await begin(house, ["ann", *silent])
    await play_out(house, {"ann": 100}, absent=silent)
    assert places(house) == {"ann": (1, 4)} and house.heard("Final stacks: ann 500.")


@pytest.mark.parametrize(("names", "waits"), [(EIGHT[:3], (40, 7, 22)), (EIGHT, (25, 10, 25))])
async def test_a_silent_entrant_holds_up_only_the_first_hand_and_their_last_chance(
    open_house, names, waits
):
    house = await open_house(TENS, reshuffle_below=0.9)
    await begin(house, names)
    held_at, taken = house.directory.table_at(MAIN), []
    for hand in range(1, 6):
        assert house.heard("p0: bet or move in this hand, or you are out") == (hand == 5)
        taken.append(0)
        while (view := views.view(held_at)).tournament.hand == hand:
            said = [(each.name, "bet 20") for each in (view.call.awaited if view.call else ())]
            said += [(each.person.name, "stand") for each in view.prompts]
            for name, text in (present := [each for each in said if each[0] != "p0"]):
                await house.ask(name, text)
            if not present:
                await house.wait(1)
                taken[-1] += 1
    first, between, last = waits
    assert taken == [first, between, between, between, last]
    assert house.heard("p0 is out, after five hands without a word")


@pytest.mark.parametrize("word", ["join", "enter", "bet 20"])
async def test_someone_late_to_their_own_seat_has_the_full_time_again(open_house, word):
    house = await open_house(TENS)
    await begin(house, THREE)
    await play_hand(house, absent=["cy"])
    while bettor(house) == "cy":
        await play_hand(house, absent=["cy"])
    assert "You are in the tournament" in str((await house.send("cy", word)).text)
    while bettor(house) != "cy":
        await house.ask(bettor(house), "bet 20")
    assert house.view.call.seconds == 20
    while house.view.call:
        await house.ask(bettor(house), "bet 20")
    while house.awaited():
        await house.wait(3)
        await house.ask(house.awaited()[0], "stand")
    await play_out(house)
    assert places(house) == dict.fromkeys(THREE, (1, 4))


async def test_nobody_wins_by_leaving_before_the_other_has_had_a_turn(open_house):
    house = await open_house(TENS)
    await begin(house, ("ann", "bob"))
    first = bettor(house)
    await house.play(f"{first}: bet 20, {first}: leave")
    await house.play(f"{(second := bettor(house))}: bet 20")
    assert places(house) == {second: (1, 5), first: (2, 1)}
    house.books()


# Going out


async def test_a_place_is_told_once_latecomers_and_silent_entrants_cannot_change_it(open_house):
    house = await open_house(LOSING, reshuffle_below=0.99)
    await begin(house, TEN)
    silent = ["p8", "p9"]
    await play_hand(house, {"p0": "all"}, absent=silent)
    [out] = asides(house, "p0")
    assert "Your place follows" in out and "!solo deals you a private hand" in out
    await house.play("late: enter, p0: solo, p0: stand")
    for _ in range(3):
        await play_hand(house, absent=silent)
    assert asides(house, "p0") == [out]
    await play_hand(house, absent=["p9"])
    assert "in 10th place, with 1 point." in asides(house, "p0")[1]
    await play_hand(house, {"p1": "all"})
    assert "in 9th place, with 2 points." in asides(house, "p1")[0]
    await play_out(house)
    assert (places(house)["p0"], places(house)["p1"]) == ((10, 1), (9, 2))
    assert "p9" not in places(house) and "finished" not in await house.ask("p1", "balance")


async def test_a_crowd_that_goes_out_learns_its_places_at_its_next_commands(open_house):
    house = await open_house(TENS, reshuffle_below=0.9)
    names = [f"p{number}" for number in range(18)]
    await begin(house, names)
    while house.view.tournament.stage is not Stage.FINAL:
        await play_hand(house)
    assert not any(update.asides for update in house.updates)
    assert house.heard("If you are out, !tournament tells you your place") == 1
    await house.restart()
    assert "in 8th place, with 1 point." in await house.ask("p17", "tournament")
    assert "place" not in await house.ask("p17", "balance")
    await house.play("boss: admin tournament cancel")
    assert "place" not in await house.ask("p16", "balance")


@pytest.mark.parametrize("money", ["bank", "wallet"])
async def test_whoever_is_out_plays_privately_for_the_casinos_money(open_house, money):
    house = await open_house("TS TH TD TC 2D 2C 2H", plan=Plan((table(),), {"money": money}))
    await begin(house, THREE)
    await play_hand(house, {"ann": "all"})
    reply = await house.send("ann", "solo")
    assert reply.view.private and reply.view.season and house.view.in_tournament
    assert reply.view.unit.kind == {"bank": "chips", "wallet": "cash"}[money]


# The end


async def test_a_result_that_is_told_after_a_restart_has_the_final_stacks(open_house):
    house = await open_house("TS TH TC 9S 9H KC")
    await begin(house, ("ann", "bob"))
    for _ in range(2):
        name = bettor(house)
        await house.ask(name, "bet all" if name == "bob" else "bet 100")
    await house.ask(house.awaited()[0], "stand")
    house.post = lambda channel, news, report: None
    await house.ask(house.awaited()[0], "stand")
    del house.post
    assert not house.heard("wins the tournament")
    await house.restart()
    assert house.heard("ann wins the tournament! Final stacks: ann 900, bob 0. 1st ann (5 points)")
    assert len(house.view.last.seats) == 2


async def test_a_result_from_before_stacks_were_kept_is_told_without_them(open_house):
    house = await open_house(TENS)
    await begin(house, ("ann", "bob"))
    house.post = lambda channel, news, report: None
    await win_by_default(house, "bob")
    del house.post
    await house.stop()
    run_sql(house.path, "UPDATE placings SET stack = NULL")
    await house.start()
    assert house.heard("ann wins the tournament! 1st ann (5 points), 2nd bob (1 point).")


async def test_a_result_names_the_next_tournament(open_house):
    house = await open_house(TENS, tables=[table(), table("side", [SIDE])])
    await begin(house, ("ann", "bob"))
    await house.play("boss: admin tournament open 3h", SIDE)
    await win_by_default(house, "bob")
    assert re.search(r"(?s)wins the.*The next tournament starts on .*!enter", house.last())
