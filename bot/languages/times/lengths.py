"""Lengths of time, such as `30m` and `1 day 12 hours`."""

import re

DAY = 24 * 3600

_UNIT = r"m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:(?:ee)?ks?)?"
_LENGTH = re.compile(rf"(?:[0-9]{{1,9}} ?(?:{_UNIT})(?:,? (?:and )?(?=\d))?){{1,4}}")
_SECONDS = {"m": 60, "h": 3600, "d": DAY, "w": 7 * DAY}


def seconds(text: str) -> int | None:
    """Read lower-case English, as `vocabulary` writes it. None if it is not a length.

    >>> [seconds(text) for text in ("30m", "1d 12h", "2 weeks", "1h30", "week", "30")]
    [1800, 129600, 1209600, 5400, 604800, None]
    """
    text = re.sub(r"^(?=hour|day|week)", "1 ", text)
    text = re.sub(r"(?<=\dh)(\d\d)$", r"\1m", text)
    if not _LENGTH.fullmatch(text):
        return None
    return sum(int(count) * _SECONDS[unit] for count, unit in re.findall(r"(\d+) ?(\w)", text))
