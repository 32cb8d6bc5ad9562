"""A casino's days, by which `daily`, streaks and the puzzle go. A day is an ISO date.

Days follow the casino's time zone, but a new zone takes over only when the day under way has ended.
So a change never brings a day back, starts one early or ends one before the time that players were
told. The next day makes up the difference: it is longer after a move west, and shorter after a move
east, where no streak depends on it.
"""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.api.phrase import Phrase
from bot.casino.state.casino_core import CasinoCore
from bot.casino.stored.days import ZoneChange
from bot.render import figures

_MOST_CUT_SHORT = 30
"""How many shortened days are remembered."""


def after(day: str, count: int = 1) -> str:
    """
    >>> after("2027-02-28"), after("2027-01-01", -1)
    ('2027-03-01', '2026-12-31')
    """
    return (date.fromisoformat(day) + timedelta(days=count)).isoformat()


def today(casino: CasinoCore) -> str:
    if held := _held(casino):
        return held.day
    local, change = casino.local_time().date().isoformat(), _change(casino)
    return max(local, after(change.day)) if change else local


def is_yesterday(casino: CasinoCore, day: str) -> bool:
    """Whether the day is over, and no full day has passed since."""
    following = after(day)
    while following < today(casino) and following in _cut_short(casino):
        following = after(following)
    return following == today(casino)


def ends_at(casino: CasinoCore) -> float:
    """When today ends."""
    held = _held(casino)
    return held.ends_at if held else moment(after(today(casino)), casino.settings.time_zone)


def zone(casino: CasinoCore) -> str:
    """The time zone at whose midnight today ends."""
    held = _held(casino)
    return held.zone if held else casino.settings.time_zone


def time_left(casino: CasinoCore) -> Phrase:
    return figures.duration(ends_at(casino) - casino.clock.now())


def moment(day: str, zone: str, hour: int = 0) -> float:
    return datetime.combine(date.fromisoformat(day), time(hour), ZoneInfo(zone)).timestamp()


def is_short(casino: CasinoCore, day: str) -> bool:
    """Whether a day has under 24 hours, as summer time began or the time zone moved east."""
    zone = casino.settings.time_zone
    return day in _cut_short(casino) or moment(after(day), zone) - moment(day, zone) < 24 * 3600


def prepare_for_zone(casino: CasinoCore, new: str) -> None:
    """Call this before the settings change. The caller saves the casino."""
    if new == casino.settings.time_zone or not casino.last_player:
        return
    day, end = today(casino), ends_at(casino)
    short = [each for each in _cut_short(casino) if each <= day]
    # Zones are up to 26 hours apart, so a change can reach into the day after next.
    short += [each for each in (after(day), after(day, 2)) if moment(each, new) < end]
    casino.zone_change = ZoneChange(day, end, zone(casino), tuple(short[-_MOST_CUT_SHORT:]))


def _cut_short(casino: CasinoCore) -> tuple[str, ...]:
    return casino.zone_change.cut_short if casino.zone_change else ()


def _change(casino: CasinoCore) -> ZoneChange | None:
    """The last change of zone, unless it was made while the clock was far ahead."""
    change = casino.zone_change
    return change if change and casino.latest_day(change.day) else None


def _held(casino: CasinoCore) -> ZoneChange | None:
    change = _change(casino)
    return change if change and casino.clock.now() < change.ends_at else None
