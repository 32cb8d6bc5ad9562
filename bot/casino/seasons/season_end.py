"""The end of a season, by an admin's word or the calendar."""

import logging
from collections.abc import Callable, Mapping
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.api.views.updates import Weight
from bot.casino import lifecycle, money, news_queue, prizes, settlement
from bot.casino.play import seating
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.history import PastSeason, Season
from bot.casino.stored.untold_news import LastDay, SeasonTurned
from bot.engine.money import CHIP
from bot.render import figures, words

log = logging.getLogger(__name__)

WARNINGS = (24 * 3600, 600)
"""How many seconds before a scheduled end each warning is given."""


def scheduled_end(casino: Casino) -> float | None:
    if casino.reset_month is None:
        return None
    month = casino.reset_month
    if casino.set_back_at is not None:
        month = min(month, _month_after(casino, casino.set_back_at))
    return _start_of(casino, month)


def started(casino: Casino) -> float:
    """When the current season began. If the clock has been set back since, that earlier time."""
    return min(casino.season.started, casino.set_back_at or casino.season.started)


def follow_calendar(casino: Casino) -> float | None:
    """Warn of, or begin, a monthly end that is due. Returns the seconds until there is more to do.

    The month is stored rather than the moment, so that neither downtime nor a change of time
    zone can skip an end or repeat one.
    """
    if casino.settings.monthly_reset != (casino.reset_month is not None):
        _schedule(casino)
    _follow_clock(casino)
    end = scheduled_end(casino)
    if end is None or casino.ending:
        return None
    left = end - casino.clock.now()
    if left <= 0:
        begin_end(casino)
        return None
    due = sum(left <= warning for warning in WARNINGS)
    if casino.warnings_given and casino.is_ahead(end - WARNINGS[0]):
        # The earlier warnings came from a clock that was ahead, so they are due again.
        casino.warnings_given = 0
        casino.save()
    if due > casino.warnings_given:
        matters = casino.season.played or any(table.seats for table in casino.tables.values())
        is_last_day = matters and not casino.warnings_given
        casino.warnings_given = due
        casino.save()
        text = words.seasons.ENDS_SOON(season=casino.season.number, left=figures.duration(left))
        if is_last_day:
            news_queue.add(casino, LastDay(casino.season.id))
        has_heard = news_queue.channels(casino) if is_last_day else []
        for table in casino.tables.values():
            if table.seats and table.mode.seasonal and not set(table.places) <= set(has_heard):
                table.note(text, Weight.NEWS)
    return left - (*WARNINGS, 0)[due]


def wake_at(casino: Casino, moment: float) -> float | None:
    """A month in which nobody has played can turn whenever the casino is next used.

    Of the warnings, only the first is for more than seated players.
    """
    if casino.season.played and not casino.warnings_given:
        return moment
    return scheduled_end(casino) if casino.season.played or casino.has_hashes else None


def _follow_clock(casino: Casino) -> None:
    """Notice that the clock has gone back to before the season's dates, or has caught up again.

    Nothing tells whether the clock was ahead then or is behind now. So the stored dates stay, and
    for as long as the clock disagrees with them, the season ends with the clock's own month.
    """
    dates = [casino.season.started]
    if casino.reset_month:
        year, month = casino.reset_month
        dates.append(_start_of(casino, (year, month - 1) if month > 1 else (year - 1, 12)))
    is_back = casino.is_ahead(max(dates))
    if is_back != (casino.set_back_at is not None):
        casino.set_back_at = casino.clock.now() if is_back else None
        casino.save()


def begin_end(casino: Casino, *, for_money: bool = False) -> None:
    casino.ends_for_money = for_money and (casino.ends_for_money or not casino.ending)
    casino.ending = True
    casino.save()
    hold_tables(casino)


def hold_tables(casino: Casino) -> None:
    """Hurry the tables that the season's end waits for, and have them deal no more."""
    for table in casino.tables.values():
        if table.seats and table.mode.why_held():
            table.touch()
            table.hurry()


def take_back_change(casino: Casino) -> None:
    """Let the season go on, if it was only ending for a change of money."""
    if casino.ending and casino.ends_for_money:
        casino.ending, casino.calendar_due = False, True
        for table in casino.tables.values():
            table.touch()


def may_end(casino: Casino) -> bool:
    """Whether the season is to end and nothing holds that up. A stuck table is not waited for."""
    tables = casino.tables.values()
    if not casino.ending or any(not casino.tables[n].fault for n in casino.taken_over):
        return False
    return not any(t.round and t.mode.turns_with_season and not t.fault for t in tables)


