"""The daily puzzle's boards, and the results that they are read from."""

import io

import pytest

from bot.api.replies import Leaderboard
from bot.tools.export import export
from bot.tools.purge import purge
from tests.persistence.make_fixture import dump_of
from tests.rigs.house import RESET
from tests.rigs.puzzle import solve
from tests.rigs.stores import run_sql, select

pytestmark = pytest.mark.usefixtures("one_puzzle")

DAY = 24 * 3600


def exported(path):
    export(path, "puzzles", "csv", out := io.StringIO())
    return out.getvalue().splitlines()


@pytest.fixture
async def house(open_house):
    """Two days of play, of which the second is today."""
    house = await open_house()
    await solve(house, "ann", "+++++")
    await solve(house, "cy", "+----")
    await house.wait(DAY)
    for name, marks in [("ann", "++---"), ("bob", "++++-"), ("cy", "-++++")]:
        await solve(house, name, marks)
    return house


async def test_it_has_today_and_the_season_with_ties_and_no_medal(house):
    await solve(house, "di", "++++")
    await house.restart()
    assert await house.ask("ann", "top puzzle") == (
        "Today's puzzle · Right answers today, just for fun\n"
        "1. cy 4/5\n1. bob 4/5\n3. ann 2/5\n"
        "This season: 1. ann 7 right · 2. cy 5 right · 3. bob 4 right"
    )
    assert "\n1. ann 7 right\n2. cy 5 right\n3. bob 4" in await house.ask("ann", "top puzzles")
    parts = (await house.send("ann", "top puzzle")).sheet.parts
    assert [(type(part), part.medals) for part in parts] == [(Leaderboard, False)] * 2


async def test_it_counts_for_no_season_and_starts_again_with_one(house):
    assert "Nobody is ranked" in await house.ask("ann", "top")
    await house.play(f"di: bet 10, di: stand, {RESET}")
    assert not house.heard("1. ann")
    assert "Nobody is ranked" in await house.ask("ann", "top puzzles")
    assert "1. bob 4/5" in await house.ask("ann", "top puzzle")


@pytest.mark.parametrize("board", ["puzzle", "puzzles"])
async def test_an_empty_board_offers_the_puzzle_unless_that_is_off(open_house, board):
    house = await open_house()
    reply = await house.send("ann", f"top {board}")
    assert "Nobody is ranked yet.\nToday's puzzle is waiting" in str(reply.text)
    assert (await house.send("ann", reply.sheet.links[0].offer.command)).puzzle
    await house.play("boss: admin casino puzzle off")
    assert "no daily puzzle" in await house.refused("ann", f"top {board}")
    [menu] = (await house.send("ann", "top")).sheet.menus
    assert not any("puzzle" in option.offer.command for option in menu.options)


async def test_a_reader_far_down_gets_their_own_row_and_page(open_house):
    house = await open_house()
    for number in range(11):
        await solve(house, f"p{number}")
    await solve(house, "ann", "+----")
    first = await house.send("ann", "top puzzle")
    assert str(first.text).endswith(" · 12. ann 1 right\nYou: 12th, with 1/5")
    assert first.sheet.pages.more
    assert "fun\n1. p10 5/5\n12. ann 1/5\n" in await house.ask("ann", "top puzzle 2")
    assert (await house.send("ann", "top puzzles me")).sheet.parts[0].rows[-1].own


@pytest.mark.parametrize(
    "removal",
    [
        "boss: admin ban cy",
        "boss: admin ban cy 1h",
        "boss: admin disqualify cy",
        "cy: forget, cy: forget confirm",
    ],
)
async def test_the_banned_struck_and_forgotten_are_left_out(house, removal):
    await house.play(removal)
    board = await house.ask("ann", "top puzzle")
    assert board.endswith("1. bob 4/5\n2. ann 2/5\nThis season: 1. ann 7 right · 2. bob 4 right")


async def test_guests_are_marked_and_follow_the_setting_for_ranks(house):
    await solve(house, "gus", identity="irc:home/guest:gus!g@home", guest=True)
    assert "1. gus 5/5 (guest)" in await house.ask("ann", "top puzzle")
    await house.play("boss: admin casino rank_guests off")
    assert "gus" not in await house.ask("ann", "top puzzle")


async def test_a_merge_counts_each_day_once(house):
    await house.play("boss: admin merge ann bob")
    assert await house.ask("bob", "top puzzles") == (
        "The season's puzzles · Right answers this season, just for fun\n"
        "1. bob 9 right\n2. cy 5 right"
    )
    assert (await house.send("bob", "puzzle")).puzzle.marks.count(True) == 4


async def test_results_are_exported_and_purged(house, tmp_path):
    header, *rows = exported(house.path)
    assert (header, len(rows)) == ("casino,day,player,name,score", 5)
    assert rows[:2] == ["home,2027-03-10,1,ann,5", "home,2027-03-10,2,cy,1"]
    run_sql(tmp_path / "old.db", dump_of(3).read_text(encoding="utf-8"))
    assert exported(tmp_path / "old.db") == [header]
    await house.play("boss: admin close")
    await house.stop()
    await purge(house.path, ["irc:home"], confirmed=True)
    assert select(house.path, "SELECT count(*) FROM puzzle_results") == [(0,)]


@pytest.mark.parametrize("money", ["bank", "wallet"])
async def test_finishing_keeps_the_one_streak_in_either_money(open_house, money):
    house = await open_house(casino={"money": money})
    await solve(house, "ann", "-----")
    await house.wait(DAY)
    await solve(house, "ann", "++++")
    await house.wait(DAY)
    result = await solve(house, "ann")
    assert result.puzzle.now.streak == 2 and "You missed a day" in str(result.text)
    assert "Daily streak: 2 days" in await house.refused("ann", "stats")


async def test_the_bonus_follows_a_streak_that_the_puzzle_has_kept(open_house):
    house = await open_house(casino={"money": "wallet"})
    await solve(house, "ann")
    assert "tomorrow for 110" in await house.ask("ann", "daily")
    for _ in range(2):
        await house.wait(DAY)
        await solve(house, "ann")
    assert "You claim 120 " in await house.ask("ann", "daily")
