"""Dates and waits in words, read by dateparser. Call these in a thread, never on the event loop.

dateparser is imported at the first call, because it takes memory that most bots never need.
"""

import threading
from datetime import date, datetime, time, timedelta
from typing import Any

_ONE_AT_A_TIME = threading.Lock()
"""dateparser keeps caches that threads cannot share."""


def day(text: str, today: date, language: str, order: str = "DMY") -> date | None:
    """The day that the text names, from today on. `order` is `DMY` or `MDY`, for one in digits."""
    # Beside a word such as `tomorrow`, the library would ignore a number.
    is_words = not any(map(str.isdigit, text))
    if is_words and (near := _parse(text, today, language, PARSERS=["relative-time"])):
        return near.date()
    # The library takes the date that it counts from for past, and would give next year's.
    yesterday = today - timedelta(days=1)
    found = _parse(text, yesterday, language, PARSERS=["absolute-time"], DATE_ORDER=order)
    return found.date() if found else None


def wait(text: str, today: date, language: str) -> float | None:
    """The seconds in a wait such as `in two hours`."""
    end = _parse(text, today, language, ("time", "day", "week"), PARSERS=["relative-time"])
    return (end - datetime.combine(today, time())).total_seconds() if end else None


def _parse(
    text: str, base: date, language: str, periods: tuple[str, ...] = ("day",), **settings: Any
) -> datetime | None:
    """`periods` says how exact the text must be, so that `March` is not taken for a day."""
    settings |= {
        "RELATIVE_BASE": datetime.combine(base, time()),
        "PREFER_DATES_FROM": "future",
        "RETURN_TIME_AS_PERIOD": True,
        "TIMEZONE": "UTC",  # or it would ask the host for its zone
    }
    with _ONE_AT_A_TIME:
        from dateparser.date import DateDataParser

        try:
            found = DateDataParser(languages=[language], settings=settings).get_date_data(text)
        except (ValueError, OverflowError):  # a language that it lacks, or a year out of range
            return None
    moment: datetime | None = found.date_obj
    return moment if moment and moment.tzinfo is None and found.period in periods else None
