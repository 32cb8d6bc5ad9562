"""Waking the casinos that have something to do, a few at a time, and letting them go again.

However many are due at once, play shares the loop, the database and the platform with only a few.
"""

import asyncio
import contextvars
import logging
import math

from bot.api.plan import Plan, StartError
from bot.api.ports import Timer
from bot.casino import resting
from bot.casino.state.casino import Casino
from bot.casino.stored.realms import checksum
from bot.commands.call import Resources
from bot.persistence.errors import Unreachable
from bot.persistence.queries.realms import Among
from bot.service.committer import CannotSave, Committer
from bot.service.news import Newsroom
from bot.service.news.chores import OUTAGE_SECONDS
from bot.service.residency import Residency

log = logging.getLogger(__name__)

AT_ONCE = 20
_PAUSE_SECONDS = 0.25
"""How soon to look again at casinos that are waiting for a platform."""
_PATIENCE_SECONDS = 10
"""After this long, a casino that is still busy no longer counts towards `AT_ONCE`."""
_RETRY_SECONDS = 30
_LONGEST_SLEEP = 3600
"""Timers miss a change of the wall clock, so a long wait is checked this often."""


class Waker:
    def __init__(
        self,
        resources: Resources,
        plan: Plan,
        committer: Committer,
        newsroom: Newsroom,
        residency: Residency,
    ) -> None:
        self._directory, self._realms = resources.directory, resources.store.realms
        self._runtime, self._clock = self._directory.runtime, self._directory.runtime.clock
        self._plan, self._committer, self._newsroom = plan, committer, newsroom
        self._residency = residency
        self._woken: dict[Casino, float] = {}
        """The casinos that are in memory only for their calendar, each with the time it came."""
        self._unreadable: set[int] = set()
        self._up_to_date: set[str] = set()
        """The outlets whose casinos have all taken the config file's settings."""
        self.task: asyncio.Task[None] | None = None
        self.timer: Timer | None = None
        self._rings_at = math.inf
        self._is_wanted = False
        residency.on_due = lambda due: self._look_within(due - self._clock.now())

    def look(self) -> None:
        """Wake whatever is due, such as after an outlet has come back."""
        self._is_wanted = True
        if not (self.task or self._committer.stopping):
            self.task = asyncio.create_task(self._run(), context=contextvars.Context())

    def close(self) -> None:
        for each in (self.task, self.timer):
            if each:
                each.cancel()
        self.task = None

    def _look_within(self, seconds: float) -> None:
        seconds = min(max(seconds, 0), _LONGEST_SLEEP)
        if self._clock.steady() + seconds < self._rings_at and not self._committer.stopping:
            if self.timer:
                self.timer.cancel()
            self._rings_at = self._clock.steady() + seconds
            self.timer = self._clock.call_later(seconds, self._ring)

    def _ring(self) -> None:
        self.timer, self._rings_at = None, math.inf
        self.look()

    async def _run(self) -> None:
        try:
            while self._is_wanted:
                self._is_wanted = False
                await self._take_turn()
        except CannotSave:
            pass
        except Unreachable:
            self._look_within(OUTAGE_SECONDS)
        except Exception:
            log.exception("The casinos that are due could not be woken")
            self._look_within(_RETRY_SECONDS)
        finally:
            self.task = None

    async def _take_turn(self) -> None:
        await self._release()
        if self._runtime.frozen:
            self._look_within(OUTAGE_SECONDS)
            return
        if self._woken:
            self._look_within(_PAUSE_SECONDS)
        now, room = self._clock.now(), AT_ONCE - len(self._woken)
        if not room:
            return
        if numbers := await self._find(now, room):
            await self._wake(numbers)
            self._is_wanted = True
        elif later := await self._realms.next_due(self._among(self._outlets()), now):
            self._look_within(later - self._clock.now())

    def _outlets(self) -> set[str]:
        """A casino is not woken for an outlet that could not show what it has to say."""
        outlets = self._committer.publisher.outlets.keys() - self._runtime.offline
        owned = self._directory.ownership.outlets
        return outlets if owned is None else outlets & owned

    def _among(self, outlets: set[str]) -> Among:
        return Among(self._directory.ownership, sorted(outlets), self._unreadable)

    async def _find(self, now: float, most: int) -> list[int]:
        outlets, plan = self._outlets(), self._plan
        if numbers := await self._realms.due(self._among(outlets), now, most):
            return numbers
        # New settings may give a casino something to do, such as a weekly tournament.
        outlets = (outlets if plan.outlets is None else outlets & plan.outlets) - self._up_to_date
        among = self._among(outlets)
        if not (
            numbers := await self._realms.with_other_settings(among, checksum(plan.casino), most)
        ):
            self._up_to_date |= outlets
        return numbers

    async def _wake(self, numbers: list[int]) -> None:
        casinos = self._directory.casinos
        asleep = [number for number in dict.fromkeys(numbers) if number not in casinos]
        try:
            await self._residency.load(asleep)
        except Unreachable:
            raise  # The casinos are not at fault, and are woken once the database is back.
        except StartError as error:
            if len(asleep) == 1:
                log.error("Casino %d is left alone. %s", asleep[0], error)
            else:
                for number in asleep:
                    await self._wake([number])
        finally:
            loaded = [casinos[number] for number in asleep if number in casinos]
            self._woken.update(dict.fromkeys(loaded, self._clock.steady()))
        self._unreadable.update(number for number in asleep if number not in casinos)

    async def _release(self) -> None:
        """Let go of those that have finished, and leave those that are in use to the sweeps."""
        await self._committer.committed()
        while tasks := self._newsroom.tasks_of(self._woken):
            await asyncio.wait(tasks)
            await self._committer.committed()
        residency, now = self._residency, self._clock.steady()
        busy = [casino for casino in self._woken if casino not in residency.used]
        if not self._runtime.frozen:
            busy = residency.let_go(busy)
        self._woken = {casino: self._woken[casino] for casino in busy}
        for casino, since in list(self._woken.items()):
            if resting.is_in_play(casino) or now - since >= _PATIENCE_SECONDS:
                del self._woken[casino]
                residency.watch(casino)
        await self._committer.committed()
