"""`play_channels` keeps private hands and typed commands to some channels."""

import pytest

from bot.api.plan import Plan
from bot.config_file import plans
from tests.rigs.house import LOBBY, MAIN, SIDE, STYLE

ONLY_SIDE = {"play_channels": SIDE}


async def is_silent(house, name, text, at=LOBBY):
    return (await house.send(name, text, at)).unheard


@pytest.mark.parametrize(
    "text", ["solo 10", "blackjack", "bet 10", "join", "top", "help", "season"]
)
async def test_a_typed_command_gets_silence_elsewhere(open_house, text):
    house = await open_house(casino=ONLY_SIDE)
    assert await is_silent(house, "ann", text)
    assert house.books() == {}
    assert not await is_silent(house, "ann", text, SIDE)


@pytest.mark.parametrize("text", ["solo 10", "blackjack", "bet 10", "join", "hit"])
async def test_an_unseen_command_that_would_play_is_pointed_to_the_channels(open_house, text):
    house = await open_house(casino={"play_channels": f"{SIDE} irc:home/#den irc:away/#far"})
    assert "Play in #side or #den." in await house.refused("ann", text, LOBBY, hidden=True)
    assert house.books() == {}
    assert "Season 1" in await house.ask("ann", "season", LOBBY, hidden=True)


async def test_nothing_advises_a_hand_where_none_is_dealt(open_house):
    house = await open_house(casino=ONLY_SIDE | {"money": "wallet", "puzzle": "false"})
    assert (await house.send("ann", "daily", LOBBY, hidden=True)).offers == ()
    assert len((await house.send("bob", "daily", SIDE, hidden=True)).offers) == 1
    coach = await house.ask("ann", "coach", LOBBY, hidden=True)
    assert "Play in #side." in coach and "blackjack" not in coach


async def test_tables_private_messages_and_admins_are_never_locked_out(open_house):
    house = await open_house(casino={"play_channels": "nowhere"})
    await house.play("ann: bet 10, ann: stand", MAIN)
    await house.ask("bob", "solo 10", private=True)
    assert "Play at a table" in await house.refused("cy", "solo", LOBBY, hidden=True)
    assert "admin setup" in await house.ask("boss", "admin", LOBBY)
    assert await is_silent(house, "cy", "admin")
    await house.play("boss: admin casino min_rounds 2, boss: admin open, cy: bet 10", LOBBY)
    assert house.seated(LOBBY) == ["cy"]


async def test_a_hand_under_way_is_finished_where_it_began_but_no_other_is_dealt(open_house):
    house = await open_house("TS 9H TD 9C")
    await house.ask("ann", "solo 10", LOBBY)
    await house.ask("boss", "admin casino play_channels here", SIDE)
    await house.ask("ann", "stand", LOBBY)
    assert house.service.status().rounds == 1
    assert await is_silent(house, "ann", "bet 10")
    assert "Play in #side" in await house.refused("ann", "bet 10", LOBBY, hidden=True)


async def test_the_list_is_amended_and_survives_a_restart(open_house):
    house = await open_house()
    assert "anywhere now" in await house.refused("boss", "admin casino play_channels +here", SIDE)
    await house.ask("boss", "admin casino play_channels here", SIDE)
    await house.ask("boss", "admin casino play_channels +here", LOBBY)
    await house.ask("boss", "admin casino play_channels -#SIDE")
    await house.restart()
    assert await is_silent(house, "ann", "top", SIDE) and not await is_silent(house, "ann", "top")
    assert "owned_tables is nowhere" in await house.ask("boss", "admin casino owned_tables")
    await house.ask("boss", "admin casino play_channels anywhere")
    assert not await is_silent(house, "ann", "top", SIDE)


async def test_the_config_file_gives_a_list(open_house):
    settings = plans.casino({"casino": {"play_channels": [SIDE, "discord:10"]}})
    house = await open_house(plan=Plan((), settings))
    reply = await house.send("ann", "solo", "discord:11", hidden=True)
    assert reply.text.render(STYLE).endswith("Play in discord:10.")
    assert await is_silent(house, "ann", "top")
