"""Countdowns that share one real timer. `play/clocks.py` says which a table should have."""

import math
from collections.abc import Callable, Mapping
from enum import IntEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from bot.api.ports import Clock, Timer

DELIVERY_SECONDS = 30
HURRY_SECONDS = 5


class For(IntEnum):
    BETS = auto()
    GATHER = auto()
    TURN = auto()
    HURRY = auto()
    LATE = auto()
    OFFER = auto()
    AWAY = auto()
    SIT_OUT = auto()
    CUT_OFF = auto()
    RETRY = auto()
    STEP = auto()
    LAST_CALL = auto()


class Due(Struct, frozen=True, gc=False):
    """The purpose of a countdown. It keeps running for as long as an equal `Due` is wanted."""

    what: For
    seconds: float
    player: int = 0
    prompt: int = 0


class Countdown(Struct, gc=False):
    """A countdown starts once its prompt has been delivered, or after `DELIVERY_SECONDS`."""

    undelivered: set[str]
    serial: int
    next_at: float
    """The time of its next start, warning or end, by the steady clock."""
    deadline: float | None = None
    will_hurry: bool = False


class Timers:
    """All of one table's countdowns, on a single real timer.

    Nearly every countdown is dropped long before its end, and the next one ends later. So the real
    timer is only ever moved earlier, and is set again if it rings with nothing due.
    """

    def __init__(self, clock: Clock, next_serial: Callable[[], int]) -> None:
        self.countdowns: dict[Due, Countdown] = {}
        self.never_shown: set[str] = set()
        """When a countdown runs out, this holds the places that its prompt never reached."""
        self._clock, self._next_serial = clock, next_serial
        self._expire: Callable[[Due], None] = lambda due: None
        self._rings_at = math.inf
        self._timer: Timer | None = None

    def keep(self, wanted: Mapping[Due, set[str]], expire: Callable[[Due], None]) -> None:
        """Run the wanted countdowns and no others. Each waits until its places see its prompt."""
        if not wanted:
            self.stop()
            return
        old, self.countdowns, self._expire = self.countdowns, {}, expire
        for due, places in wanted.items():
            self.countdowns[due] = old.get(due) or self._new(due, places)

    def stop(self) -> None:
        self._cancel()
        self.countdowns = {}

    def delivered(self, place: str, serial: int) -> None:
        for due, countdown in self.countdowns.items():
            if serial >= countdown.serial:
                countdown.undelivered.discard(place)
                if countdown.deadline is None and not countdown.undelivered:
                    self._start(due, countdown)

    def running(self, what: For, prompt: int) -> tuple[float | None, float | None]:
        """The length and the deadline of a prompt's countdown, each None until there is one."""
        for due, countdown in self.countdowns.items():
            if due.what is what and due.prompt == prompt:
                return due.seconds, countdown.deadline
        return None, None

    def _new(self, due: Due, places: set[str]) -> Countdown:
        patience = self._clock.steady() + DELIVERY_SECONDS
        countdown = Countdown(places, self._next_serial() if places else 0, patience)
        if not places:
            self._start(due, countdown)
        self._ring_by(countdown.next_at)
        return countdown

    def _start(self, due: Due, countdown: Countdown) -> None:
        clock, seconds = self._clock, due.seconds
        countdown.deadline = clock.now() + seconds
        countdown.will_hurry = due.what is For.TURN and seconds >= 2 * HURRY_SECONDS
        countdown.next_at = clock.steady() + (seconds - HURRY_SECONDS * countdown.will_hurry)
        self._ring_by(countdown.next_at)

    def _ring_by(self, at: float) -> None:
        if at < self._rings_at:
            self._cancel()
            self._rings_at = at
            self._timer = self._clock.call_later(at - self._clock.steady(), self._ring)

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._rings_at, self._timer = math.inf, None

    def _ring(self) -> None:
        rang = self._rings_at
        self._cancel()
        due, countdown = min(self.countdowns.items(), key=lambda item: item[1].next_at)
        try:
            if countdown.next_at <= rang:
                self._step(due, countdown)
        finally:
            if self.countdowns:
                self._ring_by(min(each.next_at for each in self.countdowns.values()))

    def _step(self, due: Due, countdown: Countdown) -> None:
        if countdown.deadline is None:
            self._start(due, countdown)
        elif countdown.will_hurry:
            countdown.will_hurry = False
            countdown.next_at = self._clock.steady() + HURRY_SECONDS
            self._expire(replace(due, what=For.HURRY))
        else:
            self.never_shown = self.countdowns.pop(due).undelivered
            self._expire(due)
