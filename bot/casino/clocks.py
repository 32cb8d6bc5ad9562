"""A table's timers.

Nothing starts or cancels a timer by hand. After each change the timers that the state calls for
are compared with those that run, so none is left over and a restart needs no special care.
"""

import math
from collections.abc import Callable
from enum import IntEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from bot.api.ports import Timer
from bot.casino.table import Table, Visitor

DELIVERY_SECONDS = 30
HURRY_SECONDS = 5
LATE_SECONDS = 1
AWAY_SECONDS = 60
SIT_OUT_SECONDS = 600
CUT_OFF_SECONDS = 300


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


class Due(Struct, frozen=True, gc=False):
    what: For
    seconds: float
    player: int = 0
    prompt: int = 0


Fire = Callable[[Table, Due], None]


class Countdown(Struct, gc=False):
    """Starts once its prompt has reached the channels that it is for, or failed to for too long."""

    undelivered: set[str]
    serial: int
    next_at: float
    """When it starts, hurries or ends, whichever is next, by the steady clock."""
    deadline: float | None = None
    will_hurry: bool = False


class Alarm:
    """A table's one real timer.

    Nearly every countdown is dropped long before its end, and a new one ends later. So the alarm
    is only ever made earlier: if it rings with nothing due, it is set again.
    """

    def __init__(self, table: Table, fire: Fire) -> None:
        self._table, self._fire = table, fire
        self._at = math.inf
        self._timer: Timer | None = None

    def ring_by(self, at: float) -> None:
        if at < self._at:
            self.cancel()
            clock = self._table.floor.clock
            self._at, self._timer = at, clock.call_later(at - clock.steady(), self._ring)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._at, self._timer = math.inf, None

    def _ring(self) -> None:
        table, rang = self._table, self._at
        self.cancel()
        due, countdown = min(table.countdowns.items(), key=lambda item: item[1].next_at)
        try:
            if countdown.next_at <= rang:
                self._step(due, countdown)
        finally:
            if table.alarm is self:
                self.ring_by(min(each.next_at for each in table.countdowns.values()))

    def _step(self, due: Due, countdown: Countdown) -> None:
        table = self._table
        if countdown.deadline is None:
            _start(table, due, countdown)
        elif countdown.will_hurry:
            countdown.will_hurry = False
            countdown.next_at = table.floor.clock.steady() + HURRY_SECONDS
            self._fire(table, replace(due, what=For.HURRY))
        else:
            del table.countdowns[due]
            if not table.countdowns:
                stop(table)
            self._fire(table, due)


def keep(table: Table, fire: Fire) -> None:
    """Make the running timers match the table's state."""
    wanted = _wanted(table)
    if not wanted:
        stop(table)
        return
    floor, old = table.floor, table.countdowns
    alarm = table.alarm = table.alarm or Alarm(table, fire)
    table.countdowns = {}
    for due, visitors in wanted.items():
        countdown = old.get(due)
        if countdown is None:
            channels = {v.channel for v in visitors if v.channel in floor.connected}
            patience = floor.clock.steady() + DELIVERY_SECONDS
            countdown = Countdown(channels, table.next_serial() if channels else 0, patience)
            if not channels:
                _start(table, due, countdown)
            alarm.ring_by(countdown.next_at)
        table.countdowns[due] = countdown


def stop(table: Table) -> None:
    if table.alarm:
        table.alarm.cancel()
    table.alarm, table.countdowns = None, {}


def delivered(table: Table, channel: str, serial: int) -> None:
    for due, countdown in table.countdowns.items():
        if countdown.deadline is None and serial >= countdown.serial:
            countdown.undelivered.discard(channel)
            if not countdown.undelivered:
                _start(table, due, countdown)


def running(table: Table, what: For, prompt: int) -> tuple[float | None, float | None]:
    """The length and the deadline of a prompt's timer, as far as it has them."""
    for due, countdown in table.countdowns.items():
        if due.what is what and due.prompt == prompt:
            return due.seconds, countdown.deadline
    return None, None


def _start(table: Table, due: Due, countdown: Countdown) -> None:
    assert table.alarm
    clock, seconds = table.floor.clock, due.seconds
    countdown.deadline = clock.now() + seconds
    countdown.will_hurry = due.what is For.TURN and seconds >= 2 * HURRY_SECONDS
    countdown.next_at = clock.steady() + (seconds - HURRY_SECONDS * countdown.will_hurry)
    table.alarm.ring_by(countdown.next_at)


def _wanted(table: Table) -> dict[Due, list[Visitor]]:
    """Each timer that should run, with those who must first be shown its prompt."""
    floor, rules = table.floor, table.rules
    if floor.frozen or not (table.seats or table.waiting):
        return {}
    if floor.connected.isdisjoint(table.channels):
        return {Due(For.CUT_OFF, CUT_OFF_SECONDS): []}
    wanted = {}
    if window := table.window:
        wanted[Due(For.BETS, window.seconds, 0, window.id)] = table.yet_to_bet()
    if table.gathering:
        wanted[Due(For.GATHER, rules.gather_seconds, 0, table.gathering)] = table.seated()
    for player, visitor in table.visitors.items():
        # A dropped player's turn waits for them, but only once in a round.
        if visitor.ask and not (visitor.away and visitor.absences <= 1):
            seconds = table.time_for(rules.turn_seconds, visitor)
            wanted[Due(For.TURN, seconds, player, visitor.ask.id)] = [visitor]
        if visitor.ask and visitor.late:
            wanted[Due(For.LATE, LATE_SECONDS, player, visitor.ask.id)] = [visitor]
        if visitor.seat_offer:
            wanted[Due(For.OFFER, rules.bet_seconds, player, visitor.seat_offer)] = [visitor]
        if visitor.away and not visitor.leaving:
            wanted[Due(For.AWAY, AWAY_SECONDS, player)] = []
        if visitor.sitting_out and not table.in_round(player):
            wanted[Due(For.SIT_OUT, SIT_OUT_SECONDS, player)] = []
    return wanted
