import gc
from collections.abc import Collection

from bot.casino import floor, seating
from bot.casino.players import Player


async def test_nothing_is_kept_for_each_player_who_has_been_and_gone(open_house, monkeypatch):
    monkeypatch.setattr(floor, "RESTING_PLAYERS", 5)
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
    assert "Balance 0" in await house.ask("player0", "balance")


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
