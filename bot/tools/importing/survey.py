"""A first pass over a file: which columns it has, and which of its parts has the members."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.tools.importing import amounts, names, people
from bot.tools.importing.choices import Refused, counted, flags, listed
from bot.tools.importing.records import KEYS, MAX_COLUMNS, MAX_RECORDS, TOP, Record, Value, too_long

_DIGIT = re.compile(r"\d")
_REST = "further nested fields"
"""The column that stands for those beyond the limit."""


@dataclass
class Column:
    sample: str = ""
    has_ids: bool = False
    """Some of its values are Discord ids."""
    number: str = ""
    """Its first other value that looks like a quantity and is not 0."""
    has_digits: bool = False
    names_us: bool = False
    """The id of this casino's server is among its values."""
    marks: set[str] = field(default_factory=set)
    """The decimal marks that its values prove."""

    def add(self, value: Value, our_servers: Collection[str]) -> None:
        text = str(value)
        self.sample = self.sample or text[:40]
        self.has_digits = self.has_digits or bool(_DIGIT.search(text))
        if digits := people.discord_id(text):
            self.has_ids = True
            self.names_us |= digits in our_servers
            return
        if not self.number and text.strip("0.,") and amounts.looks_like_number(value):
            self.number, self.has_digits = text[:40], True
        self.marks.update(amounts.mark_shown(value))

    def absorb(self, other: "Column") -> None:
        self.sample, self.number = self.sample or other.sample, self.number or other.number
        self.has_ids |= other.has_ids
        self.has_digits |= other.has_digits
        self.names_us |= other.names_us
        self.marks |= other.marks


@dataclass
class Part:
    """The records at one path. A CSV file is one part."""

    path: str
    by_word: bool
    """Their keys are words. That makes them IRC accounts, or things such as `settings`."""
    columns: dict[str, Column] = field(default_factory=dict)
    rows: int = 0
    has_servers: bool = False
    words: list[str] = field(default_factory=list)
    """The first of those keys that have a number under them."""

    def add(self, record: Record, our_servers: Collection[str]) -> None:
        self.rows += 1
        if self.rows > MAX_RECORDS:
            raise too_long(record.place)
        self.has_servers |= bool(record.servers)
        if self.by_word and len(self.words) < MAX_COLUMNS and has_number(record):
            self.words.append(record.text(KEYS))
        for name, values in record.fields.items():
            column = self.columns.get(name) or self._new_column(name)
            for value in values:
                column.add(value, our_servers)

    def _new_column(self, name: str) -> Column:
        if len(self.columns) >= MAX_COLUMNS and "." in name:
            name = _REST
        elif len(self.columns) >= 2 * MAX_COLUMNS:
            raise ValueError(f"it is over the limit of {MAX_COLUMNS:,} columns")
        return self.columns.setdefault(name, Column())

    @property
    def has_ids(self) -> bool:
        return any(column.has_ids for column in self.columns.values())

    @property
    def has_numbers(self) -> bool:
        return any(
            name != KEYS and (column.number or names.normal(name) in names.AMOUNTS)
            for name, column in self.columns.items()
        )


class Members(NamedTuple):
    """The parts of a file that are to be read."""

    parts: dict[str, Part]
    """By path."""
    beside: list[str]
    """The paths of whatever else may have a number in it."""

    def columns(self, header: Sequence[str]) -> dict[str, Column]:
        """Those of all the parts, with any that the header names and no row fills."""
        found = {name: Column() for name in header}
        for part in self.parts.values():
            for name, column in part.columns.items():
                found.setdefault(name, Column()).absorb(column)
        return found


def has_number(record: Record) -> bool:
    inside = (values for name, values in record.fields.items() if name != KEYS)
    return any(
        amounts.looks_like_number(value) and not people.discord_id(str(value))
        for values in inside
        for value in values
    )


def is_by_word(record: Record) -> bool:
    """A key that starts with a digit is meant as an id, even if it is a wrong one."""
    key = record.text(KEYS)
    return bool(key) and not (key[0].isdigit() or people.discord_id(key))


def find_members(
    records: Iterable[Record], paths: Sequence[str], our_servers: Collection[str]
) -> Members:
    """Those at `paths` or, without any, the file's only collection of members."""
    parts: dict[tuple[str, bool], Part] = {}
    passed_over: dict[str, None] = {}
    for record in records:
        if not record.fields:
            if len(passed_over) < MAX_COLUMNS:
                passed_over[record.path] = None
            continue
        key = record.path, is_by_word(record)
        if key not in parts:
            if len(parts) == MAX_COLUMNS:
                raise ValueError("it has too many parts; say where the members are with --members")
            parts[key] = Part(*key)
        parts[key].add(record, our_servers)
    # Where a path has both, the members are those whose keys are ids.
    by_path = {part.path: part for part in sorted(parts.values(), key=lambda p: not p.by_word)}
    if missing := [path for path in paths if path not in by_path]:
        raise ValueError(f"it has no members at {missing[0]}; leave --members out to see where")
    chosen = {path: by_path[path] for path in paths or [_only_collection(list(by_path.values()))]}
    beside = list(passed_over)
    for part in parts.values():
        if part.path not in chosen:
            beside += [inside(part.path, word) for word in part.words]
            beside += [part.path] * (part.has_numbers and not part.by_word)
    return Members(chosen, beside)


def inside(path: str, key: str) -> str:
    return key if path == TOP else f"{path}.{key}"


def _only_collection(parts: list[Part]) -> str:
    if not parts:
        raise ValueError("it has no balances")
    found = [part for part in parts if part.has_numbers] or parts
    found = [part for part in found if not _is_envelope(part, found)]
    if any(part.has_ids for part in found):
        found = [p for p in found if p.has_ids or names.called(names.AMOUNTS, p.columns)]
    if len(found) == 1:
        return found[0].path
    raise Refused(
        "it has members in several places. Choose one of the flags above, "
        "or give several to add up what a member has in each",
        [
            f"{flags('--members', part.path)}  ({counted(part.rows, 'row')} with "
            f"{listed(name for name in part.columns if name != KEYS)})"
            for part in found
        ],
    )


def _is_envelope(part: Part, parts: list[Part]) -> bool:
    """Whether it is only what stands beside another part, as `page` does beside `users`."""
    around = inside(part.path, "")
    return part.by_word and any(o is not part and o.path.startswith(around) for o in parts)
