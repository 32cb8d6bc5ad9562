"""Commit first, then tell. Changes made during one commit share the next."""

import asyncio
import logging

from bot.casino import clocks, flow
from bot.casino.floor import Floor
from bot.persistence.database import Batch, CommitError, Database
from bot.render.words import general as say
from bot.service.publisher import Publisher

log = logging.getLogger(__name__)

RETRY_SECONDS = 2


class Committer:
    def __init__(self, floor: Floor, db: Database, publisher: Publisher) -> None:
        self._floor, self._db, self._publisher = floor, db, publisher
        self._task: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()
        self._await_this: list[asyncio.Future[None]] = []
        self._await_next: list[asyncio.Future[None]] = []
        self.commits = self.failures = self.rounds = 0
        floor.on_change = self._wake

    @property
    def idle(self) -> bool:
        return self._task is None

    def committed(self) -> asyncio.Future[None]:
        """Done when all that is in memory now is on disk, and has been shown."""
        done = self._loop.create_future()
        if self._floor.pending:
            self._await_next.append(done)
        elif self._task:
            self._await_this.append(done)
        else:
            done.set_result(None)
        return done

    async def close(self, patience: float) -> None:
        self._floor.on_change = lambda: None
        if task := self._task:
            await asyncio.wait([task], timeout=patience)
            if task.cancel():
                log.error("Stopping with moves that could not be saved. Nobody was shown them.")
                await asyncio.wait([task])

    def _wake(self) -> None:
        self._task = self._task or self._loop.create_task(self._flush())

    async def _flush(self) -> None:
        floor = self._floor
        try:
            while changes := floor.pending:
                floor.pending = None
                self._await_this, self._await_next = self._await_next, []
                news = self._publisher.prepare(changes)
                await self._commit(self._db.batch(changes))
                self.commits += 1
                self.rounds += len(changes.rounds)
                self._publisher.publish(news, changes)
                for done in self._await_this:
                    if not done.cancelled():
                        done.set_result(None)
                floor.unload_resting()
        except Exception:
            # The task stays in its place, so that nothing later is committed without this.
            log.critical("A change cannot be saved. Restart Holecard to go on.", exc_info=True)
            self._freeze()
        else:
            self._task = None

    async def _commit(self, batch: Batch) -> None:
        while True:
            try:
                await self._db.commit(batch)
                break
            except CommitError as error:
                self.failures += 1
                if not self._floor.frozen:
                    log.error("Cannot write %s, so play is frozen: %s", self._db.path, error)
                    self._freeze()
            again = asyncio.Event()
            self._floor.clock.call_later(RETRY_SECONDS, again.set)
            await again.wait()
        if self._floor.frozen and not self._floor.stopping:
            log.warning("%s can be written again, and play goes on.", self._db.path)
            self._thaw()

    def _freeze(self) -> None:
        stop_clocks(self._floor)
        for table in self._floor.tables.values():
            if table.seats:
                self._publisher.announce(table, say.FROZEN())

    def _thaw(self) -> None:
        for table in self._floor.tables.values():
            if table.seats:
                self._publisher.announce(table, say.THAWED())
        start_clocks(self._floor)


def stop_clocks(floor: Floor) -> None:
    floor.frozen = True
    for table in floor.tables.values():
        clocks.stop(table)
    for casino in floor.casinos.values():
        flow.keep_calendar(casino)


def start_clocks(floor: Floor) -> None:
    floor.frozen = False
    for table in floor.tables.values():
        if table.seats or table.waiting:
            if floor.connected.isdisjoint(table.channels):
                flow.keep_clocks(table)  # nothing to save or show, which keeps a start quick
            else:
                table.touch()
    for casino in floor.casinos.values():
        flow.keep_calendar(casino)
