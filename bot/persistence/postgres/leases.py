"""Holding a process's locks in a session of their own, and getting them back after an outage.

The server ends a session that is silent for `SILENCE_SECONDS`, which frees a frozen leader's locks.
A leader trusts each heartbeat for less than that, counted from before it was sent, so it has
fallen silent by the time that a standby can take over.
"""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable

import psycopg

from bot.api.lease import Lease
from bot.api.ownership import Ownership
from bot.api.plan import StartError
from bot.persistence.postgres.locks import Locks, Session

log = logging.getLogger(__name__)

Connect = Callable[[], Awaitable[Session]]

SILENCE_SECONDS = 6
SURE_SECONDS = 5
BEAT_SECONDS = 0.5
_GOODBYE_SECONDS = 1
_PATIENT_BEATS = 4
"""An answer is late after this many beats. They are counted, so a busy spell here is only one."""
FAILURES = psycopg.Error, OSError, StartError
"""What a server that is away can cause. OSError includes TimeoutError."""


async def open_session(connect: Connect) -> Session:
    """Connect, and have the server end the session as soon as it has been silent for too long."""
    session = await connect()
    limits = "idle_session_timeout", "idle_in_transaction_session_timeout", "lock_timeout"
    try:
        async with asyncio.timeout(SILENCE_SECONDS):
            await session.execute(";".join(f"SET {each} = '{SILENCE_SECONDS}s'" for each in limits))
    except BaseException:
        await session.close()
        raise
    return session


class PostgresLease(Lease):
    """Get one from `take`."""

    def __init__(self, connect: Connect, locks: Locks, session: Session, epoch: int) -> None:
        super().__init__()
        self.epoch = epoch
        """The row of `leases` that each commit must update."""
        self._connect, self._locks, self._session = connect, locks, session
        self._keeping = asyncio.create_task(self._keep())

    @classmethod
    async def take(cls, connect: Connect, ownership: Ownership) -> "PostgresLease":
        """Become the leader of all that `ownership` covers. Raises InUse if any has a leader."""
        locks, session = Locks.of(ownership), await open_session(connect)
        try:
            began = time.monotonic()
            async with asyncio.timeout(2 * SILENCE_SECONDS):
                lease = cls(connect, locks, session, await locks.take(session))
        except BaseException:
            await session.close()
            raise
        lease.confirm(began + SURE_SECONDS)
        return lease

    async def close(self) -> None:
        """Hand over at once. Without its row, nobody waits for this process to come back."""
        self.lose()
        self._keeping.cancel()
        await asyncio.wait([self._keeping])
        with contextlib.suppress(*FAILURES):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await self._session.execute("DELETE FROM leases WHERE epoch = %s", [self.epoch])
        await self._session.close()

    async def _keep(self) -> None:
        while not self.lost.is_set():
            try:
                await asyncio.sleep(BEAT_SECONDS)
                await self._beat()
            except FAILURES as error:
                log.debug("The session that holds the locks has ended: %s", error)
                self.doubt()
                await self._take_back()

    async def _beat(self) -> None:
        began, late = time.monotonic(), asyncio.create_task(self._doubt_when_late())
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                await self._session.execute("SELECT")
        finally:
            late.cancel()
        self.confirm(began + SURE_SECONDS)

    async def _doubt_when_late(self) -> None:
        """Cast doubt while there is still time to say that play is frozen."""
        for _ in range(_PATIENT_BEATS):
            await asyncio.sleep(BEAT_SECONDS)
        self.doubt()

    async def _take_back(self) -> None:
        """Reconnect until the server says whether anyone else has led meanwhile."""
        while not self.lost.is_set():
            await self._session.close()
            with contextlib.suppress(*FAILURES):
                self._session = await open_session(self._connect)
                began = time.monotonic()
                async with asyncio.timeout(SILENCE_SECONDS):
                    if await self._locks.take_back(self._session, self.epoch):
                        self.confirm(began + SURE_SECONDS)
                    else:
                        self.lose()
                return
            await asyncio.sleep(BEAT_SECONDS)
