"""Which timers a table should have.

Nothing starts or cancels a timer by hand. After each change the timers that the state calls for
are compared with those that run, so none is left over and a restart needs no special care.
"""

from collections.abc import Iterator

from bot.api.keys import outlet_of
from bot.casino.state.table import Table
from bot.casino.state.timers import Due, For
from bot.casino.stored.table import Step, Visitor

LATE_SECONDS = 1
AWAY_SECONDS = 60
SIT_OUT_SECONDS = 600
RETRY_SECONDS = 10
LAST_CALL_SECONDS = 5
ABSENT_TURN_SECONDS = 2
"""The turn of a player who seems absent. Their chance to show otherwise is their bet."""
CUT_OFF_SECONDS = 300
"""How long players keep their seats at a casual table while the bot cannot be heard."""


def is_heard(table: Table) -> bool:
    return any(map(table.reaches, table.places))


def saw_prompt(table: Table, visitor: Visitor) -> bool:
    """Whether a player whose time has just run out was shown the prompt, and could answer it."""
    return table.reaches(visitor.channel) and visitor.channel not in table.timers.never_shown


def wanted(table: Table) -> dict[Due, set[str]]:
    """Each timer that should run, with the places that must first be shown its prompt."""
    connected = set(filter(table.reaches, table.places))
    return {due: {v.channel for v in readers} & connected for due, readers in _timers(table)}


def _timers(table: Table) -> Iterator[tuple[Due, list[Visitor]]]:
    rules = table.rules
    if table.runtime.frozen:
        return
    if table.fault:
        yield Due(For.RETRY, RETRY_SECONDS), []
    if not (table.seats or table.waiting):
        return
    if not is_heard(table):
        expected = table.runtime.expected_back.intersection(map(outlet_of, table.places))
        if not expected and table.mode.casual:
            yield Due(For.CUT_OFF, CUT_OFF_SECONDS), []
        return
    if window := table.window:
        yield Due(For.BETS, window.seconds, 0, window.id), table.yet_to_bet()
    if table.gathering:
        yield Due(For.GATHER, rules.gather_seconds, 0, table.gathering), table.seated()
    if table.seat_offer:
        line = [table.visitors[player] for player in table.waiting]
        yield Due(For.OFFER, rules.bet_seconds, 0, table.seat_offer), line
    yield from _step_timers(table, table.step) if table.step else _turn_timers(table)
    for player, visitor in table.visitors.items():
        if visitor.away and not visitor.leaving:
            yield Due(For.AWAY, AWAY_SECONDS, player), []
        if visitor.sitting_out and not (table.paused or table.in_round(player)):
            yield Due(For.SIT_OUT, SIT_OUT_SECONDS, player), []


def _turn_timers(table: Table) -> Iterator[tuple[Due, list[Visitor]]]:
    for player, visitor in table.visitors.items():
        # A dropped player's turn waits for them, but only once in a round.
        if visitor.ask and not (visitor.away and visitor.absences <= 1):
            seconds = table.time_for(table.rules.turn_seconds, visitor)
            if table.mode.are_absent([visitor]):
                seconds = ABSENT_TURN_SECONDS
            yield Due(For.TURN, seconds, player, visitor.ask.id), [visitor]
        if visitor.ask and visitor.late:
            yield Due(For.LATE, LATE_SECONDS, player, visitor.ask.id), [visitor]


def _step_timers(table: Table, step: Step) -> Iterator[tuple[Due, list[Visitor]]]:
    assert table.round and table.round.steps
    asked = [table.visitors[table.seats[seat].player] for seat in table.round.steps.choices]
    if not asked:
        # A step that asks nobody means that the round is stuck.
        return
    yield Due(For.STEP, table.time_for(table.rules.turn_seconds, *asked), 0, step.id), asked
    if step.last_call and not any(_may_go_unheard(table, v) for v in asked if v.ask):
        _, deadline = table.timers.running(For.STEP, step.id)
        yield Due(For.LAST_CALL, LAST_CALL_SECONDS, 0, step.id), [] if deadline else asked
    if late := [visitor for visitor in asked if visitor.late]:
        yield Due(For.LATE, LATE_SECONDS, 0, step.id), late


def _may_go_unheard(table: Table, visitor: Visitor) -> bool:
    """Whether the platform may drop this player's move. They then need time to send it again."""
    return visitor.identity in table.runtime.at_risk.get(visitor.channel, ())
