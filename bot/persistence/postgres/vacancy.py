"""A standby's watch for the moment at which its casinos have no leader."""

import asyncio
import logging
import time

from bot.api.ownership import Ownership
from bot.persistence.postgres.leases import (
    BEAT_SECONDS,
    FAILURES,
    SILENCE_SECONDS,
    Connect,
    hanging_up_after,
    open_session,
)
from bot.persistence.postgres.locks import Locks, Session

log = logging.getLogger(__name__)

_STATE = """
SELECT to_regclass('leases') IS NOT NULL,
       extract(epoch FROM now() - pg_postmaster_start_time())::float
"""


class Vacancy:
    """It holds no lock between two looks, so a standby is in nobody's way.

    An outage frees every lock, although the leader may be alive and still sure of them. So after
    one, a leader that has not said goodbye gets `SILENCE_SECONDS` in which to come back.
    """

    def __init__(self, connect: Connect, ownership: Ownership) -> None:
        self.reachable = True
        """Whether the server answered at the last attempt."""
        self._connect, self._locks = connect, Locks.of(ownership)
        self._session: Session | None = None
        self._holds_back_until = 0.0

    async def is_open(self) -> bool:
        """Look once. A server that is away raises one of `FAILURES`."""
        session = self._session = self._session or await open_session(self._connect)
        with hanging_up_after(2 * SILENCE_SECONDS, session):
            [(has_tables, uptime)] = await (await session.execute(_STATE)).fetchall()
            if not self.reachable:
                log.info("The database can be reached again")
                self.reachable, self._holds_back_until = True, time.monotonic() + SILENCE_SECONDS
            if not has_tables:
                return True
            too_soon = uptime < SILENCE_SECONDS or time.monotonic() < self._holds_back_until
            if too_soon and await self._locks.rivals(session):
                return False
            return await self._locks.are_free(session)

    async def wait(self) -> None:
        """Return once the locks are free, however long the server is away meanwhile."""
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            try:
                if await self.is_open():
                    return
            except FAILURES as error:
                if self.reachable:
                    cause = str(error).partition("\n")[0] or "no answer"
                    log.warning("Cannot reach the database, and will keep trying: %s", cause)
                self.reachable = False
                await self.close()

    async def close(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()
