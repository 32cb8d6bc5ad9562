"""Commit first, then tell. Changes made during one commit share the next."""

import asyncio
import logging
from collections.abc import Callable, Collection
from functools import partial
from typing import cast

from bot.api.ports import Timer
from bot.casino import flow
from bot.casino.journal import Changes
from bot.casino.state.directory import Directory
from bot.casino.state.player_cache import unload_idle
from bot.casino.state.table import Table
from bot.casino.stored.table import SavedTable
from bot.persistence.errors import CommitError
from bot.persistence.store import Batch, Store
from bot.render import words
from bot.service.publisher import Publisher

log = logging.getLogger(__name__)

RETRY_SECONDS = 2
CROWD_SECONDS = 2
"""How long a crowd's table may be out of date, so that it need not be drawn for each click."""


class CannotSave(Exception):
    """A change can never be committed, so play is frozen until a restart."""


class Committer:
    def __init__(self, directory: Directory, store: Store) -> None:
        self._directory, self._store = directory, store
        self.publisher = Publisher()
        self._runtime, self._journal = directory.runtime, directory.runtime.journal
        self.after_commit: Callable[[Changes], None] = lambda changes: None
        self.on_shown: Callable[[Table], None] = lambda table: None
        self.stopping = self._broken = False
        self._task: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()
        self._await_this: list[asyncio.Future[None]] = []
        """Those who wait for the commit that is under way."""
        self._await_next: list[asyncio.Future[None]] = []
        self.commits = self.failures = self.rounds = 0
        self._crowds_to_show: dict[int, Timer] = {}
        self._journal.on_change = self._wake
        store.lease.on_doubt = self._freeze_in_doubt

    @property
    def idle(self) -> bool:
        return self._task is None

    def committed(self) -> asyncio.Future[None]:
        """Wait until all that is in memory now is on disk and shown. May raise CannotSave."""
        done = self._loop.create_future()
        if self._broken:
            done.set_exception(CannotSave())
        elif self._journal.pending:
            self._await_next.append(done)
        elif self._task:
            self._await_this.append(done)
        else:
            done.set_result(None)
        return done

    def stop_clocks(self) -> None:
        self._runtime.frozen = True
        for casino in self._directory.casinos.values():
            flow.pause(casino)

    def start_clocks(self) -> None:
        self._runtime.frozen = False
        for casino in self._directory.casinos.values():
            flow.resume(casino)

    async def close(self, patience: float) -> None:
        self._journal.on_change = lambda: None
        for timer in self._crowds_to_show.values():
            timer.cancel()
        if task := self._task:
            replaced = self._store.lease.lost.is_set()  # Then nothing more can be saved.
            await asyncio.wait([task], timeout=0 if replaced else patience)
            if task.cancel():
                if not replaced:
                    log.error("Stopping with moves that could not be saved. Nobody was shown them.")
                await asyncio.wait([task])

    def _wake(self) -> None:
        self._task = self._task or self._loop.create_task(self._flush())

    async def _flush(self) -> None:
        try:
            while changes := self._journal.take():
                self._await_this, self._await_next = self._await_next, []
                await self._commit_and_tell(changes)
                for done in self._await_this:
                    if not done.cancelled():
                        done.set_result(None)
                with _AfterCommit():
                    unload_idle(self._runtime.idle_players, self._journal)
        except Exception:
            # `_task` stays set, so that no later change is committed without the one that failed.
            log.critical("A change cannot be saved. Restart Holecard to go on.", exc_info=True)
            self._broken = True
            for done in (*self._await_this, *self._await_next):
                if not done.done():
                    done.set_exception(CannotSave())
            self._freeze()
        else:
            self._task = None

    async def _commit_and_tell(self, changes: Changes) -> None:
        tables = cast("dict[int, Table]", changes.shown | changes.tables)
        snapshots = self.publisher.snapshots(tables.values())
        self._plan_showing(changes, tables)
        await self._commit(self._store.batch(changes))
        self.commits += 1
        self.rounds += len(changes.rounds)
        for table, view in snapshots.items():
            table.shown_serial = view.serial
            with _AfterCommit():
                self.on_shown(table)
        with _AfterCommit():
            self.publisher.publish(snapshots, changes)
        with _AfterCommit():
            self.after_commit(changes)

    def _plan_showing(self, changes: Changes, shown: Collection[int]) -> None:
        """Have a crowd whose seats have changed shown in a while, unless it is shown now."""
        for number in shown:
            if timer := self._crowds_to_show.pop(number, None):
                timer.cancel()
        for table in changes.seats.values():
            if table.id not in shown and table.id not in self._crowds_to_show:
                show = partial(self._show, table)
                self._crowds_to_show[table.id] = self._runtime.clock.call_later(CROWD_SECONDS, show)

    def _show(self, table: SavedTable) -> None:
        self._journal.changing().shown[table.id] = table

    async def _commit(self, batch: Batch) -> None:
        while True:
            try:
                await self._store.commit(batch)
                break
            except CommitError as error:
                self.failures += 1
                if not self._runtime.frozen:
                    log.error("Cannot write %s, so play is frozen: %s", self._store.address, error)
                    self._freeze()
            again = asyncio.Event()
            self._runtime.clock.call_later(RETRY_SECONDS, again.set)
            await again.wait()
        if self._runtime.frozen and await self._may_thaw():
            log.warning("%s can be written again, and play goes on.", self._store.address)
            self.publisher.announce(self._directory.tables.by_id.values(), words.general.THAWED())
            self.start_clocks()

    async def _may_thaw(self) -> bool:
        """Wait for the locks too, which come back in a session of their own."""
        return not self.stopping and await self._store.lease.is_regained() and not self.stopping

    def _freeze_in_doubt(self) -> None:
        """Freeze without waiting for a commit to fail, as by then the dealer must be silent."""
        if not self._runtime.frozen:
            log.error("Cannot confirm the locks in %s, so play is frozen", self._store.address)
            self._freeze()
            self._journal.changing()  # The success of this empty commit ends the freeze.

    def _freeze(self) -> None:
        self.stop_clocks()
        self.publisher.announce(self._directory.tables.by_id.values(), words.general.FROZEN())


class _AfterCommit:
    """Logs a failure and lets play go on, because the change itself is already on disk."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        if isinstance(error, Exception):
            log.error(
                "A change is saved, but something that follows from it failed", exc_info=error
            )
        return isinstance(error, Exception)
