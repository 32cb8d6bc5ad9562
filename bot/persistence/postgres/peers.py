"""`Peers` on PostgreSQL: messages by LISTEN and NOTIFY, and turns as rows.

Each step is one statement, timed by the server's clock. So a process that freezes holds nothing
that another waits for, and the hosts' clocks need not agree. A listener shares a lock on each of
its channels, which tells a sender whether anybody is there.
"""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from functools import partial
from typing import Any

import psycopg
from psycopg import sql

from bot.api.address import PostgresUrl
from bot.api.keys import outlet_of
from bot.api.lease import Lease
from bot.persistence.errors import Unreachable
from bot.persistence.peers import KnownIn
from bot.persistence.postgres.connecting import connect_async
from bot.persistence.postgres.leases import FAILURES, SILENCE_SECONDS, open_session
from bot.persistence.postgres.link import Link

_KEY = "hashtextextended('holecard: channel ' || {}, 0)"
_PART = 7900
_SEND = f"""
SELECT pg_notify($1, last - part || ' ' || substr($2, part * {_PART} + 1, {_PART}))
FROM div(length($2) - 1, {_PART}) AS last, generate_series(0, last::integer) AS part
WHERE (SELECT NOT pg_try_advisory_xact_lock({_KEY.format("$1")}))
"""
"""NOTIFY takes fewer than 8,000 bytes, so a message goes in parts, which arrive together and in
order. Each starts with how many follow, which also keeps NOTIFY from folding equal ones."""
_LISTEN = sql.SQL("LISTEN {name}; SELECT pg_advisory_lock_shared(" + _KEY.format("{text}") + ")")
_TAKE_TURN = """
INSERT INTO turns VALUES ($1, clock_timestamp() + make_interval(secs => $2))
ON CONFLICT (name) DO UPDATE SET next_at = excluded.next_at
WHERE turns.next_at <= clock_timestamp() OR turns.next_at > excluded.next_at + interval '1 second'
RETURNING 1
"""
"""The second condition is for a server whose clock has been set back."""
_TURN_LEFT = "SELECT date_part('epoch', next_at - clock_timestamp()) FROM turns WHERE name = $1"
_CASINOS = """
SELECT i.casino, min(r.shard_key),
       EXISTS (SELECT 1 FROM casino_tables t WHERE table_id = $3 AND t.casino = i.casino)
FROM identities i JOIN realms r ON r.casino = i.casino AND r.outlet = $2
WHERE i.key = $1 GROUP BY i.casino, i.seen ORDER BY i.seen DESC
"""
_SOON = 0.01
_PROBE_SECONDS = SILENCE_SECONDS / 2
"""The server ends the session of a listener that has frozen, so the others must speak up."""


class PostgresPeers:
    """It connects when it is first used."""

    def __init__(self, url: PostgresUrl, lease: Lease) -> None:
        self._connect = partial(connect_async, url)
        self._link = Link(self._connect, lease)
        self._last_heard = ""

    async def take_turn(self, name: str, seconds: float) -> float:
        if await self._run(_TAKE_TURN, name, seconds):
            return 0
        return max([_SOON, *(left for (left,) in await self._run(_TURN_LEFT, name))])

    async def casinos_of(self, identity: str, table: int | None) -> list[KnownIn]:
        rows = await self._run(_CASINOS, identity, outlet_of(identity), table)
        return [KnownIn(*row) for row in rows]

    async def listen(self, channels: Sequence[str]) -> AsyncGenerator[str, None]:
        commands = (_LISTEN.format(name=sql.Identifier(each), text=each) for each in channels)
        statement, parts = sql.SQL("; ").join(commands), []
        try:
            async with await open_session(self._connect) as session:
                while True:
                    async with asyncio.timeout(SILENCE_SECONDS):
                        await session.execute(statement)
                    statement = sql.Composed([sql.SQL("SELECT")])
                    async for notice in session.notifies(timeout=_PROBE_SECONDS):
                        to_come, _, part = notice.payload.partition(" ")
                        parts.append(part)
                        if to_come == "0":
                            message, parts = "".join(parts), []
                            # A sender whose connection broke before the answer sends again.
                            if message != self._last_heard:
                                self._last_heard = message
                                yield message
        except FAILURES as error:
            raise Unreachable(type(error).__name__) from None

    async def send(self, channel: str, message: str) -> bool:
        return bool(await self._run(_SEND, channel, message))

    async def close(self) -> None:
        await self._link.close()

    async def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            return await self._link.run(statement, values)
        except psycopg.Error as error:
            # The server's own words could quote the message, which holds a DM or a token.
            raise Unreachable(type(error).__name__) from None
