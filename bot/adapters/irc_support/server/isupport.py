"""What differs from server to server: letter case, channel modes and the rest of ISUPPORT."""

import re
import string
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.api.masks import fits

_UPPER, _LOWER = string.ascii_uppercase, string.ascii_lowercase
_ASCII = str.maketrans(_UPPER, _LOWER)
_RFC = str.maketrans(_UPPER + "[]\\~", _LOWER + "{}|^")
_STRICT = str.maketrans(_UPPER + "[]\\", _LOWER + "{}|")
_CASE_MAPPINGS = {"rfc1459": _RFC, "strict-rfc1459": _STRICT, "rfc1459-strict": _STRICT}
_PREFIX = re.compile(r"\((\w*)\)(.*)")
_MAX_TOKENS = 500
_MOST_MODES = 12
"""The most nicks in one MODE, since more might not fit a line."""


class ModeChange(NamedTuple):
    on: bool
    letter: str
    argument: str


class ISupport:
    """One connection's ISUPPORT tokens.

    It stands in for the library's `FeatureSet`, which loses tokens that have no value and raises
    on some that do.
    """

    def __init__(self) -> None:
        self.tokens: dict[str, str] = {}
        self.prefix_modes = {"@": "o", "+": "v"}
        """The channel mode that each nick prefix stands for, highest first."""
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
            self.prefix_modes = dict(zip(prefix[2], prefix[1], strict=False))

    def fold(self, name: str) -> str:
        """`name` in lower case, by the server's CASEMAPPING."""
        return name.translate(self._lower)

    def matches(self, pattern: str, mask: str) -> bool:
        """Whether `mask` fits a pattern, with letter case ignored by this server's rule.

        >>> ISupport().matches("B[b]!*@*.example.org", "b{B}!~bob@staff.example.org")
        True
        """
        return fits(pattern, mask, self.fold)

    def modes_in(self, flags: str) -> set[str]:
        """A member's modes, from the prefixes among the flags of a WHO reply."""
        return {mode for sign, mode in self.prefix_modes.items() if sign in flags}

    def is_operator(self, modes: set[str]) -> bool:
        """Whether a member with these modes is a channel operator or more."""
        letters = "".join(self.prefix_modes.values())
        return not modes.isdisjoint(letters[: letters.find("o") + 1])

    def may_voice(self, modes: set[str]) -> bool:
        """Whether a member with these modes is a half-operator or more."""
        return "h" in modes or self.is_operator(modes)

    @property
    def modes_a_line(self) -> int:
        """How many changes with an argument one MODE may hold. An empty value sets no limit."""
        limit = self.tokens.get("MODES", "3")
        return max(1, min(int(limit), _MOST_MODES)) if limit.isdecimal() else _MOST_MODES

    def mode_changes(self, params: Sequence[str]) -> Iterator[ModeChange]:
        """Pair the letters of a channel's MODE with their arguments.

        >>> [tuple(change) for change in ISupport().mode_changes(["+mo-l+b", "ann", "x!*@*"])]
        [(True, 'm', ''), (True, 'o', 'ann'), (False, 'l', ''), (True, 'b', 'x!*@*')]
        """
        lists, keys, limits, *_ = f"{self.tokens.get('CHANMODES', 'beI,k,l')},,".split(",")
        always = lists + keys + "".join(self.prefix_modes.values())
        arguments = iter(params[1:])
        on = True
        for letter in params[0]:
            if letter in "+-":
                on = letter == "+"
            else:
                takes_one = letter in always or (on and letter in limits)
                yield ModeChange(on, letter, next(arguments, "") if takes_one else "")
