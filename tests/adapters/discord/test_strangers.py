"""People who come once leave nothing in memory, apart from entries in caches of a fixed size."""

import gc
import types
from collections import Counter, deque

import cachetools

from bot.casino.state.casino import Casino
from tests.rigs.discord_stand_in import until

STRANGERS, FIRST, AT_ONCE = 2000, 200, 100
COMMANDS = [("solo", {"amount": "10"}), ("solo", {"amount": "lots"}), ("hit", {}), ("stand", {})]
_PLAIN = (dict, list, set, frozenset, tuple, deque, types.MethodType, types.CellType)


def held_by(*roots):
    """Count the objects of Holecard and discord.py that these keep, and the entries in them."""
    counts, seen, waiting = Counter(), set(), list(roots)
    while waiting:
        each = waiting.pop()
        kind = type(each)
        is_ours = kind.__module__.partition(".")[0] in ("bot", "discord")
        if id(each) in seen or isinstance(each, type | cachetools.Cache):
            continue
        if is_ours or isinstance(each, _PLAIN):
            seen.add(id(each))
            counts[kind.__name__] += 1 + (len(each) if isinstance(each, dict | list | set) else 0)
            waiting += gc.get_referents(each)
    return counts


async def strangers_come(discord, bot, numbers):
    """In their DMs, a quarter start a hand and walk away. The others are refused."""
    backend = discord.backend
    for first in numbers[::AT_ONCE]:
        asked = []
        for number in range(first, first + AT_ONCE):
            user, (name, options) = backend.make_user(f"stranger{number}").id, COMMANDS[number % 4]
            asked.append(discord.slash(user, name, backend.get_dm_channel(user), **options))
        await until(lambda asked=asked: all(each.responded for each in asked))
        await bot.settle()
        discord.exchanges.clear()  # Other tests hold such requests against Discord's schema.
    for _ in range(12):
        bot.clock.advance(300)
        await bot.settle()
    discord.exchanges.clear()
    gc.collect()
    return held_by(bot.service, bot.adapter)


async def test_two_thousand_strangers_leave_nothing_behind(discord, bot):
    before = await strangers_come(discord, bot, range(FIRST))
    timers = bot.clock.pending
    after = await strangers_come(discord, bot, range(FIRST, STRANGERS))
    assert bot.service.status().rounds == STRANGERS / 4
    assert (after - before).total() < 50, after - before
    assert bot.clock.pending <= timers
    runtime = bot.service.directory.runtime
    casinos = [each for each in gc.get_objects() if type(each) is Casino]
    assert not [each for each in casinos if each.runtime is runtime]
