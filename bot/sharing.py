"""Casinos share the coach, the database's reader and a few threads. None may hold up the others."""

import asyncio
import contextlib
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextvars import ContextVar

asking_casino: ContextVar[int | None] = ContextVar("asking_casino", default=None)
"""The casino whose request this task is serving. It stays set while the reply is drawn."""


class Overloaded(Exception):
    """The asking casino has as much work waiting as it may."""


class CasinoGate:
    """Lets in one task of each casino at a time.

    In front of anything that serves in order of arrival, it makes the casinos alternate: however
    much one of them asks for, another waits for only one piece of it.
    """

    def __init__(self, most_each: int | None = None) -> None:
        self._most_each = most_each
        self._locks: defaultdict[int | None, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._tasks: Counter[int | None] = Counter()

    @contextlib.asynccontextmanager
    async def entered(self) -> AsyncIterator[None]:
        casino = asking_casino.get()
        if self._tasks[casino] == self._most_each:
            raise Overloaded
        self._tasks[casino] += 1
        try:
            async with self._locks[casino]:
                yield
        finally:
            self._tasks[casino] -= 1
            if not self._tasks[casino]:
                del self._tasks[casino], self._locks[casino]
