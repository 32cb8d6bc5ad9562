"""Times that come every week, such as `fri 20:00, sun 18:30`."""

import itertools
import re
from collections.abc import Iterable
from datetime import datetime, timedelta

from bot.languages.times import clocks, vocabulary, weekdays

_A_MONDAY = datetime(2024, 1, 1)
_STORED = re.compile(r"[a-z]{3} \d\d:\d\d")


def readings(text: str, languages: Iterable[str] = ()) -> list[str]:
    """What the text could mean, each in the form that is stored. The first is by a 24-hour clock.

    Only `languages` and English are tried, as loading another's days would hold up the event loop.

    >>> readings("every Friday 8pm and sun 18:30"), readings("8:00 mardi et jeudi", ["fr"])
    (['fri 20:00, sun 18:30'], ['tue 08:00, thu 08:00', 'tue 20:00, thu 20:00'])
    """
    for language in dict.fromkeys([*languages, "en"]):
        if found := _read(vocabulary.moment_in_english(text, language), language):
            return found
    return []


def _read(text: str, language: str) -> list[str]:
    """Pair each run of weekdays with its time, whichever of the two comes first."""
    words = [word for word in re.split(r"[\s,;&/]+", text) if word not in ("", "and")]
    runs = itertools.groupby(words, lambda word: weekdays.number(word, language) is not None)
    parts = [(are_days, list(run)) for are_days, run in runs]
    parts = [part for part in parts if part[1] != ["at"]]
    days = [run for are_days, run in parts if are_days]
    times = [" ".join(run) for are_days, run in parts if not are_days]
    if not days or len(days) != len(times):
        return []
    early, late = [], []
    for names, typed in zip(days, times, strict=True):
        clock = clocks.find(f"at {typed}")
        if clock is None or clock.rest:
            return []
        # What the bot has shown must mean the same when it is typed back.
        is_stored = _STORED.fullmatch(f"{names[-1]} {typed}")
        for name in names:
            day = _A_MONDAY + timedelta(days=weekdays.number(name, language) or 0)
            early.append(_stored(day + clock.times[0]))
            late.append(_stored(day + clock.times[0 if is_stored else -1]))
    return list(dict.fromkeys(map(", ".join, (early, late))))


def _stored(moment: datetime) -> str:
    return f"{weekdays.ENGLISH[moment.weekday()][:3]} {moment:%H:%M}"
