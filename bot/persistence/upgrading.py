"""Making a file ready for a start: a sound database in today's format."""

import contextlib
import filecmp
import glob
import itertools
import logging
import sqlite3
from pathlib import Path

from bot.api.plan import StartError
from bot.engine.keyboard import unmarked
from bot.persistence import copying, files, format_5, late_check, schema

log = logging.getLogger(__name__)

_WRITE_VERSION_AT, _WITHOUT_WAL = 18, b"\x01"
"""The byte of SQLite's header that says whether the file uses a -wal file."""


def prepare(path: Path, *, check: bool = True) -> None:
    """Make, check or upgrade the file. The caller holds the lock, and has not opened it yet.

    A file that is to be upgraded is checked in any case, as its backup is.
    """
    files.require_no_stray_wal(path)
    if not path.exists():
        path.touch(files.OWNER_ONLY)
    _require_own_wal(path)
    _undo_killed_write(path)
    with files.read_only(path, checked=check, blank_ok=True) as db:
        found, today = files.version(db), len(schema.MIGRATIONS)
    late_check.mark_of(path).unlink(missing_ok=True)
    for file in files.with_side_files(path):
        if file.stat().st_mode & 0o077:
            file.chmod(files.OWNER_ONLY)
    remove_drafts(path)
    if not found:
        log.info("Making a new database, %s", path)
        migrate(path, found)
    elif found < today:
        kept = _back_up(path, found)
        log.warning("Upgrading %s from format %d to %d. Its backup is %s", path, found, today, kept)
        migrate(path, found)


def remove_drafts(path: Path) -> None:
    """Delete what a killed upgrade or restore has left. The caller holds the lock."""
    for suffix in ("", ".format-*.backup", ".replaced-*"):
        copying.remove_drafts(path.parent, glob.escape(path.name) + suffix)


def _require_own_wal(path: Path) -> None:
    """Refuse a backup that was copied over the database, as the old -wal file would spoil it."""
    with path.open("rb") as file:
        file.seek(_WRITE_VERSION_AT)
        is_backup = file.read(1) == _WITHOUT_WAL
    if is_backup and files.size(files.side_file(path, "-wal")):
        raise StartError(
            f"{path} is a backup that was copied over the database, whose -wal file is still "
            f"there and would spoil it. {files.RESTORE}"
        )


def _undo_killed_write(path: Path) -> None:
    """Roll back the journal left by a kill during the switch to WAL. Only a writer can do so."""
    if files.side_file(path, "-journal").exists():
        with contextlib.closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version")


def _back_up(path: Path, found: int) -> Path:
    """Back up before an upgrade, reusing an identical backup that an earlier attempt made."""
    labels = itertools.chain([""], (f"-{attempt}" for attempt in itertools.count(2)))
    names = (files.side_file(path, f".format-{found}{label}.backup") for label in labels)
    backup = next(names)
    with copying.draft_copy(path, backup) as draft:
        while backup.exists() and not filecmp.cmp(draft, backup, shallow=False):
            backup = next(names)
        copying.put_in_place(draft, backup)
    return backup


def migrate(path: Path, found: int) -> None:
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        try:
            run_migrations(db, found)
        except sqlite3.Error as error:
            failure = f"upgraded, and still has format {found}" if found else "set up"
            raise StartError(f"{path} could not be {failure}: {error}") from error


def run_migrations(db: sqlite3.Connection, found: int) -> None:
    """Take a database from the format `found` to today's, in one transaction."""
    for name, function in {"unmarked": unmarked, **format_5.FUNCTIONS}.items():
        db.create_function(name, 1, function, deterministic=True)
    db.executescript(
        f"BEGIN IMMEDIATE; {''.join(schema.MIGRATIONS[found:])}"
        f"PRAGMA application_id = {schema.APPLICATION_ID};"
        f"PRAGMA user_version = {len(schema.MIGRATIONS)}; COMMIT;"
    )
