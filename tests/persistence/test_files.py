import asyncio
import contextlib
import logging
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading

import pytest

from bot.api.plan import StartError
from bot.cli import main
from bot.persistence import copying, files, late_check, schema
from bot.persistence.audit import audit
from bot.persistence.store import Store
from bot.table_service import TableService
from tests.persistence.tampering import overwrite, spoil
from tests.rigs.irc_client import until
from tests.rigs.irc_program import HOLECARD
from tests.rigs.killing import each_kill, run_in
from tests.rigs.signals import as_from_a_terminal
from tests.rigs.stores import run_sql

pytestmark = pytest.mark.sqlite_only

RESTORE = "run `holecard restore FILE`"


def format_of(path):
    with files.read_only(path) as db:
        return files.version(db)


def modes(folder):
    return {file.name: file.stat().st_mode & 0o777 for file in folder.iterdir()}


async def assert_refused_untouched(path, *causes):
    before = path.read_bytes()
    with pytest.raises(StartError) as refusal:
        await TableService.open(path)
    assert all(text in str(refusal.value) for text in (str(path), *causes)), refusal.value
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "harm",
    [
        pytest.param(lambda path: path.write_text("not a database " * 50), id="text"),
        pytest.param(lambda path: overwrite(path, 0, b"\0" * 100), id="header"),
        pytest.param(lambda path: spoil(path, "rounds"), id="page"),
        pytest.param(lambda path: os.truncate(path, 10 * 4096), id="cut short"),
    ],
)
async def test_a_damaged_file_is_refused(path, harm):
    harm(path)
    await assert_refused_untouched(path, "damaged", RESTORE)


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE tables SET state = substr(state, 1, 99)",
        "UPDATE tables SET state = json_set(state, '$.round.boxes', 7)",
        "UPDATE tables SET state = json_set(state, '$.casino_id', 9)",
        "UPDATE tables SET state = CAST(x'7bff7d' AS TEXT)",
        "UPDATE casinos SET state = '{}'",
        "UPDATE casinos SET state = json_set(state, '$.layers.current.time_zone', 'Mars')",
        "UPDATE players SET state = 'null'",
        "DELETE FROM players",
        "UPDATE accounts SET kind = 'gold' WHERE kind = 'house'",
        "DROP TABLE tables",
    ],
)
async def test_an_unreadable_record_is_refused(path, sql):
    run_sql(path, sql)
    await assert_refused_untouched(path, "damaged", RESTORE)


@pytest.fixture
def large(monkeypatch, caplog):
    """Every file counts as large."""
    monkeypatch.setattr(files, "SLOW_TO_CHECK", 0)
    caplog.set_level(logging.INFO)


async def test_play_does_not_wait_for_the_check_of_a_large_file(
    house, path, large, monkeypatch, caplog
):
    may_end = threading.Event()
    monkeypatch.setattr(files, "require_sound", lambda db: may_end.wait(60))
    await house.start()
    assert "ann pushes, has 110" in await house.play("ann: stand")
    assert f"Checking {path}" in caplog.text and "is sound" not in caplog.text
    may_end.set()
    await until(lambda: f"{path} is sound" in caplog.text)


async def test_damage_in_a_large_file_freezes_play_and_is_then_refused_until_a_restore(
    house, path, large, caplog, tmp_path, monkeypatch
):
    copying.back_up(path, backup := tmp_path / "backup.db")
    spoil(path, "shoes")
    has_started, check = threading.Event(), files.require_sound
    monkeypatch.setattr(files, "require_sound", lambda db: has_started.wait(60) and check(db))
    await house.start()
    has_started.set()
    await until(lambda: RESTORE in caplog.text)
    stand = asyncio.ensure_future(house.service.handle(house.request("ann", "stand")))
    await until(lambda: house.service.status().frozen)
    stand.cancel()
    assert not house.heard("pushes")
    await house.stop()
    await assert_refused_untouched(path, "damaged", RESTORE)

    assert main(["restore", str(backup), "--db", str(path)]) == 0
    await house.start()
    assert not late_check.mark_of(path).exists()


