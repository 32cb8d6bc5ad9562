"""What `tournament` shows, withdrawing by it, and who is pinged in a final."""

from bot.api.views.updates import Reason
from tests.rigs.house import SIDE, table
from tests.rigs.shoes import WIN
from tests.rigs.tournaments import begin, play_hand


async def test_the_sheet_has_the_leaders_and_the_reader(open_house):
    house = await open_house(WIN)
    names = [f"p{number}" for number in range(25)]
    await begin(house, names)
    await play_hand(house, {name: 500 - 10 * number for number, name in enumerate(names)})
    sheet = (await house.send("p24", "tournament")).sheet
    assert str(sheet.subtitle) == "Qualifier, hand 2 of 10 · 25 of 25 are still in"
    [board] = sheet.parts
    assert [row.rank for row in board.rows] == [*range(1, 21), 25]
    assert [row.name for row in board.rows if row.own] == ["p24"]
    assert [row.rank for row in board.rows if not row.marks] == [*range(1, 8)]


async def test_an_entrant_who_is_waited_for_withdraws_and_keeps_their_hand(open_house):
    house = await open_house(WIN, tables=[table(), table("side", [SIDE])])
    await house.play("ann: bet 10", SIDE)
    await begin(house, ("ann", "bob", "cy"))
    assert house.view.call is None
    assert "no way back in" in await house.ask("ann", "tournament withdraw", SIDE)
    assert house.view.tournament.left == 3
    await house.ask("ann", "tournament withdraw confirm", SIDE)
    assert house.view.tournament.left == 2 and house.view.bettor
    assert "not in a tournament" in await house.refused("ann", "tournament withdraw")
    await house.play("ann: stand", SIDE)


async def test_finalists_are_pinged_for_their_bet_unless_their_bell_is_off(open_house):
    house = await open_house(WIN)
    await house.play("bob: bell off")
    await begin(house, ("ann", "bob"))
    await play_hand(house)
    pings = [ping for update in house.updates for ping in update.pings]
    turns = {(ping.person.name, str(ping.text)) for ping in pings if ping.reason is Reason.TURN}
    assert turns == {("ann", "it's your turn to bet."), ("ann", "it's your turn.")}
