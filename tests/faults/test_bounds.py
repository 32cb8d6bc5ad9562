import asyncio
import gc
from collections.abc import Collection

from bot.casino.play import seating
from bot.casino.state import player_cache
from bot.casino.stored.players import Player
from bot.commands import language_chooser
from bot.commands.managing import admin_table
from bot.service import requests
from tests.rigs.house import LOBBY, SIDE


async def test_nothing_is_kept_for_each_player_who_has_been_and_gone(open_house, monkeypatch):
    monkeypatch.setattr(player_cache, "IDLE_PLAYERS", 5)
    monkeypatch.setattr(language_chooser, "MAX_TRACKED", 5)
    house = await open_house(reshuffle_below=0.9)
    service = house.service

    async def come_and_go(numbers):
        for number in numbers:
            name = f"player{number}"
            await house.play(f"{name}: bet 10, {name}: stand, {name}: top, {name}: leave")
            await house.ask(f"stranger{number}", "balance")
        things = held_by(service)
        return sum(isinstance(thing, Player) for thing in things), entries(things)

    _, before = await come_and_go(range(40))
    players, after = await come_and_go(range(40, 80))
    assert players == seating.MAX_WATCHERS + 5
    assert after - before < 20  # one entry for each would make 40
    assert "Your score is 0" in await house.ask("player0", "balance")


async def test_commands_beyond_those_in_hand_are_refused(open_house, monkeypatch):
    monkeypatch.setattr(requests, "MAX_REQUESTS", 2)
    house = await open_house()
    replies = await asyncio.gather(*(house.send(name, "join") for name in ("ann", "bob", "cy")))
    assert [reply.ok for reply in replies] == [True, True, False]
    assert "too much to do" in str(replies[2].text) and house.seated() == ["ann", "bob"]
    await house.ask("cy", "join")


async def test_a_casino_opens_only_so_many_tables(open_house, monkeypatch):
    monkeypatch.setattr(admin_table, "MAX_TABLES", 2)
    house = await open_house()
    await house.ask("boss", "admin open", SIDE)
    assert "at most 2 tables" in await house.refused("boss", "admin open", LOBBY)


def held_by(root):
    """All that is reached through containers and the bot's own objects."""
    found, queue = {}, [root]
    while queue:
        thing = queue.pop()
        ours = type(thing).__module__.startswith(("bot.", "cachetools"))
        if (ours or isinstance(thing, Collection)) and not isinstance(thing, str):
            queue += [] if id(thing) in found else gc.get_referents(thing)
            found[id(thing)] = thing
    return list(found.values())


def entries(things):
    return sum(len(thing) if isinstance(thing, Collection) else 1 for thing in things)
