"""The open PostgreSQL database: one connection that commits, one that reads, and the lease."""

import asyncio
import contextlib
import functools
import logging
from collections.abc import AsyncIterator, Iterator
from typing import Any

import psycopg

from bot.api.address import PostgresUrl
from bot.api.ownership import Ownership
from bot.api.plan import StartError
from bot.casino.journal import Changes
from bot.persistence.database import Batch, Database
from bot.persistence.dialects import POSTGRES
from bot.persistence.errors import CommitError, Unreachable
from bot.persistence.postgres import schema, writing
from bot.persistence.postgres.connecting import (
    CONNECT_SECONDS,
    Session,
    cause_of,
    connect,
    connect_async,
    explained,
    numbered,
)
from bot.persistence.postgres.ids import ReservedIds
from bot.persistence.postgres.leases import PostgresLease
from bot.persistence.postgres.link import Link
from bot.persistence.writing import snapshot
from bot.sharing import CasinoGate

log = logging.getLogger(__name__)

# Each of the game's queries has an index that answers it. Left to its estimates, the planner would
# sometimes read a whole table instead, with every casino's rows.
_BY_INDEX = "SET enable_seqscan = off; SET enable_mergejoin = off"


class PostgresDatabase(Database):
    address: PostgresUrl
    lease: PostgresLease
    casino_ids: ReservedIds
    table_ids: ReservedIds
    dialect = POSTGRES

    def __init__(self, url: PostgresUrl, lease: PostgresLease, types: writing.Types) -> None:
        self.address, self.lease = url, lease
        self.writer = Link(functools.partial(self._connect, writing.set_up(types)), lease)
        self._reader = Link(functools.partial(self._connect, _BY_INDEX), lease)
        self.casino_ids = ReservedIds("casinos", self._reader, lease)
        self.table_ids = ReservedIds("tables", self._reader, lease)
        self._reading = CasinoGate()
        self._last_batch = 0

    @classmethod
    async def open(cls, url: PostgresUrl, ownership: Ownership) -> "PostgresDatabase":
        with explained(url):
            types = await asyncio.to_thread(_prepare, url)
            lease = await PostgresLease.take(functools.partial(connect_async, url), ownership)
            database = cls(url, lease, types)
            try:
                await database.writer.run("SELECT")  # A missing privilege shows now, not in play.
                await database.casino_ids.reserve()
                await database.table_ids.reserve()
            except BaseException:
                await database.close()
                raise
        return database

    async def _connect(self, set_up: str) -> Session:
        session = await connect_async(self.address)
        try:
            with explained(self.address):
                async with asyncio.timeout(CONNECT_SECONDS):
                    await session.execute(set_up)
        except BaseException:
            await session.close()
            raise
        return session

    async def close(self) -> None:
        await self.casino_ids.close()
        await self.table_ids.close()
        await self._reader.close()
        await self.writer.close()
        await self.lease.close()

    async def query(self, sql: str, *values: object) -> list[Any]:
        # Only the writer can see what its transaction has not committed yet.
        reader = self.writer if self.writer.in_transaction else self._reader
        failures = reader.failures
        async with self._reading.entered():
            if reader.failures > failures:  # Those who queued behind a failure do not each wait.
                raise Unreachable(reader.last_failure)
            try:
                return await reader.run(numbered(sql), [_storable(value) for value in values])
            except psycopg.OperationalError as error:
                raise Unreachable(cause_of(error)) from error

    @contextlib.contextmanager
    def reporting_damage(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, LookupError, psycopg.DataError) as error:
            raise StartError(
                f"{self.address} is damaged: a stored record cannot be read: {cause_of(error)}. "
                "Restore a backup with pg_restore"
            ) from error

    @contextlib.asynccontextmanager
    async def one_transaction(self) -> AsyncIterator[None]:
        await self._write("BEGIN")
        self.writer.in_transaction = True
        yield
        await self._write("SELECT")  # After an error, COMMIT would roll back and not say so.
        await self._write("COMMIT")
        self.writer.in_transaction = False

    def batch(self, changes: Changes) -> Batch:
        self._last_batch += 1
        return Batch(self._last_batch, snapshot(changes, first_round=1), changes.erasure)

    async def commit(self, batch: Batch) -> None:
        values = self.lease.epoch, batch.number, writing.document(batch.rows)
        [(is_leader,)] = await self._write(writing.WRITE, *values)
        if is_leader is None and not self.lease.lost.is_set():
            log.error("%s has lost its last moves. Play goes on from what it has.", self.address)
        if not is_leader:
            self.lease.lose()
            raise CommitError("another process has taken over, or moves have been lost.")

    async def _write(self, sql: str, *values: object) -> list[Any]:
        try:
            return await self.writer.run(sql, values)
        except Unreachable as error:
            raise CommitError(f"{error}.") from error
        except psycopg.Error as error:
            raise CommitError(f"{cause_of(error)}.") from error


def _prepare(url: PostgresUrl) -> writing.Types:
    with connect(url) as connection:
        schema.prepare(connection, url)
        return schema.column_types(connection)


def _storable(value: object) -> object:
    """Replace NUL as a commit does, and a lone surrogate, which no stored text can hold."""
    if isinstance(value, str):
        return value.replace("\0", "\ufffd").encode(errors="replace").decode()
    return value
