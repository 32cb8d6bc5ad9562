"""What differs from server to server: letter case, channel modes and the rest of ISUPPORT."""

import re
import string
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

_UPPER, _LOWER = string.ascii_uppercase, string.ascii_lowercase
_ASCII = str.maketrans(_UPPER, _LOWER)
_RFC = str.maketrans(_UPPER + "[]\\~", _LOWER + "{}|^")
_STRICT = str.maketrans(_UPPER + "[]\\", _LOWER + "{}|")
_CASE_MAPPINGS = {"rfc1459": _RFC, "strict-rfc1459": _STRICT, "rfc1459-strict": _STRICT}
_PREFIX = re.compile(r"\((\w*)\)(.*)")
_MAX_TOKENS = 500


class ModeChange(NamedTuple):
    on: bool
    letter: str
    argument: str


class Dialect:
    """One connection's ISUPPORT tokens.

    It stands in for the library's `FeatureSet`, which loses tokens that have no value and raises
    on some that do.
    """

    def __init__(self) -> None:
        self.tokens: dict[str, str] = {}
        self.ranks = {"@": "o", "+": "v"}
        """The mode behind each sign in front of a nick, highest first."""
        self._lower = _RFC

    def load(self, params: Sequence[str]) -> None:
        for token in params[1:-1]:
            name, _, value = token.partition("=")
            if name.startswith("-"):
                self.tokens.pop(name[1:], None)
            elif len(self.tokens) < _MAX_TOKENS:
                self.tokens[name] = value
        self._lower = _CASE_MAPPINGS.get(self.tokens.get("CASEMAPPING", "rfc1459"), _ASCII)
        if prefix := _PREFIX.fullmatch(self.tokens.get("PREFIX", "")):
            self.ranks = dict(zip(prefix[2], prefix[1], strict=False))

    def fold(self, name: str) -> str:
        """The one spelling of all that the server takes for the same name."""
        return name.translate(self._lower)

    def matches(self, pattern: str, mask: str) -> bool:
        """Whether `mask` fits a pattern in which only `*` and `?` are special.

        >>> Dialect().matches("B[b]!*@*.example.org", "b{B}!~bob@staff.example.org")
        True
        """
        return fnmatchcase(self.fold(mask), self.fold(pattern).replace("[", "[[]"))

    def is_operator(self, modes: set[str]) -> bool:
        """Whether a member with these modes is a channel operator or more."""
        letters = "".join(self.ranks.values())
        return not modes.isdisjoint(letters[: letters.find("o") + 1])

    def mode_changes(self, params: Sequence[str]) -> Iterator[ModeChange]:
        """Pair the letters of a channel's MODE with their arguments.

        >>> [tuple(change) for change in Dialect().mode_changes(["+mo-l+b", "ann", "x!*@*"])]
        [(True, 'm', ''), (True, 'o', 'ann'), (False, 'l', ''), (True, 'b', 'x!*@*')]
        """
        lists, keys, limits, *_ = f"{self.tokens.get('CHANMODES', 'beI,k,l')},,".split(",")
        always = lists + keys + "".join(self.ranks.values())
        arguments = iter(params[1:])
        on = True
        for letter in params[0]:
            if letter in "+-":
                on = letter == "+"
            else:
                takes_one = letter in always or (on and letter in limits)
                yield ModeChange(on, letter, next(arguments, "") if takes_one else "")
