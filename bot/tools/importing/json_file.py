"""A JSON file as records. Each has the path at which it was found, as `--members` takes it.

A path is keys joined by dots, with `*` for any server. Lists add nothing to it. What is passed over
becomes a record without fields, so that the report can name it.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from itertools import islice
from typing import Any

from bot.tools.importing import json_shapes, lazy_json, names, people
from bot.tools.importing.lazy_json import CONTAINERS, LISTS, OBJECTS
from bot.tools.importing.records import KEYS, MAX_RECORDS, TOP, UNNAMED, Contents, Record, Value

START = re.compile(r'\s*(?:\{|\[\s*(?:[\[\]{"\d]|$))')
"""Matches the start of JSON, but not a CSV file's title such as `[Export] Balances`."""
AFTER_COMMENT = re.compile(r"\s*(?:```|//|/\*|#).*\n\s*[\[{]")
"""The start of JSON that has been copied with a comment or a chat's code block around it."""
SOME_ID = "<other>"
"""In the name of a column, this stands for any Discord id but this casino's own."""

_ID_IN_KEY = re.compile(r"(?<!\d)[1-9]\d{16,19}(?!\d)", re.ASCII)
_LOG = re.compile(r"transactions|transfers|history|logs?", re.IGNORECASE)
_RED_IS_GLOBAL = "This is Red's global bank, which does not say what server a member is from."


def read(text: str, members: Sequence[str], our_servers: Collection[str]) -> Contents:
    """Read the members at the paths in `members` or, if none is given, wherever they are."""
    remarks = []
    if not members and (red := json_shapes.red_bank(next(lazy_json.documents(text)))):
        members, remarks = [red[0]], [_RED_IS_GLOBAL] * red[1]
    paths = list(map(as_path, members))
    return Contents(lambda: _Walk(paths, our_servers).records(text), remarks=remarks)


def as_path(typed: str) -> str:
    """
    >>> as_path(".guilds.305129477627969547.users"), as_path(".")
    ('guilds.*.users', '.')
    """
    return ".".join(map(_step, typed.strip(".").split("."))) or TOP


def _step(key: str) -> str:
    return "*" if _ID_IN_KEY.search(key) else key


class _Walk:
    def __init__(self, paths: Sequence[str], our_servers: Collection[str]) -> None:
        self._paths, self._our_servers = paths, our_servers
        self._entries: Counter[str] = Counter()

    def records(self, text: str) -> Iterator[Record]:
        first, *more = islice(lazy_json.documents(text), 2)
        if more or json_shapes.is_lone_member(first):
            return self._items(lazy_json.documents(text), TOP, ())
        return self._within(first, TOP, ())

    def _within(self, value: Any, path: str, servers: tuple[str, ...]) -> Iterator[Record]:
        if isinstance(value, LISTS):
            yield from self._items(iter(value), path, servers)
            return
        servers += tuple(json_shapes.servers_beside(value))
        for key, inner in value.items():
            below = _step(key) if path == TOP else f"{path}.{_step(key)}"
            if self._goes_into(below, key, inner):
                yield from self._within(inner, below, (*servers, *_ID_IN_KEY.findall(key)))
            elif self._takes(path) and not (_LOG.fullmatch(key) and isinstance(inner, CONTAINERS)):
                if not (names.is_server(key) and isinstance(inner, str | Decimal)):
                    yield self._record(inner, path, servers, key)
            elif isinstance(inner, (Decimal, *CONTAINERS)) and inner:
                yield Record("", {}, below)

    def _items(self, items: Iterator[Any], path: str, servers: tuple[str, ...]) -> Iterator[Record]:
        for item in items:
            is_page = not (self._takes(path) and json_shapes.is_one_member(item))
            if is_page and isinstance(item, CONTAINERS):
                yield from self._within(item, path, servers)
            elif self._takes(path):
                yield self._record(item, path, servers)

    def _takes(self, path: str) -> bool:
        return not self._paths or path in self._paths

    def _goes_into(self, path: str, key: str, value: Any) -> bool:
        if not isinstance(value, CONTAINERS):
            return False
        if self._paths:
            return any(f"{wanted}.".startswith(f"{path}.") for wanted in self._paths)
        return not _LOG.fullmatch(key) and json_shapes.holds_members(key, value)

    def _record(
        self, entry: Any, path: str, servers: tuple[str, ...], key: str | None = None
    ) -> Record:
        self._entries[path] += 1
        location = f"entry {self._entries[path]:,}" + f" of {path}" * (path != TOP)
        if key is None and json_shapes.is_row(entry):
            numbered = [f"column {number}" for number in range(1, len(entry) + 1)]
            entry = dict(zip(UNNAMED if len(entry) == 2 else numbered, entry, strict=True))
        elif not isinstance(entry, OBJECTS):
            entry = {"amount": entry}
        fields: dict[str, list[Value]] = {} if key is None else {KEYS: [key]}
        values = self._flattened(entry, "")
        for column, value in islice(values, MAX_RECORDS):
            fields.setdefault(column, []).append(value)
        if next(values, None):
            raise ValueError(f"{location} has over {MAX_RECORDS:,} values, too many for one member")
        return Record(location, fields or {"amount": [""]}, path, servers)

    def _flattened(self, value: Any, name: str) -> Iterator[tuple[str, Value]]:
        """Yield each value inside a member, named like `bank.balance` or `loans.*.amount`."""
        inside = value.items() if isinstance(value, OBJECTS) else (("*", item) for item in value)
        for key, inner in inside:
            if key[:1].isdigit() and key not in self._our_servers and people.discord_id(key):
                key = SOME_ID
            column = f"{name}.{key}" if name else key
            if name and key.startswith(("$number", "$oid", "$date")):  # MongoDB's wrappers
                column = name
            if isinstance(inner, Decimal):
                yield column, inner
            elif isinstance(inner, CONTAINERS):
                yield from self._flattened(inner, column)
            elif inner is not None and (text := str(inner).strip()):
                yield column, text
