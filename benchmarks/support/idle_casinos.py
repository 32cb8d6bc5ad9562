"""Fills a database with idle casinos quickly: two are really played in, and SQL copies them.

One is a stranger's, who played a hand in private. The other is a server's, with an empty table at
which someone has played. Each id of theirs is a number so large that it occurs nowhere by chance,
so a copy is made by raising those numbers wherever they stand, in any column of any table.
"""

import contextlib
import re
import sqlite3
from datetime import UTC, datetime, timedelta

from bot.api.ownership import home_of
from bot.persistence.records import unpack
from bot.table_service import TableService
from tests.rigs.clock import FakeClock
from tests.rigs.discord_server import ServerWithPlayers

_FIRST_ID = 700_000_000
"""The originals' casinos, tables and rounds are numbered from here."""
_IDS_A_PAIR = 8
_SNOWFLAKE_STEP = 1 << 42
_COUNTED = {"ledger", "admin_acts"}
"""SQLite numbers the rows of these tables itself."""
_LEFT_ALONE = 2 * 3600
"""After this many seconds, the stranger's hand has been put away and both casinos are idle."""


async def play_originals(path, plan):
    """Make the database that `fill` copies from. Returns what each of its ids is raised by."""
    server = ServerWithPlayers(path, "TS TD 9H 7C " * 2, plan, FakeClock(_a_while_ago()))
    await (await TableService.open(path)).close()
    with _numbering_from_first_id(path):
        await server.start()
    try:
        await server.invite()
        await server.open_table()
        await server.deal(server.ann)
        for command in ("stand", "leave"):
            await server.ann.slash(command)
        await server.bob.slash_in_dm("solo", amount="10")
        await server.bob.slash_in_dm("stand")
        await server.wait(_LEFT_ALONE)
    finally:
        await server.stop()
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.create_function("unpacked", 1, lambda stored: unpack(stored).decode())
        db.execute("UPDATE rounds SET record = unpacked(record)")  # so that its ids can be found
    named = (server.guild, server.channel, server.boss, server.ann, server.bob)
    return (
        {_FIRST_ID + number: _IDS_A_PAIR for number in range(1, _IDS_A_PAIR + 1)}
        | {each.id: _SNOWFLAKE_STEP for each in named}
        | {home_of(server.realm).shard_key: home_of(f"discord:{_SNOWFLAKE_STEP}").shard_key}
    )


def _a_while_ago():
    """A time in this month, so that the casinos' season is still to end."""
    now = datetime.now(UTC)
    return max(now - timedelta(seconds=_LEFT_ALONE), now.replace(day=1, hour=0, minute=0))


@contextlib.contextmanager
def _numbering_from_first_id(path):
    """A service that starts in this block finds blank rows, and takes its ids from after them."""
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO casinos (id, state) VALUES (?, '{}')", [_FIRST_ID])
        db.execute("INSERT INTO tables (id, gone, state) VALUES (?, true, '{}')", [_FIRST_ID])
        db.execute("INSERT INTO rounds VALUES (?, 0, 0, 0, '{}')", [_FIRST_ID])
        db.commit()
        yield
        for table in ("casinos", "tables", "rounds"):
            db.execute(f"DELETE FROM {table} WHERE id = ?", [_FIRST_ID])


def fill(path, steps, casinos):
    """Copy the two originals in the database, until it has that many casinos."""
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000")
        db.execute("CREATE TEMP TABLE copies (n)")
        db.executemany("INSERT INTO copies VALUES (?)", ([n] for n in range(1, casinos // 2)))
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type='table'").fetchall():
            for row in db.execute(f"SELECT * FROM {table}").fetchall():
                values = [_in_copy(value, steps) for value in row]
                if any(raised for _, raised in values):
                    columns = [sql for sql, _ in values]
                    columns[0] = "NULL" if table in _COUNTED else columns[0]
                    db.execute(f"INSERT INTO {table} SELECT {', '.join(columns)} FROM copies")


def _in_copy(value, steps):
    """SQL for what a value becomes in the copy `n`, and whether that differs from the value."""
    if isinstance(value, int) and (step := steps.get(abs(value))):
        # The holder of a table's account is minus its id.
        return f"{value} + n * {step if value > 0 else -step}", True
    if not isinstance(value, str):
        return "NULL" if value is None else repr(value), False
    parts = re.split(rf"\b({'|'.join(map(str, steps))})\b", value.replace("'", "''"))
    texts, ids = parts[::2], parts[1::2]
    sql = f"'{texts[0]}'"
    for number, text in zip(ids, texts[1:], strict=True):
        sql += f" || ({number} + n * {steps[int(number)]}) || '{text}'"
    return sql, bool(ids)
