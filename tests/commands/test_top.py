"""The leaderboards, as text and as a sheet."""

from bot.api.replies import Leaderboard

WIN = "TS TH TD 9C"


async def test_those_still_playing_are_on_the_board_once(open_house):
    house = await open_house("TS TH TD TC 8S 9D")
    await house.play("ann: join, bob: join, ann: bet 10, bob: bet 20")
    assert (await house.ask("cy", "top")).endswith("\nNobody is ranked yet.")
    await house.play("ann: stand, bob: stand")
    top = await house.ask("cy", "top")
    assert top.splitlines()[1:] == ["1. ann +10 (seated)", "2. bob -20 (seated)"]


async def test_a_tie_across_pages_loses_nobody_and_me_finds_its_page(open_house):
    house = await open_house()
    for n in range(1, 13):
        await house.play(f"p{n}: bet 5, p{n}: stand, p{n}: quit")
    first, mine = [(await house.send("p12", line)).sheet for line in ("top", "top me")]
    rows = [*first.parts[0].rows, *mine.parts[0].rows]
    assert [(row.rank, row.name) for row in rows] == [(1, f"p{n}") for n in range(1, 13)]
    assert [row.name for row in rows if row.own] == ["p12"]
    assert [(s.pages.number, s.pages.more) for s in (first, mine)] == [(1, True), (2, False)]
    assert [str(note) for note in first.notes] == ["You: 1st, with 0"]


async def test_the_menu_lists_only_the_boards_that_the_casino_uses(open_house):
    house = await open_house(WIN)
    await house.play("ann: bet 5, ann: stand, ann: leave")

    async def listed():
        sheet = (await house.send("ann", "top")).sheet
        assert isinstance(sheet.parts[0], Leaderboard)
        return {option.offer.command for option in sheet.menus[0].options}

    assert {"top cash", "top challenge"}.isdisjoint(await listed())
    await house.ask("boss", "admin casino owned_tables anywhere")
    assert "top cash" in await listed()
