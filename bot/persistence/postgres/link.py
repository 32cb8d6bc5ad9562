"""A connection that comes back by itself, and does not wait for ever on a server that hangs."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, cast

import psycopg

from bot.api.lease import Lease
from bot.api.plan import StartError
from bot.persistence.errors import Unreachable
from bot.persistence.postgres.connecting import Session, cause_of

LOOK_SECONDS = 2
"""How often a statement that has no answer yet checks that the lease's heartbeat still has one."""
LONGEST_SECONDS = 60
"""The limit for one statement while the heartbeat goes on."""


class Link:
    """It runs one statement at a time."""

    def __init__(self, connect: Callable[[], Awaitable[Session]], lease: Lease) -> None:
        self._connect, self._lease = connect, lease
        self._cursor: psycopg.AsyncRawCursor[Any] | None = None
        self._turn = asyncio.Lock()
        self._timer: asyncio.TimerHandle
        self._gave_up = self._closed = False
        self.in_transaction = False
        """While this is set, a lost connection is not replaced, since its transaction has gone."""
        self.failures = 0
        self.last_failure = ""

    async def run(
        self, sql: str, values: Sequence[object] | None = None, *, once: bool = False
    ) -> list[Any]:
        """Raises Unreachable, or the driver's error if the statement itself is at fault.

        Unless `once` is given, the statement must be safe to run twice.
        """
        async with self._turn:
            # A connection may have ended while it was idle, as when the server was restarted.
            may_be_stale, self._gave_up = self._cursor is not None and not once, False
            while True:
                try:
                    return await self._run(sql, values)
                except (psycopg.Error, StartError) as error:
                    if self._cursor and not self._cursor.connection.closed:
                        raise
                    await self._disconnect()
                    if not may_be_stale or self._gave_up or self.in_transaction:
                        self.failures += 1
                        self.last_failure = self._explain(error)
                        raise Unreachable(self.last_failure) from error
                    may_be_stale = False

    async def close(self) -> None:
        self._closed = True
        if self._cursor and self._turn.locked():
            self._give_up(self._cursor)
            async with self._turn:
                pass
        await self._disconnect()

    async def _run(self, sql: str, values: Sequence[object] | None) -> list[Any]:
        if not self._cursor:
            if self._closed or self.in_transaction:
                raise Unreachable("the connection to the database is closed")
            self._cursor = psycopg.AsyncRawCursor(await self._connect())
        cursor = self._cursor
        self._look_later(cursor, LONGEST_SECONDS)
        try:
            await cursor.execute(sql, values)
            return await cursor.fetchall() if cursor.rownumber is not None else []
        finally:
            self._timer.cancel()

    def _look_later(self, cursor: psycopg.AsyncRawCursor[Any], left: float) -> None:
        def look() -> None:
            if left > LOOK_SECONDS and (self._lease.sure or self.in_transaction):
                self._look_later(cursor, left - LOOK_SECONDS)
            else:
                self._give_up(cursor)

        self._timer = asyncio.get_running_loop().call_later(LOOK_SECONDS, look)

    def _give_up(self, cursor: psycopg.AsyncRawCursor[Any]) -> None:
        self._gave_up = True
        cast(Session, cursor.connection).hang_up()

    def _explain(self, error: Exception) -> str:
        if isinstance(error, StartError):
            return str(error)
        return "the server does not answer" if self._gave_up else cause_of(error)

    async def _disconnect(self) -> None:
        cursor, self._cursor = self._cursor, None
        if cursor:
            await cursor.connection.close()
