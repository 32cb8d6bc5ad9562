"""The open SQLite file: one connection that commits, one that reads, and the lock.

The file is checked in full at every start, and one that is damaged or from a newer Holecard is
refused and left as it is. Damage that a commit runs into later is a CommitError, and so is damage
in a large file, which is checked during play.
"""

import asyncio
import contextlib
import functools
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Any

import aiosqlite

from bot.api.lease import Lease
from bot.api.plan import StartError
from bot.casino.journal import Changes
from bot.casino.state.ids import Ids
from bot.persistence import files, late_check, sqlite_writing, upgrading, writing
from bot.persistence.database import Batch, Database
from bot.persistence.dialects import SQLITE
from bot.persistence.erasure import Eraser
from bot.persistence.errors import CommitError, require_folder
from bot.sharing import CasinoGate

BUSY_MILLISECONDS = 1000
_LONG_TRANSACTION_CACHE_KIB = 16_000
"""This is enough to hold the pages of the indexes, which every batch comes back to."""


class SqliteDatabase(Database):
    dialect = SQLITE

    def __init__(self, path: Path) -> None:
        self.address = self.path = path
        self.lease = Lease()
        self._resources = contextlib.AsyncExitStack()
        self._last_batch = self._last_round = 0
        """The highest batch and round numbers that have been given out."""
        self._reading, self._writing = CasinoGate(), asyncio.Lock()
        self._late_check = late_check.LateCheck(path.resolve())

    @classmethod
    async def open(cls, path: Path, *, for_play: bool = False) -> "SqliteDatabase":
        database = cls(path)
        try:
            await database._connect(for_play)
        except BaseException as error:
            await database.close()
            if isinstance(error, OSError | sqlite3.Error):
                cause = getattr(error, "strerror", None) or error
                raise StartError(f"{path} cannot be opened: {cause}") from error
            raise
        return database

    async def _connect(self, for_play: bool) -> None:
        path, resources = self.path.resolve(), self._resources
        require_folder(self.path)
        resources.enter_context(files.locked(self.path))
        check_later = for_play and late_check.may_wait(path)
        await asyncio.to_thread(upgrading.prepare, path, check=not check_later)
        connect = functools.partial(aiosqlite.connect, path, isolation_level=None)
        self.writer = await resources.enter_async_context(connect())
        await self.writer.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
            f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}; PRAGMA journal_size_limit = 67108864;"
            "PRAGMA fullfsync = ON;"  # On macOS, a plain fsync stops at the drive's cache.
            f"PRAGMA temp_store = MEMORY; {sqlite_writing.SET_UP}"
        )
        self.eraser = Eraser(self.writer, self._writing)
        resources.push_async_callback(self.eraser.close)
        await self.eraser.erase()  # The last run may have stopped with an erasure unfinished.
        self._reader = await resources.enter_async_context(connect())
        await self._reader.executescript("PRAGMA query_only = ON;")
        with self.reporting_damage():
            [(self._last_batch, self._last_round, last_casino, last_table)] = await self.query(
                "SELECT last, (SELECT coalesce(max(id), 0) FROM rounds),"
                " (SELECT max(id) FROM casinos), (SELECT max(id) FROM tables) FROM commits"
            )
        self.casino_ids, self.table_ids = Ids(last_casino or 0), Ids(last_table or 0)
        self._files = {file: file.stat() for file in (path, files.side_file(path, "-wal"))}
        if check_later:
            self._late_check.start()
            resources.push_async_callback(self._late_check.close)

    async def close(self) -> None:
        await self._resources.aclose()

    async def query(self, sql: str, *values: object) -> list[Any]:
        async with self._reading.entered():
            return list(await self._reader.execute_fetchall(sql, values))

    @contextlib.contextmanager
    def reporting_damage(self) -> Iterator[None]:
        """Blame the file for any stored record that the block cannot read."""
        try:
            yield
        except (ValueError, LookupError, sqlite3.DatabaseError) as error:
            raise files.Damaged(self.path, f"a stored record cannot be read: {error}") from error

    @contextlib.asynccontextmanager
    async def one_transaction(self) -> AsyncIterator[None]:
        await self.eraser.close()  # SQLite cannot empty the -wal file during a transaction
        self._reader = self.writer  # only the writer can see what has not been committed yet
        try:
            await self.writer.executescript(
                f"PRAGMA cache_size = -{_LONG_TRANSACTION_CACHE_KIB}; BEGIN IMMEDIATE;"
            )
            yield
            await self.writer.commit()
        except sqlite3.Error as error:
            raise CommitError(f"{error}.") from error

    def batch(self, changes: Changes) -> Batch:
        rows = writing.snapshot(changes, self._last_round + 1)
        self._last_batch += 1
        self._last_round += len(changes.rounds)
        return Batch(self._last_batch, rows, changes.erasure)

    async def commit(self, batch: Batch) -> None:
        """Write one batch. With `erasure`, also clear what it deleted out of the -wal file."""
        number, rows, erasure = batch
        if finding := self._late_check.finding:
            raise CommitError(f"{finding} {files.RESTORE}")
        self._require_in_place()
        try:
            async with self._writing:
                await self.writer.execute_fetchall(*sqlite_writing.write(number, rows))
            if erasure:
                await self.eraser.erase()
        except sqlite3.Error as error:
            damaged = getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")
            raise CommitError(f"{error}. {files.RESTORE}" if damaged else f"{error}.") from error

    def _require_in_place(self) -> None:
        """Fail if a file has been moved or deleted. SQLite would write on, and play be lost."""
        for file, opened in self._files.items():
            try:
                is_in_place = os.path.samestat(os.stat(file), opened)
            except OSError:
                is_in_place = False
            if not is_in_place:
                raise CommitError(
                    f"{file.name} has been moved, replaced or deleted. Put it back, or restart."
                )
