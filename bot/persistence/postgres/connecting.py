"""Connecting to the server, and saying in one line what to do when that fails.

Connections are in autocommit, and exchange the same Python values as SQLite's. libpq reads the
password from PGPASSWORD or its password file, so it never passes through this code.
"""

import asyncio
import contextlib
import functools
import itertools
import os
import re
import socket
from collections.abc import Iterator
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap, Loader
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.numeric import Int8Dumper

from bot.api.address import PostgresUrl
from bot.api.plan import StartError
from bot.persistence.errors import Unreachable

Connection = psycopg.Connection[Any]

OLDEST_VERSION = 14
CONNECT_SECONDS = 5
_WAKE_SECONDS = 5
"""psycopg would wake ten times a second to look for Ctrl-C, which an event loop does not need."""
_DEFAULTS = {
    "fallback_application_name": "holecard",
    "keepalives_idle": 20,
    "keepalives_interval": 5,
    "keepalives_count": 3,
}
"""The URL may override these. With them, a connection to a host that has vanished ends."""

_SET_UP = """
SELECT set_config('jit', 'off', false), set_config('extra_float_digits', '3', false),
    set_config('standard_conforming_strings', 'on', false),
    set_config('default_transaction_isolation', 'read committed', false);
-- A result is shown once its commit returns, so by then it must be on the server's disk.
SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'"""

_REMEDIES = {
    r"password authentication failed|no password supplied": (
        "Check the user's name, and set PGPASSWORD in the environment or in the .env file"
    ),
    r'database ".*" does not exist': "Make it with `createdb --owner USER NAME`",
    r'role ".*" (does not exist|is not permitted)': "Make it with `createuser --pwprompt NAME`",
    r"pg_hba\.conf|authentication failed": "Let this user and host in, in the server's pg_hba.conf",
    r"permission denied (for|to)|must be owner|no schema has been selected": (
        "Connect as the database's owner, or run `ALTER DATABASE name OWNER TO user`"
    ),
    r"read-only transaction": "Name the primary server, not a replica",
    r"(invalid|bad) .*(value|option|port)|URI|does not support SSL|certificate": (
        "Check the URL, whose form is postgresql://USER@HOST:PORT/DATABASE"
    ),
}
"""libpq gives no error code for a failure to connect, so these go by its words."""
_QUOTED_OR_PLACEHOLDER = re.compile(r"'[^']*'|\?(\d*)")


class Session(psycopg.AsyncConnection[Any]):
    _cancelled = False

    def hang_up(self) -> None:
        """Make the query that is under way fail at once."""
        with (
            contextlib.suppress(psycopg.Error, OSError),
            socket.socket(fileno=socket.dup(self.fileno())) as duplicate,
        ):
            duplicate.shutdown(socket.SHUT_RDWR)

    async def wait(self, *args: Any, **kwargs: Any) -> Any:
        """Keep a task's cancellation from being replaced by the error that hanging up causes."""
        kwargs.setdefault("interval", _WAKE_SECONDS)
        try:
            return await super().wait(*args, **kwargs)
        except psycopg.OperationalError as error:
            if self._cancelled:
                raise asyncio.CancelledError from error
            raise
        finally:
            self._cancelled = False  # The answer may have come before the hang-up.

    async def cancel_safe(self, *, timeout: float = 30.0) -> None:
        """psycopg calls this for a cancelled task, and would wait for a server that may be gone."""
        self._cancelled = True
        self.hang_up()


class _NumberLoader(Loader):
    """A sum is `numeric`, which would otherwise arrive as a Decimal."""

    def load(self, data: Buffer) -> int | float:
        text = bytes(data)
        return float(text) if b"." in text else int(text)


class _IntegerDumper(Int8Dumper):
    def dump(self, obj: Any) -> bytes:
        return b"%d" % obj


_ADAPTERS = AdaptersMap(psycopg.adapters)
_ADAPTERS.register_loader("numeric", _NumberLoader)
_ADAPTERS.register_dumper(int, _IntegerDumper)
_ADAPTERS.register_dumper(bool, _IntegerDumper)


def connect(url: PostgresUrl) -> Connection:
    """Connect for a tool or a thread. Raises StartError, or Unreachable if waiting may help."""
    with explained(url), contextlib.ExitStack() as on_error:
        connection = psycopg.connect(**_options(url))
        on_error.callback(connection.close)
        _require_suitable(url, connection.info)
        connection.execute(_SET_UP)
        on_error.pop_all()
    return connection


async def connect_async(url: PostgresUrl) -> Session:
    """The same as `connect`, for the event loop."""
    with explained(url):
        async with contextlib.AsyncExitStack() as on_error:
            session = await Session.connect(**_options(url))
            on_error.push_async_callback(session.close)
            _require_suitable(url, session.info)
            async with asyncio.timeout(CONNECT_SECONDS):
                await session.execute(_SET_UP)
            on_error.pop_all()
    return session


@contextlib.contextmanager
def explained(url: PostgresUrl) -> Iterator[None]:
    """Turn the driver's errors into a StartError of one line, with the remedy if one is known."""
    try:
        yield
    except (psycopg.Error, TimeoutError) as error:
        cause = cause_of(error)
        for words, remedy in _REMEDIES.items():
            if re.search(words, cause):
                raise StartError(f"{url}: {cause}. {remedy}") from error
        if isinstance(error, psycopg.OperationalError | TimeoutError):
            advice = "Check that PostgreSQL is running at that host and port"
            raise Unreachable(f"{url} cannot be reached: {cause}. {advice}") from error
        raise StartError(f"{url}: {cause}") from error


def cause_of(error: Exception) -> str:
    """The gist of an error. Its later lines are left out, as they may quote a player's data."""
    line = str(error).strip().partition("\n")[0]
    return re.split(r"failed: +|FATAL: +", line)[-1].rstrip(". ") or "no answer"


@functools.lru_cache(maxsize=512)
def numbered(sql: str) -> str:
    """Rewrite SQLite's placeholders for one of psycopg's raw cursors.

    >>> numbered("SELECT ?, '?', ?, ?1")
    "SELECT $1, '?', $2, $1"
    """
    numbers = itertools.count(1)
    return _QUOTED_OR_PLACEHOLDER.sub(
        lambda found: found[0] if found[1] is None else f"${found[1] or next(numbers)}", sql
    )


def _options(url: PostgresUrl) -> dict[str, Any]:
    patience = {"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", CONNECT_SECONDS)}
    fixed = {"client_encoding": "UTF8", "autocommit": True, "context": _ADAPTERS}
    return {**_DEFAULTS, **patience, **conninfo_to_dict(url.url), **fixed}


def _require_suitable(url: PostgresUrl, server: psycopg.ConnectionInfo) -> None:
    if (version := server.server_version // 10_000) < OLDEST_VERSION:
        raise StartError(f"{url} is PostgreSQL {version}. Upgrade it to {OLDEST_VERSION} or newer")
    if (encoding := server.parameter_status("server_encoding")) != "UTF8":
        raise StartError(
            f"{url} has the encoding {encoding}, which cannot hold every name. Make a database "
            "with `createdb --encoding UTF8 --template template0 --owner USER NAME`"
        )
