import io
import json
import re

import pytest

from bot.api.plan import Plan
from bot.engine.contest import Stage
from bot.tools.export import export
from bot.tools.replay import replay
from tests.rigs.house import DISCORD, MAIN, RESET, SIDE, table
from tests.rigs.shoes import WIN
from tests.rigs.tournaments import begin, play_hand, play_out, win_by_default

TENS = "TS TH TD TC"
"""Every hand is a push."""
THREE = ("ann", "bob", "cy")
TEN = [f"p{number}" for number in range(10)]


def exported(house, what="tournaments"):
    out = io.StringIO()
    export(house.path, what, "json", out)
    return json.loads(out.getvalue())


def bettor(house):
    [person] = house.view.call.awaited
    return person.name


async def test_ordinary_play_stops_for_it_and_comes_back(open_house):
    house = await open_house(WIN, reshuffle_below=0.9)
    await house.play("di: bet 10, boss: admin tournament open, ann: enter, bob: enter")
    assert "in 10 minutes, with 2 entrants" in await house.ask("cy", "tournament")
    await house.play("boss: admin tournament start")
    assert house.awaited() == ["di"]
    await house.play("di: stand")
    assert sorted(house.seated()) == ["ann", "bob"] and house.heard(
        "ann: the tournament is starting"
    )
    assert "A tournament is being played" in await house.refused("di", "bet 20")
    assert "takes no latecomers" in await house.refused("di", "enter")
    await house.refused("ann", "hint")
    await house.play("boss: admin set max_bet 50")
    await play_out(house, {"ann": 30})
    assert (house.view.rules.max_bet, house.seated()) == (5000, [])
    scores = {name: player["score"] for name, player in house.books().items()}
    assert scores == {"di": "10.00", "boss": "0.00", "ann": "0.00", "bob": "0.00"}
    await house.play("ann: bet 10")


async def test_the_button_moves_and_bets_and_play_follow_it(open_house):
    house = await open_house(TENS)
    await begin(house, THREE)
    orders = []
    for _ in range(4):
        order = []
        for _ in THREE:
            order.append(name := bettor(house))
            for other in set(THREE) - set(order):
                assert f"waiting for {name}" in await house.refused(other, "bet 20")
            await house.ask(name, "bet 20")
            await house.refused(name, "bet 30")
        for name in order:
            await house.ask(name, "stand")
        orders.append(order)
    first = orders[0]
    assert orders == [first, first[1:] + first[:1], first[2:] + first[:2], first]
    for line in exported(house, "history"):
        assert [s["hands"] for s in replay(line)["seats"]] == [s["hands"] for s in line["seats"]]


async def test_a_secret_bet_is_shown_nowhere_until_it_is_settled(open_house, caplog):
    caplog.set_level("DEBUG", "bot")
    house = await open_house("5S 5H 9C 6D 6C AS TD TH")
    await begin(house, ("ann", "bob"))
    first = bettor(house)
    [second] = {"ann", "bob"} - {first}
    assert "Everyone has seen" in await house.refused(first, "bet 70 secret")
    house.updates.clear()
    reply = await house.send(first, "bet 570 secret", hidden=True)
    assert reply.secret and "570 in secret" in str(reply.text)
    await house.restart()
    await house.ask(second, "bet 20")
    await house.play(f"{first}: insure, {second}: decline")
    seen = [await house.ask(second, text) for text in ("tournament", "top live", "who")]
    seen += [await house.ask("boss", "admin audit"), await house.ask(second, "table", private=True)]
    assert "double" in house.view.prompts[0].moves
    assert "not have the chips" in await house.refused(first, "double")
    seen.append(await house.ask(first, "balance"))
    assert "You have 1,000 tournament chips" in seen[-1]
    await house.play(f"{first}: hit")
    shown = "".join(seen + house.said[MAIN]) + repr([u.view for u in house.updates]) + caplog.text
    shown = re.sub(r"\d{9,}|[0-9a-f]{12,}|/\S+", "", shown)  # times, hashes and paths
    for leak in ("570", "430", "285", "145"):
        assert leak not in shown
    await house.play(f"{second}: hit")
    assert house.heard(f"{first} wins 285 (+570, insurance -285), has 1,285")
    assert "You have 1,285 tournament chips" in await house.ask(first, "balance")
    await house.ask(second, "bet 20")
    assert "one secret bet" in await house.refused(first, "bet 20 secret", hidden=True)
    await house.ask(first, "bet 40", private=True)
    assert house.heard(f"{first} bets 40")


