"""`Peers` on PostgreSQL: messages by LISTEN and NOTIFY, and turns and tickets as rows.

Each step is one statement, timed by the server's clock. So a process that freezes holds nothing
that another waits for, and the hosts' clocks need not agree.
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
from bot.persistence.postgres.leases import FAILURES, SILENCE_SECONDS
from bot.persistence.postgres.link import Link

_PART = 7900
"""NOTIFY takes fewer than 8,000 bytes. The parts of one statement arrive together and in order."""
_NOTIFY = "SELECT pg_notify($1, part) FROM unnest($2::text[]) AS part"
_OFFER = f"""
WITH kept AS (
    INSERT INTO handovers VALUES ($3, clock_timestamp() + make_interval(secs => $4), false)
    ON CONFLICT DO NOTHING
) {_NOTIFY}
"""
_TAKE = """
UPDATE handovers SET taken = true
WHERE ticket = $1 AND NOT taken AND expires > clock_timestamp() RETURNING 1
"""
_WITHDRAW = """
DELETE FROM handovers WHERE ticket = ANY($1::text[]) OR expires < now() - interval '1 minute'
RETURNING ticket, taken
"""
"""It also clears away the tickets of a process that died before it could withdraw them."""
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
_PROBE_SECONDS = 10


class PostgresPeers:
    """It connects when it is first used."""

    def __init__(self, url: PostgresUrl, lease: Lease) -> None:
        self._connect = partial(connect_async, url)
        self._link = Link(self._connect, lease)

    async def take_turn(self, name: str, seconds: float) -> float:
        if await self._run(_TAKE_TURN, name, seconds):
            return 0
        return max([_SOON, *(left for (left,) in await self._run(_TURN_LEFT, name))])

    async def casinos_of(self, identity: str, table: int | None) -> list[KnownIn]:
        rows = await self._run(_CASINOS, identity, outlet_of(identity), table)
        return [KnownIn(*row) for row in rows]

    async def listen(self, channels: Sequence[str]) -> AsyncGenerator[str, None]:
        commands = (sql.SQL("LISTEN {}").format(sql.Identifier(each)) for each in channels)
        listening, parts = sql.SQL("; ").join(commands), []
        try:
            async with await self._connect() as session:
                while True:
                    # Saying it again changes nothing, but finds a connection that has died quietly.
                    async with asyncio.timeout(SILENCE_SECONDS):
                        await session.execute(listening)
                    async for notice in session.notifies(timeout=_PROBE_SECONDS):
                        to_come, _, part = notice.payload.partition(" ")
                        parts.append(part)
                        if to_come == "0":
                            yield "".join(parts)
                            parts = []
        except FAILURES as error:
            raise Unreachable(type(error).__name__) from None

    async def send(self, channel: str, message: str) -> None:
        await self._run(_NOTIFY, channel, _in_parts(message))

    async def offer(self, channel: str, message: str, ticket: str, seconds: float) -> None:
        await self._run(_OFFER, channel, _in_parts(message), ticket, seconds)

    async def take(self, ticket: str) -> bool:
        return bool(await self._run(_TAKE, ticket))

    async def withdraw(self, tickets: list[str]) -> list[str]:
        gone = await self._run(_WITHDRAW, tickets)
        return [ticket for ticket, taken in gone if not taken and ticket in tickets]

    async def close(self) -> None:
        await self._link.close()

    async def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            return await self._link.run(statement, values)
        except psycopg.Error as error:
            # The server's own words could quote the message, which holds a DM or a token.
            raise Unreachable(type(error).__name__) from None


def _in_parts(message: str) -> list[str]:
    """Each part starts with how many follow. That also keeps NOTIFY from folding equal ones."""
    parts = [message[start : start + _PART] for start in range(0, len(message), _PART)]
    return [f"{len(parts) - number} {part}" for number, part in enumerate(parts, 1)]
