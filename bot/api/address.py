"""Where a database is: a SQLite file, or a PostgreSQL server."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class PostgresUrl:
    """A `postgresql://` URL. It holds no password, so it may be logged."""

    url: str

    def __str__(self) -> str:
        return self.url


Address = Path | PostgresUrl


def read_address(text: str | Address) -> Address:
    """Tell a URL from a file's name.

    >>> read_address("postgresql://db/holecard"), read_address("holecard.db").name
    (PostgresUrl(url='postgresql://db/holecard'), 'holecard.db')
    """
    if not isinstance(text, str):
        return text
    return PostgresUrl(text) if text.startswith(("postgresql://", "postgres://")) else Path(text)
