"""`forget` reaches every place that holds a name or an id."""

import pytest

from bot.api.plan import Plan
from tests.rigs.house import DISCORD, LOBBY, RESET, SIDE
from tests.rigs.shoes import LOSE
from tests.rigs.stores import on_disk
from tests.rigs.tournaments import begin, win_by_default


async def forget(house, name, *where):
    for text in ("forget", "forget confirm"):
        await house.ask(name, text, *where, private=True)


async def test_after_a_crowd_a_private_hand_a_tournament_and_a_title(open_house):
    house = await open_house(seats=20, casino={"season_winner": "league"})
    crowd = ["zelda", *(f"p{number}" for number in range(8))]
    for move in ("join", "bet 10", "stand", "quit"):
        for name in crowd:
            await house.send(name, move)
    await house.play("zelda: solo 10, zelda: stand, zelda: leave", LOBBY)
    await begin(house, ("zelda", "bob"))
    await win_by_default(house, "bob")
    await house.play(RESET)
    assert house.heard("1. zelda")
    await forget(house, "zelda")
    assert b"bob" in on_disk(house.path) and b"zelda" not in on_disk(house.path)


@pytest.mark.parametrize("then", ["is banned", "has served it", "is let back"])
async def test_after_a_ban_of_someone_who_had_never_played(open_house, then):
    house = await open_house(casino={"log_channel": "irc:home/#unreached"})
    await house.play("boss: admin ban account:zelda 1h, boss: admin ban account:zeldas")
    if then == "has served it":
        await house.wait(3601)
    if then == "is let back":
        await house.play("boss: admin unban account:zelda")
    if then != "is banned":
        await house.play("zelda: join, zelda: quit")
    await forget(house, "zelda")
    assert b"zelda" not in on_disk(house.path).replace(b"zeldas", b"")
    acts = await house.ask("boss", "admin audit")
    assert "admin ban #2 1h" in acts and "account:zeldas" in acts
    await house.restart()
    assert (await house.send("zelda", "join")).ok == (then != "is banned")


async def test_in_a_casino_of_ones_own(open_house):
    house = await open_house(LOSE, plan=Plan())
    for text in ("solo 10", "stand", "leave"):
        await house.ask("zelda", text, DISCORD, private=True)
    await forget(house, "zelda", DISCORD)
    assert b"zelda" not in on_disk(house.path)
    await house.restart()
    for text in ("solo 25", "stand"):
        await house.ask("zelda", text, DISCORD, private=True)
    assert house.books()["zelda"]["score"] == "-25.00"


async def test_a_banned_owner_can_clear_the_way(open_house):
    house = await open_house(casino={"owned_tables": SIDE})
    await house.play("zelda: own open 800, boss: admin ban zelda", SIDE)
    assert "withdraw its bank" in await house.refused("zelda", "forget", private=True)
    assert "1,000" in await house.ask("zelda", "own withdraw all", private=True)
    await forget(house, "zelda")
    assert b"zelda" not in on_disk(house.path)


async def test_after_a_merge_into_a_forgotten_record(open_house):
    house = await open_house()
    await house.play("ann: join, ann: quit, zelda: join, zelda: quit")
    await forget(house, "ann")
    await house.play("boss: admin merge zelda #1")
    await forget(house, "zelda")
    assert b"zelda" not in on_disk(house.path)


async def test_after_a_forgotten_record_is_merged_in_and_parted_again(open_house):
    house = await open_house()
    await house.play("ann: join, ann: quit, zelda: join, zelda: quit")
    await forget(house, "ann")
    assert "of  is" not in await house.ask("boss", "admin merge #1 zelda")
    await house.play("boss: admin unlink zelda forgotten")
    await forget(house, "zelda")
    assert b"zelda" not in on_disk(house.path)
