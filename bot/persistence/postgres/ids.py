"""Ids reserved ahead in blocks, so that no two processes use the same one.

A handler cannot wait, so whoever is about to run one calls `stock_up` if none is left.
People see a table's number, so blocks start small and a clean stop gives the rest back.
"""

import asyncio
import contextlib

import psycopg

from bot.api.lease import Lease
from bot.casino.state.ids import Ids
from bot.persistence.errors import Unreachable
from bot.persistence.postgres.link import Link

SMALLEST_BLOCK, LARGEST_BLOCK = 64, 4096
_FAILURES = Unreachable, psycopg.Error, TimeoutError


class ReservedIds(Ids):
    def __init__(self, table: str, link: Link, lease: Lease) -> None:
        self._table, self._link, self._lease = table, link, lease
        self.left = 0
        self._blocks: list[range] = []
        """What is reserved and not yet used, lowest first. None of them is empty."""
        self._size = SMALLEST_BLOCK
        self._topping_up: asyncio.Task[bool] | None = None

    async def stock_up(self, count: int = 1) -> None:
        while self.left < count:
            task = self._top_up_soon()
            await asyncio.wait([task])
            if task.cancelled() or not task.result():
                raise Unreachable(f"no ids for new {self._table} could be reserved")

    def upcoming(self) -> int:
        return self._blocks[0].start

    def use(self, number: int) -> None:
        for index, block in enumerate(self._blocks):
            if number == block.start:
                self._blocks[index : index + 1] = [block[1:]] if len(block) > 1 else []
                self.left -= 1
                if self.left < self._size // 2:
                    self._top_up_soon()
                return

    async def reserve(self) -> None:
        """The table may have rows that were copied in without a reservation."""
        size = self._size
        [(last,)] = await self._link.run(
            f"UPDATE reserved_ids SET last = greatest(last, (SELECT max(id) FROM {self._table}))"
            f" + {size} WHERE name = '{self._table}' RETURNING last"
        )
        self._blocks.append(range(last - size + 1, last + 1))
        self.left += size

    async def close(self) -> None:
        """Give back the rest of the last block, unless another process has reserved after it."""
        if task := self._topping_up:
            task.cancel()
            await asyncio.wait([task])
        if self._blocks and self._lease.sure:
            rest, self._blocks, self.left = self._blocks[-1], [], 0
            sql = "UPDATE reserved_ids SET last = $1 WHERE name = $2 AND last = $3"
            with contextlib.suppress(*_FAILURES):
                async with asyncio.timeout(0.5):
                    await self._link.run(sql, (rest.start - 1, self._table, rest[-1]), once=True)

    def _top_up_soon(self) -> asyncio.Task[bool]:
        if not self._topping_up or self._topping_up.done():
            self._topping_up = asyncio.create_task(self._top_up())
        return self._topping_up

    async def _top_up(self) -> bool:
        try:
            await self.reserve()
        except _FAILURES:
            return False  # The next use tries again.
        self._size = min(2 * self._size, LARGEST_BLOCK)
        return True
