"""Moving play on. Every command and every timer ends in `proceed`."""

import logging

from bot.api.views import Reason, Weight
from bot.casino import betting, clocks, dealer, seasons, seating, settlement, upkeep
from bot.casino.casino import Casino
from bot.casino.clocks import Due, For
from bot.casino.table import Table
from bot.render.words import play as say
from bot.render.words import seats as say_seats

log = logging.getLogger(__name__)

_LONGEST_SLEEP = 3600
"""Timers do not follow a wall clock that is set or suspended, so the calendar is checked anew."""


def proceed(casino: Casino) -> None:
    """Take each table that has changed as far as it can go without a player."""
    while casino.stirred or seasons.may_end(casino):
        if not casino.stirred:
            seasons.end(casino)
            keep_calendar(casino)
            continue
        table = next(iter(casino.stirred))
        try:
            _advance(table)
        except Exception:
            log.exception("Table %d could not move on; the others are not affected", table.id)
        keep_clocks(table)
        del casino.stirred[table]
    unscheduled = casino.settings.monthly_reset and casino.reset_month is None
    if unscheduled and casino.tables and not casino.floor.frozen:  # its first table has opened
        keep_calendar(casino)


def keep_clocks(table: Table) -> None:
    clocks.keep(table, _expire)


def keep_calendar(casino: Casino) -> None:
    if casino.season_timer:
        casino.season_timer.cancel()
        casino.season_timer = None
    if casino.floor.frozen:
        return
    wait = seasons.follow_calendar(casino)
    if wait is not None:
        casino.season_timer = casino.floor.clock.call_later(
            min(wait, _LONGEST_SLEEP), lambda: keep_calendar(casino)
        )
    proceed(casino)


def _advance(table: Table) -> None:
    while True:
        if game := table.round:
            if awaited := dealer.stand_for_leavers(table, game):
                dealer.ask_players(table, game, awaited)
                break
            settlement.settle(table, game)
        upkeep.between_rounds(table)
        if not betting.ready_to_deal(table):
            break
        betting.count_window(table)
        dealer.deal(table)
    seating.offer_free_seats(table)
    betting.keep_window(table)


def _expire(table: Table, due: Due) -> None:
    if due.what is For.HURRY:
        if not dealer.wants_bell(table, table.visitors[due.player]):
            return
        table.ping(due.player, say.HURRY(seconds=clocks.HURRY_SECONDS), Reason.HURRY)
    else:
        table.touch()
        try:
            _time_up(table, due)
        except Exception:
            log.exception("A timer failed at table %d; the others are not affected", table.id)
    proceed(table.casino)


def _time_up(table: Table, due: Due) -> None:
    match due.what:
        case For.BETS:
            betting.close_window(table)
            if betting.taking_bets(table) and betting.bets(table):
                dealer.deal(table)
            return
        case For.GATHER:
            table.idle = False
            return
        case For.CUT_OFF:
            table.note(say.CUT_OFF(), Weight.NOTICE)
            seating.clear(table)
            return
    visitor = table.visitors[due.player]
    match due.what:
        case For.TURN:
            dealer.time_out(table, visitor)
        case For.LATE:
            visitor.late = False
        case For.AWAY:
            seating.leave(table, due.player, "quit")
        case For.SIT_OUT:
            betting.give_up_seat(table, visitor)
        case For.OFFER:
            table.note(say_seats.OFFER_LAPSED(who=table.label(due.player)), Weight.NOTICE)
            seating.leave(table, due.player, "watch")
