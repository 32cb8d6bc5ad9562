"""A batch on PostgreSQL: the same rows as on SQLite, written once, beside other writers."""

import asyncio
import contextlib
import re
import sqlite3

import pytest

from bot.api.ownership import Ownership
from bot.api.plan import Plan
from bot.casino.journal import Changes
from bot.casino.stored.history import AdminAct
from bot.persistence.errors import CommitError
from bot.persistence.postgres import ids, schema
from bot.persistence.postgres.database import PostgresDatabase
from bot.persistence.store import Store
from tests.persistence.make_fixture import PLAN_2, PLAY, finish_round
from tests.rigs.house import MAIN, House, one_network, table
from tests.rigs.irc_client import until
from tests.rigs.postgres import sql, stalled
from tests.rigs.shoes import WIN

WAITING_FOR_A_LOCK = (
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


@pytest.fixture
async def writer(postgres_url):
    """Opens the database for the process of one IRC network."""
    async with contextlib.AsyncExitStack() as stack:

        async def opener(network="home"):
            ownership = Ownership(frozenset([f"irc:{network}"]))
            database = await PostgresDatabase.open(postgres_url, ownership)
            stack.push_async_callback(database.close)
            return database

        yield opener


def logging(act):
    return Changes(acts=[AdminAct(1, 0, 1, act, None, None)])


def acts(url):
    return [act for (act,) in sql(url, "SELECT act FROM admin_acts ORDER BY id")]


async def take(source, count):
    taken = []
    for _ in range(count):
        await source.stock_up()
        taken.append(source.upcoming())
        source.use(taken[-1])
    return taken


async def test_each_writer_counts_its_own_batches(writer, postgres_url):
    home, away = await writer("home"), await writer("away")
    for database, act in ((home, "one"), (home, "two"), (away, "three")):
        batch = database.batch(logging(act))
        await database.commit(batch)
        await database.commit(batch)
    assert acts(postgres_url) == ["one", "two", "three"]


async def test_a_batch_that_fails_writes_nothing_and_can_be_tried_again(writer, postgres_url):
    database, changes = await writer(), logging("one")
    changes.acts += logging("secret").acts
    batch = database.batch(changes)
    sql(postgres_url, "ALTER TABLE admin_acts ADD CONSTRAINT fault CHECK (act != 'secret')")
    with pytest.raises(CommitError) as caught:
        await database.commit(batch)
    assert acts(postgres_url) == [] and "secret" not in str(caught.value)
    sql(postgres_url, "ALTER TABLE admin_acts DROP CONSTRAINT fault")
    await database.commit(batch)
    assert acts(postgres_url) == ["one", "secret"]


async def test_text_that_postgresql_cannot_hold_stops_nothing(writer):
    database = await writer()
    for act in ("a\0b", r"a\u0000b", "'\"\\ ? $1 %s 🂡"):
        await database.commit(database.batch(logging(act)))
        found = await database.column("SELECT act FROM admin_acts WHERE act = ?", act)
        assert found == [act.replace("\0", "\ufffd")]
    assert await database.column("SELECT act FROM admin_acts WHERE act = ?", "\ud800") == []


async def test_numbers_come_back_as_they_do_from_sqlite(writer):
    query = "SELECT sum(?), ? * ?, ?, CAST(? AS DOUBLE PRECISION)"
    [row] = await (await writer()).query(query, 2**62, 30_000, 30_000, True, 0.1 + 0.2)
    assert repr(row) == repr((2**62, 900_000_000, 1, 0.1 + 0.2))


async def test_two_writers_never_share_an_id_even_in_a_burst(writer):
    home, away, taken = await writer("home"), await writer("away"), []
    for count in (10, 3 * ids.SMALLEST_BLOCK, 10, 1000):
        taken += await take(home.table_ids, count) + await take(away.table_ids, count)
        await asyncio.gather(home.query("SELECT"), away.query("SELECT"))
    assert len(set(taken)) == len(taken)


async def test_steady_use_never_waits_for_ids(writer):
    database, taken = await writer(), []
    for _ in range(50):
        assert database.table_ids.left >= 10
        taken += await take(database.table_ids, 10)
        await database.query("SELECT")
    assert taken == list(range(1, 501))


async def test_a_burst_that_uses_up_the_ids_holds_up_only_those_who_need_one(
    postgres_url, monkeypatch
):
    monkeypatch.setattr(ids, "SMALLEST_BLOCK", 2)
    house = await House(postgres_url).start()

    def send(*args, **facts):
        return asyncio.create_task(house.service.handle(house.request(*args, **facts)))

    try:
        await house.play("ann: bet 10")
        with stalled(postgres_url, "reserved_ids"):
            burst = [send(f"p{n}", "solo 5") for n in range(9)]
            burst += [send("boss", "admin open", f"discord:{n}0") for n in range(1, 9)]
            await until(lambda: sql(postgres_url, WAITING_FOR_A_LOCK))
            assert not all(task.done() for task in burst)
        assert all(reply.ok for reply in await asyncio.gather(*burst))
    finally:
        await house.stop()
    counts = "SELECT (SELECT count(*) FROM casinos), count(*) FROM tables"
    assert sql(postgres_url, counts) == [(9, 18)]


async def test_a_config_file_may_have_more_tables_than_a_block_has_ids(postgres_url, monkeypatch):
    monkeypatch.setattr(ids, "SMALLEST_BLOCK", 2)
    channels = [each for n in range(1, 8) for each in (f"irc:n{n}/#main", f"discord:{n}0")]
    house = await House(postgres_url, Plan(tuple(table(c, [c]) for c in channels))).start()
    await house.stop()
    assert sql(postgres_url, "SELECT count(*) FROM tables") == [(14,)]


async def test_two_writers_may_bring_the_same_new_ruleset_at_once(postgres_url):
    houses = [await House(postgres_url, one_network(n), WIN).start() for n in ("home", "away")]
    try:
        for house in houses:
            await house.play("ann: bet 10", *house.plan.tables[0].channels)
        with stalled(postgres_url, "rulesets"):
            plays = [house.play("ann: stand", *house.plan.tables[0].channels) for house in houses]
            both = asyncio.gather(*plays)
            await until(lambda: len(sql(postgres_url, WAITING_FOR_A_LOCK)) == 2)
        await both
        assert [house.service.status().failed_commits for house in houses] == [0, 0]
    finally:
        for house in houses:
            await house.stop()
    counts = "SELECT count(*), count(DISTINCT casino) FROM decisions JOIN rulesets ON id = ruleset"
    assert sql(postgres_url, counts) == [(2, 2)]


async def test_rounds_keep_their_order_when_a_leader_is_replaced(postgres_url):
    first = await House(postgres_url, cards=f"{WIN} " * 3).start()
    await first.play("ann: bet 10, ann: stand, ann: bet 20, ann: stand")
    first.service.lease.lose()
    await first.stop()
    second = await House(postgres_url, cards=f"{WIN} " * 3).start()
    try:
        await second.play("ann: bet 30, ann: stand")
        assert second.books()["ann"]["score"] == "60.00"
    finally:
        await second.stop()
    scores = "SELECT id, score FROM rounds JOIN plays ON round = id ORDER BY id"
    assert sql(postgres_url, scores) == [(1, 1000), (2, 3000), (3, 6000)]


async def test_table_numbers_go_on_without_a_gap_after_a_clean_stop(writer, postgres_url):
    first = await writer()
    assert await take(first.table_ids, 3) == [1, 2, 3]
    await first.close()
    second = await writer()
    assert await take(second.table_ids, 1) == [4]
    await second.close()
    sql(postgres_url, "INSERT INTO tables VALUES (700, 1, '{}')")  # as `holecard copy` does
    assert await take((await writer()).table_ids, 1) == [701]


async def test_one_transaction_takes_effect_whole_or_not_at_all(postgres_url):
    with pytest.raises(ZeroDivisionError):
        async with Store.in_one_transaction(postgres_url) as store:
            await store.commit(store.batch(logging("undone")))
            raise ZeroDivisionError
    async with Store.in_one_transaction(postgres_url) as store:
        await store.commit(store.batch(logging("kept")))
        assert await store._db.column("SELECT act FROM admin_acts") == ["kept"]
        assert acts(postgres_url) == []
    assert acts(postgres_url) == ["kept"]


async def test_a_transaction_that_loses_its_connection_does_not_go_on(postgres_url):
    with pytest.raises(CommitError):
        async with Store.in_one_transaction(postgres_url) as store:
            await store.commit(store.batch(logging("one")))
            [(pid,)] = await store._db.query("SELECT pg_backend_pid()")
            sql(postgres_url, f"SELECT pg_terminate_backend({pid}, 30000)")
            await store.commit(store.batch(logging("two")))
    assert acts(postgres_url) == []


def alike(rows):
    """The rows in a fixed order, without the random keys and the hashes made with them."""
    return sorted(re.sub(r"[0-9a-f]{16,}", "", repr(row)) for row in rows)


async def test_the_same_evening_leaves_the_same_rows_in_both_stores(postgres_url, tmp_path):
    for address in (tmp_path / "a.db", postgres_url):
        house = await House(address, PLAN_2).start()
        try:
            for channel, script in PLAY:
                finishes = script == "finish"
                await (finish_round(house, channel) if finishes else house.play(script, channel))
            await finish_round(house, MAIN)
            await house.play("ann: quit, bob: quit, boss: admin merge ann bob")
            await house.play("bob: forget, bob: forget confirm")
        finally:
            await house.stop()
    with contextlib.closing(sqlite3.connect(tmp_path / "a.db")) as file:
        for name in set(schema.TABLES) - set(schema.OWN_TABLES):
            cursor = file.execute(f"SELECT * FROM {name}")
            columns = ", ".join(column for column, *_ in cursor.description)
            assert alike(sql(postgres_url, f"SELECT {columns} FROM {name}")) == alike(cursor), name
