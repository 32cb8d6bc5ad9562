"""A gift that nobody saw is told to its recipient once, at their next command."""

import pytest

from tests.rigs.house import LOBBY
from tests.rigs.shoes import WIN


@pytest.fixture
async def house(open_house):
    house = await open_house(WIN, casino={"money": "wallet"})
    await house.play("ann: daily, bob: daily")
    return house


async def test_a_gift_in_private_is_told_once_also_after_a_restart(house):
    await house.ask("ann", "give bob 25", private=True)
    await house.restart()
    assert "ann gave you 25 cash." in await house.ask("bob", "bet 10")
    assert "gave you" not in await house.ask("bob", "balance")


async def test_a_gift_that_the_channel_saw_is_not_told_again(house):
    await house.ask("ann", "give bob 25")
    assert "gave you" not in await house.ask("bob", "balance")


async def test_a_gift_between_private_hands_is_answered_in_private_and_so_is_told(house):
    await house.play("ann: solo 10, ann: stand", LOBBY)
    assert (await house.send("ann", "give bob 25", LOBBY)).secret
    assert "ann gave you 25 cash." in await house.ask("bob", "balance")


async def test_a_refused_command_leaves_it_for_the_next(house):
    await house.ask("ann", "give bob 25", private=True)
    assert "gave you" not in await house.refused("bob", "give ann nothing")
    assert (await house.ask("bob", "balance")).endswith("\nann gave you 25 cash.")


async def test_it_holds_no_name_of_a_forgotten_giver(house):
    await house.ask("ann", "give bob 25", private=True)
    await house.play("ann: forget, ann: forget confirm")
    told = await house.ask("bob", "balance")
    assert "gave you 25 cash" in told and "ann" not in told


async def test_it_follows_a_merge(house):
    await house.play("cy: daily")
    await house.ask("ann", "give bob 25", private=True)
    await house.play("boss: admin merge bob cy")
    assert "ann gave you 25 cash." in await house.ask("bob", "balance")


async def test_many_small_gifts_neither_flood_a_reply_nor_push_out_a_prize(house):
    await house.play("boss: admin casino season_prizes 500, bob: bet 10, bob: stand, bob: leave")
    await house.play("boss: admin reset, boss: admin reset confirm")
    for _ in range(8):
        await house.ask("ann", "give bob 1", private=True)
    told = await house.ask("bob", "who")
    assert told.endswith("You won 500 cash for coming 1st in season 1.\nann gave you 8 cash.")
