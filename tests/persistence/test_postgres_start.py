"""Opening a PostgreSQL database: its schema, and one line for each way in which that can fail."""

import asyncio
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.api.address import PostgresUrl
from bot.api.ownership import Ownership
from bot.api.plan import StartError
from bot.persistence.errors import Unreachable
from bot.persistence.postgres import connecting, schema
from bot.persistence.store import Store
from tests.rigs import postgres
from tests.rigs.postgres import sql

SQLITE_TYPES = {
    "bigint": "INTEGER",
    "smallint": "INTEGER",
    "double precision": "REAL",
    "text": "TEXT",
}


async def make(address):
    await (await Store.open(address)).close()


async def refusal(url, kind=StartError):
    with pytest.raises(kind) as caught:
        await make(url)
    line = str(caught.value)
    assert "\n" not in line and postgres.PASSWORD not in line
    return line


async def test_both_stores_have_the_same_tables_columns_and_indexes(postgres_url, tmp_path):
    await make(postgres_url)
    await make(tmp_path / "a.db")
    with closing(sqlite3.connect(tmp_path / "a.db")) as file:
        [(version,)] = file.execute("PRAGMA user_version")
        tables = "FROM sqlite_master t, {} WHERE t.type = 'table' AND t.name != 'commits'"
        columns = file.execute(
            'SELECT t.name, c.name, c.type, c."notnull" OR c.pk OR c.name IN ('
            "    SELECT k.name FROM pragma_index_list(t.name) i, pragma_index_info(i.name) k"
            "    WHERE i.origin = 'u')" + tables.format("pragma_table_info(t.name) c")
        ).fetchall()
        indexes = file.execute(
            "SELECT t.name, iif(i.origin = 'c', i.name, 'key'), i.partial,"
            " (SELECT group_concat(name) FROM pragma_index_info(i.name))"
            + tables.format("pragma_index_list(t.name) i")
            + " UNION SELECT t.name, 'key', 0, c.name "
            + tables.format("pragma_table_info(t.name) c")
            + " AND c.pk AND (SELECT max(pk) FROM pragma_table_info(t.name)) = 1"
        ).fetchall()
    own = [list(schema.OWN_TABLES)]
    found = sql(
        postgres_url,
        "SELECT table_name, column_name, data_type, is_nullable = 'NO', collation_name"
        " FROM information_schema.columns WHERE table_schema = 'public' AND table_name != ALL(%s)",
        own,
    )
    found_indexes = sql(
        postgres_url,
        "SELECT t.relname, CASE WHEN indisprimary THEN 'key' ELSE i.relname END,"
        " indpred IS NOT NULL, (SELECT string_agg(attname, ',' ORDER BY place)"
        "   FROM unnest(indkey) WITH ORDINALITY k (number, place)"
        "   JOIN pg_attribute ON attrelid = t.oid AND attnum = number)"
        " FROM pg_index JOIN pg_class t ON t.oid = indrelid JOIN pg_class i ON i.oid = indexrelid"
        " WHERE t.relnamespace = 'public'::regnamespace AND t.relname != ALL(%s)",
        own,
    )
    assert {(t, c, SQLITE_TYPES[kind], needed) for t, c, kind, needed, _ in found} == set(columns)
    assert {collation for _, _, kind, _, collation in found if kind == "text"} == {"C"}
    # SQLite ends every index with the row's id unasked, and one query relies on that.
    indexes.remove(("rounds", "rounds_by_casino", 0, "casino"))
    assert set(found_indexes) == {*indexes, ("rounds", "rounds_by_casino", 0, "casino,id")}
    assert sql(postgres_url, "SELECT format FROM holecard") == [(version,)]


async def test_processes_that_start_at_once_make_the_schema_once(postgres_url):
    networks = [Ownership(frozenset([f"irc:{name}"])) for name in "abcd"]
    for store in await asyncio.gather(*(Store.open(postgres_url, each) for each in networks)):
        await store.close()
    assert sql(postgres_url, "SELECT format FROM holecard") == [(schema.FORMAT,)]


@pytest.mark.parametrize("change", ["UPDATE ledger SET amount = 1", "DELETE FROM ledger"])
async def test_the_ledger_is_append_only(postgres_url, change):
    await make(postgres_url)
    with pytest.raises(Exception, match="append-only"):
        sql(postgres_url, change)


async def test_a_newer_format_is_refused(postgres_url):
    await make(postgres_url)
    sql(postgres_url, "UPDATE holecard SET format = format + 1")
    assert "Upgrade Holecard" in await refusal(postgres_url)


async def test_another_programs_tables_are_left_alone(postgres_url):
    sql(postgres_url, "CREATE TABLE players (nick text); CREATE TABLE invoices (id int)")
    assert "not Holecard's (players)" in await refusal(postgres_url)
    assert sql(postgres_url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == [(2,)]


async def test_an_encoding_that_cannot_hold_every_name_is_refused():
    url = postgres.shared().database("ENCODING LATIN1 TEMPLATE template0")
    assert "createdb --encoding UTF8" in await refusal(url)


@pytest.mark.parametrize("password", ["not-the-password", ""])
async def test_a_wrong_password_names_the_variable(postgres_url, monkeypatch, password):
    monkeypatch.setenv("PGPASSWORD", password)
    line = await refusal(postgres_url)
    assert "set PGPASSWORD" in line and "not-the-password" not in line


async def test_a_missing_database_is_to_be_made():
    assert "createdb" in await refusal(postgres.shared().url("nothing"))


async def test_a_user_without_privileges_is_told_to_be_the_owner(postgres_url):
    server, name = postgres.shared(), postgres_url.url.rpartition("/")[2]
    server.sql(f"CREATE ROLE guest_of_{name} LOGIN PASSWORD '{postgres.PASSWORD}'")
    server.sql("REVOKE CREATE ON SCHEMA public FROM PUBLIC", name)
    assert "OWNER TO" in await refusal(server.url(name, f"guest_of_{name}"))
    await make(postgres_url)
    assert "OWNER TO" in await refusal(server.url(name, f"guest_of_{name}"))


@pytest.mark.parametrize("option", ["colour=red", "sslmode=perhaps", "connect_timeout=soon"])
async def test_a_wrong_option_points_to_the_url(postgres_url, option):
    assert "Check the URL" in await refusal(PostgresUrl(f"{postgres_url}?{option}"))


async def test_a_server_that_is_not_running():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = PostgresUrl(f"postgresql://ann@127.0.0.1:{unused.getsockname()[1]}/holecard")
        assert "Check that PostgreSQL is running" in await refusal(url, Unreachable)


async def test_a_server_that_is_too_old(postgres_url, monkeypatch):
    monkeypatch.setattr(connecting, "OLDEST_VERSION", 99)
    assert "Upgrade it to 99 or newer" in await refusal(postgres_url)


async def test_the_missing_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "pip install '.[postgres]'" in await refusal(PostgresUrl("postgresql:///holecard"))


async def test_commits_wait_for_the_disk_whatever_the_servers_default(postgres_url):
    name = postgres_url.url.rpartition("/")[2]
    sql(postgres_url, f"ALTER DATABASE {name} SET synchronous_commit = off")
    async with await connecting.connect_async(postgres_url) as session:
        assert await (await session.execute("SHOW synchronous_commit")).fetchall() == [("on",)]
