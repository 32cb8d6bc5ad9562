"""While PostgreSQL is away, play stands still. Then it goes on with nothing lost or paid twice."""

import asyncio
import contextlib
import itertools
import logging
import subprocess

import pytest

from bot.api.address import PostgresUrl
from bot.api.plan import Plan
from bot.persistence.errors import Unreachable
from bot.persistence.postgres import link
from bot.persistence.steps import RESTORED
from bot.service.committer import RETRY_SECONDS
from bot.service.news import chores
from tests.rigs import postgres
from tests.rigs.house import DISCORD, GUILD, LOBBY, House, table
from tests.rigs.irc_client import until
from tests.rigs.postgres import sql, stalled
from tests.rigs.sleepy_house import OPEN, SleepyHouse
from tests.rigs.tournaments import begin

PAUSED, RESUMED = "Play is paused", "Saving works again"
RESULT = "bob wins 20, has 120 | ann wins 10, has 110"


@pytest.fixture
async def deal(caplog):
    """Deals a round that Bob's stand will end. No traceback and no password may be logged."""
    caplog.set_level(logging.DEBUG, "bot")
    houses = []

    async def dealer(url):
        plan = Plan((table(),), {"log_channel": LOBBY})
        houses.append(house := await House(url, plan, "TS TS 9S TS TS TS").start())
        house.service.connected(LOBBY)
        await house.play("ann: join, bob: join, ann: bet 10, bob: bet 20, ann: stand")
        return house

    yield dealer
    for house in houses:
        await house.stop()
    records = caplog.get_records("call")
    assert [record.message for record in records if record.exc_info] == []
    assert not any(postgres.PASSWORD in record.message for record in records)


def stand(house):
    return asyncio.ensure_future(house.service.handle(house.request("bob", "stand")))


async def retried_until(house, condition):
    async with asyncio.timeout(60):
        while not condition():
            house.clock.advance(RETRY_SECONDS * house.service.status().frozen)
            await asyncio.sleep(0.05)


def paid_once(house, url):
    wins = sql(url, "SELECT amount FROM ledger WHERE reason = 'win' ORDER BY 1")
    rounds = sql(url, "SELECT count(*) FROM rounds")
    return (wins, rounds, house.heard(RESULT)) == ([(1000,), (2000,)], [(1,)], 1)


@pytest.mark.parametrize("outage", ["stopped", "crashed", "hanging"])
async def test_play_freezes_and_goes_on(own_postgres, deal, outage):
    house = await deal(own_postgres.url())
    own_postgres.freeze() if outage == "hanging" else own_postgres.stop(outage == "crashed")
    standing, joining = stand(house), house.service.handle(house.request("cy", "join"))
    [refusal] = await asyncio.gather(joining)  # As a task, it comes after Bob's.
    assert not refusal.ok and PAUSED in str(refusal.text)
    await until(lambda: house.service.status().failed_commits)
    assert house.heard(PAUSED) == 1 and not standing.done() and not house.heard("wins")

    own_postgres.thaw() if outage == "hanging" else own_postgres.start()
    await retried_until(house, standing.done)
    assert (await standing).ok and paid_once(house, own_postgres.url())
    assert house.heard(RESUMED) == 1
    await house.play("cy: join")
    house.books()


async def test_connections_that_ended_while_idle_are_replaced_unnoticed(postgres_url, deal):
    house = await deal(postgres_url)
    sql(
        postgres_url,
        "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND usename = user AND pid != pg_backend_pid()"
        " AND pid NOT IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')",
    )
    await house.play("bob: stand, cy: join")
    assert paid_once(house, postgres_url) and not house.heard(PAUSED)


@contextlib.asynccontextmanager
async def losing_answers(url, times):
    """A relay that cuts the connection in place of the answer to a batch that holds a round."""
    port, tasks, lost = postgres.shared().port, set(), []

    async def serve(from_client, to_client):
        tasks.add(asyncio.current_task())
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        doomed = False

        async def forward():
            nonlocal doomed
            while data := await from_client.read(1 << 20):
                doomed = doomed or (b'"plays":[' in data and len(lost) < times)
                to_server.write(data)
            to_server.close()

        tasks.add(asyncio.create_task(forward()))
        with contextlib.closing(to_client), contextlib.closing(to_server):
            while (data := await from_server.read(1 << 20)) and not doomed:
                to_client.write(data)
            if doomed:
                lost.append(data)

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as relay:
        own_port = relay.sockets[0].getsockname()[1]
        yield PostgresUrl(url.url.replace(f":{port}/", f":{own_port}/")), lost
        await asyncio.gather(*tasks, return_exceptions=True)


@pytest.mark.parametrize("times", [1, 3])
async def test_a_commit_whose_answer_is_lost_is_not_paid_twice(postgres_url, deal, times):
    async with losing_answers(postgres_url, times) as (url, lost):
        house = await deal(url)
        try:
            standing = stand(house)
            if times > 1:
                await until(lambda: house.service.status().frozen)
                assert sql(postgres_url, "SELECT count(*) FROM rounds") == [(1,)]
                assert not house.heard("wins")
            await retried_until(house, standing.done)
        finally:
            await house.stop()
    assert len(lost) == times and (await standing).ok and paid_once(house, postgres_url)


