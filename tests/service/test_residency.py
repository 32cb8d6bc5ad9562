"""Memory follows use: which casinos are loaded, when, and by whom."""

import asyncio
import gc
import random
import weakref
from dataclasses import replace

import pytest

from bot.api.ownership import Ownership, Shards
from bot.api.plan import Plan, SharedCasino, StartError
from bot.service.waker import AT_ONCE
from tests.rigs.house import DISCORD, GUILD, RESET, STYLE, realm_of, table
from tests.rigs.shoes import WIN
from tests.rigs.sleepy_house import OPEN, SleepyRoleServer

HOUR, DAY = 3600, 24 * 3600
TO_APRIL = 21 * DAY + 12 * HOUR
ONE_HAND = f"{OPEN}, ann: bet 10, ann: stand, ann: leave"
ON_SHARD_1 = f"discord:{1 << 22}0"


def shard(number):
    return Ownership(frozenset(["discord"]), Shards((number,), 2))


async def test_a_start_loads_only_casinos_in_play_or_in_the_config_file(open_sleepy):
    house = await open_sleepy()
    await house.play(ONE_HAND)
    await house.play(f"{OPEN}, ann: bet 10", "discord:20")
    await house.play(ONE_HAND, "discord:30")
    house.plan = Plan(shared=(SharedCasino(("discord:3", "discord:4")),))
    await house.restart()
    assert set(house.directory.realms) == {"discord:2", "discord:3", "discord:4"}
    assert house.awaited("discord:20") == ["ann"]
    await house.wait(DAY)
    assert set(house.directory.realms) == {"discord:3", "discord:4"}


async def test_after_a_crash_what_was_in_memory_is_looked_at(open_sleepy):
    house = await open_sleepy(WIN)
    await house.play(ONE_HAND)
    await house.doze()
    await house.ask("boss", "admin casino monthly_reset on")
    house.service.residency.close = lambda: None
    await house.restart()
    await house.wait(TO_APRIL)
    assert house.heard("1. ann +10", DISCORD) == 1


@pytest.mark.usefixtures("one_puzzle")
async def test_a_casino_that_is_let_go_is_freed_and_cannot_be_saved(open_sleepy):
    house = await open_sleepy(WIN, monthly_reset="true", tournament_times="fri 20:00")
    SleepyRoleServer(house)
    await house.play(f"{ONE_HAND}, ann: enter, bob: puzzle, boss: admin ban bob, {RESET}")
    await house.ask("ann", "top", private=True)
    casino = house.directory.realms[GUILD]
    await house.doze()
    with pytest.raises(RuntimeError, match="let go"):
        casino.save()
    parts = [weakref.ref(part) for part in (casino, casino.players, casino.books)]
    del casino
    gc.collect()
    assert [part() for part in parts] == [None] * 3
    assert not house.directory.runtime.connected


async def test_requests_that_wake_a_casino_together_get_one_and_keep_their_order(open_sleepy):
    house, names = await open_sleepy(), ["ann", "bob", "cy", "di"]
    await house.play(ONE_HAND)
    await house.doze()
    requests = [house.request("ann", "top", DISCORD, private=True)]
    requests += [house.request(name, "join", DISCORD) for name in names]
    assert all(reply.ok for reply in await asyncio.gather(*map(house.service.handle, requests)))
    assert (house.wakes, house.seated(DISCORD)) == (1, names)


async def test_a_casino_is_not_let_go_with_a_change_unsaved_or_read_before_it_is(open_sleepy):
    house = await open_sleepy()
    await house.play(ONE_HAND)
    residency, casino = house.service.residency, house.directory.realms[GUILD]
    await house.wait(61)
    casino.tables[1].touch()
    casino.changed_tables.clear()
    assert residency.let_go([casino]) == [casino]
    await house.service.quiet()
    assert residency.let_go([casino]) == []
    await house.ask("ann", "join")
    assert await house.service.resources.store.realms.in_use(Ownership()) == [casino.id]


async def test_whoever_is_only_refused_costs_nothing(open_sleepy):
    house = await open_sleepy(monthly_reset="true")
    commits = house.service.committer.commits
    await house.refused("ann", "solo 1000000", private=True)
    await house.refused("bob", "hit", private=True)
    await house.send("cy", "hit", hidden=True)
    house.service.committer.start_clocks()  # as after a freeze
    await house.doze()
    assert (house.service.committer.commits, house.clock.pending) == (commits, 0)


async def test_the_files_settings_reach_a_casino_that_sleeps_through_several_starts(open_sleepy):
    house = await open_sleepy(WIN)
    await house.play(ONE_HAND)
    house.plan = Plan(casino={"monthly_reset": "true"}, outlets=frozenset(["terminal"]))
    await house.restart()
    assert house.wakes == 0
    house.plan = replace(house.plan, outlets=None)
    await house.restart()
    await house.restart()
    assert house.wakes == 1 and not house.directory.casinos
    await house.wait(TO_APRIL)
    assert house.heard("1. ann +10", DISCORD) == 1


