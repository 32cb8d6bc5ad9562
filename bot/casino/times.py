"""A casino's weekly times. They are in its time zone."""

import re
from datetime import datetime, time, timedelta

from bot.languages.times import weekdays, weekly

NEVER = ("none", "never", "off")


def stored_weekly(text: str) -> str:
    """Rewrite a list of weekly times in the form that is shown. Raises ValueError.

    A file cannot be asked what it means, so `8:00` goes by a 24-hour clock and `8` is refused.

    >>> stored_weekly("Fridays 8pm, sun 8:30")
    'fri 20:00, sun 08:30'
    """
    if text.lower() in NEVER:
        return "none"
    found = weekly.readings(text)
    if not found or (len(found) > 1 and not re.search(r"\d[:.]\d", text)):
        raise ValueError(text)
    return found[0]


def next_weekly(times: str, now: datetime) -> float | None:
    """The next moment in a list that `stored_weekly` has written, or None if the list is empty."""
    if times == "none":
        return None
    days = [now.date() + timedelta(days=ahead) for ahead in range(8)]
    moments = (
        datetime.combine(day, time.fromisoformat(clock), now.tzinfo).timestamp()
        for name, clock in map(str.split, times.split(", "))
        for day in days
        if weekdays.ENGLISH[day.weekday()].startswith(name)
    )
    # Within one zone, datetimes compare by the wall clock, which shows one hour twice in autumn.
    return min(moment for moment in moments if moment > now.timestamp())
