"""Reading a database as it was at one moment, without a lock, so that a bot may be playing on it.

The audit and the command-line tools read in this way. A file is read in whatever format it has.
"""

import contextlib
import sqlite3
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Protocol

from bot.api.address import Address
from bot.persistence import files
from bot.persistence.dialects import SQLITE, Dialect
from bot.persistence.errors import require_driver

_STOP_CHECK_INSTRUCTIONS = 100_000
"""SQLite looks at `stop` after this many instructions, which take some milliseconds."""


class Snapshot(Protocol):
    dialect: Dialect
    version: int
    """The database's format, or 0 if nothing has been set up in it."""

    def rows(self, sql: str, *values: object) -> list[Any]:
        """Run a query whose result fits in memory."""

    def stream(self, sql: str, *values: object) -> Iterator[Any]:
        """Fetch rows as they are needed. Other queries may run meanwhile."""

    def size(self) -> int:
        """How many bytes the database takes up."""


class FileSnapshot:
    dialect = SQLITE

    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self._path, self._db = path, db
        self.version = files.version(db)

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._db.execute(sql, values).fetchall()

    def stream(self, sql: str, *values: object) -> Iterator[Any]:
        return self._db.execute(sql, values)

    def size(self) -> int:
        return files.size(self._path)


@contextlib.contextmanager
def reading(
    address: Address,
    *,
    checked: bool = False,
    blank_ok: bool = False,
    stop: threading.Event | None = None,
) -> Iterator[Snapshot]:
    """Raises StartError if the database cannot be read, and soon after `stop` is set.

    `checked` checks a file's pages first. `blank_ok` accepts a database that a start would set up.
    """
    if isinstance(address, Path):
        with files.read_only(address, checked=checked, blank_ok=blank_ok) as db:
            if stop:
                db.set_progress_handler(stop.is_set, _STOP_CHECK_INSTRUCTIONS)
            yield FileSnapshot(address, db)
    else:
        require_driver()
        from bot.persistence.postgres import snapshot

        with snapshot.reading(address, blank_ok, stop) as found:
            yield found
