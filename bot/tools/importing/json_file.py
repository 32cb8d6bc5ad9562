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

from bot.tools.importing import lazy_json, names, people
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
_WRAPPER = re.compile("(?i)users|members|players|accounts|balances|leaderboard|data|guilds|servers")
_GLANCE = 50
"""How many of an object's keys are looked at to tell what it is."""
_RED_SECTIONS = {"GLOBAL", "GUILD", "MEMBER", "USER"}
_RED_IS_GLOBAL = "This is Red's global bank, which does not say what server a member is from."


def read(text: str, members: Sequence[str], our_servers: Collection[str]) -> Contents:
    """Read the members at the paths in `members` or, if none is given, wherever they are."""
    remarks = []
    if not members and (red := _red_bank(next(lazy_json.documents(text)))):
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
        if more or _is_lone_member(first):
            return self._items(lazy_json.documents(text), TOP, ())
        return self._within(first, TOP, ())

    def _within(self, value: Any, path: str, servers: tuple[str, ...]) -> Iterator[Record]:
        if isinstance(value, LISTS):
            yield from self._items(iter(value), path, servers)
            return
        servers += tuple(_servers_beside(value))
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
            is_page = not (self._takes(path) and _is_one_member(item))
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
        return not _LOG.fullmatch(key) and _holds_members(key, value)

    def _record(
        self, entry: Any, path: str, servers: tuple[str, ...], key: str | None = None
    ) -> Record:
        self._entries[path] += 1
        location = f"entry {self._entries[path]:,}" + f" of {path}" * (path != TOP)
        if key is None and _is_row(entry):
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


# Telling one member from something that holds members, in JSON of an unknown shape


def _holds_members(key: str, value: Any) -> bool:
    """True if the object or list under `key` is a collection of members, or has one in it."""
    if people.discord_id(key):
        return _is_server(value)
    if _WRAPPER.fullmatch(key) and not _has_amount(value):
        return True
    return _has_ids(value, anywhere=True) or _has_accounts(value)


def _is_one_member(value: Any) -> bool:
    """True if a list's item or a line is one member, and not a page of members or a server."""
    if isinstance(value, LISTS):
        return _is_row(value)
    if _has_wrapper(value):
        return False
    return _has_amount(value) or not any(
        people.discord_id(key) or _has_ids(inner, anywhere=True) for key, inner in _glance(value)
    )


def _is_lone_member(value: Any) -> bool:
    """True if a whole file is one member, and not an object whose keys are account names."""
    if not isinstance(value, dict):
        return _is_row(value) and len(value) == len(UNNAMED)
    ids = [value[key] for key in names.called(names.PEOPLE, value)]
    return _is_one_member(value) and any(_is_id(each) or isinstance(each, str) for each in ids)


def _is_row(value: Any) -> bool:
    """True if the value is a member written as a list, such as `[ID, 2500]`."""
    return isinstance(value, list) and not (value and isinstance(value[0], CONTAINERS))


def _servers_beside(envelope: Any, *, nested: bool = False) -> Iterator[str]:
    """The servers that an object names beside its members, as in `{"guild": {"id": ...}}`."""
    for key, value in islice(envelope.items(), MAX_RECORDS + _GLANCE):
        if people.discord_id(key) or key[:1].isdigit():
            continue
        if isinstance(value, str | Decimal):
            own_id = names.normal(key) == "id" and not nested
            if names.is_server(key) or (_is_id(value) and (own_id or names.mentions_server(key))):
                yield str(value)
        elif isinstance(value, OBJECTS) and not (_has_amount(value) or _holds_members(key, value)):
            if names.mentions_server(key):
                about = {names.normal(name): each for name, each in _glance(value)}
                named = about.get("id") or (names.is_server(key) and about.get("name"))
                yield from [str(named)] * bool(named)
            yield from _servers_beside(value, nested=True)


def _red_bank(document: Any) -> tuple[str, bool] | None:
    """If this is the Red bot's bank, return the path to its accounts and whether it is global."""
    cog, body = next(_glance(document), ("", None))
    if not cog.isdigit() or people.discord_id(cog):
        return None
    sections = dict(_glance(body))
    filled = {key for key, each in sections.items() if isinstance(each, OBJECTS) and each}
    if not (sections.keys() <= _RED_SECTIONS and filled & {"MEMBER", "USER"}):
        return None
    settings = dict(_glance(sections.get("GLOBAL")))
    is_global = bool(settings.get("is_global", "MEMBER" not in filled))
    return f"{cog}.USER" if is_global else f"{cog}.MEMBER.*", is_global


def _glance(value: Any) -> Iterator[tuple[str, Any]]:
    """Yield the first few items of an object, and nothing for any other value."""
    return islice(value.items() if isinstance(value, OBJECTS) else (), _GLANCE)


def _is_id(value: Any) -> bool:
    return isinstance(value, str | Decimal) and bool(people.discord_id(str(value)))


def _has_amount(value: Any) -> bool:
    keys = (key for key, inner in _glance(value) if isinstance(inner, str | Decimal))
    return any(names.normal(key) in names.AMOUNTS for key in keys)


def _is_server(value: Any) -> bool:
    """True if the value under an id is a server, and not a member who lists friends' ids."""
    if not isinstance(value, OBJECTS):
        return _has_ids(value, anywhere=False)
    inside = [inner for _, inner in _glance(value)]
    has_own_numbers = any(isinstance(inner, Decimal) for inner in inside)
    items = (item for level in (value, *inside) for item in _glance(level))
    has_members = any(_has_amount(inner) and people.discord_id(key) for key, inner in items)
    return has_members or _has_ids(value, anywhere=not has_own_numbers)


def _has_wrapper(value: Any) -> bool:
    wrapped = (inner for key, inner in _glance(value) if _WRAPPER.fullmatch(key))
    return any(_has_ids(inner, anywhere=True) or _has_accounts(inner) for inner in wrapped)


def _has_ids(value: Any, *, anywhere: bool) -> bool:
    """True if the value lists Discord ids: directly, in a wrapper, or `anywhere` further down."""
    if isinstance(value, LISTS):
        first: Any = next(iter(value), None)
        if _is_row(first):
            return any(map(_is_id, first))
        if any(_is_id(inner) for _, inner in _glance(first)):
            return True
        return _has_ids(first, anywhere=anywhere)
    for key, inner in _glance(value):
        if isinstance(inner, CONTAINERS) and _WRAPPER.fullmatch(key):
            if _has_ids(inner, anywhere=True):
                return True
        elif people.discord_id(key) or (anywhere and _has_ids(inner, anywhere=True)):
            return not _has_amount(value) or _has_wrapper(value)
    return False


def _has_accounts(value: Any) -> bool:
    """True if the value lists members by name, as a file for IRC does."""
    if isinstance(value, LISTS):
        first = next(iter(value), None)
        return _is_lone_member(first) and (_is_row(first) or _has_amount(first))
    if not isinstance(value, OBJECTS) or _has_amount(value):
        return False
    return all(_has_amount(inner) for _, inner in _glance(value)) or _has_wrapper(value)
