"""How a language writes sentences, numbers and lists. This is English; see `bot.languages`."""

import re
from collections.abc import Sequence
from datetime import date

from bot.api.amounts import format_money

AUTO = "auto"
"""In place of a code: no language has been chosen."""

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?", re.ASCII)


def language_code(text: str) -> str:
    """A code as gettext spells it. Raises ValueError for what is none.

    >>> [language_code(text) for text in ("DE", "pt-br", "es-419", "sr_latn")]
    ['de', 'pt_BR', 'es_419', 'sr_Latn']
    """
    match = _CODE.fullmatch(text.lower())
    if match is None:
        raise ValueError("not a language's code")
    language, script, region = match.groups("")
    return "_".join(filter(None, (language, script.title(), region.upper())))


class Language:
    code = "en"
    name = "English"
    """The language's name for itself."""
    comma = ", "

    def translation(self, key: str, source: str, count: float | None) -> str | None:
        """What to say in place of a template, as a format string. None to say it as it is."""
        return None

    def number(self, value: float, spec: str) -> str:
        return format(value, spec)

    def money(self, amount: int) -> str:
        return format_money(amount)

    def typed_money(self, amount: int) -> str:
        """An amount as it is written in a command that the reader may type."""
        return format_money(amount)

    def ungrouped(self, text: str) -> str:
        """Take this language's thousands marks out of typed text, so that German 1.000 is 1000."""
        return text

    def ordinal(self, number: int) -> str:
        last_digit = 0 if number // 10 % 10 == 1 else number % 10
        return f"{number:,}" + {1: "st", 2: "nd", 3: "rd"}.get(last_digit, "th")

    def weekday(self, day: date) -> str:
        return f"{day:%A}"

    def date(self, day: date) -> str:
        return f"{day:%Y-%m-%d}"

    def series(self, items: Sequence[str], conjunction: str) -> str:
        """Join items as in "a, b and c". `conjunction` is `and` or `or`."""
        *first, last = items or [""]
        return f"{', '.join(first)} {conjunction} {last}" if first else last


ENGLISH = Language()
