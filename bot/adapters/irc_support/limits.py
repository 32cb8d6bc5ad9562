"""Keeping one person from spending the whole network's budget."""

from cachetools import LRUCache

from bot.adapters.irc_support.pacer import Bucket
from bot.api.ports import Clock

MAX_PEOPLE = 2000


class Allowance:
    """So many of something a minute for each person; 0 is no limit."""

    def __init__(self, per_minute: int, clock: Clock) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._buckets: LRUCache[str, Bucket] = LRUCache(MAX_PEOPLE)

    def grants(self, identity: str) -> bool:
        if not self._per_minute:
            return True
        now = self._clock.steady()
        per_minute = self._per_minute
        bucket = self._buckets.setdefault(identity, Bucket(per_minute, 60 / per_minute, now))
        if bucket.wait(now):
            return False
        bucket.spend()
        return True
