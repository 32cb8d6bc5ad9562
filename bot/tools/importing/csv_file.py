"""A CSV file as records."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from bot.tools.importing import amounts, names, people
from bot.tools.importing.choices import Choices
from bot.tools.importing.records import MAX_COLUMNS, UNNAMED, Contents, Record, Value

_SEPARATORS = ",;\t|"
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_TITLE_LINES = 1000
"""The header is looked for in this many lines."""
_MAX_LINES = 1_100_000
"""A spreadsheet may save all of its million rows, although most are empty."""
_MAX_LINE = 100_000
_SERVER_IN_TITLE = re.compile(r"(?i)(?:guild|server).{0,120}?(?<!\d)([1-9]\d{16,19})(?!\d)")


class _Row(NamedTuple):
    line: int
    cells: list[str]
    """Empty cells at the end of the line are dropped."""
    width: int
    """How many cells the line has, counting the empty ones at its end."""


def read(text: str, choices: Choices) -> Contents:
    """Find the separator that gives a header. Lines above the header are taken for a title."""
    tops = {
        separator: list(takewhile(lambda row: row.line <= _TITLE_LINES, _rows(text, separator)))
        for separator in _SEPARATORS
    }

    def has_id(cells: list[str]) -> bool:
        known = names.called((*names.IDS, *names.NAMES), cells)
        return bool(known or names.matching(choices.id, cells))

    def has_both(cells: list[str]) -> bool:
        asked = [names.matching(amount, cells) for amount in choices.amounts]
        return has_id(cells) and bool(names.called(names.AMOUNTS, cells) or any(asked))

    for is_header in (has_both, lambda cells: has_id(cells) and _is_words(cells)):
        if found := _first(tops, is_header):
            separator, header = found
            return _contents(text, separator, tops[separator], header)
    for separator in reversed(_SEPARATORS):  # Commas come last, as an amount may hold one.
        top = tops[separator]
        if all(len(row.cells) == len(UNNAMED) for row in top) and not _has_words(top[:1]):
            return _contents(text, separator, top, _Row(0, list(UNNAMED), len(UNNAMED)))
    return _with_unknown_header(text, tops)


def _first(
    tops: dict[str, list[_Row]], is_header: Callable[[list[str]], bool]
) -> tuple[str, _Row] | None:
    found = ((sep, row) for sep, top in tops.items() for row in top if is_header(row.cells))
    return next(found, None)


def _is_words(cells: list[str]) -> bool:
    return len(cells) > 1 and not any(map(amounts.looks_like_number, cells))


def _has_words(rows: list[_Row]) -> bool:
    return any(_is_words(row.cells) for row in rows)


def _with_unknown_header(text: str, tops: dict[str, list[_Row]]) -> Contents:
    """Take the first row with a Discord id for a member, and words above it for the header.

    The operator is then shown the columns, and chooses among them.
    """
    for separator, top in tops.items():
        for index, row in enumerate(top):
            if len(row.cells) > 1 and any(map(people.discord_id, row.cells)):
                if index and _is_words(top[index - 1].cells):
                    return _contents(text, separator, top, top[index - 1])
                width = max(each.width for each in top)
                columns = list(UNNAMED) if width == len(UNNAMED) else [""] * width
                return _contents(text, separator, top, _Row(row.line - 1, columns, width))
    if found := _first({separator: top[:1] for separator, top in tops.items()}, _is_words):
        return _contents(text, found[0], [], found[1])
    raise ValueError(
        "no line names its columns. Add a header such as id,amount, "
        "or name the columns of yours with --id and --amount"
    )


def _contents(text: str, separator: str, top: list[_Row], header: _Row) -> Contents:
    if len(header.cells) > MAX_COLUMNS:
        raise ValueError(f"it is over the limit of {MAX_COLUMNS:,} columns")
    columns = [name or f"column {number}" for number, name in enumerate(header.cells, 1)]
    if twice := [name for name, count in Counter(columns).items() if count > 1]:
        raise ValueError(f"two columns are named {twice[0][:40]}; rename one")
    servers = tuple(_servers_in([row for row in top if row.line <= header.line], header))
    repeated = list(map(names.normal, columns))

    def records() -> Iterator[Record]:
        for line, cells, width in _rows(text, separator):
            if line <= header.line:
                continue
            _check(line, cells, len(columns))
            if len(cells) == len(columns) and _repeats(cells, repeated):
                continue
            fields: dict[str, list[Value]] = {
                name: [cell] for name, cell in zip(columns, cells, strict=False) if cell
            }
            yield Record(f"line {line}", fields, servers=servers, wide=width > header.width)

    return Contents(records, columns, separator == ",")


def _repeats(cells: list[str], header: list[str]) -> bool:
    """True if a row repeats the header, as it does where pages were pasted together."""
    return all(names.normal(cell) == name for cell, name in zip(cells, header, strict=True))


def _servers_in(titles: list[_Row], header: _Row) -> Iterator[str]:
    for row in titles:
        line = " ".join(row.cells)
        if servers := _SERVER_IN_TITLE.findall(line):
            yield from servers
        elif row is not header and re.search(r"\d{17}", line):
            raise ValueError(
                f"line {row.line} has an id, but stands above the columns' names or lacks a cell. "
                "Move it, complete it or delete it; for a server's id, write Server before it"
            )


def _check(line: int, cells: list[str], columns: int) -> None:
    if len(cells) > columns:
        raise ValueError(
            f"line {line} has more cells than the header. Give each column a name, "
            "and put quotes around a name or an amount that has a comma in it"
        )
    if re.search("[\r\n]", "".join(cells)):
        raise ValueError(f"line {line}: a cell runs over several lines; is a quote left open?")


def _rows(text: str, separator: str) -> Iterator[_Row]:
    """Yield the rows that are not empty."""
    reader = csv.reader(_lines(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield _Row(line, cells, len(row))
            line = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(f"line {line}: {error}") from None


def _lines(text: str) -> Iterator[str]:
    """Yield the lines. `io.StringIO` would do so too, but would copy the whole text."""
    for number, line in enumerate(_LINE.finditer(text), 1):
        if number > _MAX_LINES:
            raise ValueError(f"it is over the limit of {_MAX_LINES:,} lines")
        if line.end() - line.start() > _MAX_LINE:
            raise ValueError(f"line {number} is over the limit of {_MAX_LINE:,} characters")
        yield line[0]


def parted_amounts(contents: Contents, columns: Sequence[str]) -> dict[str, str]:
    """Find where an unquoted `1,234` has run into the next column, and give each such amount.

    A real column of small numbers looks the same, so a second sign is needed. Either the line has
    one comma too many, or the next column has gaps and all its numbers could end an amount.
    """
    parted: dict[str, str] = {}
    for name, following in pairwise(contents.header if contents.comma_separated else ()):
        if name not in columns:
            continue
        suspects = []
        ragged, gaps, only_endings = False, False, True
        for record in contents.records():
            ragged |= not record.wide
            text = f"{record.text(name)},{record.text(following)}"
            if not re.match(r"\d", record.text(following)):
                gaps = True
            elif amounts.has_thousands(text):
                suspects.append((record.location, text, record.wide))
            else:
                only_endings = False
        spare = following not in columns and gaps and only_endings
        for location, text, wide in suspects:
            if spare or (wide and (ragged or only_endings)):
                parted[location] = text
    return parted
