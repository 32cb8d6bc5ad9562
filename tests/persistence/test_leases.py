"""Who may lead and commit on PostgreSQL, when several processes share a database."""

import asyncio
import contextlib
import time

import pytest

from bot.api.ownership import Ownership, Shards
from bot.casino.journal import Changes
from bot.casino.stored.memos import Memo
from bot.persistence.errors import CommitError, InUse
from bot.persistence.store import Store
from tests.rigs import postgres
from tests.rigs.irc_client import until

pytest.importorskip("psycopg")
from bot.persistence.postgres import leases
from bot.persistence.postgres.connecting import connect, connect_async
from bot.persistence.postgres.locks import lock_out_runs
from bot.persistence.postgres.vacancy import Vacancy

EVERYTHING = Ownership()
DISCORD = Ownership(frozenset(["discord"]))
HOME, AWAY = Ownership(frozenset(["irc:home"])), Ownership(frozenset(["irc:away"]))


def shards(*ids, of):
    return Ownership(frozenset(["discord"]), Shards(ids, of))


@pytest.fixture
async def lead(postgres_url):
    async with contextlib.AsyncExitStack() as stores:

        async def open_store(ownership):
            store = await Store.open(postgres_url, ownership)
            stores.push_async_callback(store.close)
            return store

        yield open_store


async def freeze(store):
    """What the server sees of a frozen leader after some seconds. It returns the way to wake it."""
    lease = store.lease
    lease._keeping.cancel()
    await asyncio.wait([lease._keeping])
    await lease._session.execute("SELECT pg_advisory_unlock_all()")
    await lease._session.close()
    return lambda: setattr(lease, "_keeping", asyncio.create_task(lease._keep()))


async def remember(store, key):
    changes = Changes()
    changes.memos[key] = Memo(key, "text")
    await store.commit(store.batch(changes))


def remembered(url):
    return [key for (key,) in postgres.sql(url, "SELECT key FROM memos ORDER BY key")]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (HOME, HOME),
        (shards(0, 1, of=4), shards(1, 2, of=4)),
        (shards(0, of=2), shards(1, of=4)),
        (DISCORD, shards(1, of=2)),
        (HOME, EVERYTHING),
        (EVERYTHING, HOME),
    ],
)
async def test_overlapping_processes_never_lead_at_once(lead, postgres_url, first, second):
    leader = await lead(first)
    with pytest.raises(InUse):
        await lead(second)
    await remember(leader, "before")

    wake = await freeze(leader)
    successor = await lead(second)
    with pytest.raises(CommitError, match="taken over"):
        await remember(leader, "fenced")
    wake()
    await remember(successor, "later")
    assert remembered(postgres_url) == ["before", "later"]
    assert (leader.lease.sure, successor.lease.sure) == (False, True)


async def test_a_refused_process_keeps_none_of_its_locks(lead, postgres_url):
    stores = [await lead(each) for each in (shards(1, of=4), HOME, AWAY)]
    with pytest.raises(InUse):
        await lead(shards(0, 1, 2, of=4))
    stores += [await lead(shards(0, of=4)), await lead(shards(2, 3, of=4))]
    for number, store in enumerate(stores):
        await remember(store, str(number))
    assert remembered(postgres_url) == list("01234")


async def test_of_many_who_try_at_once_exactly_one_leads(lead):
    await lead(HOME)
    tries = [lead(shards(*ids, of=3)) for ids in [(0, 1), (1, 2), (2, 0)] * 2]
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert sorted(type(each).__name__ for each in outcomes) == ["InUse"] * 5 + ["Store"]


async def test_a_takeover_waits_for_a_commit_that_is_in_flight(lead, postgres_url):
    def are_blocked(count):
        waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        return len(postgres.sql(postgres_url, waiting)) == count

    leader = await lead(HOME)
    await remember(leader, "before")
    async with await connect_async(postgres_url) as obstacle:
        await obstacle.execute("BEGIN; UPDATE memos SET key = 'slow'")
        committing = asyncio.create_task(remember(leader, "slow"))
        await until(lambda: are_blocked(1))
        await freeze(leader)
        taking_over = asyncio.create_task(lead(HOME))
        await until(lambda: are_blocked(2))
        await obstacle.execute("ROLLBACK")
    await taking_over
    assert remembered(postgres_url) == ["before", "slow"]
    await committing


async def test_a_leader_gets_its_locks_back_unless_a_tool_has_had_them(lead, postgres_url):
    leader = await lead(HOME)
    with connect(postgres_url) as tool, pytest.raises(InUse):
        lock_out_runs(tool)

    (await freeze(leader))()
    leader.lease.doubt()
    assert await leader.lease.is_regained()
    with pytest.raises(InUse):
        await lead(HOME)

    wake = await freeze(leader)
    with connect(postgres_url) as tool:
        lock_out_runs(tool)
        with pytest.raises(InUse):
            await lead(AWAY)
    wake()
    await until(leader.lease.lost.is_set)


async def test_a_busy_leader_keeps_its_locks(lead):
    leader, doubts = await lead(HOME), []
    leader.lease.on_doubt = lambda: doubts.append(True)
    time.sleep(2.5)
    await asyncio.sleep(2 * leases.BEAT_SECONDS)
    assert await leader.lease.is_regained() and not doubts


async def test_after_a_restart_a_leader_that_may_be_alive_is_given_time(own_postgres):
    url = own_postgres.url()
    leader = await Store.open(url, HOME)
    await freeze(leader)
    own_postgres.restart()
    looks = []
    for vacancy in (Vacancy(url, HOME), Vacancy(url, AWAY)):
        looks.append(await vacancy.is_open())
        await vacancy.close()
    await leader.close()
    assert looks == [False, True]


async def test_a_server_that_hangs_brings_doubt_and_then_silence_until_it_is_back(own_postgres):
    leader, doubts = await Store.open(own_postgres.url(), HOME), []
    leader.lease.on_doubt = lambda: doubts.append(True)
    own_postgres.freeze()
    await until(lambda: doubts and not leader.lease.sure)
    own_postgres.thaw()
    assert await leader.lease.is_regained() and len(doubts) == 1
    await leader.close()
