"""`holecard backup`, `restore` and `restored`, and the daily backups of a running bot."""

import asyncio
import contextlib
import logging
import threading
from collections.abc import AsyncIterator
from pathlib import Path

from bot.api.address import Address, PostgresUrl
from bot.api.phrase import printable
from bot.api.plan import StartError
from bot.api.ports import Clock, Timer
from bot.persistence import copying, restoring
from bot.persistence.backups import DAYS_KEPT, Backups
from bot.persistence.errors import InUse
from bot.tools.audit import checked, counts, verdict

log = logging.getLogger(__name__)

LOOK_SECONDS = 3600
"""How often to look whether a backup is due, after a failure or a change of the clock too."""
FINISH_SECONDS = 1
"""A stop waits this long for a backup under way, so that even short runs are backed up."""
_AFTER_A_RESTORE = """\
At the next start, every table gets a new shoe and a round under way is called off.
Whatever `forget` or `purge` has erased since the backup is back, so erase it again."""


def back_up(database: Address, copy: Path) -> None:
    if isinstance(database, PostgresUrl):
        raise StartError(
            f"a backup of PostgreSQL is pg_dump's job: pg_dump -Fc -f FILE '{database}'"
        )
    copying.back_up(database, copy)
    print(f"Copied {database} to {copy}. It holds shoe secrets, so keep it private.")


def restore(database: Address, backup: Path) -> None:
    if isinstance(database, PostgresUrl):
        raise StartError(
            "to put back what pg_dump has made of PostgreSQL, stop every process and run "
            f"`pg_restore --clean --if-exists --single-transaction --dbname '{database}' FILE`. "
            "Then run `holecard restored`, before the next start"
        )
    books, replaced = restoring.restore(backup, database)
    print(printable(f"Restored {database} from {backup}: {counts(books)}, and the books balance."))
    if replaced:
        print(printable(f"What it replaced is kept for {DAYS_KEPT} days as {replaced}."))
    print(_AFTER_A_RESTORE)


def restored(database: Address) -> int:
    """Give a database that other means have restored the same safety as `restore` does."""
    try:
        restoring.mark_restored(database)
    except InUse as error:
        raise StartError(f"{error}. Stop it, and any standby, and run this again") from None
    books = checked(database)
    print(*map(printable, books.problems), f"{verdict(books)}.", _AFTER_A_RESTORE, sep="\n")
    return 1 if books.problems else 0


class DailyBackups:
    """Backs up at once if a backup is due, and then every day."""

    def __init__(self, backups: Backups, clock: Clock) -> None:
        self._backups, self._clock = backups, clock
        self._stop = threading.Event()
        self._timer: Timer | None = None
        self._task: asyncio.Task[None] | None = None

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._look()
        try:
            yield
        finally:
            await self.idle(FINISH_SECONDS)
            self._stop.set()
            await self.idle()
            if self._timer:
                self._timer.cancel()

    async def idle(self, patience: float | None = None) -> None:
        """Wait for any backup that is under way."""
        if self._task:
            await asyncio.wait([self._task], timeout=patience)

    def _look(self) -> None:
        self._task = asyncio.create_task(self._look_and_plan())

    async def _look_and_plan(self) -> None:
        wait: float = LOOK_SECONDS
        try:
            wait = min(wait, await asyncio.to_thread(self._back_up_if_due, self._clock.now()))
        except copying.Stopped:
            log.info("The backup was given up for the stop. The next start makes it.")
        except (StartError, OSError) as error:
            log.error("The backup failed, and is tried again in an hour: %s", error)
        finally:
            self._timer = self._clock.call_later(wait, self._look)

    def _back_up_if_due(self, now: float) -> float:
        """Return the seconds until the next look. SQLite releases the GIL, so play goes on."""
        if wait := self._backups.seconds_until_due(now):
            return wait
        log.info("Backed up to %s", self._backups.make(now, self._stop))
        return LOOK_SECONDS
