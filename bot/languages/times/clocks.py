"""Finding the time of day in a text.

dateparser is not asked for it, because it passes over a clock that it does not understand: it
takes `morgen 20 Uhr` for this time tomorrow, and `tonight 8:30` for the morning.
"""

import re
from datetime import timedelta
from typing import NamedTuple

_HOUR = r"(?<![\d:./-])(?P<hour>\d{1,2})"
_MINUTE = r"(?P<minute>[0-5]\d)"
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_HOUR}(?:[:.]?{_MINUTE})? ?(?P<half>[ap]m)\b",
        rf"{_HOUR}:{_MINUTE}(?::00)?(?: ?(?:oclock|h|hrs))?\b",
        rf"{_HOUR}(?:\.{_MINUTE})? ?oclock\b(?! \d\d$)",
        rf"{_HOUR} ?oclock {_MINUTE}$",
        rf"{_HOUR} ?(?P<h>h)(?:(?: (?=\d\d(?: ?min)?$))?{_MINUTE}(?: ?min|m)?)?\b",
        rf"(?<=\bat ){_HOUR}(?:[. -]{_MINUTE}(?! \w))?(?![\w/.-])",
        # These could also be part of a date, so they count only at the end or the start.
        rf"{_HOUR}(?:[. ]{_MINUTE})?$",
        rf"^{_HOUR}(?:\.{_MINUTE})? ",
    )
]
_PART_OF_DAY = re.compile(r"\b(morning|evening|night)\b")
_NAMED = re.compile(r"(?:\b12(?::00)? )?\b(noon|midnight)\b")
_NOON, _DAWN = 12, 6


class Clock(NamedTuple):
    times: tuple[timedelta, ...]
    """What it could mean, counted from the midnight that starts the day. It may pass 24 hours."""
    rest: str
    """The other words, which name the day."""
    either_half: bool = False
    """True if the times are a morning's and an evening's, as for `8:00`."""


def find(text: str) -> Clock | None:
    """Read text as `vocabulary` writes it. None if it has no time of day.

    >>> clock = find("friday at 8:30")
    >>> list(map(str, clock.times)), clock.rest
    (['8:30:00', '20:30:00'], 'friday')
    """
    text = _NAMED.sub(lambda word: "12pm" if word[1] == "noon" else "12am night", text)
    parts = set(_PART_OF_DAY.findall(text))
    text = " ".join(_PART_OF_DAY.sub("", text).split())
    found = next(filter(None, (form.search(text) for form in _FORMS)), None)
    if found is None or len(parts) > 1 or (text.isdigit() and not parts):
        return None
    typed, part = found.groupdict(), next(iter(parts), None)
    hour, half = int(typed["hour"]), typed.get("half")
    is_24_hour = typed["hour"][0] == "0" or hour > _NOON
    if hour > 24 or (half and not 1 <= hour <= _NOON):
        return None
    if half:
        hours = [hour % _NOON + _NOON * (half == "pm")]
    elif part == "night" and (hour == _NOON or hour < _DAWN):
        hours = [hour % _NOON]
    elif is_24_hour or hour == _NOON or part == "morning" or (typed.get("h") and not part):
        hours = [hour]
    else:
        hours = [hour + _NOON] if part else [hour, hour + _NOON]
    either_half = len(hours) > 1
    if part == "night" and hours[0] < _DAWN:
        hours.append(hours[0] + 24)  # Friday night's small hours may be Friday's or Saturday's.
    times = tuple(timedelta(hours=each, minutes=int(typed["minute"] or 0)) for each in hours)
    words = f"{text[: found.start()]} {text[found.end() :]}".replace(",", " ").split()
    rest = " ".join(word for word in words if word not in ("at", "@", "-"))
    return Clock(times, rest, either_half)
