"""While nothing can be saved, play stands still. Then it goes on as if nothing had happened."""

import asyncio
import contextlib
import os
import resource
import sqlite3
from pathlib import Path

import pytest

from bot.persistence.errors import CommitError
from bot.persistence.sqlite_database import SqliteDatabase
from bot.service.committer import RETRY_SECONDS
from tests.rigs.house import SIDE
from tests.rigs.irc_client import until
from tests.rigs.irc_players import seat
from tests.rigs.irc_program import Program
from tests.rigs.stores import run_sql

PAUSED, RESUMED = "Play is paused", "Saving works again"


@contextlib.asynccontextmanager
async def full(house):
    writer = house.database.writer
    await writer.execute_fetchall("PRAGMA max_page_count = 1")  # SQLite takes it as: no more
    await writer.execute_fetchall(  # so that the next round needs more
        "CREATE TEMP TRIGGER ballast AFTER INSERT ON main.rounds"
        " BEGIN INSERT INTO memos (key, value) VALUES (new.id, hex(zeroblob(50000))); END"
    )
    yield "disk is full"
    await writer.execute_fetchall("PRAGMA max_page_count = 1000000")


@contextlib.asynccontextmanager
async def locked(house):
    with contextlib.closing(sqlite3.connect(house.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield "locked"


@contextlib.asynccontextmanager
async def failing_halfway(house):
    """The ledger has been written by the time that the round is."""
    if isinstance(house.path, Path):
        action, removal = "BEGIN SELECT RAISE(ABORT, 'bad'); END", "DROP TRIGGER fault"
    else:
        body = "$$ BEGIN RAISE 'bad'; END $$"
        run_sql(house.path, f"CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS {body}")
        action, removal = "FOR EACH ROW EXECUTE FUNCTION fail()", "DROP FUNCTION fail CASCADE"
    run_sql(house.path, f"CREATE TRIGGER fault BEFORE INSERT ON rounds {action}")
    yield "bad"
    run_sql(house.path, removal)


@contextlib.asynccontextmanager
async def landing_but_failing(house):
    store = house.service.resources.store
    commit = store.commit

    async def disowned(batch):
        await commit(batch)
        raise CommitError("disk I/O error")

    store.commit = disowned
    yield "I/O error"
    del store.commit


@contextlib.asynccontextmanager
async def moved(house):
    home, house.path = house.path, house.path.with_name("aside.db")

    def move(old, new):
        for side in ("", "-wal", "-shm"):
            os.rename(f"{old}{side}", f"{new}{side}")

    move(home, house.path)
    yield "0.db has been moved"
    move(house.path, home)
    house.path = home


@pytest.fixture
def databases(monkeypatch):
    """The databases that are opened, so that a fault can be set on the bot's own connection."""
    opened, real = [], SqliteDatabase.open

    async def noted(path, **how):
        opened.append(await real(path, **how))
        return opened[-1]

    monkeypatch.setattr(SqliteDatabase, "open", noted)
    return opened


@pytest.fixture
async def house(databases, two_tables):
    """Bob's stand will end the round."""
    if isinstance(two_tables.path, Path):
        (two_tables.database,) = databases
        await two_tables.database.writer.execute_fetchall("PRAGMA busy_timeout = 10")
    await two_tables.play("ann: stand")
    return two_tables


async def fail_again(house, seconds):
    failures = house.service.status().failed_commits
    house.clock.advance(seconds)
    await until(lambda: house.service.status().failed_commits > failures)


@pytest.mark.parametrize("fault", [failing_halfway, landing_but_failing])
async def test_play_freezes_and_then_goes_on_with_nothing_lost(house, caplog, fault):
    await freeze_and_go_on(house, caplog, fault)


@pytest.mark.sqlite_only
@pytest.mark.parametrize("fault", [full, locked, moved])
async def test_a_file_that_cannot_be_written_freezes_play_too(house, caplog, fault):
    await freeze_and_go_on(house, caplog, fault)


async def freeze_and_go_on(house, caplog, fault):
    stand = house.request("bob", "stand")
    async with fault(house) as cause:
        standing = asyncio.ensure_future(house.service.handle(stand))
        await until(lambda: house.service.status().frozen)
        assert PAUSED in house.last() and PAUSED in house.last(SIDE) and cause in caplog.text
        refusal = await house.service.handle(house.request("cy", "hit", SIDE))
        assert not refusal.ok and PAUSED in str(refusal.text)
        await fail_again(house, 3600)
        assert not standing.done() and not house.heard("wins") and house.heard(PAUSED) == 1
        landed = fault is landing_but_failing
        assert house.books()["bob"]["chips"] == ("120.00" if landed else "80.00")

    house.clock.advance(RETRY_SECONDS)
    assert (await standing).ok
    await house.service.quiet()
    assert house.heard(RESUMED) == house.heard(RESUMED, SIDE) == 1
    assert house.heard("bob wins 20, has 120 | ann wins 10, has 110") == 1
    assert house.books()["bob"]["chips"] == "120.00"

    await house.wait(39)  # a newcomer's whole time, afresh
    assert house.awaited(SIDE) == ["cy"]
    await house.wait(1)
    assert house.heard("cy is out of time", SIDE)


@pytest.mark.sqlite_only
async def test_play_freezes_if_only_the_wal_is_deleted(house, caplog):
    os.remove(f"{house.path}-wal")
    standing = asyncio.ensure_future(house.service.handle(house.request("bob", "stand")))
    await until(lambda: house.service.status().frozen)
    standing.cancel()
    assert "0.db-wal has been moved" in caplog.text and not house.heard("wins")
    await house.restart()
    assert house.awaited() == ["bob"]


async def test_stopping_while_frozen_drops_only_what_nobody_was_shown(house, caplog):
    async with failing_halfway(house):
        standing = asyncio.ensure_future(house.service.handle(house.request("bob", "stand")))
        await until(lambda: house.service.status().frozen)
        await house.stop()
    standing.cancel()
    assert "could not be saved" in caplog.text and not house.heard("wins")
    await house.start()
    assert house.awaited() == ["bob"]
    assert "bob wins 20, has 120" in await house.play("bob: stand")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_the_program_outlasts_a_system_that_refuses_its_writes(
    irc_server, irc_client, tmp_path
):
    server = irc_server()
    ann = await irc_client(server, "ann")
    with Program(server, tmp_path, {"burst": 0}, {"gather_seconds": 0}) as program:
        await seat([ann])
        ann.say("!balance")  # its answer waits for any commit under way
        await ann.hears("score is 0")
        pid, size = program.process.pid, (tmp_path / "holecard.db-wal").stat().st_size
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size + 100, usual[1]))  # tears a page
        ann.say("!bet 10")
        await ann.hears(PAUSED)
        assert program.audit()["ann"]["chips"] == "100.00"
        assert not any("Dealer" in line for line in ann.heard())
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
        await ann.hears(RESUMED)
        await until(lambda: any("Dealer" in line for line in ann.heard()))
        program.audit()
    assert "Cannot write" in program.log.read_text()
