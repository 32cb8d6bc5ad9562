"""An `Editor` of PostgreSQL, and the lock that keeps runs away from a tool."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

import psycopg

from bot.api.address import PostgresUrl
from bot.persistence.errors import InUse
from bot.persistence.postgres import locks, schema
from bot.persistence.postgres.connecting import Connection, connect, explained, numbered
from bot.persistence.postgres.snapshot import PostgresSnapshot
from bot.persistence.postgres.writing import without_nul

_JSON_COLUMNS = ("state", "record")


class PostgresEditor(PostgresSnapshot):
    def execute(self, sql: str, *values: object) -> int:
        with explained(self._url), psycopg.RawCursor(self._connection) as cursor:
            return cursor.execute(numbered(sql), values).rowcount

    def add(self, table: str, columns: Sequence[str], rows: Sequence[Any]) -> None:
        """PostgreSQL can neither store NUL nor search JSON that has one, so it is replaced."""
        documents = [index for index, name in enumerate(columns) if name in _JSON_COLUMNS]
        sql = f"COPY {table} ({', '.join(columns)}) FROM STDIN"
        with explained(self._url), self._connection.cursor().copy(sql) as copy:
            for row in rows:
                values = [v.replace("\0", "\ufffd") if type(v) is str else v for v in row]
                for index in documents:
                    values[index] = without_nul(values[index])
                copy.write_row(values)

    def finish_adding(self) -> None:
        with explained(self._url):
            schema.continue_ids(self._connection)
            # Without statistics, the first queries would be planned as if every table were empty.
            self._connection.execute(f"ANALYZE {', '.join(schema.TABLES)}")

    @contextlib.contextmanager
    def ledger_unguarded(self) -> Iterator[None]:
        self.execute("ALTER TABLE ledger DISABLE TRIGGER ledger_delete")
        yield
        self.execute("ALTER TABLE ledger ENABLE TRIGGER ledger_delete")


@contextlib.contextmanager
def editing(url: PostgresUrl, alone: bool) -> Iterator[PostgresEditor]:
    """Closing the connection rolls back whatever has not been committed."""
    with contextlib.closing(connect(url)) as connection:
        if alone:
            _lock_out_runs(url, connection)
        with explained(url):
            connection.execute("BEGIN")
            schema.prepare(connection, url)
        yield PostgresEditor(url, connection)
        with explained(url):
            connection.execute("COMMIT")


@contextlib.contextmanager
def locked(url: PostgresUrl) -> Iterator[None]:
    """Keep runs away during the block. Raises InUse."""
    with contextlib.closing(connect(url)) as connection:
        _lock_out_runs(url, connection)
        yield


def _lock_out_runs(url: PostgresUrl, connection: Connection) -> None:
    try:
        with explained(url):
            schema.stored_format(connection, url)  # Another program's tables must not be touched.
            connection.execute("SET idle_session_timeout = 0")
            locks.lock_out_runs(connection)
    except InUse:
        raise InUse(f"{url} is in use by another Holecard") from None
