"""A first pass over a file: which columns it has, and which of its sections has the members."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from bot.tools.importing import amounts, names, people, records
from bot.tools.importing.records import KEYS, MAX_COLUMNS, Record, Refused, counted, flags, listed

_DIGIT = re.compile(r"\d")
_REST = "further nested fields"
"""Nested fields beyond MAX_COLUMNS are all counted as one column of this name."""


@dataclass
class Column:
    sample: str = ""
    has_ids: bool = False
    """Some of its values are Discord ids."""
    number: str = ""
    """The first of its values that looks like a quantity, and is neither 0 nor an id."""
    has_digits: bool = False
    names_us: bool = False
    """The id of this casino's server is among its values."""
    marks: set[str] = field(default_factory=set)
    """The decimal marks that its values prove."""

    def add(self, value: records.Value, our_servers: Collection[str]) -> None:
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
class Section:
    """The records at one path of a JSON file. A CSV file is a single section."""

    path: str
    by_word: bool
    """True if the records' keys are words, such as IRC accounts or `settings`, and not ids."""
    columns: dict[str, Column] = field(default_factory=dict)
    rows: int = 0
    has_servers: bool = False
    words: list[str] = field(default_factory=list)
    """The words that have a number under them, up to MAX_COLUMNS of them."""

    def add(self, record: Record, our_servers: Collection[str]) -> None:
        self.rows += 1
        if self.rows > records.MAX_RECORDS:
            raise records.too_long(record.location)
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
    def has_numbers(self) -> bool:
        values = ((name, column) for name, column in self.columns.items() if name != KEYS)
        return any(column.number or names.normal(name) in names.AMOUNTS for name, column in values)


def has_number(record: Record) -> bool:
    values = (value for name, cells in record.fields.items() if name != KEYS for value in cells)
    return any(amounts.looks_like_number(v) and not people.discord_id(str(v)) for v in values)


def is_by_word(record: Record) -> bool:
    """True if the record's key is a word. One that starts with a digit is an id, however wrong."""
    key = record.text(KEYS)
    return bool(key) and not (key[0].isdigit() or people.discord_id(key))


def find_members(
    contents: records.Contents, paths: Sequence[str], our_servers: Collection[str]
) -> tuple[dict[str, Section], dict[str, Column], list[str]]:
    """Find the members at `paths` or, if none is given, the file's only collection of them.

    Returns their sections by path, their columns, and the other paths that may hold a number.
    """
    sections: dict[tuple[str, bool], Section] = {}
    passed_over: dict[str, None] = {}
    for record in contents.records():
        if not record.fields:
            if len(passed_over) < MAX_COLUMNS:
                passed_over[record.path] = None
            continue
        key = record.path, is_by_word(record)
        if key not in sections:
            if len(sections) == MAX_COLUMNS:
                raise ValueError("it has too many parts; say where the members are with --members")
            sections[key] = Section(*key)
        sections[key].add(record, our_servers)
    # If a path has both words and ids for keys, the members are the records under ids.
    words_first = sorted(sections.values(), key=lambda section: not section.by_word)
    by_path = {section.path: section for section in words_first}
    if missing := [path for path in paths if path not in by_path]:
        raise ValueError(f"it has no members at {missing[0]}; leave --members out to see where")
    chosen = {path: by_path[path] for path in paths or [_only_collection(list(by_path.values()))]}
    beside = list(passed_over)
    for section in sections.values():
        if section.path not in chosen:
            beside += [inside(section.path, word) for word in section.words]
            beside += [section.path] * (section.has_numbers and not section.by_word)
    columns = {name: Column() for name in contents.header}
    for section in chosen.values():
        for name, column in section.columns.items():
            columns.setdefault(name, Column()).absorb(column)
    return chosen, columns, beside


def inside(path: str, key: str) -> str:
    return key if path == records.TOP else f"{path}.{key}"


def _only_collection(sections: list[Section]) -> str:
    if not sections:
        raise ValueError("it has no balances")
    found = [section for section in sections if section.has_numbers] or sections
    found = [section for section in found if not _is_envelope(section, found)]
    if with_ids := {s.path for s in found if any(c.has_ids for c in s.columns.values())}:
        found = [s for s in found if s.path in with_ids or names.called(names.AMOUNTS, s.columns)]
    if len(found) == 1:
        return found[0].path
    options = [
        f"{flags('--members', section.path)}  ({counted(section.rows, 'row')} with "
        f"{listed(name for name in section.columns if name != KEYS)})"
        for section in found
    ]
    advice = "Choose one of the flags above, or give several to add up what a member has in each"
    raise Refused(f"it has members in several places. {advice}", options)


def _is_envelope(section: Section, sections: list[Section]) -> bool:
    """True if a section only describes another, as `page` does when it stands beside `users`."""
    around = inside(section.path, "")
    return section.by_word and any(o is not section and o.path.startswith(around) for o in sections)