async def test_nothing_is_written_on_top_of_moves_that_the_server_has_lost(
    own_postgres, deal, caplog
):
    """The server goes back in time under a running leader, as a failover can make it do."""
    url, data, earlier = own_postgres.url(), *(own_postgres.folder / n for n in ("data", "earlier"))
    house = await deal(url)
    own_postgres.stop()
    subprocess.run(["cp", "-a", data, earlier], check=True)
    own_postgres.start()
    await retried_until(house, lambda: house.heard(RESUMED))
    await house.play("bob: stand")
    own_postgres.stop()
    data.rename(own_postgres.folder / "later")
    earlier.rename(data)
    own_postgres.start()
    await retried_until(house, house.service.lease.lost.is_set)
    assert "has lost its last moves" in caplog.text
    assert sql(url, "SELECT value FROM memos WHERE key = %s", [RESTORED]) == [("yes",)]

    await house.restart()
    assert house.books()["bob"]["score"] == "0.00"


@pytest.fixture
def impatient(monkeypatch):
    def shorten(seconds):
        monkeypatch.setattr(link, "LOOK_SECONDS", seconds)
        monkeypatch.setattr(link, "LONGEST_SECONDS", seconds)

    return shorten


async def test_a_read_without_an_answer_is_refused_as_frozen(postgres_url, deal, impatient):
    house = await deal(postgres_url)
    with stalled(postgres_url, "identities"):
        impatient(0.2)
        assert PAUSED in await house.refused("cy", "join")
        impatient(60)
    await house.play("cy: join")


async def test_news_that_could_not_be_read_is_told_afterwards(postgres_url, deal, monkeypatch):
    house = await deal(postgres_url)

    async def away(*_):
        raise Unreachable("the server does not answer")

    with monkeypatch.context() as patch:
        patch.setattr(house.service.resources.store.players, "person", away)
        await house.play("boss: admin set max_bet 50")
    assert not house.heard("max_bet", LOBBY)
    await house.wait(chores.OUTAGE_SECONDS)
    assert house.heard("max_bet", LOBBY) == 1


async def test_an_outage_does_not_decide_a_tie(postgres_url, monkeypatch):
    """Every 12 is lost to a 20, but p2 stands on it. By entry alone, p7 would be out."""
    plan, names = Plan((table(reshuffle_below=0.99),)), [f"p{n}" for n in range(8)]
    house = await House(postgres_url, plan, f"TS TH 2D TC TD {'TS ' * 99}").start()
    tries = []

    async def away(*asked):
        tries.append(asked)
        raise Unreachable("the server does not answer")

    try:
        await begin(house, names)
        with monkeypatch.context() as patch:
            patch.setattr(house.service.resources.store.history, "rounds_at", away)
            for text, name in itertools.product(["bet 20", "hit"] * 10, names):
                await house.ask(name, "stand" if (name, text) == ("p2", "hit") else text)
        assert tries and sorted(house.seated()) == names
        await house.wait(chores.OUTAGE_SECONDS)
        assert sorted(house.seated()) == [name for name in names if name != "p2"]
    finally:
        await house.stop()


async def test_a_casino_that_is_due_during_an_outage_is_woken_afterwards(postgres_url, impatient):
    plan = Plan(casino={"monthly_reset": "true"})
    house = await SleepyHouse(postgres_url, plan, cards="TS " * 4).start()
    try:
        await house.play(f"{OPEN}, ann: bet 10, ann: stand, ann: leave")
        await house.doze()
        with stalled(postgres_url, "bans"):
            impatient(0.2)
            house.clock.advance(25 * 24 * 3600)
            await house.service.quiet()
            impatient(60)
        assert not house.heard("Season 2 has begun", DISCORD)
        await house.wait(chores.OUTAGE_SECONDS)
        assert house.heard("Season 2 has begun", DISCORD) == 1
    finally:
        await house.stop()


async def test_a_channel_that_appears_during_an_outage_is_located_afterwards(
    postgres_url, deal, impatient
):
    house = await deal(postgres_url)
    with stalled(postgres_url, "realms"):
        impatient(0.2)
        await house.service.wake(GUILD)
        timers = house.clock.pending
        locating = asyncio.ensure_future(house.service.locate(DISCORD, GUILD))
        await until(lambda: house.clock.pending > timers)
        impatient(60)
    assert not house.service.is_awake(GUILD)
    house.clock.advance(chores.OUTAGE_SECONDS)
    await locating
    assert house.service.is_awake(GUILD)


async def test_a_stop_does_not_wait_for_a_server_that_hangs(own_postgres, deal, caplog):
    house = await deal(own_postgres.url())
    own_postgres.freeze()
    standing = stand(house)
    await until(lambda: not house.service.committer.idle)
    await house.stop()
    standing.cancel()
    assert "could not be saved" in caplog.text and not house.heard("wins")
