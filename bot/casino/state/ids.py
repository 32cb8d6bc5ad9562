"""Where the id of a new casino or table comes from."""

import math


class Ids:
    """Counts up from the highest id so far, for a process that has its database to itself."""

    left: float = math.inf
    """How many can be used without `stock_up`."""

    def __init__(self, last: int = 0) -> None:
        self._last = last

    async def stock_up(self, count: int = 1) -> None:
        """Have this many ids at hand until the caller's next `await`. May raise Unreachable."""

    def upcoming(self) -> int:
        """An id that nothing has. It stays the same until it is passed to `use`."""
        return self._last + 1

    def use(self, number: int) -> None:
        """Note that something new, or something that has just been loaded, has this id."""
        self._last = max(self._last, number)