async def test_a_tool_checks_a_large_file_before_it_writes(path, large):
    spoil(path, "shoes")
    with pytest.raises(files.Damaged):
        await Store.open(path)


async def test_damage_during_play_freezes_it_and_fails_the_audit(house, path, caplog):
    await house.start()
    spoil(path, "admin_acts")
    kick = asyncio.ensure_future(house.service.handle(house.request("boss", "admin kick ann")))
    await until(lambda: house.service.status().frozen)
    kick.cancel()
    assert RESTORE in caplog.text and house.seated() == ["ann"]
    with pytest.raises(StartError, match="damaged"):
        audit(path)


ENDLESS_CHECK = """
import sys, threading
from bot import cli
from bot.persistence import files

files.require_sound = lambda db: print("checking", flush=True) or threading.Event().wait()
sys.exit(cli.main(["run", "--db", sys.argv[1]]))
"""


@pytest.mark.parametrize("sent", [signal.SIGTERM, signal.SIGINT])
async def test_a_stop_does_not_wait_for_the_check_at_a_start(house, path, sent):
    command = [sys.executable, "-c", ENDLESS_CHECK, path]
    with subprocess.Popen(
        command,
        cwd=path.parent,
        env={},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=as_from_a_terminal,
    ) as program:
        try:
            assert program.stdout.readline() == b"checking\n"
            program.send_signal(sent)
            assert program.wait(60) == 0
        finally:
            program.kill()
    await house.start()
    assert "ann pushes, has 110" in await house.play("ann: stand")


@pytest.mark.parametrize("lose", [os.remove, lambda path: os.truncate(path, 0)])
async def test_a_wal_without_its_database_is_refused_and_kept(house, tmp_path, lose):
    path, wal = tmp_path / "crashed.db", tmp_path / "crashed.db-wal"
    shutil.copy(house.path, path)
    shutil.copy(f"{house.path}-wal", wal)
    lose(path)
    before = wal.read_bytes()
    with pytest.raises(StartError, match="has a -wal file"):
        await TableService.open(path)
    assert main(["audit", "--db", str(path)]) == 1
    assert wal.read_bytes() == before


@pytest.mark.parametrize("command", ["audit", "export history", "backup copy.db"])
def test_an_empty_file_is_no_database_to_a_tool(tmp_path, command):
    (tmp_path / "holecard.db").touch()
    done = subprocess.run([HOLECARD, *command.split()], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stdout) == (1, b"") and b"it is empty" in done.stderr


async def test_a_damaged_database_is_not_backed_up(path, capsys):
    spoil(path, "ledger")
    assert main(["backup", "--db", str(path), str(path.with_name("copy.db"))]) == 1
    assert "is damaged" in capsys.readouterr().err and not list(path.parent.glob("copy*"))


