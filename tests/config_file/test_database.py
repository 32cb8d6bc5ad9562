"""Where the database is: a file or a URL, in the config file or after `--db`."""

import os
from pathlib import Path

import pytest

from bot import cli
from bot.api.address import PostgresUrl, read_address
from bot.config_file.loader import database_of, load

URL = "postgresql://holecard@db.example:5432/holecard"

WITH_A_PASSWORD = [
    "postgresql://me:sesame@db/holecard",
    "postgres://:sesame@db",
    "postgresql://me:se/sesame?#@db/holecard",
    "postgresql://me:123/sesame@db/holecard",
    "postgresql://me%3Asesame@db/holecard",
    "postgresql://me:sesame",
    "postgresql://me:sesame\n@db",
    "postgresql://db/holecard?password=sesame",
    "postgresql://db/holecard?sslmode=require&PASS%77ORD=sesame",
    "postgresql://db/holecard?sslpassword=sesame",
    "postgresql://db/holecard;password=sesame",
    "postgresql:/me:sesame@db",
    "mysql://me:sesame@db/holecard",
    "jdbc:postgresql://db/holecard?user=me&password=sesame",
    "host=db password=sesame",
    "me:sesame@db/holecard",
]
MISTYPED = [
    "postgresql:/holecard",
    "postgresql:/holecard@localhost/holecard",
    "postgresql:holecard",
    "postgresql//db/holecard",
    "postgressql://db/holecard",
    "postgresql+asyncpg://db/holecard",
    "jdbc:postgresql://db/holecard",
    "mysql://db/holecard",
    "sqlite:///holecard.db",
    "'postgresql://db/holecard'",
    "postgresql://db:port/holecard",
    "host=db dbname=holecard",
    "localhost:5432/holecard",
]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {})


def configured(text):
    Path("config.toml").write_text(text)
    return load(None, [], None, {})


@pytest.mark.parametrize(
    "url",
    [
        URL,
        "postgres:///holecard",
        "postgresql://",
        "postgresql://[::1]:5433,spare/holecard?target_session_attrs=read-write",
        "postgresql:///holecard?host=/run/postgresql&passfile=/etc/holecard/pgpass",
        "postgresql://%2Frun%2Fpostgresql/holecard",
    ],
)
def test_a_url_is_kept_as_it_is_written(url):
    config = configured(f'database = "{url}"')
    assert config.database == database_of(None) == PostgresUrl(url)
    assert (config.backups, config.warnings) == (None, ())


@pytest.mark.parametrize(
    "name", ["postgres.db", "pg/holecard.db", r"C:\bots\me@home.db", "C:/a.db", "at-12:30.db"]
)
def test_a_files_name_is_no_url(name):
    assert read_address(name) == Path(name)


@pytest.mark.parametrize("text", WITH_A_PASSWORD + MISTYPED)
def test_a_wrong_url_is_refused_unquoted_and_makes_no_file(text, capsys):
    Path("my.toml").write_text(f"database = '''{text}'''")
    for words in (["--db", text], ["audit", f"--db={text}"], ["check", "--config", "my.toml"]):
        assert cli.main(words) == 1
        out, error = capsys.readouterr()
        assert "PGPASSWORD" in error and error.count("\n") == 1
        assert "sesame" not in out + error
        assert "postgresql://USER@HOST" in error
    assert os.listdir() == ["my.toml"]


@pytest.mark.parametrize("before", [[], ["audit"], ["backup"], ["check", "--config"]])
def test_a_password_in_the_wrong_place_is_not_quoted_either(before, capsys):
    assert cli.main([*before, "postgresql://me:sesame@db/holecard"]) == 1
    assert "sesame" not in "".join(capsys.readouterr())


def test_a_list_of_urls_is_not_quoted(capsys):
    Path("config.toml").write_text('database = ["postgresql://me:sesame@db"]')
    assert cli.main(["check"]) == 1
    assert capsys.readouterr().err == (
        "holecard: config.toml: database: must be a file name or a postgresql:// URL, in quotes\n"
    )


def test_whoever_asks_for_backups_is_told_that_there_are_none():
    [warning] = configured(f'database = "{URL}"\nbackups = "copies"').warnings
    assert "pg_dump" in warning
    assert not configured(f'database = "{URL}"\nbackups = false').warnings


def test_the_driver_gets_the_password_of_the_env_file_and_no_other_secret(capsys):
    Path(".env").write_text("PGPASSWORD=se$ame\nOTHER=secret\n")
    assert cli.main(["check", "--db", URL]) == 0
    assert os.environ["PGPASSWORD"] == "se$ame" and "OTHER" not in os.environ
    assert f"  database {URL}\n" in capsys.readouterr().out


@pytest.mark.parametrize("tool", ["backup", "restore"])
def test_backups_of_postgresql_are_left_to_its_own_tools(tool, capsys):
    assert cli.main([tool, "copy.db", "--db", URL]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "pg_dump" in line and not os.listdir()


@pytest.mark.parametrize("tool", ["backup", "restore"])
def test_a_url_is_no_backup_file(tool, capsys):
    with pytest.raises(SystemExit):
        cli.main([tool, URL])
    assert "`holecard copy` moves" in capsys.readouterr().err
