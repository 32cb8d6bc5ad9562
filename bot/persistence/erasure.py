"""Getting a forgotten player's name out of the files, without making any table wait.

A commit only adds pages to the -wal file. The old ones go when that file is emptied into the
database, which SQLite cannot do while anyone, such as a backup, is still reading them.
"""

import asyncio
import logging
import sqlite3

import aiosqlite

log = logging.getLogger(__name__)

RETRY_SECONDS = 1
_TRIES_BEFORE_WARNING = 10


class Eraser:
    def __init__(self, writer: aiosqlite.Connection, writing: asyncio.Lock) -> None:
        self._writer, self._writing = writer, writing
        self.retrying: asyncio.Task[None] | None = None

    async def erase(self) -> None:
        """Empty the -wal file now or, if someone is reading it, as soon as they have finished."""
        if not self.retrying and not await self._empty_wal():
            self.retrying = asyncio.create_task(self._retry())

    async def close(self) -> None:
        if self.retrying:
            self.retrying.cancel()
            await asyncio.wait([self.retrying])

    async def _retry(self) -> None:
        tries, done = 0, False
        while not done:
            await asyncio.sleep(RETRY_SECONDS)
            done = await self._empty_wal()
            tries += 1
            if tries == _TRIES_BEFORE_WARNING and not done:
                log.warning("Erased data stays in the database's files while something reads them.")
        self.retrying = None
        if tries > _TRIES_BEFORE_WARNING:
            log.warning("The erased data has now left the database's files.")

    async def _empty_wal(self) -> bool:
        ask = self._writer.execute_fetchall
        async with self._writing:
            [(patience,)] = await ask("PRAGMA busy_timeout")
            await ask("PRAGMA busy_timeout = 0")  # Waiting here would hold up every commit.
            try:
                [(blocked, _, _)] = await ask("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.Error:  # The disk may be full. The next commit reports that.
                return False
            finally:
                await ask(f"PRAGMA busy_timeout = {patience:d}")
        return not blocked
