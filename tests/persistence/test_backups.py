"""The backups that are made unasked."""

import asyncio
import logging
import os
import shutil
import threading
import time
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bot.api.plan import StartError
from bot.persistence import copying, files
from bot.persistence.audit import audit
from bot.persistence.backups import DAY, DAYS_KEPT, MOST_KEPT, Backups, require_not_lost
from bot.tools.backups import DailyBackups
from tests.persistence.tampering import spoil
from tests.rigs.clock import FakeClock
from tests.rigs.killing import each_kill, run_in

pytestmark = pytest.mark.sqlite_only

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()


@pytest.fixture
def backups(house, tmp_path):
    return Backups(house.path, tmp_path / "backups")


def names(backups):
    return sorted(file.name for file in backups.folder.iterdir())


async def pass_hours(daily, clock, hours):
    until = clock.steady() + hours * 3600
    await daily.idle()
    while clock.step(until):
        await daily.idle()


async def test_one_is_made_at_a_start_and_then_daily_beside_the_play(house, backups):
    clock = FakeClock()
    daily = DailyBackups(backups, clock)
    async with daily.running():
        await pass_hours(daily, clock, 23)
        assert names(backups) == ["holecard-2027-03-10-120000.db"]
        await house.play("ann: stand")
        await pass_hours(daily, clock, 1)
    first, second = backups.daily()
    assert second.name == "holecard-2027-03-11-120000.db" and not clock.pending
    assert [audit(file).players[0]["staked"] for file in (first, second)] == ["25.00", "0.00"]
    modes = [each.stat().st_mode & 0o777 for each in (backups.folder, first, second)]
    assert modes == [0o700, 0o600, 0o600]


@pytest.mark.parametrize(("hours_old", "count"), [(1, 1), (23, 1), (25, 2), (-5000, 2)])
async def test_a_start_makes_one_unless_the_newest_is_from_the_last_day(backups, hours_old, count):
    backups.make(NOW - hours_old * 3600)
    daily = DailyBackups(backups, FakeClock())
    async with daily.running():
        await daily.idle()
    assert len(names(backups)) == count


async def test_old_ones_go_and_other_files_stay(backups):
    backups.folder.mkdir()
    others = ["holecard-2020-99-99-000000.db", "mine.db", "other-2020-01-01-000000.db"]
    for name in others:
        (backups.folder / name).touch()
    backups.make(NOW + 900 * DAY)  # by a wrong clock
    made = [backups.make(NOW + day * DAY).name for day in range(MOST_KEPT + 3)]
    assert names(backups) == sorted(made[-MOST_KEPT:] + others)


async def test_expiry_spares_the_operators_own_link_to_a_backup(backups, tmp_path):
    os.link(backups.make(NOW), tmp_path / "mine.db")
    backups.make(NOW + 40 * DAY)
    assert len(names(backups)) == 1 and audit(tmp_path / "mine.db").postings


async def test_a_forgotten_name_has_left_every_copy_in_the_stated_time(house, backups, tmp_path):
    now = time.time()
    for name in ("holecard.db.format-1.backup", "holecard.db.replaced-2026-01-01-000000.backup"):
        copying.back_up(house.path, tmp_path / name)
    await house.play("zebedee: join, zebedee: quit")
    backups.make(now)
    await house.play("zebedee: forget, zebedee: forget confirm")

    def copies_with_the_name():
        return [file for file in backups.daily() if b"zebedee" in file.read_bytes()]

    backups.make(now + (DAYS_KEPT - 2) * DAY)
    assert copies_with_the_name() and len(list(tmp_path.glob("*.backup"))) == 2
    backups.make(now + (DAYS_KEPT - 0.9) * DAY)
    assert not copies_with_the_name() and not list(tmp_path.glob("*.backup"))


async def test_a_damaged_database_pushes_out_no_good_backup(path, backups, caplog):
    good = backups.make(NOW - 100 * DAY)
    spoil(path, "ledger")
    daily = DailyBackups(backups, clock := FakeClock())
    async with daily.running():
        await pass_hours(daily, clock, 1)
    assert names(backups) == [good.name]
    assert sum("is damaged" in record.message for record in caplog.records) == 2


async def test_a_folder_that_cannot_be_written_is_tried_again(house, backups, caplog):
    backups.folder.touch()
    daily = DailyBackups(backups, clock := FakeClock())
    async with daily.running():
        await daily.idle()
        assert [record.levelno for record in caplog.records] == [logging.ERROR]
        await house.play("ann: stand")
        backups.folder.unlink()
        await pass_hours(daily, clock, 1)
    assert len(names(backups)) == 1


async def test_a_disk_that_is_filling_keeps_fewer_and_then_makes_none(path, backups, monkeypatch):
    size, room = files.size(path), 4.5

    def disk_usage(folder):
        return SimpleNamespace(total=0, free=room * size - sum(map(files.size, backups.daily())))

    monkeypatch.setattr(shutil, "disk_usage", disk_usage)
    made = [backups.make(NOW + day * DAY).name for day in range(6)]
    assert names(backups) == made[-3:]
    room = 2.5
    with pytest.raises(StartError, match="MB are needed"):
        backups.make(NOW + 7 * DAY)
    assert names(backups) == made[-3:]


async def test_a_stop_gives_a_backup_up_and_leaves_nothing(backups):
    stop = threading.Event()
    stop.set()
    with pytest.raises(copying.Stopped):
        await asyncio.to_thread(backups.make, NOW, stop)
    assert names(backups) == []


async def test_a_kill_during_a_backup_leaves_only_whole_ones(path, backups, tmp_path):
    earlier = backups.make(time.time() - 2 * DAY).name
    for folder in each_kill(tmp_path, "run"):
        theirs = Backups(folder / "holecard.db", folder / "backups")
        for file in (theirs.database, *theirs.daily()):
            books = audit(file)
            assert (books.problems, books.players[0]["staked"]) == ([], "25.00")
        run_in(folder, "run")
        assert len(names(theirs)) == 2 and names(theirs)[0] == earlier


async def test_a_lost_database_is_not_replaced_by_an_empty_one(path, backups):
    newest = [backups.make(NOW + day * DAY) for day in range(2)][-1]
    require_not_lost(path, backups.folder)
    os.remove(path)
    with pytest.raises(StartError, match=f"`holecard restore {newest}`"):
        require_not_lost(path, backups.folder)
    require_not_lost(path.with_name("another.db"), backups.folder)
