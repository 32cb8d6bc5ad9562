"""The daily puzzle as a game: one for all, one attempt each, and how members come across it."""

import asyncio
import shutil

import pytest

from bot.api.plan import Plan
from bot.coach import puzzles
from bot.coach.desk import CoachBusy
from bot.engine.moves import Move
from tests.rigs import tournaments
from tests.rigs.house import DISCORD, LOBBY, MAIN, RESET, SIDE, STYLE, table
from tests.rigs.puzzle import problems, right, solve, wrong
from tests.rigs.shoes import LOSE

HOUR, DAY = 3600, 24 * 3600
SLASH = {"at": DISCORD, "hidden": True}
OTHER_SERVER = "discord:20"


def offers(reply):
    return [offer.command for offer in reply.offers]


async def marks(house, name, at=MAIN):
    return (await house.send(name, "puzzle", at)).puzzle.marks


@pytest.fixture
def made(monkeypatch):
    """The seed of each puzzle that is made."""
    seeds, make = [], puzzles.make

    async def noting(coach, rules, seed, number):
        seeds.append(seed)
        return await make(coach, rules, seed, number)

    monkeypatch.setattr(puzzles, "make", noting)
    return seeds


# An attempt


async def test_five_answers_are_marked_and_explained_and_give_a_score(open_house):
    house = await open_house()
    first = await house.ask("ann", "puzzle")
    assert "Hand 1/5 (" in first
    assert first.endswith(" ".join(f"!puzzle {move}" for move in problems(house)[0].moves))
    one, two = problems(house)[:2]
    marked = await house.ask("ann", right(one))
    assert marked.startswith(f"Right: {one.best}. Average on a bet of 100: {one.best} ")
    assert all(f"{move} {round(100 * value):+d}" in marked for move, value in one.values.items())
    assert "Hand 2/5" in marked
    assert f", but {two.best}." in await house.ask("ann", wrong(two))
    result = (await solve(house, "ann", "+++")).text.render(STYLE)
    assert "4/5 ■□■■■ · 1-day streak\nThe next one comes in 12 hours.\n!puzzle share" in result
    assert "finished" in await house.refused("ann", right(one))
    assert "4/5" in await house.ask("ann", "puzzle")
    assert "not played" in await house.ask("bob", "balance")
    assert house.directory.realms["irc:home"].books.has_entries is False
    await house.wait(DAY)
    assert "5/5 ■■■■■ · 2-day streak" in str((await solve(house, "ann")).text)


async def test_an_answer_may_be_any_word_for_the_move(open_house):
    house = await open_house(casino={"language": "de"})
    await house.ask("ann", "puzzle")
    for said in ("S", "stay please", "Hit me!", "h", "karte"):
        reply = await house.send("ann", f"puzzle {said}")
        assert reply.puzzle.graded.chosen is (Move.STAND if said[0] in "Ss" else Move.HIT)


async def test_junk_and_a_move_that_is_not_on_offer_cost_nothing(open_house):
    house = await open_house()
    await house.ask("ann", "puzzle")
    for junk in ("dance", "bet 10", "insure", "admin reset", "hit bob with a trout", "🎉", "1e30"):
        assert "not a move" in await house.refused("ann", f"puzzle {junk}")
    assert "not on offer" in await house.refused("ann", "puzzle redeal")
    assert await marks(house, "ann") == (None,) * 5


async def test_a_typed_answer_counts_only_for_a_hand_that_was_shown(open_house):
    house = await open_house()
    assert (await house.ask("ann", "puzzle hit")).startswith("That is not counted")
    both = [house.service.handle(house.request("ann", "puzzle hit")) for _ in range(2)]
    first, second = await asyncio.gather(*both)
    assert (bool(first.puzzle.graded), second.puzzle.graded) == (True, None)
    assert (await marks(house, "ann")).index(None) == 1


async def test_after_a_restart_a_typed_answer_is_asked_for_again_and_then_counts(open_house):
    house = await open_house()
    await solve(house, "ann", "+")
    await house.restart()
    first, second = [await house.ask("ann", right(problems(house)[1])) for _ in range(2)]
    assert "Please answer again.\nHand 2/5" in first
    assert second.startswith("Right") and "Hand 3/5" in second


