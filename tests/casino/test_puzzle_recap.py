"""The recap of a day's puzzle: what it says, when, where, and when there is none."""

import pytest

from bot.api.plan import Plan
from bot.casino.puzzle import results
from bot.render.puzzle_reasons import why
from tests.rigs.advice.service import AtTheService
from tests.rigs.house import DISCORD, LOBBY, MAIN, RESET, STYLE, table
from tests.rigs.puzzle import problems, right, solve

pytestmark = pytest.mark.usefixtures("one_puzzle")

HOUR, DAY = 3600, 24 * 3600
UNTIL_NINE = 21 * HOUR
"""The house's clock starts at noon."""
RECAP = "Yesterday's puzzle"


def recaps(house, channel=MAIN):
    return [line for line in house.said[channel] if line.startswith(RECAP)]


async def two_play(house, at=MAIN):
    await solve(house, "ann", "+++++", at)
    await solve(house, "bob", "+-+++", at)


async def test_it_comes_once_at_nine_with_scores_and_the_hand_that_most_missed(open_house):
    house = await open_house()
    for name, marks in [("cy", "+--++"), ("ann", "+++++"), ("bob", "+-+-+"), ("di", "+-+++")]:
        await solve(house, name, marks)
    await solve(house, "eve", "-")
    hardest = problems(house)[1]
    await house.wait(UNTIL_NINE - 1)
    assert recaps(house) == []
    await house.wait(1)
    await house.restart()
    await house.wait(3 * DAY)
    [(scores, hand)] = map(str.splitlines, recaps(house))
    assert scores == (
        "Yesterday's puzzle: 4 played · community streak 1 day · 5/5 ann · 4/5 di · 3/5 cy and bob"
    )
    assert hand.startswith(f"Hardest hand, missed by 3 of 4 · {STYLE.cards(hardest.hand)} (")
    assert hand.endswith(f"was {hardest.best}. {why(hardest)} !puzzle opens today's.")
    assert house.timers == 0


async def test_a_hand_that_cards_seen_decide_is_shown_with_them(open_house):
    house = await open_house()
    await solve(house, "ann", "-+++-")
    await solve(house, "bob", "-+++-")
    seen = STYLE.cards(problems(house)[4].seen)
    await house.wait(UNTIL_NINE)
    assert f"Cards already seen: {seen} · The best" in recaps(house)[0]


async def test_a_day_without_a_mistake_shows_no_hand(open_house):
    house = await open_house()
    await solve(house, "ann")
    await solve(house, "bob")
    await house.wait(UNTIL_NINE)
    assert recaps(house)[0].endswith("bob\nNobody missed a single hand. !puzzle opens today's.")


async def test_a_casino_where_fewer_than_two_finish_hears_nothing_and_has_no_timer(open_house):
    house = await open_house()
    for _ in range(3):
        await solve(house, "ann")
        await solve(house, "bob", "++++")
        assert house.timers == 0
        await house.wait(DAY)
    assert not house.heard("puzzle")
    assert "takes two players" in await house.refused("ann", "puzzle recap")


async def test_the_communitys_streak_is_kept_by_anybody_and_forgives_like_theirs(open_house):
    house = await open_house()
    for players in (2, 1, 2, 0, 2, 0, 2):
        for name in ("ann", "bob")[:players]:
            await solve(house, name)
        await house.wait(DAY)
    streaks = [line.split(" · ")[1].removeprefix("community streak ") for line in recaps(house)]
    assert streaks == ["1 day", "3 days", "4 days", "1 day"]


async def test_play_before_nine_neither_replaces_it_nor_gets_into_it(open_house):
    house = await open_house()
    await two_play(house)
    hardest = problems(house)[1]
    await house.wait(13 * HOUR)
    await solve(house, "cy", "-----")
    await solve(house, "di", "-----")
    await house.wait(8 * HOUR + DAY)
    first, second = recaps(house)
    assert "5/5 ann · 4/5 bob\n" in first and str(why(hardest)) in first
    assert "0/5 cy and di\n" in second


async def test_a_thousand_players_take_two_short_lines_and_thirty_names(open_house):
    house = await open_house()
    await solve(house, "ann")
    casino = house.directory.casino_of("irc:home")
    for number in range(999):
        player = casino.new_player(f"{number:030}", guest=False)
        marks = [hand < number % 6 for hand in range(5)]
        results.record(casino, player, casino.puzzle.day, problems(house), marks)
    await house.ask("ann", "puzzle")
    await house.wait(UNTIL_NINE)
    scores, _ = recaps(house)[0].splitlines()
    assert "1,000 played" in scores and len(scores.encode()) < 400
    assert "and 161 more · 4/5 166 players · 3/5 166 players · 2/5 167 players" in scores
    named = (await house.send("ann", "puzzle recap")).sheet.parts[0]
    assert "and 137 more\n4/5 166 players" in str(named)


@pytest.mark.parametrize(
    "removal", ["boss: admin ban cy", "boss: admin ban cy 3d", "cy: forget, cy: forget confirm"]
)
async def test_who_is_banned_or_forgotten_by_the_morning_is_left_out(open_house, removal):
    house = await open_house()
    await two_play(house)
    await solve(house, "cy", "++-++")
    await house.play(removal)
    await house.wait(UNTIL_NINE)
    assert "2 played · community streak 1 day · 5/5 ann · 4/5 bob\n" in recaps(house)[0]


