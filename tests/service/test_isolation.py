"""What one casino asks for does not hold up another. benchmarks/isolation.py has the times."""

import asyncio
import contextlib
import sqlite3
import threading

import pytest

from bot.persistence import audit, erasure, snapshot
from bot.sharing import CasinoGate, Overloaded, asking_casino
from tests.rigs.house import MAIN, table
from tests.rigs.irc_client import until

AWAY = "irc:away/#main"
TWO_CASINOS = [table(), table("away", [AWAY])]
FORGET = "zebedee: bet 10, zebedee: stand, zebedee: quit, zebedee: forget, zebedee: forget confirm"


def on_disk(house):
    files = house.path.parent.glob(f"{house.path.name}*")
    return b"".join(file.read_bytes() for file in files if file.suffix in (".db", ".db-wal"))


@contextlib.contextmanager
def reading(house):
    with contextlib.closing(sqlite3.connect(f"file:{house.path}?mode=ro", uri=True)) as db:
        db.execute("BEGIN")
        db.execute("SELECT * FROM players").fetchall()
        yield


@pytest.mark.sqlite_only
async def test_forget_waits_for_no_reader_and_erases_once_it_has_left(open_house, monkeypatch):
    monkeypatch.setattr("bot.persistence.sqlite_database.BUSY_MILLISECONDS", 3_600_000)
    monkeypatch.setattr(erasure, "RETRY_SECONDS", 0.01)
    house = await open_house()
    with reading(house):
        async with asyncio.timeout(60):
            await house.play(FORGET)
            assert "pushes" in await house.play("ann: bet 10, ann: stand")
        assert b"zebedee" in on_disk(house)
    await until(lambda: b"zebedee" not in on_disk(house))


@pytest.mark.sqlite_only
async def test_an_erasure_that_a_stop_cut_short_is_finished_at_the_next_start(open_house):
    house = await open_house()
    with reading(house):
        await house.play(FORGET)
        await house.stop()
    assert b"zebedee" in on_disk(house)
    await house.start()
    assert b"zebedee" not in on_disk(house)


@pytest.mark.parametrize("command", ["top", "history", "stats", "season"])
async def test_a_flood_of_look_ups_lets_another_casinos_through(command, open_house, monkeypatch):
    house = await open_house(tables=TWO_CASINOS)
    for channel in (MAIN, AWAY):
        await house.play("ann: bet 10, ann: stand", channel)
    database = type(house.service.resources.store._db)
    read_for, query = [], database.query

    async def noted(db, *arguments):
        rows = await query(db, *arguments)
        read_for.append(asking_casino.get())
        return rows

    monkeypatch.setattr(database, "query", noted)
    requests = [house.request("ann", command)] * 40 + [house.request("ann", command, AWAY)]
    replies = await asyncio.gather(*map(house.service.handle, requests))
    assert all(reply.ok for reply in replies)
    assert len(set(read_for[:2])) == 2


def pad_history(house, casino, rows):
    """Postings that cancel out, and rounds in which nobody played."""
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?2)"
    with contextlib.closing(sqlite3.connect(house.path)) as db, db:
        for insert in (
            "ledger SELECT NULL, ?1, 0, 0, 'mint', 0, 'cash', 1, 1, 'starting cash', NULL",
            "ledger SELECT NULL, ?1, 0, 0, 'cash', 1, 'mint', 0, 1, 'starting cash', NULL",
            "rounds SELECT -i, ?1, 1, 0, json_object('table', 1, 'players', json('{}'),"
            " 'boxes', json('[]'))",
        ):
            db.execute(f"{numbers} INSERT INTO {insert} FROM n", (casino, rows))


class CountedStop(threading.Event):
    """SQLite looks at it at even intervals, so the looks measure an audit's work."""

    looks = 0

    def is_set(self):
        self.looks += 1
        return False


@pytest.mark.sqlite_only
async def test_an_audit_does_no_work_for_another_casinos_history(open_house, monkeypatch):
    monkeypatch.setattr(snapshot, "_STOP_CHECK_INSTRUCTIONS", 10)
    house = await open_house(tables=TWO_CASINOS)
    for channel in (MAIN, AWAY):
        await house.play("ann: bet 10, ann: stand", channel)
    before, after = CountedStop(), CountedStop()
    audit.audit(house.path, 1, stop=before)
    pad_history(house, casino=2, rows=5000)
    assert audit.audit(house.path, 1, stop=after).problems == []
    assert before.looks == after.looks > 0


@pytest.fixture
def held_audits(monkeypatch):
    """Casino 1's audits do not begin until they are told to stop. Gives how each ended."""
    running, endings, real = threading.Event(), [], audit.audit

    def held(path, casino, stop):
        if casino == 1:
            running.set()
            assert stop.wait(60)
        try:
            return real(path, casino, stop=stop)
        except Exception as error:
            endings.append(str(error))
            raise

    monkeypatch.setattr(snapshot, "_STOP_CHECK_INSTRUCTIONS", 10)
    monkeypatch.setattr(audit, "audit", held)
    return running, endings


@pytest.mark.sqlite_only
async def test_long_audits_hold_up_neither_another_casino_nor_a_stop(open_house, held_audits):
    running, endings = held_audits
    house = await open_house(tables=TWO_CASINOS)
    await house.play("boss: join")
    asked = [asyncio.create_task(house.send("boss", "admin audit")) for _ in range(3)]
    await asyncio.to_thread(running.wait)
    assert "too much to do" in await house.refused("boss", "admin audit")
    assert "balance" in await house.ask("boss", "admin audit", AWAY)
    await house.service.close()
    assert not any(reply.ok for reply in await asyncio.gather(*asked))
    assert len(endings) == 3 and all(ending.endswith("interrupted") for ending in endings)


@pytest.mark.sqlite_only
async def test_an_audit_that_nobody_waits_for_ends(open_house, held_audits):
    running, endings = held_audits
    house = await open_house()
    asked = asyncio.create_task(house.send("boss", "admin audit"))
    await asyncio.to_thread(running.wait)
    asked.cancel()
    await until(lambda: endings)
    assert endings[0].endswith("interrupted")


async def test_a_gate_refuses_only_the_casino_that_is_over_its_limit():
    gate, entered, leave = CasinoGate(most_each=2), [], asyncio.Event()

    async def enter(casino):
        asking_casino.set(casino)
        async with gate.entered():
            entered.append(casino)
            await leave.wait()

    inside, waiting, other = (asyncio.create_task(enter(casino)) for casino in (1, 1, 2))
    with pytest.raises(Overloaded):
        await asyncio.create_task(enter(1))
    waiting.cancel()
    leave.set()
    await asyncio.gather(inside, other)
    await enter(1)
    assert entered == [1, 2, 1]
