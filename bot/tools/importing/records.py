"""What the importer's parts pass around: the operator's choices, a file's records, and refusals."""

import shlex
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

MAX_BYTES = 20_000_000
MAX_RECORDS = 100_000
MAX_COLUMNS = 1000
MAX_LISTED = 10

UNNAMED = ("id", "amount")
"""The columns of a file that does not name them."""
KEYS = "the keys"
"""The column that holds the keys of a JSON object of members."""
TOP = "."
"""The path to members who are not inside anything."""

Value = str | Decimal
"""A Decimal is a JSON number, whose form leaves no doubt."""


class Choices(NamedTuple):
    members: Sequence[str] = ()
    id: str = ""
    amounts: Sequence[str] = ()
    server: str = ""
    not_servers: Sequence[str] = ()
    decimal: str = ""
    scale: Decimal = Decimal(1)
    cap: Decimal | None = None
    round: bool = False
    debts_as_zero: bool = False


class Record(NamedTuple):
    location: str
    """Where the record is in its file, such as `line 3`."""
    fields: Mapping[str, Sequence[Value]]
    """The values that are not blank, by column. Only a JSON list gives a column several."""
    path: str = TOP
    """Where in a JSON file it is, as `--members` takes it."""
    servers: tuple[str, ...] = ()
    """The servers that the file names around it, the outermost first."""
    wide: bool = False
    """Whether its line has more separators than the header's."""

    def text(self, column: str) -> str:
        values = self.fields.get(column)
        return str(values[0]) if values else ""

    def values(self, columns: Iterable[str]) -> list[Value]:
        return [value for name in columns for value in self.fields.get(name, ()) if value != ""]


class Contents(NamedTuple):
    records: Callable[[], Iterator[Record]]
    """Each call reads the text afresh, since all of its records at once would fill the memory."""
    header: Sequence[str] = ()
    comma_separated: bool = False
    remarks: Sequence[str] = ()


class Refused(ValueError):
    """The file cannot be imported. `lines` list its bad rows, or the flags to choose from."""

    def __init__(self, verdict: str, lines: Sequence[str] = (), count: int = 0) -> None:
        """`count` is how many lines there would be, if only the first few are given."""
        super().__init__(verdict)
        more = max(count, len(lines)) - MAX_LISTED
        self.lines = [*lines[:MAX_LISTED], *([f"and {more:,} more"] if more > 0 else [])]


class Mendable(ValueError):
    """A row that cannot be taken as it is, with the flag that would take it."""

    def __init__(self, cause: str, flag: str) -> None:
        super().__init__(cause)
        self.flag = flag


def too_long(location: str) -> ValueError:
    return ValueError(f"at {location} it is over the limit of {MAX_RECORDS:,} balances; split it")


def flags(flag: str, *values: str) -> str:
    """Write a flag with each of its values, quoted for a shell.

    >>> flags("--amount", "cash", "In bank", "-x")
    "--amount cash --amount 'In bank' --amount=-x"
    """
    return " ".join(f"{flag}{'=' if v[:1] == '-' else ' '}{shlex.quote(v)}" for v in values)


def listed(names: Iterable[str]) -> str:
    shown = [name[:80] for name in names]
    more = len(shown) - MAX_LISTED
    return ", ".join(shown[:MAX_LISTED]) + (f" and {more:,} more" if more > 0 else "")


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}" + "s" * (count != 1)