async def test_month_turns_come_a_few_at_a_time_and_not_while_offline(open_sleepy):
    house, channels = await open_sleepy(monthly_reset="true"), []
    for number in range(1, 2 * AT_ONCE + 5):
        channels.append(f"discord:{number}0")
        await house.play(ONE_HAND, channels[-1])
    await house.doze()
    house.service.online("discord", False)
    await house.wait(TO_APRIL)
    assert house.wakes == 0
    in_memory, woke = [], house.woke
    house.woke = lambda found: (in_memory.append(len(house.directory.casinos)), woke(found))
    house.service.online("discord")
    await house.wait(5)
    assert [house.heard("Season 2 has begun", each) for each in channels] == [1] * len(channels)
    assert max(in_memory) == AT_ONCE and not house.directory.casinos


async def test_another_processs_casino_is_never_loaded_made_or_changed(open_sleepy):
    house = await open_sleepy(WIN)
    house.plan = Plan((table(channels=[ON_SHARD_1]),), {"monthly_reset": "true"})
    await house.restart()
    await house.play("ann: bet 10", ON_SHARD_1)
    whole, house.plan = house.plan, replace(house.plan, casino={}, ownership=shard(0))
    await house.restart()
    assert (await house.send("ann", "stand", ON_SHARD_1)).unheard
    assert (await house.send("boss", "admin open", f"discord:{3 << 22}0")).unheard
    await house.refused("ann", "stand", private=True)
    await house.refused("ann", "stand @1", private=True)
    await house.wait(TO_APRIL + DAY)
    assert not house.directory.casinos and house.wakes == 0
    house.plan = replace(whole, ownership=shard(1))
    await house.restart()
    assert list(house.directory.realms) == [realm_of(ON_SHARD_1)]
    await house.refused("bob", "solo", private=True)  # Strangers play on shard 0.
    await house.play("ann: stand", ON_SHARD_1)
    assert house.heard("season 1: 1. ann +10", ON_SHARD_1) == 1


@pytest.mark.parametrize("in_file", [True, False])
async def test_a_shared_casino_that_is_owned_in_part_refuses_the_start(open_sleepy, in_file):
    house, shared = await open_sleepy(), (SharedCasino((GUILD, realm_of(ON_SHARD_1))),)
    if not in_file:
        house.plan = Plan(shared=shared)
        await house.restart()
    house.plan = Plan(shared=shared * in_file, ownership=shard(0))
    with pytest.raises(StartError, match=r"discord:1 shares a casino with discord:4194304.*both"):
        await house.restart()


_MEMBERS = ["bet 10", "bet 25", "hit", "stand", "stand", "leave", "leave", "leave", "balance"]
_MEMBERS += ["daily", "top", "season", "enter", "solo", "history", "forget", "forget confirm"]
_ADMINS = ["admin reset", "admin reset confirm", "admin ban bob 1h", "admin open", "admin close"]
_WAITS = [1, 40, 700, 700, 5 * HOUR, 6 * DAY]


async def _play_at_random(house, seed, *, lets_go):
    chance, said, channels = random.Random(seed), [], [DISCORD, "discord:20"]
    for channel in channels:
        await house.play(OPEN, channel)
    for _ in range(120):
        name, at = chance.choice(["ann", "ann", "bob", "bob", "boss"]), chance.choice(channels)
        text = chance.choice(_ADMINS if name == "boss" else _MEMBERS)
        private = name != "boss" and chance.random() < 0.2
        reply = await house.send(name, text, at, private=private, hidden=True)
        said.append((name, text, reply.ok, reply.text and reply.text.render(STYLE)))
        if chance.random() < 0.3:
            await house.wait(chance.choice(_WAITS))
        if lets_go:
            await house.let_go_now()
    await house.wait(31 * DAY)
    return said, house.books()


@pytest.mark.usefixtures("one_puzzle")
@pytest.mark.parametrize(
    ("open_sleepy", "seed"), [("postgres", 0), ("sqlite", 1)], indirect=["open_sleepy"]
)
async def test_play_is_the_same_whether_or_not_casinos_are_let_go(open_sleepy, seed):
    settings = {"monthly_reset": "true", "tournament_times": "fri 20:00"}
    settings |= {"money": "wallet", "season_prizes": "50"} if seed % 2 else {}
    staying, sleeping = [await open_sleepy(None, **settings) for _ in range(2)]
    staying.service.residency._sweep_later = lambda seconds: None
    expected = await _play_at_random(staying, seed, lets_go=False)
    assert await _play_at_random(sleeping, seed, lets_go=True) == expected
    assert staying.wakes == 0 and sleeping.wakes > 30


async def test_a_request_that_waits_for_a_casino_is_answered_at_a_stop(open_sleepy):
    house, reading = await open_sleepy(), asyncio.Event()
    await house.play(ONE_HAND)
    await house.doze()

    async def never_read(*_):
        reading.set()
        await asyncio.Future()

    house.service.resources.store.casinos.read = never_read
    asking = asyncio.create_task(house.service.handle(house.request("ann", "join", DISCORD)))
    await reading.wait()
    await house.stop()
    assert not (await asking).ok
