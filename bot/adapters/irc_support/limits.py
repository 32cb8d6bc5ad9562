"""Keeping one person from spending the whole network's budget."""

from bot.adapters.irc_support.pacer import Bucket
from bot.api.ports import Clock

MAX_PEOPLE = 2000


class Allowance:
    """So many of something a minute for each person; 0 is no limit."""

    def __init__(self, per_minute: int, clock: Clock) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._buckets: dict[str, Bucket] = {}

    def grants(self, identity: str) -> bool:
        if not self._per_minute:
            return True
        now = self._clock.now()
        bucket = self._buckets.pop(identity, None)
        self._buckets[identity] = bucket = bucket or Bucket(
            self._per_minute, 60 / self._per_minute, now
        )
        if len(self._buckets) > MAX_PEOPLE:
            del self._buckets[next(iter(self._buckets))]
        if bucket.wait(now):
            return False
        bucket.spend()
        return True