async def test_a_newer_format_is_refused(path):
    run_sql(path, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    await assert_refused_untouched(path, "newer Holecard", RESTORE)


async def test_another_programs_database_is_refused(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")
    await assert_refused_untouched(path, "not a Holecard database")


async def test_a_second_process_is_refused_and_the_first_plays_on(house, tmp_path):
    (tmp_path / "alias.db").symlink_to(house.path)
    command = [HOLECARD, "run", "--db", "alias.db"]
    second = subprocess.run(command, cwd=tmp_path, env={}, input="", capture_output=True, text=True)
    assert second.returncode == 1
    assert second.stderr.endswith("alias.db is in use by another Holecard\n")
    assert "ann pushes, has 110" in await house.play("ann: stand")


async def test_only_the_owner_can_read_the_database_and_its_side_files(house, tmp_path):
    private = {f"holecard.db{side}": 0o600 for side in ("", "-wal", "-shm", ".lock")}
    assert modes(tmp_path) == private
    await house.stop()
    house.path.chmod(0o644)  # as after a careless copy
    await house.start()
    assert modes(tmp_path) == private


async def test_a_backup_of_a_live_database_restores_the_round_under_way(house, tmp_path):
    copy = tmp_path / "copy.db"
    assert main(["backup", "--db", str(house.path), str(copy)]) == 0
    assert {name: m for name, m in modes(tmp_path).items() if "copy" in name} == {"copy.db": 0o600}
    await house.play("ann: hit")
    await house.stop()
    shutil.copy(copy, house.path)
    await house.start()
    assert "ann pushes, has 110" in await house.play("ann: stand")
    assert house.books()["ann"]["score"] == "10.00"


async def test_backups_taken_during_play_are_each_whole(house, tmp_path):
    copies = [tmp_path / f"copy{number}.db" for number in range(5)]
    working = asyncio.create_task(
        asyncio.to_thread(lambda: [copying.back_up(house.path, copy) for copy in copies])
    )
    while not working.done():
        await house.play("bob: bet 10, bob: leave")
    await working
    for result in map(audit, copies):
        assert result.postings and result.problems == []


@pytest.mark.parametrize(
    ("target", "cause"), [("holecard.db", "never overwrites"), ("nowhere/x", "cannot be written")]
)
async def test_a_backup_that_cannot_be_made_says_why(path, capsys, target, cause):
    assert main(["backup", "--db", str(path), str(path.parent / target)]) == 1
    assert cause in capsys.readouterr().err


async def test_a_migration_comes_after_a_backup(house, path, monkeypatch):
    today = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE tips (x);"])
    await house.start()
    assert "ann pushes, has 110" in await house.play("ann: stand")
    await house.restart()
    [backup] = path.parent.glob("*.backup")
    assert (format_of(backup), format_of(path)) == (today, today + 1)
    assert (
        audit(backup).players[0]["staked"] == "25.00" and modes(path.parent)[backup.name] == 0o600
    )


async def test_the_log_names_a_migration_and_its_backup(house, path, monkeypatch, caplog):
    today = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE tips (x);"])
    await house.start()
    backup = f"{path}.format-{today}.backup"
    assert f"from format {today} to {today + 1}. Its backup is {backup}" in caplog.text


NEWER_HOLECARD = """
from bot.persistence import schema

schema.MIGRATIONS.append("CREATE TABLE tips (x);")
"""


async def test_an_upgrade_that_is_killed_anywhere_leaves_one_backup_and_no_litter(path, tmp_path):
    today = len(schema.MIGRATIONS)
    for folder in each_kill(tmp_path, "run", before=NEWER_HOLECARD):
        run_in(folder, "run", before=NEWER_HOLECARD)
        left = {file.name for file in folder.iterdir()} - {"backups", "holecard.db.lock"}
        assert left == {"holecard.db", f"holecard.db.format-{today}.backup"}
        assert audit(folder / f"holecard.db.format-{today}.backup").players[0]["staked"] == "25.00"


async def test_a_start_rolls_back_the_journal_of_a_killed_write(house, path, tmp_path):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN;")
        db.execute("INSERT INTO memos (key, value) VALUES ('spilled', zeroblob(1000000))")
        left = {file: file.read_bytes() for file in (path, files.side_file(path, "-journal"))}
    for file, content in left.items():
        file.write_bytes(content)
    await house.start()
    assert "ann pushes, has 110" in await house.play("ann: stand")


async def test_a_backup_copied_over_a_crashed_database_is_not_mixed_with_its_wal(house, tmp_path):
    copying.back_up(house.path, copy := tmp_path / "copied.db")
    await house.play("ann: stand")
    shutil.copy(f"{house.path}-wal", f"{copy}-wal")
    await assert_refused_untouched(copy, "is a backup that was copied over", RESTORE)


async def test_a_failed_migration_leaves_the_old_format(house, path, monkeypatch):
    today = len(schema.MIGRATIONS)
    steps = ["DELETE FROM tables;", "ALTER TABLE missing ADD x;"]
    with monkeypatch.context() as newer:
        newer.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, *steps])
        await assert_refused_untouched(path, f"still has format {today}", "no such table")
    await house.start()
    assert "ann pushes, has 110" in await house.play("ann: stand")


async def test_a_commit_is_flushed_through_the_drives_cache_where_the_system_can(house):
    assert await house.service.resources.store._db.writer.execute_fetchall("PRAGMA fullfsync") == [
        (1,)
    ]
