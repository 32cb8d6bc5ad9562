"""The upgrade to format 5 finds every casino again, and loads few of them at a time."""

import contextlib
import sqlite3

import pytest

from bot.api.plan import Plan
from bot.engine.keyboard import unmarked
from bot.persistence import schema
from tests.rigs.house import DISCORD, GUILD, table
from tests.rigs.shoes import WIN
from tests.rigs.sleepy_house import OPEN, SleepyHouse
from tests.rigs.stores import run_sql

DAY = 24 * 3600
FAR = f"discord:{12345 << 22}0"
HOMES = "SELECT realm, casino, outlet, shard_key, shared FROM realms ORDER BY realm"


def rows(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


def as_format_4(path, old):
    """Copy all that format 4 has a place for."""
    with contextlib.closing(sqlite3.connect(old)) as db, db:
        db.create_function("unmarked", 1, unmarked, deterministic=True)
        db.executescript("".join(schema.MIGRATIONS[:4]))
        db.executescript(
            f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 4"
        )
        db.execute("ATTACH ? AS new", [str(path)])
        for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({name})"))
            db.execute(f"DELETE FROM main.{name}")
            db.execute(f"INSERT INTO main.{name} SELECT {columns} FROM new.{name}")


@pytest.fixture
async def house(tmp_path):
    plan = Plan((table(channels=["irc:home/#main", "discord:50"]),), {"monthly_reset": "true"})
    house = await SleepyHouse(tmp_path / "new.db", plan, cards=f"{WIN} {'TS ' * 20}").start()
    await house.play(f"{OPEN}, ann: bet 10, ann: stand, ann: leave")
    await house.play(f"{OPEN}, bob: bet 10", FAR)
    await house.ask("cy", "solo", private=True)
    await house.ask("cy", "leave", private=True)
    yield house
    await house.stop()


async def test_each_casino_gets_its_home_and_its_due_time(house, tmp_path):
    await house.stop()
    new, house.path = house.path, tmp_path / "old.db"
    as_format_4(new, house.path)
    await house.start()
    for sql in (HOMES, "SELECT * FROM casino_tables"):
        assert rows(house.path, sql) == rows(new, sql)
    assert set(house.directory.realms) == {"irc:home", "discord:5", FAR[:-1]}
    assert house.wakes == 2 and house.awaited(FAR) == ["bob"]
    await house.wait(22 * DAY)
    assert house.heard("season 1: 1. ann +10", DISCORD) == 1


async def test_a_casino_that_cannot_be_read_holds_up_no_other(house, caplog):
    await house.stop()
    run_sql(house.path, "UPDATE realms SET due = 1 WHERE due IS NULL OR due > 0")
    run_sql(house.path, """UPDATE casinos SET state = '{"id": []}' WHERE state LIKE '%cy alone%'""")
    await house.start()
    assert house.wakes == 1 and caplog.text.count("is left alone") == 1
    await house.refused("cy", "solo", private=True)
    assert "+10" in await house.ask("ann", "balance")
    assert GUILD in house.directory.realms


async def test_memos_find_their_realms(house, tmp_path):
    await house.stop()
    realms = {
        ("discord:table:10", "1:99:digest"): GUILD,
        ("discord:table:11", "0:99:"): "",
        ("greeted:discord:1", GUILD): GUILD,
        ("solo-channels:irc:home", "{}"): "irc:home",
        ("voiced:irc:home/#main", "ann!a@host"): "irc:home",
        ("realm-of:discord:12", GUILD): "",
    }
    new, house.path = house.path, tmp_path / "old.db"
    as_format_4(new, house.path)
    for key, value in realms:
        run_sql(house.path, f"INSERT INTO memos VALUES ('{key}', '{value}')")
    await house.start()
    found = {(key, value): realm for key, value, realm in rows(house.path, "SELECT * FROM memos")}
    assert realms.items() <= found.items()
    assert house.service.recall("voiced:irc:home/#main") == "ann!a@host"
    assert house.service.recall("discord:table:10") is None
    await house.service.wake(GUILD)
    assert house.service.recall("discord:table:10") == "1:99:digest"