def goes_by_league(casino: Casino) -> bool:
    """Whether the league names the champion. If it has no points yet, the best score does."""
    return casino.settings.season_winner == "league" and casino.season.has_league


def as_past(casino: Casino) -> PastSeason:
    """The season as it would be archived now."""
    return PastSeason(casino.season, casino.clock.now(), casino.ranking, goes_by_league(casino))


def move_on(casino: Casino) -> bool:
    """End the season if it may end. If it has prizes, the service first reads who has won."""
    if not may_end(casino):
        return False
    if casino.season.played and prizes.offered(casino, "season"):
        casino.awaits_winners = True
        casino.save()
        return False
    end(casino, {})
    return True


def end(casino: Casino, winners: Mapping[int, int]) -> None:
    """End the season and begin the next, in one commit. `winners` has the ranks that get a prize.

    Only they and seated players are changed now.
    """
    old, now = casino.season, casino.clock.now()
    old.started, is_due = started(casino), (scheduled_end(casino) or now) <= now
    changes = casino.journal.changing()
    tables = [t for t in casino.tables.values() if t.mode.turns_with_season and t.seats]
    _at_each(tables, _cash_out)
    if old.played:
        changes.seasons.append((casino.id, as_past(casino)))
        prizes.pay(casino, "season", old.number, winners)
    is_silent = is_due and casino.reset_month and not old.played
    # A month in which nobody played turns without a word, and perhaps long after it has ended.
    since = _start_of(casino, casino.local_time(now).timetuple()[:2]) if is_silent else now
    casino.season = Season(old.id + 1, old.number + old.played, since)
    casino.held_ranking, casino.leader_name = None, ""
    if not is_silent:
        news_queue.add(casino, SeasonTurned(old.id if old.played else None, casino.season.id))
    casino.books.season = casino.season.id
    casino.ending, casino.calendar_due = False, True
    casino.expire_hashes()
    casino.save()
    casino.set_back_at = None
    if is_due:
        _schedule(casino)
    if casino.next_money != casino.money:
        casino.chosen_money = casino.next_money
        _at_each(list(casino.tables.values()), lambda t: lifecycle.change_settings(t, t.layers))
    _at_each([table for table in tables if table.seats], _buy_in)


def _at_each(tables: list[Table], step: Callable[[Table], None]) -> None:
    for table in tables:
        try:
            step(table)
        except Exception:
            log.exception("Table %d failed at the season's end, which goes ahead", table.id)


def _cash_out(table: Table) -> None:
    # A round that is still under way is stuck, and its stakes cannot go into the next season.
    if table.round:
        table.note(words.seasons.VOIDED(amount=settlement.void(table)), Weight.NEWS)
    if _changes_money(table):
        # Nobody is left in a seat at which the same bet would now stake another money.
        unit = table.casino.unit_of(table.casino.next_money)
        table.note(words.seasons.NEW_MONEY(money=figures.unit_name(unit)), Weight.NEWS)
        seating.clear(table)
    for visitor in table.seated():
        seating.cash_out(table, visitor)


def _changes_money(table: Table) -> bool:
    """Whether the table follows the casino to another money in the next season."""
    casino = table.casino
    if casino.next_money == casino.money:
        return False
    return money.rules_under(casino.next_money, table.layers.current).funding != table.rules.funding


def _buy_in(table: Table) -> None:
    casino, buy_in = table.casino, table.rules.buy_in
    for visitor in table.seated():
        table.mode.buy_in(casino.players[visitor.player])
    template = words.seasons.NEW_SEASON_WALLET if table.mode.uses_cash else words.seasons.NEW_SEASON
    name, season = figures.unit_name(table.mode.unit), casino.season.number
    text = template(season=season, buy_in=buy_in, count=buy_in / CHIP, money=name)
    table.note(text, Weight.NEWS)


def _schedule(casino: Casino) -> None:
    next_month = _month_after(casino, casino.clock.now())
    casino.reset_month = next_month if casino.settings.monthly_reset else None
    casino.warnings_given, casino.set_back_at = 0, None
    casino.save()


def _month_after(casino: Casino, moment: float) -> tuple[int, int]:
    day = casino.local_time(moment)
    return day.year + day.month // 12, day.month % 12 + 1


def _start_of(casino: Casino, month: tuple[int, int]) -> float:
    return datetime(*month, 1, tzinfo=ZoneInfo(casino.settings.time_zone)).timestamp()
