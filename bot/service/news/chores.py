"""Work for a casino that no request waits for: one run at a time, and another after a failure."""

import asyncio
import logging
from collections import defaultdict
from functools import partial

from bot.api.keys import outlet_of
from bot.api.news import Delivery, Report
from bot.api.ports import Timer
from bot.casino.state.casino import Casino
from bot.commands.call import Resources
from bot.persistence.errors import Unreachable
from bot.sharing import asking_casino

log = logging.getLogger(__name__)

RETRY_SECONDS = 300
OUTAGE_SECONDS = 5
"""How soon to try again when the database did not answer. The committer logs an outage."""
_PROMPT_RETRIES, _LONGEST_RETRY = 12, 6 * 3600
"""After this many tries, a casino that is let go waits twice as long each time, up to the limit."""


def holding(casino: Casino, report: Report) -> Report:
    """Keep a casino in memory until an outlet has reported on a job."""
    casino.holds += 1

    def release(delivery: Delivery) -> None:
        casino.holds -= 1
        report(delivery)

    return release


class Chores:
    def __init__(self, resources: Resources) -> None:
        self._resources, self._store = resources, resources.store
        self._directory, self._clock = resources.directory, resources.directory.runtime.clock
        self.tasks: dict[Casino, asyncio.Task[None]] = {}
        self._wanted: dict[Casino, bool] = {}
        self.timers: dict[Casino, tuple[float, Timer]] = {}
        self._failed_at: defaultdict[str, set[Casino]] = defaultdict(set)
        self._failures: defaultdict[Casino, set[str]] = defaultdict(set)
        """The keys that each casino has failed at since its last retry."""
        self._closed = False

    async def _work(self, casino: Casino) -> None:
        """Make one run."""
        raise NotImplementedError

    def _free_failed(self, casino: Casino) -> None:
        """Stop passing over the jobs that have failed, before a retry or a let-go."""

    def start(self, casino: Casino, *, retry: bool = True) -> None:
        """Have a run made. `retry` says whether it is to try again what has failed before."""
        self._wanted[casino] = retry or self._wanted.get(casino, False)
        if casino not in self.tasks and not self._closed:
            self.tasks[casino] = asyncio.create_task(self._run(casino))

    def start_within(self, casino: Casino, seconds: float) -> None:
        at = self._clock.steady() + seconds
        if planned := self.timers.get(casino):
            if planned[0] <= at:
                return
            planned[1].cancel()
        self.timers[casino] = at, self._clock.call_later(seconds, partial(self._ring, casino))

    def failed(self, casino: Casino, key: str) -> None:
        """Try again in a while, or as soon as that channel or its outlet is back."""
        for each in (key, outlet_of(key)):
            self._failed_at[each].add(casino)
            self._failures[casino].add(each)
        self.start_within(casino, RETRY_SECONDS)

    def retry_at(self, channel_or_outlet: str) -> None:
        for casino in self._failed_at.pop(channel_or_outlet, ()):
            self.start(casino)

    def unfinished(self, casino: Casino, retries: int) -> float | None:
        """The seconds after which a casino that is let go must be woken for this work, if any."""
        if casino in self._wanted:
            return 0
        if casino in self._failures:
            doublings = min(max(retries - _PROMPT_RETRIES, 0), 10)
            return min(RETRY_SECONDS << doublings, _LONGEST_RETRY)
        return None

    def forget(self, casino: Casino) -> None:
        """Keep nothing of a casino that is leaving memory."""
        if casino in self._failures:
            self._free_failed(casino)
        self._wanted.pop(casino, None)
        self._cancel_timer(casino)
        self._clear_failures(casino)

    def close(self) -> None:
        self._closed = True
        for casino, task in self.tasks.items():
            self._wanted[casino] = True
            task.cancel()
        self.tasks.clear()
        for _, timer in self.timers.values():
            timer.cancel()

    def _cancel_timer(self, casino: Casino) -> None:
        if planned := self.timers.pop(casino, None):
            planned[1].cancel()

    def _clear_failures(self, casino: Casino) -> None:
        for key in self._failures.pop(casino, set()) & self._failed_at.keys():
            self._failed_at[key].discard(casino)
            if not self._failed_at[key]:
                del self._failed_at[key]

    def _ring(self, casino: Casino) -> None:
        del self.timers[casino]
        self.start(casino)

    async def _run(self, casino: Casino) -> None:
        asking_casino.set(casino.id)
        try:
            while casino in self._wanted:
                if self._wanted.pop(casino):
                    self._free_failed(casino)
                    self._clear_failures(casino)
                await self._work(casino)
        except Unreachable:
            self._failures.setdefault(casino, set())
            self.start_within(casino, OUTAGE_SECONDS)
        except Exception:
            log.exception("The news of casino %d could not be prepared", casino.id)
            self._failures.setdefault(casino, set())
            self.start_within(casino, RETRY_SECONDS)
        finally:
            self.tasks.pop(casino, None)
