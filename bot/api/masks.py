"""IRC-style masks, such as `*!*@*.example.org`, as bans and lists of admins use them."""

from collections.abc import Callable
from fnmatch import fnmatchcase

BRACKETS_TO_BRACES = str.maketrans("[]\\", "{}|")
"""Most IRC networks treat the first three characters as the capitals of the other three."""


def _usual_fold(text: str) -> str:
    return text.lower().translate(BRACKETS_TO_BRACES)


def fits(mask: str, person: str, fold: Callable[[str], str] = _usual_fold) -> bool:
    """Whether `person`, written `nick!user@host`, fits a mask. Only `*` and `?` are special.

    `fold` puts a text in lower case. An adapter that knows its server's rule passes its own.

    >>> fits("[e]ve!*@*.example", "{E}ve!~eve@pit.example")
    True
    """
    return fnmatchcase(fold(person), fold(mask).replace("[", "[[]"))