@pytest.mark.sqlite_only
async def test_a_button_from_before_a_restore_shows_the_hand_that_is_open(open_house, tmp_path):
    house = await open_house()
    await solve(house, "ann", "+")
    await house.stop()
    shutil.copy(house.path, tmp_path / "backup")
    await house.start()
    serial = (await solve(house, "ann", "++")).puzzle.serial
    await house.stop()
    shutil.copy(tmp_path / "backup", house.path)
    await house.start()
    reply = await house.ask("ann", "puzzle hit", seen=serial)
    assert "not counted" in reply and "Hand 2/5" in reply


async def test_a_button_answers_its_own_question_once(open_house):
    house = await open_house(tables=[table(channels=[DISCORD])])
    serial = (await house.send("ann", "puzzle", **SLASH)).puzzle.serial
    await house.restart()
    assert (await house.send("ann", "puzzle hit", seen=serial, **SLASH)).puzzle.graded
    again = await house.send("ann", "puzzle stand", seen=serial, **SLASH)
    assert ("already answered" in str(again.text), offers(again)) == (True, ["puzzle"])
    elsewhere = await house.refused("ann", "puzzle hit", OTHER_SERVER, seen=serial + 1, hidden=True)
    assert "another casino" in elsewhere
    assert (await marks(house, "ann", DISCORD)).index(None) == 1


@pytest.mark.parametrize("by_button", [False, True])
async def test_an_answer_after_midnight_is_refused_and_offers_todays(open_house, by_button):
    house = await open_house()
    serial = (await solve(house, "ann", "++")).puzzle.serial
    await house.wait(12 * HOUR)
    await house.ask("bob", "puzzle")
    for _ in range(2):
        late = await house.send("ann", "puzzle hit", seen=serial if by_button else None)
        assert (late.ok, "has closed" in str(late.text), offers(late)) == (False, True, ["puzzle"])
    assert await marks(house, "ann") == (None,) * 5


async def test_an_answer_saves_only_its_player(open_house):
    house = await open_house()
    await house.ask("ann", "puzzle")
    journal, saved = house.directory.runtime.journal, []
    take = journal.take
    journal.take = lambda: saved.append(journal.pending) or take()
    await solve(house, "ann", "++")
    assert [(len(each.players), each.casinos) for each in saved if each] == [(1, {})] * 2


# One puzzle for a casino


async def test_it_is_made_once_on_demand_and_kept_whatever_changes(open_house, made):
    house = await open_house(decks=2)
    await house.play("ann: bet 10, ann: stand, ann: leave, ann: help")
    await house.wait(2 * DAY)
    for said in ("puzzle recap", "puzzle share"):
        await house.refused("ann", said)
    assert made == []
    replies = await asyncio.gather(*(house.send(f"p{n}", "puzzle") for n in range(20)))
    assert all(reply.puzzle == replies[0].puzzle for reply in replies)
    await house.play("boss: admin set decks 8")
    await house.restart()
    assert (await house.send("bob", "puzzle")).puzzle == replies[0].puzzle
    assert "(2 decks, " in str(replies[0].text)
    assert len(made) == 1
    await house.wait(DAY)
    assert "(8 decks, " in await house.ask("bob", "puzzle")
    await house.ask("bob", "puzzle", DISCORD)
    assert len(set(made)) == 3


async def test_play_goes_on_while_it_is_made_and_a_busy_coach_loses_nothing(
    open_house, monkeypatch
):
    house, may_end = await open_house(casino={"money": "wallet"}), asyncio.Event()

    async def stuck(*_):
        await may_end.wait()
        raise CoachBusy

    with monkeypatch.context() as patch:
        patch.setattr(puzzles, "make", stuck)
        waiting = asyncio.create_task(house.refused("ann", "puzzle"))
        await house.play("bob: bet 10, bob: stand")
        may_end.set()
        assert "not ready yet" in await waiting
        await house.ask("boss", "admin casino money wallet", **SLASH)
        assert "1,100" in (bonus := await house.ask("ann", "daily", **SLASH))
        assert "not ready yet" in bonus
    assert "Hand 1/5" in await house.ask("ann", "puzzle")


