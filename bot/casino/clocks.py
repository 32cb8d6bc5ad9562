"""A table's timers.

Nothing starts or cancels a timer by hand. After each change the timers that the state calls for
are compared with those that run, so none is left over and a restart needs no special care.
"""

from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from bot.api.ports import Clock, Timer
from bot.casino.table import Table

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


class Due(NamedTuple):
    what: For
    seconds: float
    player: int = 0
    prompt: int = 0


Fire = Callable[[Table, Due], None]


class Countdown:
    """Starts once its prompt has reached the channels that it is for, or failed to for too long."""

    def __init__(self, table: Table, due: Due, channels: set[str], fire: Fire) -> None:
        self._table, self._due, self._fire = table, due, fire
        self._clock: Clock = table.floor.clock
        self._undelivered = channels
        self._serial = table.next_serial() if channels else 0
        self.deadline: float | None = None
        self._timer: Timer | None = None
        if channels:
            self._after(DELIVERY_SECONDS, self._start)
        else:
            self._start()

    def delivered(self, channel: str, serial: int) -> None:
        if self.deadline is None and serial >= self._serial:
            self._undelivered.discard(channel)
            if not self._undelivered:
                self._start()

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _after(self, seconds: float, callback: Callable[[], None]) -> None:
        self.cancel()
        self._timer = self._clock.call_later(seconds, callback)

    def _start(self) -> None:
        seconds = self._due.seconds
        self.deadline = self._clock.now() + seconds
        if self._due.what is For.TURN and seconds >= 2 * HURRY_SECONDS:
            self._after(seconds - HURRY_SECONDS, self._hurry)
        else:
            self._after(seconds, self._end)

    def _hurry(self) -> None:
        self._after(HURRY_SECONDS, self._end)
        self._fire(self._table, self._due._replace(what=For.HURRY))

    def _end(self) -> None:
        del self._table.countdowns[self._due]
        self._fire(self._table, self._due)


def keep(table: Table, fire: Fire) -> None:
    """Make the running timers match the table's state."""
    wanted = dict(_wanted(table))
    for due in table.countdowns.keys() - wanted.keys():
        table.countdowns.pop(due).cancel()
    for due, channels in wanted.items():
        if due not in table.countdowns:
            reachable = table.floor.connected.intersection(channels)
            table.countdowns[due] = Countdown(table, due, reachable, fire)


def stop(table: Table) -> None:
    while table.countdowns:
        table.countdowns.popitem()[1].cancel()


def delivered(table: Table, channel: str, serial: int) -> None:
    for countdown in table.countdowns.values():
        countdown.delivered(channel, serial)


def running(table: Table, what: For, prompt: int) -> tuple[float | None, float | None]:
    """The length and the deadline of a prompt's timer, as far as it has them."""
    for due, countdown in table.countdowns.items():
        if due.what is what and due.prompt == prompt:
            return due.seconds, countdown.deadline
    return None, None


def _wanted(table: Table) -> Iterator[tuple[Due, list[str]]]:
    """Each timer that should run, with the channels that must first show its prompt."""
    floor, rules = table.floor, table.rules
    if floor.frozen or not (table.seats or table.waiting):
        return
    if floor.connected.isdisjoint(table.channels):
        yield Due(For.CUT_OFF, CUT_OFF_SECONDS), []
        return
    if window := table.window:
        channels = [visitor.channel for visitor in table.yet_to_bet()]
        yield Due(For.BETS, window.seconds, prompt=window.id), channels
    if table.gathering:
        channels = [visitor.channel for visitor in table.seated()]
        yield Due(For.GATHER, rules.gather_seconds, prompt=table.gathering), channels
    for player, visitor in table.visitors.items():
        # A dropped player's turn waits for them, but only once in a round.
        if visitor.ask and not (visitor.away and visitor.absences <= 1):
            seconds = table.time_for(rules.turn_seconds, visitor)
            yield Due(For.TURN, seconds, player, visitor.ask.id), [visitor.channel]
        if visitor.ask and visitor.late:
            yield Due(For.LATE, LATE_SECONDS, player, visitor.ask.id), [visitor.channel]
        if visitor.seat_offer:
            yield Due(For.OFFER, rules.bet_seconds, player, visitor.seat_offer), [visitor.channel]
        if visitor.away and not visitor.leaving:
            yield Due(For.AWAY, AWAY_SECONDS, player), []
        if visitor.sitting_out and not table.in_round(player):
            yield Due(For.SIT_OUT, SIT_OUT_SECONDS, player), []
