"""Ids reserved ahead in blocks, so that no two processes use the same one and no handler waits.

People see a table's number, so blocks start small and a clean stop gives the rest back.
"""

import asyncio
import contextlib

import psycopg

from bot.api.address import PostgresUrl
from bot.api.lease import Lease
from bot.casino.state.ids import Ids
from bot.persistence.errors import Unreachable
from bot.persistence.postgres.connecting import connect, explained
from bot.persistence.postgres.link import Link

SMALLEST_BLOCK, LARGEST_BLOCK = 64, 4096
_FAILURES = Unreachable, psycopg.Error, TimeoutError


class ReservedIds(Ids):
    def __init__(self, table: str, url: PostgresUrl, link: Link, lease: Lease) -> None:
        self._table, self._url, self._link, self._lease = table, url, link, lease
        self._blocks: list[range] = []
        """What is reserved and not yet used, lowest first. None of them is empty."""
        self._size = SMALLEST_BLOCK
        self._topping_up: asyncio.Task[None] | None = None

    def upcoming(self) -> int:
        if not self._blocks:
            self._reserve_at_once()
        return self._blocks[0].start

    def use(self, number: int) -> None:
        for index, block in enumerate(self._blocks):
            if number == block.start:
                self._blocks[index : index + 1] = [block[1:]] if len(block) > 1 else []
                if sum(map(len, self._blocks)) < self._size // 2 and not self._topping_up:
                    self._topping_up = asyncio.create_task(self._top_up())
                return

    async def reserve(self) -> None:
        size = self._size
        [(last,)] = await self._link.run(self._reserving(size))
        self._add(last, size)

    async def close(self) -> None:
        """Give back the rest of the last block, unless another process has reserved after it."""
        if self._topping_up:
            self._topping_up.cancel()
            await asyncio.wait([self._topping_up])
        if self._blocks and self._lease.sure:
            rest, self._blocks = self._blocks[-1], []
            sql = "UPDATE reserved_ids SET last = $1 WHERE name = $2 AND last = $3"
            with contextlib.suppress(*_FAILURES):
                async with asyncio.timeout(0.5):
                    await self._link.run(sql, (rest.start - 1, self._table, rest[-1]), once=True)

    async def _top_up(self) -> None:
        with contextlib.suppress(*_FAILURES):  # The next use tries again.
            await self.reserve()
            self._size = min(2 * self._size, LARGEST_BLOCK)
        self._topping_up = None

    def _reserve_at_once(self) -> None:
        """Hold up the event loop, because a burst has used every id before more could arrive."""
        if not self._lease.sure:
            raise Unreachable(f"{self._url} does not answer")
        self._size = size = min(4 * self._size, LARGEST_BLOCK)
        with explained(self._url), connect(self._url) as connection:
            connection.execute("SET statement_timeout = '2s'")
            [(last,)] = connection.execute(self._reserving(size))
        self._add(last, size)

    def _reserving(self, size: int) -> str:
        """The table may have rows that were copied in without a reservation."""
        return (
            f"UPDATE reserved_ids SET last = greatest(last, (SELECT max(id) FROM {self._table}))"
            f" + {size} WHERE name = '{self._table}' RETURNING last"
        )

    def _add(self, last: int, size: int) -> None:
        self._blocks.append(range(last - size + 1, last + 1))
        self._blocks.sort(key=lambda block: block.start)