async def test_a_bet_sent_privately_is_the_secret_one(open_house):
    house = await open_house(TENS)
    await begin(house, THREE)
    assert "in secret" in await house.ask(name := bettor(house), "bet 200", private=True)
    assert house.heard(f"{name} bets in secret") and not house.heard("200")


async def test_a_qualifier_with_absentees_and_a_tie_for_the_final(open_house):
    house = await open_house(TENS, reshuffle_below=0.9)
    await begin(house, [*TEN, "gone"])
    await house.play("p0: bet 500")
    await house.wait(2)
    assert (house.view.crowd.bets, house.view.crowd.staked) == (1, 0)
    await house.play(", ".join(f"{name}: bet 20" for name in TEN))
    await house.wait(20)
    for _ in range(5):
        await play_hand(house, absent=["gone"])
    assert house.heard("gone is out, after five hands without a word")
    for _ in range(5):
        await play_hand(house)
    assert house.view.tournament.stage is Stage.FINAL and sorted(house.seated()) == TEN[:7]
    await play_out(house)
    assert house.heard("share the tournament!")
    places = {row["name"]: (row["place"], row["points"]) for row in exported(house)}
    assert places == {
        **dict.fromkeys(TEN[:7], (1, 7)),
        **dict.fromkeys(TEN[7:], (8, 1)),
    }


@pytest.mark.sqlite_only
async def test_a_file_exports_tied_players_in_the_order_in_which_they_entered(open_house):
    house = await open_house(TENS, reshuffle_below=0.9)
    await house.play("ann: join, ann: leave")
    await begin(house, ("bob", "ann"))
    await play_out(house)
    assert [(row["place"], row["name"]) for row in exported(house)] == [(1, "bob"), (1, "ann")]


async def test_value_lost_breaks_a_tie(open_house):
    """Against a dealer's 20, every 12 is lost, whether it stands or draws a ten."""
    house = await open_house("TS TH 2D TC TD", reshuffle_below=0.99)
    await begin(house, TEN[:8])
    for _ in range(10):
        for text in ("bet 20", "hit"):
            for name in TEN[:8]:
                await house.ask(name, "stand" if (name, text) == ("p2", "hit") else text)
    assert sorted(house.seated()) == [name for name in TEN[:8] if name != "p2"]


async def test_someone_banned_is_not_called_back_to_make_up_a_final(open_house):
    house = await open_house("TS TH 2D TC", reshuffle_below=0.99)
    await begin(house, TEN[:8])
    await play_hand(house, dict.fromkeys(TEN[:6], "all"))
    await house.play(", ".join(f"boss: admin ban {name}" for name in TEN[:6]) + ", p6: leave")
    assert house.heard("p7 wins the tournament") and house.seated() == []


async def test_an_entrant_finishes_a_hand_elsewhere_first(open_house):
    house = await open_house(WIN, tables=[table(), table("side", [SIDE])])
    await house.play("ann: bet 10", SIDE)
    await house.play("bob: solo 10")
    await begin(house, (*THREE, "di"))
    assert sorted(house.seated()) == ["cy", "di"] and house.view.call is None
    await house.play("ann: stand", SIDE)
    assert "ann" in house.seated() and house.books()["ann"]["bank"] == "10.00"
    await house.wait(90)
    assert house.heard("bob has withdrawn") and house.view.call
    await house.play("bob: stand")
    assert "playing in a tournament" in await house.refused("ann", "solo")
    assert "playing in a tournament" in await house.refused("ann", "watch")


@pytest.mark.parametrize("how", ["{}: leave", "boss: admin kick {}", "boss: admin ban {}"])
async def test_the_last_one_left_wins(open_house, how):
    house = await open_house(TENS)
    await begin(house, THREE)
    await play_hand(house)
    await house.play(how.format("bob"))
    await play_hand(house)
    await house.play(how.format("ann"))
    assert house.heard("cy wins the tournament!")
    assert house.heard("1st cy (6 points), 2nd ann (2 points), 3rd bob")