async def test_two_records_of_one_person_are_not_two_players(open_house):
    house = await open_house()
    await two_play(house)
    await house.play("boss: admin merge bob ann")
    await house.wait(UNTIL_NINE)
    assert recaps(house) == []
    await house.refused("ann", "puzzle recap")


async def test_it_outlasts_the_end_of_a_season(open_house):
    house = await open_house()
    await two_play(house)
    await house.play(f"ann: bet 10, ann: stand, ann: quit, {RESET}")
    await house.wait(UNTIL_NINE)
    assert "5/5 ann · 4/5 bob" in recaps(house)[0]


# When


@pytest.mark.parametrize(
    ("down", "told"), [(DAY + 11 * HOUR, 1), (DAY + 12 * HOUR, 0), (9 * DAY, 0)]
)
async def test_after_downtime_only_yesterdays_is_told(open_house, down, told):
    house = await open_house()
    await two_play(house)
    await house.restart(down)
    assert (len(recaps(house)), house.timers) == (told, 0)


async def test_a_channel_that_was_away_for_days_gets_only_the_latest(open_house):
    house = await open_house(casino={"news_channel": LOBBY})
    house.service.disconnected(LOBBY)
    for _ in range(3):
        await two_play(house)
        await house.wait(DAY)
    assert len(house.directory.casino_of("irc:home").news.untold) == 1
    house.service.connected(LOBBY)
    await house.wait(1)
    assert [line.split(" · ")[1] for line in recaps(house, LOBBY)] == ["community streak 3 days"]


async def test_one_that_has_waited_past_its_day_is_dropped(open_house):
    house = await open_house()
    await two_play(house)
    house.service.disconnected(MAIN)
    await house.wait(2 * DAY)
    await house.restart()
    assert recaps(house) == [] == house.directory.casino_of("irc:home").news.untold


async def test_switching_the_puzzle_off_stops_it(open_house):
    house = await open_house()
    await two_play(house)
    await house.play("boss: admin casino puzzle off")
    assert house.timers == 0
    await house.wait(DAY)
    assert recaps(house) == []
    await house.refused("ann", "puzzle recap")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("UTC", "Pacific/Kiritimati"),
        ("UTC", "Pacific/Pago_Pago"),
        ("Pacific/Pago_Pago", "Pacific/Kiritimati"),
        ("Pacific/Kiritimati", "Pacific/Pago_Pago"),
    ],
)
@pytest.mark.parametrize("changed_after", [0, 16, 22])
async def test_no_change_of_zone_lets_anybody_answer_once_it_is_out(
    open_house, old, new, changed_after
):
    house = await open_house(casino={"time_zone": old})
    await two_play(house)
    answer, card = right(problems(house)[0]), (await house.send("cy", "puzzle")).puzzle
    for hour in range(72):
        if hour == changed_after:
            await house.ask("boss", f"admin casino time_zone {new}")
        if (await house.send("ann", "puzzle recap")).ok or recaps(house):
            assert "closed" in await house.refused("cy", answer, seen=card.serial)
        await house.wait(HOUR)
    assert len(recaps(house)) == 1


@pytest.mark.parametrize("asked", [False, True])
async def test_a_clock_that_is_set_back_does_not_reopen_its_puzzle(open_house, asked):
    house = await open_house()
    await two_play(house)
    await house.wait(13 * HOUR if asked else UNTIL_NINE)
    assert RECAP in (await house.ask("ann", "puzzle recap") if asked else recaps(house)[0])
    house.clock.error = -DAY + 10 * HOUR
    await house.restart()
    assert "set back" in await house.refused("cy", "puzzle")
    await house.wait(DAY)
    assert len(recaps(house)) == 1


# Where


async def test_without_a_channel_for_news_it_comes_with_the_next_result(open_house):
    house = await open_house(plan=Plan())
    await two_play(house, DISCORD)
    hardest = problems(house, DISCORD)[1]
    assert RECAP not in await house.ask("ann", "puzzle", DISCORD)
    await house.wait(DAY)
    assert not any(house.said.values()) and house.timers == 0
    assert RECAP not in str((await solve(house, "cy", "++++", DISCORD)).text)
    result = await solve(house, "cy", "+", DISCORD)
    assert "2 played · community streak 1 day\n5/5 ann\n4/5 bob" in str(result.text)
    assert "puzzle recap" in str(result.puzzle.notes[-1])  # IRC draws these, and has no buttons.
    assert str(why(hardest)) in await house.ask("cy", result.offers[-1].command, DISCORD)
    await house.wait(DAY)
    assert RECAP not in str((await solve(house, "cy", at=DISCORD)).text)


async def test_it_is_not_repeated_below_a_result_where_the_news_has_told_it(open_house):
    house = await open_house(tables=[table(channels=(MAIN, DISCORD))])
    await two_play(house)
    await house.wait(DAY)
    assert len(recaps(house)) == len(recaps(house, DISCORD)) == 1
    assert RECAP not in str((await solve(house, "cy")).text)


@pytest.mark.parametrize("name", ["recap", "recap, no table"])
@pytest.mark.parametrize("way", ["typed", "DM"])
async def test_its_advice_leads_on(dead_ends, name, way):
    commands = ["puzzle", "puzzle recap", "top puzzle", "top puzzles"]
    assert await dead_ends(AtTheService, name, "wallet", way, commands, depth=2) == []
