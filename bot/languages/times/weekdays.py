"""The days of the week, by their names in a language."""

import functools

from bot.engine.keyboard import unmarked

ENGLISH = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def number(word: str, language: str) -> int | None:
    """The day that a word names, from 0 for Monday. The word may be cut short or inflected.

    >>> number("thurs", "en"), number("freitags", "de"), number("пятницу", "ru"), number("x", "fr")
    (3, 4, 4, None)
    """
    word = word.strip(".-")
    for day, name, short in _names(language):
        is_cut = len(word) >= 3 and name.startswith(word.removesuffix("s"))
        is_inflected = word.startswith(name[:-1]) and len(word) <= len(name) + 1
        if word == short or (word.isalpha() and (is_cut or is_inflected)):
            return day
    return None


@functools.cache
def _names(language: str) -> list[tuple[int, str, str]]:
    """Each day's number, name and abbreviation, in the language and then in English."""
    if language == "en":
        return [(day, name, name[:3]) for day, name in enumerate(ENGLISH)]
    from babel.dates import get_day_names  # A bot that speaks only English never loads Babel.

    names, short = (get_day_names(width, locale=language) for width in ("wide", "abbreviated"))
    own = [
        (day, unmarked(names[day]).removesuffix("-feira"), unmarked(short[day]).rstrip("."))
        for day in range(7)
    ]
    return own + _names("en")
