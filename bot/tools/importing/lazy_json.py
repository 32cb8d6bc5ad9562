"""JSON and JSON lines, of which only a small part is ever held as Python objects.

Parsed whole, a file takes up to fifty times its size in memory. So an object or a list that is
longer than a few members stays text, as a `Long`, and is parsed piece by piece when it is read.
Any read may raise a `JSONDecodeError`.
"""

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

_SHORT = 2048
"""An object or a list of up to this many characters is parsed whole."""
_SPACE = re.compile(r"\s*")
_PLAIN = r'[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"'
_NEXT_BRACKET = re.compile(rf"(?:{_PLAIN}|[\[{{](?:{_PLAIN})*+[\]}}])*+([\[\]{{}}])", re.DOTALL)
"""Finds the next bracket, skipping strings and any object or list that has no other inside it."""


def _unique(pairs: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    keys = set()
    for key, value in pairs:
        if key in keys:
            raise ValueError(f"{key[:40]!r} is given twice in one object")
        keys.add(key)
        yield key, value


_decode = json.JSONDecoder(
    parse_int=Decimal,
    parse_float=Decimal,
    parse_constant=Decimal,
    object_pairs_hook=lambda pairs: dict(_unique(pairs)),
).raw_decode


class Long:
    def __init__(self, text: str, start: int) -> None:
        self._text, self._start = text, start
        self._end = 0

    def end(self) -> int:
        """Find where this object or list ends by counting brackets, without parsing it."""
        depth, at = 1, self._start + 1
        while not self._end:
            bracket = _NEXT_BRACKET.match(self._text, at)
            if not bracket:
                deque(self._pieces(), maxlen=0)  # Parsing raises an error with the line number.
                break
            depth, at = depth + (1 if bracket[1] in "[{" else -1), bracket.end()
            self._end = 0 if depth else at
        return self._end

    def _pieces(self) -> Iterator[tuple[str, Any]]:
        text = self._text
        closing = "]" if text[self._start] == "[" else "}"
        at = _skip_space(text, self._start + 1)
        more = not text.startswith(closing, at)
        while more:
            key = ""
            if closing == "}":
                _expect(text, at, '"')
                key, at = _decode(text, at)
                at = _expect(text, _skip_space(text, at), ":")
            value, at = _value(text, at)
            yield key, value
            at = _skip_space(text, value.end() if isinstance(value, Long) else at)
            if more := not text.startswith(closing, at):
                at = _expect(text, at, ",")
        self._end = at + 1


class LongList(Long):
    def __iter__(self) -> Iterator[Any]:
        return (value for _, value in self._pieces())


class LongObject(Long):
    def items(self) -> Iterator[tuple[str, Any]]:
        return _unique(self._pieces())


OBJECTS = (dict, LongObject)
LISTS = (list, LongList)
CONTAINERS = (dict, list, Long)


def documents(text: str) -> Iterator[Any]:
    """The one value of a JSON file, or the value on each of its lines."""
    at = _skip_space(text, 0)
    while at < len(text):
        value, at = _value(text, at)
        yield value
        at = _skip_space(text, value.end() if isinstance(value, Long) else at)
        if at < len(text) and text[at] not in "[{":
            raise json.JSONDecodeError("Extra data", text, at)


def _value(text: str, at: int) -> tuple[Any, int]:
    """Return the value that starts at `at`, and where it ends. For a `Long`, ask its `end`."""
    if not text.startswith(("[", "{"), at):
        return _decode(text, at)
    try:
        value, length = _decode(text[at : at + _SHORT])
    except json.JSONDecodeError:  # It is long or invalid. Reading it later will tell which.
        return (LongList if text[at] == "[" else LongObject)(text, at), at
    return value, at + length


def _skip_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at


def _expect(text: str, at: int, mark: str) -> int:
    """Require `mark` at `at`, and return the position of whatever follows it."""
    if not text.startswith(mark, at):
        raise json.JSONDecodeError(f"Expecting {mark!r}", text, at)
    return _skip_space(text, at + 1)
