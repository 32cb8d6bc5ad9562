"""A CSV file as records."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from bot.tools.importing import amounts, names, people
from bot.tools.importing.records import MAX_COLUMNS, UNNAMED, Choices, Contents, Record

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
    separator, top, header = _find_header(text, choices)
    if len(header.cells) > MAX_COLUMNS:
        raise ValueError(f"it is over the limit of {MAX_COLUMNS:,} columns")
    columns = [name or f"column {number}" for number, name in enumerate(header.cells, 1)]
    if twice := [name for name, count in Counter(columns).items() if count > 1]:
        raise ValueError(f"two columns are named {twice[0][:40]}; rename one")
    servers = tuple(_servers_in([row for row in top if row.line <= header.line], header))
    normal_header = list(map(names.normal, columns))

    def records() -> Iterator[Record]:
        for line, cells, width in _rows(text, separator):
            if line <= header.line:
                continue
            if len(cells) > len(columns):
                raise ValueError(
                    f"line {line} has more cells than the header. Give each column a name, "
                    "and put quotes around a name or an amount that has a comma in it"
                )
            if re.search("[\r\n]", "".join(cells)):
                fault = "a cell runs over several lines; is a quote left open?"
                raise ValueError(f"line {line}: {fault}")
            if list(map(names.normal, cells)) == normal_header:
                continue  # The header comes again where pages were pasted together.
            fields = {name: [cell] for name, cell in zip(columns, cells, strict=False) if cell}
            yield Record(f"line {line}", fields, servers=servers, wide=width > header.width)

    return Contents(records, columns, separator == ",")


def _find_header(text: str, choices: Choices) -> tuple[str, list[_Row], _Row]:
    """Return the separator that gives a header, the first rows when split by it, and the header."""
    tops = {
        separator: list(takewhile(lambda row: row.line <= _TITLE_LINES, _rows(text, separator)))
        for separator in _SEPARATORS
    }

    def has_id(cells: list[str]) -> bool:
        return bool(names.called(names.PEOPLE, cells) or names.matching(choices.id, cells))

    def has_both(cells: list[str]) -> bool:
        asked = [names.matching(amount, cells) for amount in choices.amounts]
        return has_id(cells) and bool(names.called(names.AMOUNTS, cells) or any(asked))

    for is_header in (has_both, lambda cells: has_id(cells) and _is_words(cells)):
        for separator, top in tops.items():
            for row in top:
                if is_header(row.cells):
                    return separator, top, row
    for separator, top in reversed(tops.items()):  # Commas come last, as an amount may hold one.
        all_pairs = all(len(row.cells) == len(UNNAMED) for row in top)
        if all_pairs and not (top and _is_words(top[0].cells)):
            return separator, top, _Row(0, list(UNNAMED), len(UNNAMED))
    # No name is known. The first row with a Discord id is taken for a member, and words above it
    # for the header. The operator is then shown the columns, and chooses among them.
    for separator, top in tops.items():
        for index, row in enumerate(top):
            if len(row.cells) > 1 and any(map(people.discord_id, row.cells)):
                if index and _is_words(top[index - 1].cells):
                    return separator, top, top[index - 1]
                width = max(each.width for each in top)
                columns = list(UNNAMED) if width == len(UNNAMED) else [""] * width
                return separator, top, _Row(row.line - 1, columns, width)
    for separator, top in tops.items():
        if top and _is_words(top[0].cells):
            return separator, [], top[0]
    raise ValueError(
        "no line names its columns. Add a header such as id,amount, "
        "or name the columns of yours with --id and --amount"
    )


def _is_words(cells: list[str]) -> bool:
    return len(cells) > 1 and not any(map(amounts.looks_like_number, cells))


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
