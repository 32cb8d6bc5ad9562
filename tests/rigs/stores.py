"""Running a test on SQLite and on PostgreSQL, and looking into a database of either kind.

A test takes part by way of `new_address`, which `open_house` uses. Those in `ON_BOTH` then run
twice. The others run on SQLite, or with HOLECARD_STORE=postgres on PostgreSQL.
"""

import contextlib
import itertools
import json
import os
import shutil
import sqlite3
import subprocess
import time
from pathlib import Path

import pytest

from bot.persistence.dialects import POSTGRES, SQLITE
from bot.persistence.records import decode_table
from bot.persistence.schema import MIGRATIONS, table_columns
from bot.persistence.snapshot import reading
from tests.rigs import postgres

TESTS = Path(__file__).parents[1]
ON_BOTH = [TESTS / folder for folder in ("casino", "faults", "persistence")]
STORES = ("sqlite", "postgres")


def pytest_generate_tests(metafunc):
    if "store_kind" not in metafunc.fixturenames:
        return
    if metafunc.definition.get_closest_marker("sqlite_only"):
        return
    if any(map(metafunc.definition.path.is_relative_to, ON_BOTH)):
        metafunc.parametrize("store_kind", STORES)
    elif chosen := os.environ.get("HOLECARD_STORE"):
        if chosen not in STORES:
            raise pytest.UsageError(f"HOLECARD_STORE is {' or '.join(STORES)}, not {chosen}")
        metafunc.parametrize("store_kind", [chosen])


def pytest_collection_modifyitems(config, items):
    """Random play is slow, so on PostgreSQL it gets one seed, unless that store was asked for."""
    if os.environ.get("HOLECARD_STORE") != "postgres":
        spared = {item for item in items if _is_further_seed_on_postgres(item)}
        config.hook.pytest_deselected(items=list(spared))
        items[:] = [item for item in items if item not in spared]


def _is_further_seed_on_postgres(item):
    given = item.callspec.params if hasattr(item, "callspec") else {}
    return given.get("store_kind") == "postgres" and given.get("seed", 0) > 0


@pytest.fixture
def store_kind():
    return "sqlite"


@pytest.fixture
def new_address(store_kind, tmp_path):
    """Gives the address of another empty database. The files are 0.db, 1.db and so on."""
    if store_kind == "sqlite":
        numbers = itertools.count()
        yield lambda: tmp_path / f"{next(numbers)}.db"
        return
    server = postgres.shared()
    with contextlib.ExitStack() as made:

        def make():
            url = _emptied.pop() if _emptied else server.database()
            made.callback(_hand_back, url)
            return url

        yield make


_emptied = []
"""Emptying a database for the next test is much quicker than making one."""


def _hand_back(url):
    postgres.sql(
        url,
        f"SELECT pg_terminate_backend(pid, 60000) {_OTHER_SESSIONS};"
        "DROP OWNED BY CURRENT_USER CASCADE",
    )
    _emptied.append(url)


_OTHER_SESSIONS = (
    "FROM pg_stat_activity"
    " WHERE datname = current_database() AND usename = user AND pid != pg_backend_pid()"
)


def wait_until_unused(address):
    """A server needs a moment to find that a killed process has gone, and to free its locks."""
    deadline = time.monotonic() + 60
    while not isinstance(address, Path) and postgres.sql(address, f"SELECT {_OTHER_SESSIONS}"):
        assert time.monotonic() < deadline, "the database is still in use"
        time.sleep(0.01)


class Onlooker:
    """One connection for many reads, each of which sees all that has been committed."""

    version = len(MIGRATIONS)

    def __init__(self, address):
        if isinstance(address, Path):
            self._db, self.dialect, self._spell = sqlite3.connect(address), SQLITE, str
        else:
            from bot.persistence.postgres.connecting import connect

            self._db, self.dialect = connect(address), POSTGRES
            self._spell = lambda sql: sql.replace("?", "%s")

    def rows(self, sql, *values):
        return self._db.execute(self._spell(sql), values).fetchall()

    def last_commit(self):
        is_file = self.dialect is SQLITE
        return self.rows("PRAGMA data_version" if is_file else "SELECT * FROM leases")

    def close(self):
        self._db.close()


def select(address, sql, *values):
    with reading(address) as db:
        return db.rows(sql, *values)


def stored_tables(db):
    """The tables that are not gone, from what `reading` gives."""
    columns = table_columns(db.version, db.dialect)
    return [decode_table(*row) for row in db.rows(f"SELECT {columns} FROM tables WHERE gone = 0")]


def run_sql(address, script):
    if isinstance(address, Path):
        with contextlib.closing(sqlite3.connect(address)) as db:
            db.executescript(script)
    else:
        postgres.sql(address, script)


def edit_states(address, table, edit):
    """Call `edit` with the JSON `state` of each row, and store what it has made of it."""
    for (old,) in select(address, f"SELECT state FROM {table}"):
        edit(state := json.loads(old))
        new, old = (text.replace("'", "''") for text in (json.dumps(state), old))
        run_sql(address, f"UPDATE {table} SET state = '{new}' WHERE state = '{old}'")


def on_disk(address):
    """Every byte of SQLite's files. PostgreSQL's are its own affair, so there it is every row."""
    if isinstance(address, Path):
        return b"".join(file.read_bytes() for file in address.parent.glob(f"{address.name}*"))
    return every_row(address).encode()


def every_row(address):
    """The whole of a database as one text."""
    listing = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    if isinstance(address, Path):
        listing = "SELECT name FROM sqlite_master WHERE type = 'table'"
    with reading(address) as db:
        return repr([db.rows(f"SELECT * FROM {table}") for (table,) in db.rows(listing)])


def copy_as_it_is(address, target):
    """Fill an empty database with what a crash would leave, if nothing is being committed now."""
    if isinstance(address, Path):
        for side in ("", "-wal"):
            if Path(f"{address}{side}").exists():
                shutil.copy(f"{address}{side}", f"{target}{side}")
    else:
        dump = [postgres.programs() / "pg_dump", "--format=custom", address.url]
        restore = [postgres.programs() / "pg_restore", "--no-owner", "--dbname", target.url]
        dumped = subprocess.run(dump, capture_output=True, check=True).stdout
        subprocess.run(restore, input=dumped, check=True)
    return target
