"""Which casinos are in memory: each is loaded when it is wanted, and let go once it is idle.

A casino is marked on disk as in use from the commit after its loading until it is let go, and only
then gets its due time. So no change in between can leave a wrong one, and after a crash the next
start loads just the casinos that were in memory.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator

from cachetools import LRUCache

from bot.api.keys import outlet_of, platform_of
from bot.api.phrase import Phrase
from bot.api.plan import Plan
from bot.api.ports import Timer, WakingOutlet
from bot.casino import flow, lifecycle, resting
from bot.casino.state.casino import Casino
from bot.casino.stored.realms import IN_USE, Rest, checksum
from bot.commands.call import Resources
from bot.limits import MAX_TRACKED
from bot.persistence.queries.casinos import ReadCasino
from bot.service import planning
from bot.service.committer import CannotSave, Committer
from bot.service.news import Newsroom

log = logging.getLogger(__name__)

SWEEP_SECONDS = 150
"""A casino is let go when it has not been used from one sweep to the next."""
_READ_AT_ONCE = 500
_SWEPT_AT_ONCE = 200


class Residency:
    def __init__(
        self, resources: Resources, plan: Plan, committer: Committer, newsroom: Newsroom
    ) -> None:
        self._directory, self._store, self._plan = resources.directory, resources.store, plan
        self._runtime, self._committer, self._newsroom = (
            self._directory.runtime,
            committer,
            newsroom,
        )
        self._outlets, self._journal = committer.publisher.outlets, self._runtime.journal
        self.on_due: Callable[[float], None] = lambda due: None
        """Told the due time of each casino that is let go with one."""
        self._named: set[str] = set()
        """The realms that the config file names. Their casinos stay in memory."""
        self._loading: dict[int, asyncio.Task[None]] = {}
        self._doors: dict[str, asyncio.Lock] = {}
        """For each realm whose casino is being looked for, a lock that keeps requests in order."""
        self._at_door: Counter[str] = Counter()
        self.used: set[Casino] = set()
        """The casinos that have been used since the last sweep."""
        self._unused: set[Casino] = set()
        self._retries: dict[Casino, int] = {}
        self._troubles: LRUCache[int, dict[str, Phrase]] = LRUCache(MAX_TRACKED)
        """What the admins of casinos that were let go have yet to be told."""
        self.timer: Timer | None = None
        self._directory.on_made = self.use

    # Starting and stopping

    async def load_for_start(self, named: Collection[str]) -> None:
        """Load the casinos that were in use, and those of the named realms."""
        store, directory = self._store, self._directory
        self._named.update(named)
        store.casinos.continue_ids(directory)
        await directory.casino_ids.stock_up(len(named))
        await directory.tables.ids.stock_up(len(self._plan.tables))
        numbers = await store.realms.in_use(directory.ownership)
        numbers += [number for realm in named if (number := await store.realms.casino_of(realm))]
        numbers = sorted(set(numbers))
        for first in range(0, len(numbers), _READ_AT_ONCE):
            for each in await store.casinos.read(directory, numbers[first : first + _READ_AT_ONCE]):
                self._take_in(each)
        for casino in directory.casinos.values():
            if not casino.listed:
                casino.list_realms()

    def start(self) -> None:
        for casino in self._directory.casinos.values():
            self._newsroom.resume(casino)
            self.use(casino)

    def keep(self, realm: str) -> None:
        """Keep a realm's casino in memory from now on, as the config file names a channel there."""
        self._named.add(realm)

    def close(self) -> None:
        """Let go of all that are idle, so that the next start need not load them."""
        if self.timer:
            self.timer.cancel()
        for task in self._loading.values():
            task.cancel()
        if self._store.lease.sure:
            self.let_go(list(self._directory.casinos.values()))

    # Waking

    def use(self, casino: Casino) -> None:
        """Keep a casino for the next minutes."""
        if casino.id and casino not in self.used and self._named.isdisjoint(casino.realms):
            self.used.add(casino)
            self._sweep_later(SWEEP_SECONDS)

    def watch(self, casino: Casino) -> None:
        """Let a casino go at the first sweep that finds it idle."""
        self._unused.add(casino)
        self._sweep_later(SWEEP_SECONDS)

    def is_ready(self, realm: str) -> bool:
        """Whether `wake` can be skipped. If so, this counts as a use."""
        casino = self._directory.realms.get(realm)
        if casino is None or realm in self._doors:
            return False
        self.use(casino)
        return True

    async def wake(self, realm: str) -> None:
        """Load the realm's casino, if it has one that is this process's own.

        Callers go on in the order in which they came. Until its next `await`, a caller may make a
        casino for the realm if the directory has none.
        """
        if self.is_ready(realm) or not self._directory.ownership.covers(realm):
            return
        self._at_door[realm] += 1
        try:
            async with self._doors.setdefault(realm, asyncio.Lock()):
                if casino := self._directory.realms.get(realm):
                    self.use(casino)
                elif number := await self._store.realms.casino_of(realm):
                    await self.casino(number)
                else:
                    await self._directory.casino_ids.stock_up()
        finally:
            self._at_door[realm] -= 1
            if not self._at_door[realm]:
                del self._at_door[realm], self._doors[realm]

    async def casino(self, number: int) -> Casino | None:
        """The casino with this id, loaded if need be. None unless it is this process's own."""
        casinos = self._directory.casinos
        if number not in casinos or number in self._loading:
            await self.load([number], wanted=True)
        if casino := casinos.get(number):
            self.use(casino)
        return casino

    async def load(self, numbers: Collection[int], *, wanted: bool = False) -> None:
        """Load casinos, and do what is due in them. No casino is read twice at the same time.

        Unless they are `wanted`, the caller must let them go or have them watched.
        """
        missing = {n for n in numbers if n not in self._directory.casinos} - self._loading.keys()
        if missing:
            task = asyncio.create_task(self._load(missing, wanted))
            self._loading.update(dict.fromkeys(missing, task))
        for task in {self._loading[number] for number in numbers if number in self._loading}:
            await asyncio.wait([task])
            if task.cancelled():  # The service is closing.
                raise CannotSave
            task.result()

    async def _load(self, numbers: set[int], wanted: bool) -> None:
        try:
            if not numbers.isdisjoint(self._journal.unsaved_casinos()):
                await self._committer.committed()  # One has been let go a moment ago.
            found = await self._store.casinos.read(self._directory, numbers, self._newsroom.prepare)
            for each in found:
                casino = self._take_in(each)
                if wanted:
                    self.use(casino)
                self._resume(casino, each.rest)
            for each in found:
                await self._newsroom.season_turned(each.casino)
        finally:
            for number in numbers:
                del self._loading[number]

    def _take_in(self, read: ReadCasino) -> Casino:
        """Every stored casino passes here as it is loaded, at the start or later."""
        casino = read.enter(self._directory)
        casino.listed = read.rest.due == IN_USE
        casino.troubles = self._troubles.pop(casino.id, {})
        if read.rest.retries:
            self._retries[casino] = read.rest.retries
        if casino.restored:
            lifecycle.replace_cards(casino)
        return casino

    def _resume(self, casino: Casino, rest: Rest) -> None:
        casino.list_realms()
        for outlet, channels in self._waking_outlets(casino):
            _call(outlet.woke, channels)
        planning.adopt(casino, self._plan)
        flow.resume(casino)
        is_up_to_date = rest.settings == self._checksum(casino) and not rest.retries
        self._newsroom.resume(casino, is_up_to_date=is_up_to_date and rest.due != IN_USE)

    # Letting go

    def let_go(self, casinos: Iterable[Casino]) -> list[Casino]:
        """Let go of those that are idle. Returns those that may be so later."""
        left = [c for c in casinos if not (c.let_go or self._stays(c))]
        idle = [casino for casino in left if self._is_idle(casino)]
        for casino in idle:
            if casino.listed and not self._runtime.frozen:
                flow.look_at_calendar(casino)
            self._newsroom.catch_up(casino)
        unsaved = self._journal.unsaved_casinos() if idle else set()
        for casino in idle:
            if casino.id not in unsaved and self._is_idle(casino):
                self._drop(casino)
        return [casino for casino in left if not casino.let_go]

    def _sweep_later(self, seconds: float) -> None:
        if not (self.timer or self._committer.stopping):
            self.timer = self._runtime.clock.call_later(seconds, self._sweep)

    def _sweep(self) -> None:
        unused, self._unused, self.used = self._unused - self.used, self.used, set()
        self._sweep_some(list(unused))

    def _sweep_some(self, casinos: list[Casino]) -> None:
        """Let go of a few at a time, so that play goes on meanwhile."""
        some, others = casinos[:_SWEPT_AT_ONCE], casinos[_SWEPT_AT_ONCE:]
        some = [casino for casino in some if casino not in self.used]
        self.timer = None
        if others:
            self.timer = self._runtime.clock.call_later(0.01, lambda: self._sweep_some(others))
        try:
            some = some if self._runtime.frozen else self.let_go(some)
        finally:
            self._unused.update(some)
            if self._unused or self.used:
                self._sweep_later(SWEEP_SECONDS)

    def _stays(self, casino: Casino) -> bool:
        """Whether the config file names the casino, or one of its outlets could not wake it."""
        if any(table.planned for table in casino.tables.values()):
            return True
        return any(realm in self._named or not self._can_wake(realm) for realm in casino.realms)

    def _can_wake(self, realm: str) -> bool:
        if outlet := self._outlets.get(outlet_of(realm)):
            return isinstance(outlet, WakingOutlet)
        return platform_of(realm).locates

    def _is_idle(self, casino: Casino) -> bool:
        if casino.holds or casino.id in self._loading or resting.is_in_play(casino):
            return False
        if self._newsroom.tasks_of([casino]):
            return False
        return all(_call(each.may_sleep, places) for each, places in self._waking_outlets(casino))

    def _drop(self, casino: Casino) -> None:
        outlets = list(self._waking_outlets(casino))
        if casino.listed:
            rest = self._rest(casino)
            casino.list_realms(rest)
            if rest.due:
                self.on_due(rest.due)
            if casino.troubles:
                self._troubles[casino.id] = casino.troubles
        self.used.discard(casino)
        self._unused.discard(casino)
        self._retries.pop(casino, None)
        self._newsroom.forget(casino)
        for table in casino.tables.values():
            for place in table.places:
                self._committer.publisher.forget_place(place)
        self._directory.let_go(casino)
        for outlet, channels in outlets:
            _call(outlet.slept, channels)

    def _rest(self, casino: Casino) -> Rest:
        retries = self._retries.get(casino, 0)
        unfinished = self._newsroom.unfinished(casino, retries)
        due = min(filter(None, [unfinished, resting.next_due(casino)]), default=None)
        return Rest(due, self._checksum(casino), retries + 1 if unfinished else 0)

    def _checksum(self, casino: Casino) -> int:
        in_use = planning.is_in_use(self._plan, casino.realms)
        return checksum(self._plan.casino if in_use else casino.layers.filed)

    def _waking_outlets(self, casino: Casino) -> Iterator[tuple[WakingOutlet, dict[str, str]]]:
        places = [place for table in casino.public_tables() for place in table.places.items()]
        for name in dict.fromkeys(map(outlet_of, casino.realms)):
            if isinstance(outlet := self._outlets.get(name), WakingOutlet):
                yield outlet, {place: realm for place, realm in places if outlet_of(place) == name}


def _call(method: Callable[[dict[str, str]], object], channels: dict[str, str]) -> object:
    """An adapter's failure is only logged, so that other casinos still come and go."""
    try:
        return method(channels)
    except Exception:
        log.exception("An adapter failed while a casino was woken or let go")
        return None
