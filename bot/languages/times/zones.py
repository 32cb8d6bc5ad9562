"""Time zones by the names that people use, many of which leave out summer time."""

import functools
import re
import zoneinfo
from datetime import datetime, timedelta

_PLACES = {
    "gmt gmt0 greenwich bst wet west": "Europe/London",
    "gmt gmt0 greenwich utc z zulu": "UTC",
    "cet cest met mez mesz": "Europe/Berlin",
    "eet eest": "Europe/Athens",
    "msk мск": "Europe/Moscow",
    "est edt et eastern est5edt": "America/New_York",
    "cst cdt ct central cst6cdt": "America/Chicago",
    "mst mdt mt mountain mst7mdt": "America/Denver",
    "mst": "America/Phoenix",
    "pst pdt pt pacific pst8pdt": "America/Los_Angeles",
    "akst akdt": "America/Anchorage",
    "hst": "Pacific/Honolulu",
    "ast adt atlantic": "America/Halifax",
    "nst ndt": "America/St_Johns",
    "brt": "America/Sao_Paulo",
    "art": "America/Argentina/Buenos_Aires",
    "clt clst": "America/Santiago",
    "sast": "Africa/Johannesburg",
    "ist": "Asia/Kolkata Europe/Dublin Asia/Jerusalem",
    "cst": "Asia/Shanghai",
    "sgt": "Asia/Singapore",
    "jst": "Asia/Tokyo",
    "kst": "Asia/Seoul",
    "awst": "Australia/Perth",
    "acst acdt": "Australia/Adelaide",
    "aest aedt aet": "Australia/Sydney",
    "aest": "Australia/Brisbane",
    "nzst nzdt": "Pacific/Auckland",
}
"""Abbreviations, and the zones of those who use them. The first zone is the likeliest."""

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d{1,2})(?::?([0-5]\d))?")
_WITHOUT_SUMMER = re.compile(r"[EMH]ST|(Etc/)?(GMT([+-]?\d+)?|Greenwich)")
"""The names in the time zone database that stand for one offset all year, other than UTC's."""


@functools.cache
def names() -> list[str]:
    """Every zone's name, including those that `is_fixed`."""
    return sorted(zoneinfo.available_timezones())


def named(text: str) -> str | None:
    """The zone that has this name in the time zone database, in any case."""
    wanted = text.lower().replace(" ", "_")
    return next((name for name in names() if name.lower() == wanted), None)


def is_fixed(name: str) -> bool:
    """Whether a zone is an offset that people take for a place, although it has no summer time."""
    return bool(_WITHOUT_SUMMER.fullmatch(name))


def abbreviated(word: str) -> list[str]:
    """
    >>> abbreviated("mst")
    ['America/Denver', 'America/Phoenix']
    """
    found = (zones for words, zones in _PLACES.items() if word in words.split())
    return " ".join(found).split()


def offset(text: str) -> timedelta | None:
    """Read `utc+2` or `-05:00`."""
    found = _OFFSET.fullmatch(text)
    if not found or int(found[2]) > 14:
        return None
    return timedelta(hours=int(found[2]), minutes=int(found[3] or 0)) * int(f"{found[1]}1")


def meant_by(text: str, year: int) -> list[str]:
    """The places that someone may mean by an abbreviation, an offset or a city.

    >>> meant_by("EST", 2027), meant_by("UTC+1", 2027), meant_by("new york", 2027)
    (['America/New_York'], ['Europe/Berlin', 'Europe/London'], ['America/New_York'])
    """
    text = re.sub(r"^etc/| (standard |daylight )?time$", "", text.lower())
    if (ahead := offset(text)) is None:
        city = "/" + text.replace(" ", "_")
        return abbreviated(text) or [name for name in names() if name.lower().endswith(city)][:3]
    places = [zone for zones in _PLACES.values() for zone in zones.split()]
    winter_first = (
        zone
        for month in (1, 7)
        for zone in places
        if datetime(year, month, 1, tzinfo=zoneinfo.ZoneInfo(zone)).utcoffset() == ahead
    )
    return list(dict.fromkeys(winter_first))[:2]
