"""A standby's watch for the moment at which its casinos have no leader."""

import asyncio
import functools
import logging
import time

from bot.api.address import PostgresUrl
from bot.api.ownership import Ownership
from bot.api.plan import StartError
from bot.persistence.postgres.connecting import connect_async, explained
from bot.persistence.postgres.leases import BEAT_SECONDS, SILENCE_SECONDS, open_session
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

    def __init__(self, url: PostgresUrl, ownership: Ownership) -> None:
        self.reachable = True
        """Whether the server answered at the last attempt."""
        self._url, self._locks = url, Locks.of(ownership)
        self._session: Session | None = None
        self._holds_back_until = 0.0

    async def is_open(self) -> bool:
        """Look once. Raises StartError if the server cannot be asked."""
        with explained(self._url):
            connect = functools.partial(connect_async, self._url)
            self._session = self._session or await open_session(connect)
            async with asyncio.timeout(2 * SILENCE_SECONDS):
                return await self._look(self._session)

    async def _look(self, session: Session) -> bool:
        [(has_tables, uptime)] = await (await session.execute(_STATE)).fetchall()
        if not self.reachable:
            log.info("%s can be reached again", self._url)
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
            except StartError as error:
                if self.reachable:
                    log.warning("%s. This standby keeps trying.", error)
                self.reachable = False
                await self.close()

    async def close(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()
