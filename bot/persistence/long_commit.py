"""A commit that is too large to be held in memory, written in batches but all or nothing."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from bot.persistence.database import CommitError, Database

_CACHE_KIB = 16_000
"""Enough for the pages of the indexes that every batch comes back to."""


class _Uncommitted(Database):
    async def query(self, sql: str, *values: object) -> list[Any]:
        """Read through the writer, which alone can see the batches that it has been given."""
        return list(await self.writer.execute_fetchall(sql, values))


@asynccontextmanager
async def long_commit(path: Path) -> AsyncIterator[Database]:
    """Open the database. Its batches take effect together, if the block ends without an error."""
    db = await _Uncommitted.open(path)
    try:
        await db.eraser.close()  # it cannot work within a transaction
        await db.writer.executescript(f"PRAGMA cache_size = -{_CACHE_KIB}; BEGIN IMMEDIATE;")
        yield db
        await db.writer.commit()
    except sqlite3.Error as error:
        raise CommitError(f"{error}.") from error
    finally:
        await db.close()  # which rolls back whatever has not been committed
