"""Moments and lengths of time as an admin types them. Moments are in the casino's time zone."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_CLOCK = r"(?:at )?(?P<hour>\d{1,2})(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap]m)?"
_DAY_AND_CLOCK = re.compile(rf"(?:(?P<day>[a-z]{{3,}}|\d{{4}}-\d\d-\d\d),? )?{_CLOCK}")
_PART = r"[0-9]{1,9} ?(?:m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)"
_SECONDS = {"m": 60, "h": 3600, "d": 24 * 3600, "w": 7 * 24 * 3600}

DURATION = rf"(?:{_PART} ?){{1,4}}"
"""A regular expression, without groups, for the lower-case text that `duration` reads."""


def duration(text: str, units: str = "mhdw") -> int:
    """The seconds in a length of time, given in `units` only. Raises ValueError.

    >>> [duration(text) for text in ("30m", "1d 12h", "2 weeks")]
    [1800, 129600, 1209600]
    """
    parts = re.findall(r"([0-9]+) ?([a-z])", text.lower())
    if not re.fullmatch(DURATION, text.lower()) or any(unit not in units for _, unit in parts):
        raise ValueError(text)
    return sum(int(count) * _SECONDS[unit] for count, unit in parts)


def _read(text: str) -> tuple[str, time]:
    found = _DAY_AND_CLOCK.fullmatch(" ".join(text.lower().split()))
    if not found or not (found["minute"] or found["half"]):
        raise ValueError(text)
    hour = int(found["hour"])
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(text)
        hour = hour % 12 + 12 * (found["half"] == "pm")
    return found["day"] or "", time(hour, int(found["minute"] or 0))


def _weekday(word: str) -> int:
    return [bool(word) and f"{day}s".startswith(word) for day in DAYS].index(True)


def _next(now: datetime, clock: time, weekday: int | None) -> datetime:
    days = (now.date() + timedelta(days=ahead) for ahead in range(8))
    moments = (datetime.combine(day, clock, now.tzinfo) for day in days)
    # Within one zone, datetimes compare by the wall clock, which shows one hour twice in autumn.
    to_come = (at for at in moments if at.timestamp() > now.timestamp())
    return next(at for at in to_come if weekday in (None, at.weekday()))


def moment(text: str, now: datetime) -> float:
    """The moment that the text names, in epoch seconds. Raises ValueError.

    >>> friday = datetime(2027, 1, 1, 19, 0)
    >>> for text in ("8pm", "Sat 18:30", "tomorrow at 9.15", "in 45 min", "2027-02-01 20:00"):
    ...     print(datetime.fromtimestamp(moment(text, friday)))
    2027-01-01 20:00:00
    2027-01-02 18:30:00
    2027-01-02 09:15:00
    2027-01-01 19:45:00
    2027-02-01 20:00:00
    """
    with suppress(ValueError):
        return now.timestamp() + duration(text.lower().removeprefix("in "), "mh")
    word, clock = _read(text)
    if word in ("today", "tonight", "tomorrow"):
        day = now.date() + timedelta(days=word == "tomorrow")
    elif word[:1].isdigit():
        day = date.fromisoformat(word)
    else:
        return _next(now, clock, _weekday(word) if word else None).timestamp()
    return datetime.combine(day, clock, now.tzinfo).timestamp()


def weekly(text: str) -> str:
    """Rewrite a typed list of weekly times in the form that is stored. Raises ValueError.

    >>> weekly("Fridays 8pm, sun 18:30")
    'fri 20:00, sun 18:30'
    """
    if text.lower() in ("none", "never", "off"):
        return "none"
    times = [
        _read(part) for part in re.split(r"(?<=[\dmM])[,;]? +(?=[a-zA-Z]{3})|[,;](?=\w)", text)
    ]
    return ", ".join(f"{DAYS[_weekday(day)][:3]} {clock:%H:%M}" for day, clock in times)


def next_weekly(times: str, now: datetime) -> float | None:
    """The next moment in a list that `weekly` has written, or None if the list is empty."""
    return None if times == "none" else min(moment(part, now) for part in times.split(", "))
