"""A `Snapshot` of PostgreSQL, which is one read-only transaction."""

import contextlib
import itertools
import socket
import threading
import zlib
from collections.abc import Iterator
from typing import Any

import msgspec
import psycopg

from bot.api.address import PostgresUrl
from bot.api.plan import StartError
from bot.persistence.dialects import POSTGRES
from bot.persistence.postgres import schema
from bot.persistence.postgres.connecting import Connection, cause_of, connect, explained, numbered

_ROWS_AT_ONCE = 2000
_STOP_CHECK_SECONDS = 0.05
_SET_UP = """SELECT set_config('statement_timeout', '0', true),
    set_config('idle_in_transaction_session_timeout', '0', true),
    set_config('cursor_tuple_fraction', '1', true)"""
"""Limits that a server sets for web applications would end a large audit. Every row is fetched."""


class PostgresSnapshot:
    """The connection must be in a transaction. Each error is a StartError that names the URL."""

    dialect = POSTGRES

    def __init__(self, url: PostgresUrl, connection: Connection) -> None:
        self._url, self._connection = url, connection
        self._cursors = itertools.count()
        with explained(url):
            connection.execute(_SET_UP)
            self.version = schema.stored_format(connection, url)

    def rows(self, sql: str, *values: object) -> list[Any]:
        with explained(self._url), psycopg.RawCursor(self._connection) as cursor:
            return cursor.execute(numbered(sql), values).fetchall()

    def stream(self, sql: str, *values: object) -> Iterator[Any]:
        name = f"stream_{next(self._cursors)}"
        with explained(self._url), psycopg.RawServerCursor(self._connection, name) as cursor:
            cursor.itersize = _ROWS_AT_ONCE
            yield from cursor.execute(numbered(sql), values)

    def size(self) -> int:
        each = "pg_total_relation_size(CAST(name AS regclass))"
        sql = f"SELECT sum({each}) FROM unnest(CAST(? AS TEXT[])) AS name"
        return int(self.rows(sql, schema.TABLES)[0][0])


@contextlib.contextmanager
def reading(
    url: PostgresUrl, blank_ok: bool, stop: threading.Event | None
) -> Iterator[PostgresSnapshot]:
    with contextlib.closing(connect(url)) as connection, _ended_by(stop, connection):
        with explained(url):
            connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        db = PostgresSnapshot(url, connection)
        if not (db.version or blank_ok):
            raise StartError(f"{url} is empty: Holecard has never run on it")
        try:
            yield db
        except (msgspec.DecodeError, zlib.error) as error:
            raise StartError(
                f"{url} is damaged: a stored record cannot be read: {cause_of(error)}. "
                "Restore a backup with pg_restore"
            ) from error


@contextlib.contextmanager
def _ended_by(stop: threading.Event | None, connection: Connection) -> Iterator[None]:
    """Hang up once `stop` is set. Unlike a cancellation, that needs no answer from the server."""
    if stop is None:
        yield
        return
    done = threading.Event()
    line = socket.socket(fileno=socket.dup(connection.fileno()))

    def watch() -> None:
        while not (stop.is_set() or done.wait(_STOP_CHECK_SECONDS)):
            pass
        if not done.is_set():
            with contextlib.suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)

    watcher = threading.Thread(target=watch, name="audit's stop")
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
        line.close()
