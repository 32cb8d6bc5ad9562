"""A clock that moves only when told to."""

import heapq
import itertools
from datetime import UTC, datetime


class Timer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class FakeClock:
    def __init__(self, start=datetime(2027, 3, 10, 12, tzinfo=UTC)):
        self.time = start.timestamp()
        self.error = 0
        """Seconds by which the date has been set, unknown to the timers."""
        self._timers = []
        self._order = itertools.count()

    def now(self):
        return self.time + self.error

    def steady(self):
        return self.time

    def call_later(self, seconds, callback):
        timer = Timer(callback)
        heapq.heappush(self._timers, (self.time + seconds, next(self._order), timer))
        return timer

    @property
    def pending(self):
        """How many timers are running."""
        return sum(timer.callback is not None for _, _, timer in self._timers)

    def step(self, until):
        """Fire the next timer that is due by `until`. False, and it is `until`, if none is."""
        while self._timers and self._timers[0][0] <= until:
            at, _, timer = heapq.heappop(self._timers)
            if callback := timer.callback:
                self.time, timer.callback = max(self.time, at), None
                callback()
                return True
        self.time = until
        return False

    def advance(self, seconds):
        until = self.time + seconds
        while self.step(until):
            pass
