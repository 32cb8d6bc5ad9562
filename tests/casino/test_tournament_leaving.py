"""Nobody loses an entry or a place without meaning to, or without being told."""

import pytest

from tests.rigs.house import MAIN, SIDE, table
from tests.rigs.tournaments import begin, play_hand

THREE = ("ann", "bob", "cy")


async def test_leaving_a_running_tournament_is_called_withdrawing(open_house):
    house = await open_house()
    await begin(house, THREE)
    assert "withdrawn from the tournament" in await house.ask("ann", "leave")
    assert "nobody enters twice" in await house.refused("ann", "enter")
    assert "withdraw" not in await house.refused("ann", "forget")


async def test_leaving_during_a_hand_says_what_follows(open_house):
    house = await open_house()
    await begin(house, THREE)
    for _ in THREE:
        await house.ask(house.view.bettor.person.name, "bet 20")
    assert "out of the tournament" in await house.ask("ann", "leave")


@pytest.mark.parametrize("at", [MAIN, SIDE])
@pytest.mark.parametrize("word", ["leave", "quit", "cash out"])
async def test_someone_whom_the_start_took_from_a_seat_is_asked_first(open_house, word, at):
    house = await open_house(tables=[table(), table("side", [SIDE])])
    await house.play("ann: join", at)
    await begin(house, THREE)
    assert "no way back in" in await house.ask("ann", word, at)
    await play_hand(house)
    assert "ann" in house.seated()
    assert "You have withdrawn" in await house.ask("ann", word, at)


async def test_leaving_ordinary_play_keeps_an_entry_and_says_so(open_house):
    house = await open_house(gather_seconds=5)
    await house.play("boss: admin tournament open, ann: enter, ann: bet 10, bob: bet 10")
    await house.wait(5)
    assert "still entered" in await house.ask("ann", "leave")
    await house.play("bob: stand")
    assert "still entered" in await house.ask("ann", "quit")
    assert "!enter signs you up again" in await house.ask("ann", "quit")


async def test_an_entrant_who_was_just_kicked_is_left_out_in_the_open(open_house):
    house = await open_house()
    await house.play("boss: admin tournament open, ann: enter, bob: enter, cy: enter, cy: join")
    await house.play("boss: admin kick cy, boss: admin tournament start")
    assert house.heard("cy has withdrawn")
    assert "This removes your name" in await house.ask("cy", "forget")