async def test_in_a_dm_it_goes_on_in_the_casino_where_it_was_shown(open_house):
    house = await open_house(plan=Plan())
    serial = (await house.send("ann", "puzzle", DISCORD)).puzzle.serial
    await house.wait(60)
    await house.ask("ann", "puzzle", OTHER_SERVER)
    await house.ask("ann", "puzzle hit", DISCORD, private=True)
    await house.ask("ann", "puzzle hit", DISCORD, private=True, seen=serial)
    await house.ask("ann", "puzzle hit", DISCORD, private=True)
    answered = [(await marks(house, "ann", at)).index(None) for at in (DISCORD, OTHER_SERVER)]
    assert answered == [2, 1]
    assert "5/5" not in await house.ask("stranger", "puzzle", DISCORD, private=True)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_a_change_of_time_zone_gives_no_second_attempt(open_house, zone):
    house = await open_house()
    await solve(house, "ann", "-----")
    await house.ask("boss", f"admin casino time_zone {zone}")
    assert await marks(house, "ann") == (False,) * 5
    await house.wait(13 * HOUR)
    tomorrow = (await solve(house, "ann", "-")).puzzle
    await house.ask("boss", "admin casino time_zone Pacific/Honolulu")
    again = (await house.send("ann", "puzzle")).puzzle
    assert (again.day, again.marks) == (tomorrow.day, tomorrow.marks)


async def test_a_clock_set_back_reopens_no_day(open_house, made):
    house = await open_house()
    await solve(house, "ann")
    await solve(house, "bob")
    await house.wait(DAY)  # The recap is out, and nobody has begun the next puzzle.
    house.clock.error = -DAY
    assert "set back" in await house.refused("cy", "puzzle")
    house.clock.error = 0
    await house.wait(DAY)
    await house.ask("ann", "puzzle")
    house.clock.error = -DAY
    assert "set back" in await house.refused("ann", "puzzle")
    assert "puzzle" not in await house.refused("ann", "daily")


async def test_after_a_clock_that_was_far_ahead_the_hands_are_new(open_house, made):
    house = await open_house()
    await solve(house, "ann", "-")
    house.clock.error = 400 * DAY
    await solve(house, "ann", "-")
    house.clock.error = 0
    assert await marks(house, "ann") == (None,) * 5
    assert len(set(made)) == 3


# Beside a table


async def test_a_move_at_a_table_is_no_answer_nor_the_reverse(open_house):
    house = await open_house()
    await house.play("ann: puzzle, ann: solo 10, ann: puzzle hit")
    assert house.service.in_round("irc:home", "irc:home/account:ann")
    await house.play("ann: stand")
    await tournaments.begin(house, ["ann", "bob"])
    while not house.view.prompts:
        await house.ask(house.view.call.awaited[0].name, "bet 20")
    before = house.view
    await house.ask("ann", "puzzle stand")
    assert house.view == before
    while house.awaited():
        await house.ask(house.awaited()[0], "stand")
    await house.play("ann: leave, bob: help")
    assert (await marks(house, "ann")).index(None) == 2


async def test_an_attempt_outlasts_a_season(open_house):
    house = await open_house()
    await solve(house, "ann", "+-")
    await house.play(f"bob: bet 10, bob: stand, {RESET}")
    assert "4/5" in str((await solve(house, "ann", "+++")).text)


async def test_a_bare_move_without_cards_is_pointed_to_the_open_question(open_house):
    house, pointer = await open_house(), "If that was for the puzzle, say !puzzle stand."
    assert "puzzle" not in await house.refused("ann", "stand")
    await house.ask("ann", "puzzle")
    assert pointer in await house.refused("ann", "s")
    assert pointer in await house.refused("ann", "stand", private=True)
    assert [(await house.send("ann", "stand", LOBBY)).unheard for _ in range(2)] == [False, True]
    await house.play("ann: bet 10, ann: hit, ann: bet 10")
    assert "puzzle" not in await house.refused("ann", "redeal")
    await house.play("ann: stand")
    await solve(house, "ann")
    assert "puzzle" not in await house.refused("ann", "stand")


async def test_someone_who_is_banned_is_not_pointed_to_it(open_house):
    house = await open_house()
    await house.play("ann: puzzle, boss: admin ban ann")
    assert (await house.refused("ann", "stand", private=True)).startswith("You are banned")


async def test_it_follows_play_channels(open_house):
    house = await open_house(casino={"play_channels": SIDE})
    assert (await house.send("ann", "puzzle", LOBBY)).unheard
    await solve(house, "ann", "+", SIDE)
    await solve(house, "ann", "+", private=True)
    assert offers(await solve(house, "ann", "+++", LOBBY, hidden=True)) == ["top puzzle"]


# Sharing


