"""Changing stored rows directly, in one transaction, for casinos that no process has in memory."""

import contextlib
import functools
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Protocol

from bot.api.address import Address
from bot.api.plan import StartError
from bot.persistence import files, upgrading
from bot.persistence.errors import require_driver
from bot.persistence.snapshot import FileSnapshot, Snapshot

_BUSY_SECONDS = 1


class Editor(Snapshot, Protocol):
    """Its queries see its changes. Others see all of them at the end, or none."""

    def execute(self, sql: str, *values: object) -> int:
        """Run a statement, and return how many rows it has changed."""

    def add(self, table: str, columns: Sequence[str], rows: Sequence[Any]) -> None:
        """Insert rows with their ids. Call `finish_adding` after the last."""

    def finish_adding(self) -> None:
        """Make new ids follow on from those that were added."""

    def ledger_unguarded(self) -> AbstractContextManager[None]:
        """Let the block delete postings. No other process can post until the transaction ends."""


class _FileEditor(FileSnapshot):
    def execute(self, sql: str, *values: object) -> int:
        return self._db.execute(sql, values).rowcount

    def add(self, table: str, columns: Sequence[str], rows: Sequence[Any]) -> None:
        marks = ", ".join("?" * len(columns))
        try:
            self._db.executemany(
                f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", rows
            )
        except sqlite3.Error as error:
            raise StartError(f"{self._path} cannot be written: {error}") from error

    def finish_adding(self) -> None:
        """SQLite's next id is always one more than its highest."""

    @contextlib.contextmanager
    def ledger_unguarded(self) -> Iterator[None]:
        [(guard,)] = self.rows("SELECT sql FROM sqlite_master WHERE name = 'ledger_delete'")
        self.execute("DROP TRIGGER ledger_delete")
        yield
        self.execute(guard)


@contextlib.contextmanager
def editing(address: Address, *, alone: bool = False) -> Iterator[Editor]:
    """Commit at the end of the block, unless it fails. Raises StartError.

    With `alone`, raises InUse if a Holecard is running. Otherwise the caller has the `Store` open.
    """
    if isinstance(address, Path):
        with files.locked(address) if alone else contextlib.nullcontext(), _file(address) as db:
            yield db
    else:
        require_driver()
        from bot.persistence.postgres import editing as postgres

        with postgres.editing(address, alone) as db:
            yield db


def locked(address: Address) -> AbstractContextManager[None]:
    """Keep every Holecard from running on a database during the block. Raises InUse."""
    if isinstance(address, Path):
        return files.locked(address)
    require_driver()
    from bot.persistence.postgres import editing as postgres

    return postgres.locked(address)


@contextlib.contextmanager
def _file(path: Path) -> Iterator[Editor]:
    try:
        with contextlib.closing(sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None)) as db:
            db.executescript(
                "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;"
                "BEGIN IMMEDIATE"
            )
            yield _FileEditor(path, db)
            db.execute("COMMIT")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()  # It holds what was erased.
    except sqlite3.Error as error:
        raise StartError(f"{path} cannot be written: {error}") from error


@functools.cache
def stored_tables() -> dict[str, list[str]]:
    """List the tables that both kinds of database have, each with its columns."""
    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        upgrading.run_migrations(db, 0)
        # `commits` counts the batches of one file's writer, which mean nothing elsewhere.
        names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'commits'"
        columns = "SELECT name FROM pragma_table_info(?)"
        return {
            table: [column for (column,) in db.execute(columns, (table,))]
            for (table,) in db.execute(names).fetchall()
        }
