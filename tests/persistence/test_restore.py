"""`holecard restore`."""

import os
import shutil
import sqlite3
from pathlib import Path

import pytest

from bot.cli import main
from bot.persistence import files, schema
from bot.persistence.audit import audit
from bot.persistence.copying import back_up
from tests.persistence.tampering import overwrite, spoil
from tests.rigs.house import MAIN, House
from tests.rigs.killing import each_kill, run_in
from tests.rigs.shoes import seeded
from tests.rigs.stores import run_sql

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
async def backup(house, tmp_path):
    """Made while Ann has 25 at stake. Afterwards she pushes, and Bob comes."""
    back_up(house.path, tmp_path / "backup.db")
    await house.play("ann: stand, bob: join")
    return tmp_path / "backup.db"


def restore(file, database):
    return main(["restore", str(file), "--db", str(database)])


def players(database):
    books = audit(database)
    assert books.problems == []
    return [player["name"] for player in books.players]


async def crash(house):
    """Leave the files as `kill -9` does, with the latest play only in the -wal file."""
    left = {file: file.read_bytes() for file in house.path.parent.glob("holecard.db*")}
    await house.stop()
    for file, content in left.items():
        file.write_bytes(content)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.glob("*.db")}


async def test_after_a_crash_the_backup_comes_back_and_the_later_play_is_kept(
    house, backup, capsys
):
    await crash(house)
    untouched = backup.read_bytes()
    assert restore(backup, house.path) == 0
    [kept] = backup.parent.glob("*.replaced-*")
    assert str(kept) in capsys.readouterr().out and backup.read_bytes() == untouched
    assert (players(house.path), players(kept)) == (["ann"], ["ann", "bob"])
    assert {file.stat().st_mode & 0o777 for file in (house.path, kept)} == {0o600}
    assert restore(kept, house.path) == 0 and players(house.path) == ["ann", "bob"]


async def test_a_round_under_way_is_called_off_once(house, backup):
    await house.stop()
    restore(backup, house.path)
    await house.start()
    assert house.heard("The round is called off, its bets are returned") == 1
    assert (house.seated(), house.books()["ann"]["chips"]) == (["ann"], "110.00")
    await house.play("ann: bet 5")
    await house.restart()
    assert house.awaited() == ["ann"] and house.heard("gone back to a backup") == 1


async def test_a_private_hand_that_is_called_off_shows_no_seat_number(open_house, tmp_path):
    house = await open_house()
    await house.play("ann: solo 10")
    back_up(house.path, tmp_path / "backup.db")
    await house.stop()
    restore(tmp_path / "backup.db", house.path)
    await house.start()
    await house.ask("ann", "table", private=True)
    [said] = [lines for place, lines in house.said.items() if place != MAIN]
    assert said[-1].endswith("ann has 100 | !solo 5-100 deals again") and "1: " not in said[-1]


async def cards_of_rounds(house, rounds, command):
    """What is dealt to someone who always stands, through more than one shoe."""
    house.updates.clear()
    for _ in range(rounds):
        await house.ask("ann", command)
        while prompts := house.updates[-1].view.prompts:
            await house.ask("ann", "decline" if "decline" in prompts[0].moves else "stand")
    paid = {
        update.view.last.number: update.view.last for update in house.updates if update.view.last
    }
    return {(last.dealer, last.seats[0].hands[0].cards) for last in list(paid.values())[1:]}


@pytest.mark.parametrize("command", ["bet 5", "solo 5"])
async def test_no_hand_that_was_seen_comes_again(open_house, tmp_path, command):
    house = await open_house(None, decks=1, buy_in=500)
    await cards_of_rounds(house, 1, command)
    back_up(house.path, tmp_path / "backup.db")
    seen = await cards_of_rounds(house, 16, command)
    await house.stop()
    restore(tmp_path / "backup.db", house.path)
    house.secret = seeded(2)
    await house.start()
    assert len(seen) >= 15 and seen.isdisjoint(await cards_of_rounds(house, 16, command))
    assert "holecard verify --secret" in await house.ask("ann", "verify 1")


async def test_a_tournament_goes_on_from_the_hand_that_was_called_off(open_house, tmp_path):
    house = await open_house()
    await house.play("boss: admin tournament open, ann: enter, bob: enter")
    await house.play("boss: admin tournament start, ann: bet 100, bob: bet 100")
    assert house.awaited()
    back_up(house.path, tmp_path / "backup.db")
    await house.stop()
    restore(tmp_path / "backup.db", house.path)
    await house.start()
    assert not house.awaited()
    await house.play("ann: bet 100, bob: bet 100, ann: stand, bob: stand")
    assert house.view.tournament and house.view.last


