"""The flood budget of a network, and who gets the next line of it."""

import asyncio
import logging
from collections.abc import Callable
from enum import IntEnum
from typing import Protocol

from bot.api.ports import Clock, Timer

log = logging.getLogger(__name__)

_REPLY_EVERY = 8
"""Busy tables let one waiting reply through after this many lines of their own."""
_ROUNDING = 1e-6


class Rank(IntEnum):
    COMMAND = 0
    TABLE = 1
    REPLY = 2
    SPARE = 3
    """Sent only if that leaves a line in hand for the next prompt."""


class Source(Protocol):
    """Something with lines to send. It words each as late as it can, so that none is stale."""

    def rank(self) -> Rank | None:
        """That of its next line; None if it has none."""

    def take(self) -> str:
        """Its next line, which is written at once."""


class Bucket:
    """Holds up to `size` tokens, and gains one every `seconds`."""

    __slots__ = ("_at", "_seconds", "_size", "_tokens")

    def __init__(self, size: int, seconds: float, now: float) -> None:
        self._size = size
        self._seconds = seconds
        self._tokens = float(size)
        self._at = now

    def wait(self, now: float, tokens: int = 1) -> float:
        """Seconds until there are that many, or the bucket is full."""
        gained = (now - self._at) / self._seconds
        self._tokens, self._at = min(self._size, self._tokens + gained), now
        missing = min(tokens, self._size) - self._tokens
        return missing * self._seconds if missing > _ROUNDING else 0.0

    def spend(self) -> None:
        self._tokens -= 1


class _Commands:
    """Lines for the server itself, in order. One that is waiting already is not added again."""

    def __init__(self) -> None:
        self.lines: dict[str, None] = {}

    def rank(self) -> Rank | None:
        return Rank.COMMAND if self.lines else None

    def take(self) -> str:
        line = next(iter(self.lines))
        del self.lines[line]
        return line


class Pacer:
    def __init__(
        self, burst: int, line_seconds: float, clock: Clock, write: Callable[[str], None]
    ) -> None:
        self._clock = clock
        self._write = write
        self._budget = (
            Bucket(burst, line_seconds, clock.steady()) if burst and line_seconds else None
        )
        self._commands = _Commands()
        self._waiting: dict[Source, None] = {}
        self._replies_passed = 0
        self._woken = False
        self._timer: Timer | None = None

    @property
    def paced(self) -> bool:
        return self._budget is not None

    def command(self, line: str) -> None:
        self._commands.lines[line] = None
        self.wake(self._commands)

    def wake(self, source: Source) -> None:
        """`source` may have a line. All that happens in this turn of the loop can share it."""
        self._waiting[source] = None
        if not self._woken:
            self._woken = True
            asyncio.get_running_loop().call_soon(self._flush)

    def forget(self, source: Source) -> None:
        self._waiting.pop(source, None)

    def clear(self) -> None:
        self._commands.lines.clear()
        self._waiting.clear()
        self._stop_timer()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _flush(self) -> None:
        self._woken = False
        self._stop_timer()
        while queue := self._queue():
            if self._budget is None:
                for _, source in queue:
                    self._send(source)
                continue
            rank, source = queue[0]
            reply = next((entry for entry in queue if entry[0] is Rank.REPLY), None)
            if reply and rank is Rank.TABLE and self._replies_passed >= _REPLY_EVERY:
                rank, source = reply
            if wait := self._budget.wait(self._clock.steady(), 2 if rank is Rank.SPARE else 1):
                self._timer = self._clock.call_later(wait, self._flush)
                return
            self._replies_passed = self._replies_passed + 1 if reply and rank < Rank.REPLY else 0
            self._budget.spend()
            self._send(source)

    def _queue(self) -> list[tuple[Rank, Source]]:
        """Best rank first, and within a rank whoever has waited longest."""
        queue = [(rank, source) for source in self._waiting if (rank := source.rank()) is not None]
        self._waiting = {source: None for _, source in queue}
        return sorted(queue, key=lambda entry: entry[0])

    def _send(self, source: Source) -> None:
        del self._waiting[source]
        try:
            self._write(source.take())
        except Exception:
            log.exception("Could not word a line")  # the other channels play on
        else:
            self._waiting[source] = None
