"""What a file of balances is read into, whether it is CSV or JSON."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

MAX_BYTES = 20_000_000
MAX_RECORDS = 100_000
MAX_COLUMNS = 1000

UNNAMED = ("id", "amount")
"""The columns of a file that does not name them."""
KEYS = "the keys"
"""The column that holds the keys of a JSON object of members."""
TOP = "."
"""The path to members who are not inside anything."""

Value = str | Decimal
"""A Decimal is a JSON number, whose form leaves no doubt."""


class Record(NamedTuple):
    location: str
    """Where the record is in its file, such as `line 3`."""
    fields: dict[str, list[Value]]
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


class Contents(NamedTuple):
    records: Callable[[], Iterator[Record]]
    """Each call reads the text afresh, since all of its records at once would fill the memory."""
    header: Sequence[str] = ()
    comma_separated: bool = False
    remarks: Sequence[str] = ()


def too_long(location: str) -> ValueError:
    return ValueError(f"at {location} it is over the limit of {MAX_RECORDS:,} balances; split it")
