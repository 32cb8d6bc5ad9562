"""The end of a season, by an admin's word or the calendar."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.api.views import Weight
from bot.casino import seating
from bot.casino.casino import Casino
from bot.casino.floor import new_secret
from bot.casino.records import PastSeason, Season
from bot.render import figures
from bot.render.words import seasons as say

WARNINGS = (24 * 3600, 600)
"""Seconds before a scheduled end."""


def scheduled_end(casino: Casino) -> float | None:
    if casino.reset_month is None:
        return None
    zone = ZoneInfo(casino.settings.time_zone)
    return datetime(*casino.reset_month, 1, tzinfo=zone).timestamp()


def follow_calendar(casino: Casino) -> float | None:
    """Warn of, or begin, a monthly end that is due. Returns the seconds until there is more to do.

    The month is stored rather than the moment, so that neither downtime nor a change of time
    zone can skip an end or repeat one.
    """
    if casino.settings.monthly_reset != (casino.reset_month is not None):
        _schedule(casino)
    end = scheduled_end(casino)
    if end is None or casino.ending:
        return None
    left = end - casino.floor.clock.now()
    if left <= 0:
        begin_end(casino)
        return None
    due = sum(left <= warning for warning in WARNINGS)
    if due > casino.warnings_given:
        casino.warnings_given = due
        casino.save()
        text = say.ENDS_SOON(season=casino.season.number, left=figures.duration(left))
        for table in casino.tables.values():
            if table.seats and table.rules.funding == "bank":
                table.note(text, Weight.NEWS)
    return left - (*WARNINGS, 0)[due]


def begin_end(casino: Casino) -> None:
    casino.ending = True
    casino.save()
    for table in casino.tables.values():
        if table.seats and table.season_ending:
            table.touch()


def may_end(casino: Casino) -> bool:
    return casino.ending and not any(t.round and t.season_ending for t in casino.tables.values())


def end(casino: Casino) -> None:
    """Turn the season in one step, and so in one commit. It touches only those who are seated."""
    floor, old = casino.floor, casino.season
    now = floor.clock.now()
    tables = [table for table in casino.tables.values() if table.season_ending]
    for table in tables:
        for visitor in table.seated():
            seating.cash_out(table, visitor)
    if old.played:
        floor.changing().seasons.append((casino.id, PastSeason(old, now, casino.settings.ranking)))
        casino.unannounced.append(old.id)
    casino.season = Season(old.id + 1, old.number + old.played, now)
    casino.ending = False
    casino.hash_key = new_secret()
    floor.changing().expired_hashes.append(casino.id)
    casino.save()
    if (scheduled_end(casino) or now) <= now:
        _schedule(casino)
    for table in tables:
        for visitor in table.seated():
            table.funding.sit(table, casino.roster[visitor.player])
        if table.seats:
            text = say.NEW_SEASON(season=casino.season.number, buy_in=table.rules.buy_in)
            table.note(text, Weight.NEWS)


def _schedule(casino: Casino) -> None:
    today = casino.local_time()
    next_month = (today.year + today.month // 12, today.month % 12 + 1)
    casino.reset_month = next_month if casino.settings.monthly_reset else None
    casino.warnings_given = 0
    casino.save()
