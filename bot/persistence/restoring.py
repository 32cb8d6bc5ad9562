"""Putting a backup in the database's place.

The backup is copied and checked first, and what it replaces is kept. Wherever this is killed, a
sound database is left either as it was or as the backup has it.
"""

import contextlib
import os
import sqlite3
import time
from pathlib import Path

from bot.api.address import Address
from bot.api.plan import StartError
from bot.persistence import backups, copying, files, upgrading
from bot.persistence.audit import Audit, audit
from bot.persistence.editing import Editor, editing
from bot.persistence.errors import require_folder
from bot.persistence.records import decode_player
from bot.persistence.snapshot import reading
from bot.persistence.steps import RESTORED


def restore(backup: Path, database: Path) -> tuple[Audit, Path | None]:
    """Return the backup's audit, and where the database that it replaced is kept.

    Raises StartError, with the database unchanged, if it is in use or the backup is bad.
    """
    require_folder(database)
    path = database.resolve()
    if backup.resolve() == path:
        raise StartError(f"{backup} is the database itself; name a backup of it")
    with files.locked(database):
        books = _examine(backup)
        upgrading.remove_drafts(path)
        with copying.draft_copy(backup, path) as draft:
            with editing(draft) as editor:
                _leave_memo(editor)
            with contextlib.closing(sqlite3.connect(draft, isolation_level=None)) as db:
                db.execute("PRAGMA journal_mode = WAL")
            files.give_to_owner_of(path, draft)
            replaced = _keep(path)
            copying.put_in_place(draft, path)
    return books, replaced


def mark_restored(database: Address) -> None:
    """Leave that memo in a database that other means have taken back in time. Raises InUse."""
    with reading(database):
        pass  # It must exist, and be Holecard's.
    with editing(database, alone=True) as db:
        _leave_memo(db)


def _leave_memo(db: Editor) -> None:
    db.execute("INSERT INTO memos (key, value) VALUES (?, 'yes') ON CONFLICT DO NOTHING", RESTORED)


def _examine(backup: Path) -> Audit:
    try:
        books = audit(backup)
        with files.read_only(backup) as db:
            for (state,) in db.execute("SELECT state FROM players"):
                decode_player(state)
    except files.Damaged as error:
        raise StartError(f"{error.finding} Choose another backup.") from error
    if books.problems:
        raise StartError(
            f"the books in {backup} do not balance ({books.problems[0]}). Choose another backup."
        )
    return books


def _keep(path: Path) -> Path | None:
    """Set the present database aside, leaving no -wal file that could spoil the restored one."""
    if not files.with_side_files(path):
        return None
    kept = backups.dated_file(path.parent, f"{path.name}.replaced", ".backup", time.time())
    if _is_sound(path):
        with copying.draft_copy(path, kept) as draft:
            _fold_in_wal(path)
            files.give_to_owner_of(path, draft)
            copying.put_in_place(draft, kept)
        return kept
    # SQLite may not be able to copy these files, so they are moved as they are.
    for file in files.with_side_files(path):
        moved = file.rename(files.side_file(kept, file.name.removeprefix(path.name)))
        os.utime(moved)  # Its days until expiry are counted from today.
    return kept


def _is_sound(path: Path) -> bool:
    try:
        with files.read_only(path, checked=True):
            return True
    except StartError:
        return False


def _fold_in_wal(path: Path) -> None:
    """Empty the -wal file into the database, and delete the side files, if nobody is reading."""
    try:
        with contextlib.closing(sqlite3.connect(path, timeout=0)) as db:
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            db.executescript("PRAGMA wal_checkpoint(TRUNCATE)")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise StartError(f"another program is reading {path}; let it finish first") from None
        raise
    for suffix in files.SIDE_SUFFIXES:
        files.side_file(path, suffix).unlink(missing_ok=True)