async def test_sign_up(open_house):
    house = await open_house(plan=Plan((table(channels=[MAIN, DISCORD]),), {"rank_guests": "no"}))
    assert "No tournament is planned" in await house.refused("ann", "enter")
    assert "such as 20:00" in await house.refused("boss", "admin tournament open soonish")
    await house.play("boss: admin tournament open 30m, ann: enter, bob: enter, bob: leave")
    assert "already entered" in await house.refused("ann", "enter")
    assert "may be ranked" in await house.refused("cy", "enter", guest=True)
    await house.wait(1800)
    assert house.heard("it needs two entrants") and house.view.tournament is None
    assert house.timers == 0 and exported(house) == []


@pytest.mark.parametrize(("down", "goes_on"), [(3500, True), (3700, False)])
async def test_it_waits_an_hour_for_a_bot_that_is_down(open_house, down, goes_on):
    house = await open_house(TENS)
    await begin(house, THREE)
    for _ in THREE:
        await house.ask(bettor(house), "bet 100")
    await house.restart(down=down)
    assert bool(house.awaited()) == goes_on != bool(house.heard("could not go on for an hour"))
    house.books()


async def test_it_waits_an_hour_for_a_channel_that_is_cut_off(open_house):
    house = await open_house(TENS)
    await begin(house, THREE)
    for seconds, seated in ((3500, 3), (3700, 0)):
        house.service.disconnected(MAIN)
        await house.wait(seconds)
        house.service.connected(MAIN)
        await house.service.quiet()
        assert len(house.seated()) == seated


async def test_it_delays_a_seasons_end_and_its_league_can_name_the_champion(open_house):
    plan = Plan((table(), table("side", [SIDE])), {"season_winner": "league"})
    house = await open_house(WIN, plan=plan)
    for _ in range(6):
        await begin(house, ("ann", "bob"))
        await win_by_default(house, "bob")
    assert "ann 25 points" in await house.ask("bob", "top league")
    await begin(house, ("ann", "bob"))
    await house.play(RESET)
    await house.play("cy: bet 10, cy: stand", SIDE)
    assert "Season 1" in await house.ask("cy", "season")
    await win_by_default(house, "ann")
    assert "Season 2" in await house.ask("cy", "season")
    assert house.heard("ann 25 points") and "ann" not in await house.ask("bob", "top league")


async def test_weekly_and_members_tournaments(open_house):
    house = await open_house(TENS)
    assert "Only admins" in await house.refused("ann", "tournament open")
    await house.play("boss: admin casino member_tournaments on, cy: join")
    assert "Others are playing" in await house.refused("ann", "tournament open")
    await house.play("cy: quit, ann: tournament open, ann: enter, bob: enter")
    await house.wait(600)
    await win_by_default(house, "bob")
    assert [row["points"] for row in exported(house)] == [0, 0]
    await house.ask("boss", "admin casino tournament_times Friday 8pm, sun 18:30")
    await house.wait(14 * 24 * 3600)
    assert house.heard("for league points") == 1 and not house.heard("it needs two entrants")


async def test_a_season_without_a_tournament_goes_to_the_best_score(open_house):
    house = await open_house(WIN)
    await house.play("ann: bet 10, ann: stand, boss: admin casino season_winner league")
    await house.play(RESET)
    assert house.heard("ann +10") and not house.heard("no winner")


async def test_an_onlooker_is_not_told_to_take_a_seat(open_house):
    house = await open_house(TENS)
    await begin(house, ("ann", "bob"))
    for move in ("hit", "decline", "sitout", "bet 20"):
        assert "A tournament is being played here" in await house.refused("cy", move)


async def test_every_look_at_a_league_season_names_the_same_champion(open_house):
    house = await open_house(WIN, plan=Plan((table(),), {"season_winner": "league"}))
    await house.play("bob: bet 10, bob: stand, bob: leave")
    await begin(house, ("ann", "bob"))
    await win_by_default(house, "bob")
    for command in ("top", "season"):
        assert "1. ann 5 points" in await house.ask("bob", command)
    assert "1. bob +10" in await house.ask("bob", "top season")
    await house.play(RESET)
    past = await house.ask("bob", "season 1")
    assert "1. ann 5 points" in past and "1st place" not in past
    assert "ann 5 points" in await house.ask("bob", "season hall")


async def test_a_merge_of_two_entrants_counts_only_the_better_place(open_house):
    house = await open_house()
    await begin(house, ("ann", "bob"))
    await win_by_default(house, "bob")
    await house.play("boss: admin merge bob ann")
    assert "ann 5 points" in await house.ask("ann", "top league")
