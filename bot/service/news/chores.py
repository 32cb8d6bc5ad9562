"""Work for a casino that no request waits for: one run at a time, and another after a failure."""

import asyncio
import logging
from collections import defaultdict
from functools import partial

from bot.api.keys import outlet_of
from bot.api.ports import Timer
from bot.casino.state.casino import Casino
from bot.commands.call import Resources
from bot.sharing import asking_casino

log = logging.getLogger(__name__)

RETRY_SECONDS = 300


class Chores:
    def __init__(self, resources: Resources) -> None:
        self._resources, self._store = resources, resources.store
        self._directory, self._clock = resources.directory, resources.directory.runtime.clock
        self.tasks: dict[Casino, asyncio.Task[None]] = {}
        self._wanted: dict[Casino, bool] = {}
        self.timers: dict[Casino, tuple[float, Timer]] = {}
        self._failed_at: defaultdict[str, set[Casino]] = defaultdict(set)
        self._closed = False

    async def _work(self, casino: Casino, retry: bool) -> None:
        """Make one run. `retry` says whether to try again what has failed before."""
        raise NotImplementedError

    def start(self, casino: Casino, *, retry: bool = True) -> None:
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
        self._failed_at[key].add(casino)
        self._failed_at[outlet_of(key)].add(casino)
        self.start_within(casino, RETRY_SECONDS)

    def retry_at(self, channel_or_outlet: str) -> None:
        for casino in self._failed_at.pop(channel_or_outlet, ()):
            self.start(casino)

    def close(self) -> None:
        self._closed = True
        for task in self.tasks.values():
            task.cancel()
        self.tasks.clear()
        for _, timer in self.timers.values():
            timer.cancel()

    def _ring(self, casino: Casino) -> None:
        del self.timers[casino]
        self.start(casino)

    async def _run(self, casino: Casino) -> None:
        asking_casino.set(casino.id)
        try:
            while casino in self._wanted:
                await self._work(casino, self._wanted.pop(casino))
        except Exception:
            log.exception("The news of casino %d could not be prepared", casino.id)
            self.start_within(casino, RETRY_SECONDS)
        finally:
            self.tasks.pop(casino, None)
