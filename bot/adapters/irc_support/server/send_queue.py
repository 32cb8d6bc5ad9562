"""Sending lines no faster than the server's flood limit allows, the most urgent first."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from bot.adapters.irc_support.server.line_socket import LINE_BYTES
from bot.adapters.irc_support.server.timers import Deadline
from bot.api.lease import Lease
from bot.api.ports import Clock
from bot.config import IrcNetwork
from bot.limits import TokenBucket

log = logging.getLogger(__name__)

_CREDIT_LINES = 5
_SURCHARGE_BYTES = 120
_ROUNDING = 1e-6
_UNSURE_SECONDS = 0.25
"""How often to ask again whether this process still leads."""


class Priority(IntEnum):
    """The order in which lines go out. A network has one budget for all tables and people."""

    COMMAND = 0
    """A line for the server itself, such as JOIN."""
    ADMIN = 1
    """An answer to an admin."""
    DUE = 2
    """An answer that has waited a second or more."""
    TABLE = 3
    """Cards, results and prompts."""
    REPLY = 4
    """A newer answer, news, voice, or a line for someone who plays by private message."""
    LOW = 5
    """Bets, seats and copies of prompts. They go only if a prompt could still follow at once."""
    LOWEST = 6
    """A private welcome to one of a crowd. It goes only if two more lines could follow at once."""
    IDLE = 7
    """A PING. It goes only while the budget is full, and would otherwise go unused."""


_TURN_AFTER = 3
"""Answers and tables cannot starve each other: each gives way after this many lines in a row."""
_HELD_BACK = {Priority.LOW: 1, Priority.LOWEST: 2}
_GIVES_WAY_TO = {
    Priority.ADMIN: Priority.TABLE,
    Priority.DUE: Priority.TABLE,
    Priority.TABLE: Priority.REPLY,
}


class Source(Protocol):
    """Something with lines to send. It builds each when asked, so that none is out of date."""

    def priority(self) -> Priority | None:
        """The priority of its next line; None if it has none."""

    def take(self) -> str:
        """Its next line, which is written at once."""


class _Commands:
    """Lines for the server itself, in order. One that is waiting already is not added again."""

    def __init__(self) -> None:
        self.lines: dict[str, None] = {}

    def priority(self) -> Priority | None:
        return Priority.COMMAND if self.lines else None

    def take(self) -> str:
        line = next(iter(self.lines))
        del self.lines[line]
        return line


@dataclass
class Backlog:
    """How far behind the bot's lines a strict server may be, although the bot keeps to its budget.

    ircu charges 2 s for a line and 1 s more for each full 120 bytes, and stops reading a client
    that owes 10 s. Here those times are multiples of `line_seconds`, which is 2 by default.
    """

    _line_seconds: float
    _clock: Clock
    _paid_at: float = 0.0
    _charged_since_ping: float = 0.0

    @property
    def owed(self) -> float:
        """The seconds until a strict server has no charge left for the lines sent so far."""
        seconds = self._paid_at - self._clock.steady()
        return seconds if seconds > _ROUNDING else 0.0

    @property
    def delay(self) -> float:
        """The seconds until a strict server would read a line that was sent now."""
        return max(0.0, self.owed - _CREDIT_LINES * self._line_seconds)

    def add(self, size: int) -> None:
        charge = self._line_seconds * (1 + size // _SURCHARGE_BYTES / 2)
        self._paid_at = self._clock.steady() + self.owed + charge
        self._charged_since_ping += charge

    def pinged(self) -> None:
        self._charged_since_ping = 0.0

    def answered(self) -> None:
        """Lower the estimate after a PONG. The server read the PING, so the bot had credit."""
        most = _CREDIT_LINES * self._line_seconds + self._charged_since_ping
        self._paid_at = min(self._paid_at, self._clock.steady() + most)


class SendQueue:
    def __init__(
        self,
        network: IrcNetwork,
        clock: Clock,
        write: Callable[[str], None],
        lease: Lease | None = None,
    ) -> None:
        burst, seconds, line_bytes = network.burst, network.line_seconds, network.line_bytes
        self.paced = bool(burst and seconds)
        self._clock = clock
        self._write = write
        self._lease = lease or Lease()
        self._bucket = TokenBucket(burst, seconds, clock.steady) if self.paced else None
        # Some servers charge for length too. Here a token is `line_bytes` bytes, and a burst may
        # still be all of full lines.
        self._line_bytes = line_bytes
        self._length_bucket: TokenBucket | None = None
        if self.paced and line_bytes:
            tokens = burst * LINE_BYTES / line_bytes
            self._length_bucket = TokenBucket(tokens, seconds, clock.steady)
        self.backlog = Backlog(seconds if self.paced else 0, clock)
        self._commands = _Commands()
        self._waiting: dict[Source, None] = {}
        self._passed_over: Counter[Priority] = Counter()
        self._flush_scheduled = self._held = False
        self._next_flush = Deadline(clock)
        self._had_spare_at = clock.steady()

    def seconds_without_spare(self) -> float:
        """For how long the budget has had no room for a line of LOW priority."""
        if self._bucket is None or not self._wait_for(self._bucket, Priority.LOW):
            self._had_spare_at = self._clock.steady()
        return self._clock.steady() - self._had_spare_at

    def command(self, line: str) -> None:
        self._commands.lines[line] = None
        self.wake(self._commands)

    def wake(self, source: Source) -> None:
        """Ask `source` for lines on the next turn of the loop, so that events can share one."""
        self._waiting[source] = None
        self._flush_soon()

    def send_at_once(self, line: str) -> None:
        """Send a line that cannot wait. If the budget has no room, later lines wait longer."""
        self._write(line)
        if self._bucket:
            self._bucket.spend()

    def hold(self) -> None:
        """Send no queued line until `release`."""
        self._held = True

    def release(self) -> None:
        if self._held:
            self._held = False
            self._flush_soon()

    def forget(self, source: Source) -> None:
        self._waiting.pop(source, None)

    def clear(self) -> None:
        self._commands.lines.clear()
        self._waiting.clear()
        self._held = False
        self._next_flush.cancel()

    def _flush_soon(self) -> None:
        if not self._flush_scheduled:
            self._flush_scheduled = True
            asyncio.get_running_loop().call_soon(self._flush)

    def _flush(self) -> None:
        self._flush_scheduled = False
        self._next_flush.cancel()
        while not self._held and (ready := self._ready()):
            if not self._lease.sure:  # The lines stay with their sources, which keep them few.
                self._next_flush.set(_UNSURE_SECONDS, self._flush)
                return
            if self._bucket is None:
                for priority, source in ready:
                    if priority is not Priority.IDLE or len(ready) == 1:
                        self._send(source)
                continue
            priority, source = self._choose(ready)
            if not self._wait_for(self._bucket, Priority.LOW):
                self._had_spare_at = self._clock.steady()
            if wait := self._wait_for(self._bucket, priority):
                self._next_flush.set(wait, self._flush)
                return
            waiting = {other for other, _ in ready if other > priority}
            self._passed_over = Counter({other: self._passed_over[other] + 1 for other in waiting})
            self._bucket.spend()
            self._send(source)

    def _wait_for(self, bucket: TokenBucket, priority: Priority) -> float:
        if priority is Priority.IDLE:
            return max(bucket.wait(math.inf), self.backlog.owed)
        held_back = _HELD_BACK.get(priority, 0)
        for_length = self._length_bucket.wait(held_back) if self._length_bucket else 0
        return max(bucket.wait(1 + held_back), for_length)

    def _choose(self, ready: list[tuple[Priority, Source]]) -> tuple[Priority, Source]:
        other = _GIVES_WAY_TO.get(ready[0][0])
        if other and self._passed_over[other] >= _TURN_AFTER:
            return next((entry for entry in ready if entry[0] is other), ready[0])
        return ready[0]

    def _ready(self) -> list[tuple[Priority, Source]]:
        """The sources that have a line, by priority and then by how long they have waited."""
        asked = ((source.priority(), source) for source in self._waiting)
        ready = [(priority, source) for priority, source in asked if priority is not None]
        self._waiting = {source: None for _, source in ready}
        return sorted(ready, key=lambda entry: entry[0])

    def _send(self, source: Source) -> None:
        del self._waiting[source]
        try:
            self._write(line := source.take())
        except Exception:
            log.exception("Could not build a line")  # The other channels must go on.
        else:
            self._waiting[source] = None
            if self._length_bucket:
                self._length_bucket.spend(len(line.encode(errors="replace")) / self._line_bytes)