async def test_a_finished_score_is_shared_in_a_channel(open_house):
    house = await open_house()
    await solve(house, "ann", "+-+")
    assert "Finish today's puzzle first" in await house.refused("ann", "puzzle share")
    serial = (await solve(house, "ann", "++")).puzzle.serial
    shared = await house.send("ann", "puzzle SHARE please")
    assert not shared.secret
    assert shared.text.render(STYLE) == (
        "Daily puzzle, 2027-03-10: 4/5 ■□■■■ · 1-day streak · !puzzle to try it"
    )
    await house.ask("ann", "puzzle share", LOBBY)
    assert "in the channel that should see it" in await house.ask(
        "ann", "puzzle share", private=True
    )
    await house.wait(DAY)
    await solve(house, "ann")
    assert "has closed" in await house.refused("ann", "puzzle share", seen=serial, hidden=True)
    assert "5/5" in await house.ask("ann", "puzzle share")


# Coming across it


@pytest.mark.parametrize("money", ["bank", "wallet"])
async def test_the_picker_s_daily_gives_any_bonus_and_the_puzzle(open_house, money):
    house = await open_house(plan=Plan((), {"money": money}))
    first, second = [(await house.send("ann", "daily", **SLASH)).puzzle for _ in range(2)]
    assert first.now == second.now
    if money == "bank":
        assert (first.above, second.above) == (None, None)
    else:
        assert "1,100" in str(first.above)
        assert "claimed" in str(second.above)
    await solve(house, "ann", **SLASH)
    assert (await house.send("ann", "daily", **SLASH)).puzzle.now.streak == 1


@pytest.mark.parametrize("money", ["bank", "wallet"])
async def test_a_typed_daily_and_help_point_to_it_until_it_is_played(open_house, made, money):
    house = await open_house(casino={"money": money})
    for said, how in (("daily", {}), ("daily", {"private": True}), ("help", {})):
        reply = await house.send("ann", said, **how)
        assert reply.text.render(STYLE).endswith("Today's puzzle is waiting: !puzzle.")
        assert (reply.puzzle, offers(reply)[-1]) == (None, "puzzle")
    assert made == []
    await solve(house, "ann")
    for said in ("daily", "help"):
        assert "is waiting" not in str((await house.send("ann", said)).text)


async def test_a_regular_hears_of_it_once_a_week_until_they_have_tried_it(open_house):
    house = await open_house()

    async def hears_of_it_after(rounds):
        await house.play(", ".join(["ann: bet 10, ann: stand"] * rounds))
        return "Today's puzzle is waiting" in await house.ask("ann", "leave")

    assert [await hears_of_it_after(rounds) for rounds in (9, 1, 1)] == [False, True, False]
    await house.wait(8 * DAY)
    assert await hears_of_it_after(1)
    await house.ask("ann", "puzzle")
    await house.wait(8 * DAY)
    assert not await hears_of_it_after(1)


async def test_someone_broke_with_the_bonus_claimed_is_offered_it(open_house):
    house = await open_house(LOSE, casino={"money": "wallet", "start_cash": "0"})
    assert offers(await house.send("ann", "bet 10")) == ["daily"]
    assert "today's !puzzle" in await house.play("ann: daily, ann: bet 100, ann: stand")
    assert offers(await house.send("ann", "bet 10")) == ["puzzle"]
    await solve(house, "ann")
    assert offers(await house.send("ann", "bet 10")) == []


async def test_switched_off_it_is_mentioned_nowhere(open_house, made):
    casino = {"money": "wallet", "start_cash": "0"}
    house = await open_house(LOSE, tables=[table(channels=[DISCORD])], casino=casino)
    serial = (await house.send("ann", "puzzle", **SLASH)).puzzle.serial
    await house.ask("boss", "admin casino puzzle false", **SLASH)
    for said in ("daily", "bet 100", "stand", "stand", "bet 10", "daily", "help", "help coach"):
        reply = await house.send("ann", said, **SLASH)
        assert (reply.puzzle, "puzzle" in f"{reply.text} {offers(reply)}") == (None, False)
    assert house.heard("too little to bet", DISCORD) and not house.heard("!puzzle", DISCORD)
    for said in ("puzzle", "puzzle hit", "puzzle share"):
        assert "has no daily puzzle" in await house.refused("ann", said, seen=serial, **SLASH)
    await house.ask("boss", "admin casino puzzle true", **SLASH)
    assert (await house.send("ann", "puzzle hit", seen=serial, **SLASH)).puzzle.graded
    assert len(made) == 1