async def test_a_running_bot_is_refused(house, backup, capsys):
    assert restore(backup, house.path) == 1
    assert "in use by another Holecard" in capsys.readouterr().err
    assert house.seated() == players(house.path) == ["ann", "bob"]


async def test_a_database_that_is_being_read_is_refused(house, backup, capsys):
    await house.stop()
    with files.read_only(house.path):
        assert restore(backup, house.path) == 1
    assert "another program is reading" in capsys.readouterr().err
    assert players(house.path) == ["ann", "bob"]


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (Path.unlink, "no such database"),
        (lambda file: file.write_bytes(b""), "it is empty"),
        (lambda file: file.write_text("user_id,balance\n" * 50), "Choose another backup"),
        (lambda file: os.truncate(file, 10 * 4096), "Choose another backup"),
        (lambda file: spoil(file, "shoes"), "Choose another backup"),
        (lambda file: run_sql(file, "UPDATE players SET state = '7'"), "Choose another backup"),
        (lambda file: run_sql(file, "UPDATE tables SET state = '{}'"), "Choose another backup"),
        (lambda file: run_sql(file, "UPDATE accounts SET balance = 1"), "do not balance"),
        (lambda file: run_sql(file, "PRAGMA application_id = 1"), "not a Holecard database"),
        (lambda file: run_sql(file, "PRAGMA user_version = 99"), "from a newer Holecard"),
    ],
)
async def test_a_bad_file_is_refused_and_nothing_changes(house, backup, capsys, harm, cause):
    await house.stop()
    harm(backup)
    before = contents(backup.parent)
    assert restore(backup, house.path) == 1
    assert cause in capsys.readouterr().err and contents(backup.parent) == before
    assert not [*backup.parent.glob("*.partial*"), *backup.parent.glob("*.backup")]


async def test_the_database_is_no_backup_of_itself(path, capsys):
    assert restore(path, path) == 1 and "the database itself" in capsys.readouterr().err


@pytest.mark.parametrize(
    "harm",
    [
        Path.unlink,
        lambda path: overwrite(path, 0, b"\0" * 8192),
        lambda path: os.truncate(path, 0),
    ],
)
async def test_what_cannot_be_read_is_moved_aside_with_its_wal(house, backup, harm):
    await crash(house)
    harm(house.path)
    wal = Path(f"{house.path}-wal").read_bytes()
    assert restore(backup, house.path) == 0 and players(house.path) == ["ann"]
    assert wal and [file.read_bytes() for file in backup.parent.glob("*.backup-wal")] == [wal]


@pytest.mark.parametrize("stored", [1, 2])
async def test_a_backup_from_an_older_release_is_restored_and_upgraded(tmp_path, stored):
    script = Path(__file__).with_name(f"format_{stored}.sql").read_text("utf-8")
    db = sqlite3.connect(old := tmp_path / "old.db")
    db.executescript(script)
    db.close()
    assert restore(old, tmp_path / "holecard.db") == 0
    house = await House(tmp_path / "holecard.db").start()
    await house.stop()
    assert players(house.path) == players(old) and house.heard("gone back to a backup", MAIN)
    with files.read_only(house.path) as restored:
        assert files.version(restored) == len(schema.MIGRATIONS)


async def test_a_kill_during_a_restore_leaves_the_old_state_or_the_new(house, backup):
    await crash(house)
    outcomes = set()
    for folder in each_kill(backup.parent, "restore", "backup.db"):
        found = players(folder / "holecard.db")
        outcomes.add(len(found))
        if found == ["ann"]:
            assert [players(kept) for kept in folder.glob("*.backup")] == [["ann", "bob"]]
        run_in(folder, "restore", "backup.db")
        assert players(folder / "holecard.db") == ["ann"] and not list(folder.glob("*.partial*"))
        assert ["ann", "bob"] in [players(kept) for kept in folder.glob("*.backup")]
    assert outcomes == {1, 2}


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
async def test_what_root_restores_belongs_to_the_services_user(house, backup):
    await house.stop()
    shutil.chown(house.path, 4321, 4321)
    restore(backup, house.path)
    assert {file.stat().st_uid for file in backup.parent.glob("holecard.db*")} == {4321}
