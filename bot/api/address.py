"""Where a database is: a SQLite file, or a PostgreSQL server.

No error quotes an address, since any part of a malformed one could be a password.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from bot.api.plan import StartError

_HOST = r"(\[[\w:.%]+\]|[\w.%-]*)(:\d{0,5})?"
_URL = re.compile(
    rf"postgres(ql)?://([^\s:@/?]*@)?{_HOST}(,{_HOST})*(/[^\s:@/?]*)?(\?(\w+=[^\s&]*(&|$))*)?"
)
_PASSWORD_AFTER_USER = re.compile(r"(:|%3A)(?!//).*@", re.IGNORECASE | re.DOTALL)
_PASSWORD_BY_NAME = re.compile(r"(pass(word|wd)?|pwd|secret)\s*=", re.IGNORECASE)
_MEANT_AS_URL = re.compile(
    r"://|^[\s\"'<]*("
    r"[\w+-]{2,}:[/\\]"  # One letter would be a drive on Windows.
    r"|(postgres\w*|psql|pg\w*|jdbc|mysql|sqlite3?)(\+\w+)?(:|;?//)"
    r"|(host|server|dbname|user|service|password)\s*="
    r"|[\w.-]{2,}:.*@"
    r"|(localhost|[\w.-]+\.\w+):\d+(/|$))",
    re.IGNORECASE,
)
_FORM = "postgresql://USER@HOST:PORT/DATABASE"
_WHERE_A_PASSWORD_GOES = "set PGPASSWORD in the environment or in the .env file"


@dataclass(frozen=True)
class PostgresUrl:
    """A `postgresql://` URL. It holds no password, so it may be logged."""

    url: str

    def __str__(self) -> str:
        return self.url


Address = Path | PostgresUrl


def read_address(text: str | Address) -> Address:
    """Tell a URL from a file's name. Raises StartError for a URL that is wrong or has a password.

    >>> read_address("postgresql://db/holecard"), read_address("holecard.db").name
    (PostgresUrl(url='postgresql://db/holecard'), 'holecard.db')
    """
    if not isinstance(text, str):
        return text
    if text.startswith(("./", ".\\")) or not _MEANT_AS_URL.search(text):
        return Path(text)
    refuse_password(text)
    if not _URL.fullmatch(url := text.strip()):
        raise StartError(
            f"a database is a file's name, or a URL of the form {_FORM}. For a password, "
            f"{_WHERE_A_PASSWORD_GOES}"
        )
    return PostgresUrl(url)


def refuse_password(url: str) -> None:
    """Raise StartError if there seems to be a password in a URL, even in a malformed one."""
    if _PASSWORD_AFTER_USER.search(url) or _PASSWORD_BY_NAME.search(unquote(url)):
        raise StartError(
            f"the database's URL seems to hold a password, which can be seen. Write it as {_FORM}, "
            f"and {_WHERE_A_PASSWORD_GOES}"
        )
