"""How often something may happen, and how long to wait after a failure.

The libraries for these read the system's clock or sleep. Here the time comes from the caller's
clock, and nothing waits: the caller is told how long it should wait.
"""

from collections import deque
from collections.abc import Callable, Hashable

from cachetools import TTLCache

MOST_LISTED = 200
"""The most entries that a list in the settings may have, since a reply may show them all."""
MAX_TRACKED = 10_000
"""The most keys that one `RateLimit` remembers."""
_ROUNDING = 1e-6

Time = Callable[[], float]
"""Seconds on a steady clock."""


class TokenBucket:
    """A budget as IRC servers keep it: up to `size` tokens, and one more every `seconds`.

    >>> bucket = TokenBucket(2, 30, lambda: 0)
    >>> bucket.spend(2)
    >>> bucket.wait()
    30.0
    """

    __slots__ = ("_at", "_seconds", "_size", "_time", "_tokens")

    def __init__(self, size: float, seconds: float, time: Time) -> None:
        self._size, self._seconds, self._time = size, seconds, time
        self._tokens, self._at = float(size), time()

    def wait(self, tokens: float = 1) -> float:
        """The seconds until the bucket holds that many tokens, or is full if it is too small."""
        self._refill()
        missing = min(tokens, self._size) - self._tokens
        return missing * self._seconds if missing > _ROUNDING else 0.0

    def spend(self, tokens: float = 1) -> None:
        """Take tokens. Any that are missing are owed, and make the next wait longer."""
        self._refill()
        self._tokens -= tokens

    def _refill(self) -> None:
        now = self._time()
        self._tokens = min(self._size, self._tokens + (now - self._at) / self._seconds)
        self._at = now


class RateLimit:
    """For each key, at most `times` uses in any `seconds`. 0 times is no limit.

    >>> limit = RateLimit(2, 60, lambda: 0.0)
    >>> [limit.use("ann"), limit.use("ann"), limit.use("ann"), limit.use("bob")]
    [0.0, 0.0, 60.0, 0.0]
    """

    def __init__(self, times: int, seconds: float, time: Time) -> None:
        self._times, self._seconds, self._time = times, seconds, time
        self._uses: TTLCache[Hashable, deque[float]] = TTLCache(MAX_TRACKED, seconds, time)

    def use(self, key: Hashable = None) -> float:
        """Count one use and return 0 or, over the limit, the seconds until the next is allowed."""
        if not self._times:
            return 0.0
        now, uses = self._time(), self._uses.get(key) or deque()
        while uses and uses[0] + self._seconds - now < _ROUNDING:
            uses.popleft()
        if len(uses) >= self._times:
            return uses[0] + self._seconds - now
        uses.append(now)
        self._uses[key] = uses  # Storing it again restarts its time in the cache.
        return 0.0

    def allows(self, key: Hashable) -> bool:
        return not self.use(key)


class Backoff:
    """Waits that double with each failure in a row.

    >>> backoff = Backoff(first=2, longest=5)
    >>> [backoff.failed(), backoff.failed(), backoff.failed()], backoff.failures
    ([2, 4, 5], 3)
    """

    def __init__(self, first: float, longest: float) -> None:
        self._first, self._longest = first, longest
        self.failures, self._next = 0, first

    def failed(self) -> float:
        """Count a failure, and return the seconds to wait before the next try."""
        self.failures += 1
        wait, self._next = self._next, min(self._next * 2, self._longest)
        return wait

    def reset(self) -> None:
        self.failures, self._next = 0, self._first
