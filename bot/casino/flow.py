"""Moving play on. The service calls `proceed` after every command, and so does every timer."""

import logging
from functools import partial

from bot.api.views.updates import Reason, Weight
from bot.casino import lifecycle, reactions, settlement
from bot.casino.features import FEATURES, having
from bot.casino.hooks import Feature
from bot.casino.play import betting, clocks, dealer, seating, shoes, waiting
from bot.casino.state.casino import Casino
from bot.casino.state.table import Fault, Table
from bot.casino.state.timers import HURRY_SECONDS, Due, For
from bot.render import words

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 3600
"""The calendar is checked at least this often, as timers miss a change of the wall clock."""


def proceed(casino: Casino) -> None:
    """Take each table that has changed, and each feature, as far as they go without a player."""
    while True:
        if casino.changed_tables:
            number = next(iter(casino.changed_tables))
            if table := casino.tables.get(number):
                _move_on(casino, table)
            del casino.changed_tables[number]
        elif casino.changed_crowds:
            table = casino.tables.get(casino.changed_crowds.popitem()[0])
            if table and not _only_waits(table):
                table.touch()
        elif any(feature.move_on(casino) for feature in having(Feature.move_on)):
            continue
        elif casino.calendar_due:
            _keep_calendar(casino)
        else:
            return


def pause(casino: Casino) -> None:
    """Stop every timer. The caller has frozen the runtime, so none starts again."""
    for table in casino.tables.values():
        table.timers.stop()
    _keep_calendar(casino)


def resume(casino: Casino) -> None:
    """Start the timers that the state calls for, after a start or a freeze."""
    for table in casino.tables.values():
        unsettled = table.round and not table.round.awaited()
        behind = unsettled or table.fault or (table.next_rules and not table.round)
        if behind or (table.visitors and clocks.is_heard(table)):
            table.touch()
        else:
            # This table has nothing to save or show, and skipping both keeps a start quick.
            _keep_clocks(casino, table)
    # A casino that has never been saved has no calendar, and keeping one would save it.
    casino.calendar_due = casino.listed
    proceed(casino)


def look_at_calendar(casino: Casino) -> None:
    casino.calendar_due = True
    proceed(casino)


def _keep_clocks(casino: Casino, table: Table) -> None:
    table.timers.keep(clocks.wanted(table), partial(_expire, casino, table))


def _keep_calendar(casino: Casino) -> None:
    if casino.calendar_due:
        casino.calendar, casino.calendar_due = None, False
    if casino.calendar_timer:
        casino.calendar_timer.cancel()
        casino.calendar_timer = None
    if casino.runtime.frozen:
        return
    waits = [feature.follow_calendar(casino) for feature in FEATURES]
    now = casino.clock.now()
    casino.calendar = [now + wait if wait else None for wait in waits]
    if wait := min(filter(None, waits), default=None):
        look_again = partial(look_at_calendar, casino)
        casino.calendar_timer = casino.clock.call_later(min(wait, _LONGEST_SLEEP), look_again)


def _only_waits(table: Table) -> bool:
    """Whether a change to single seats has left the table waiting for the same as before."""
    if table.round:
        return table.round.steps is not None and not dealer.has_new_step(table)
    if table.idle and table.mode.casual and not table.gathering:
        return False
    if table.awaits_a_bet():
        return table.window is not None and table.window.brief == betting.awaits_absent(table)
    return bool(table.gathering) and not table.window


def _move_on(casino: Casino, table: Table) -> None:
    try:
        _advance(casino, table)
    except Exception as error:
        _get_stuck(table, error, None)
    else:
        if table.fault and table.fault.timer not in clocks.wanted(table):
            table.fault = None
            table.note(words.play.RECOVERED(), Weight.NOTICE)
    _keep_clocks(casino, table)


def _advance(casino: Casino, table: Table) -> None:
    for feature in having(Feature.table_changed):
        feature.table_changed(table)
    while True:
        if game := table.round:
            if awaited := dealer.stand_for_leavers(table, game):
                dealer.ask_players(table, game, awaited)
                break
            reactions.react(table, settlement.settle(table, game))
        for feature in having(Feature.between_rounds):
            feature.between_rounds(casino, table)
        lifecycle.between_rounds(casino, table)
        if game:
            shoes.show_cards_seen(table)
            waiting.rotate(table)
        waiting.give_seats(casino, table, last_chance=False)
        if not betting.ready_to_deal(table):
            break
        betting.count_window(table)
        _deal(casino, table)
    seating.limit_watchers(table)
    waiting.keep_offer(table)
    betting.keep_window(table)


def _deal(casino: Casino, table: Table) -> None:
    waiting.give_seats(casino, table, last_chance=True)
    dealer.deal(table)
    for feature in having(Feature.round_dealt):
        feature.round_dealt(table)


def _get_stuck(table: Table, error: Exception, timer: Due | None) -> None:
    """Mark the table as stuck. It is retried often, but each fault is reported only once."""
    if table.fault is None:
        text = words.play.ROUND_STUCK() if table.round else words.play.TABLE_STUCK()
        table.note(text, Weight.NEWS)
    if table.fault is None or table.fault.error != repr(error):
        log.error("Table %d cannot move on; the others play on", table.id, exc_info=error)
    table.fault = Fault(repr(error), timer)


def _expire(casino: Casino, table: Table, due: Due) -> None:
    if due.what is For.HURRY:
        if not table.wants_bell(due.player):
            return
        table.ping(due.player, words.play.HURRY(seconds=HURRY_SECONDS), Reason.HURRY)
    else:
        table.touch()
        try:
            _time_up(casino, table, due)
        except Exception as error:
            _get_stuck(table, error, due)
    proceed(casino)


def _time_up(casino: Casino, table: Table, due: Due) -> None:
    if due.what in (For.BETS, For.TURN) and table.close_on_timeout():
        return
    match due.what:
        case For.BETS:
            betting.close_window(table)
            if betting.taking_bets(table) and betting.bets(table) and not table.mode.next_to_bet():
                _deal(casino, table)
        case For.GATHER:
            betting.stop_gathering(table)
        case For.CUT_OFF:
            table.note(words.play.CUT_OFF(), Weight.NOTICE)
            seating.clear(table)
        case For.TURN:
            dealer.time_out(table, table.visitors[due.player])
        case For.LATE:
            # In a common hand, one timer serves all who timed out, and it names no player.
            for visitor in [table.visitors[due.player]] if due.player else table.seated():
                visitor.late = False
        case For.STEP | For.LAST_CALL:
            dealer.end_step(table)
        case For.AWAY:
            seating.leave(table, due.player, "quit")
        case For.SIT_OUT:
            betting.give_up_seat(table, table.visitors[due.player])
        case For.OFFER:
            waiting.offer_runs_out(casino, table)
