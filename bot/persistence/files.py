"""The database as a file: reading it safely, checking it, and its lock."""

import contextlib
import logging
import os
import sqlite3
import zlib
from collections.abc import Iterator
from pathlib import Path

import filelock
import msgspec

from bot.api.plan import StartError
from bot.persistence import schema
from bot.persistence.errors import InUse

log = logging.getLogger(__name__)

RESTORE = "To go back to a backup, stop Holecard and run `holecard restore FILE`."
_UNTOUCHED = f"It has not been changed. {RESTORE}"
SIDE_SUFFIXES = ("-wal", "-shm", "-journal")
OWNER_ONLY = 0o600
"""A database holds the shoes' secrets. SQLite gives its side files the same permissions."""
SLOW_TO_CHECK = 100_000_000
"""A file with more bytes than this takes long enough to check that the log says so."""


class Damaged(StartError):
    def __init__(self, path: Path, cause: object) -> None:
        self.finding = f"{path} is damaged or not a database ({cause})."
        super().__init__(f"{self.finding} {_UNTOUCHED}")


@contextlib.contextmanager
def read_only(
    path: Path, *, checked: bool = False, blank_ok: bool = False
) -> Iterator[sqlite3.Connection]:
    """Open one consistent snapshot of a Holecard database, which may be in use.

    `checked` checks every page first. A process that has the database open must not ask for that:
    it opens the file directly, and closing it would release all of the process's SQLite locks.
    """
    if not path.is_file():
        raise StartError(f"{path}: there is no such database")
    require_no_stray_wal(path)
    if checked and size(path) > SLOW_TO_CHECK:
        log.info("Checking %s (%d MB)", path, size(path) // 1_000_000)
        # Read the file into the cache. SQLite's check jumps about, which is slow on a cold disk.
        with path.open("rb", buffering=0) as file:
            while file.read(1 << 20):
                pass
    try:
        uri = f"{path.resolve().as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as db:
            db.execute("BEGIN")
            _require_ours(path, db)
            if not (blank_ok or version(db)):
                raise Damaged(path, "it is empty")
            if checked:
                require_sound(db)
            yield db
    except sqlite3.OperationalError as error:
        raise StartError(f"{path} cannot be read: {error}") from error
    except (sqlite3.DatabaseError, msgspec.DecodeError, UnicodeDecodeError, zlib.error) as error:
        raise Damaged(path, error) from error


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def side_file(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def with_side_files(path: Path) -> list[Path]:
    """List a database and then the files that SQLite keeps beside it, as far as they exist."""
    return [file for suffix in ("", *SIDE_SUFFIXES) if (file := side_file(path, suffix)).exists()]


def size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def require_no_stray_wal(path: Path) -> None:
    """Refuse a -wal file without its database. SQLite would delete it, and the play it holds."""
    if not size(path) and size(side_file(path, "-wal")):
        raise Damaged(path, "it is missing or empty, but has a -wal file")


def _require_ours(path: Path, db: sqlite3.Connection) -> None:
    ours = db.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID
    if not ours and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StartError(f"{path} is not a Holecard database. Choose another file.")
    if version(db) > len(schema.MIGRATIONS):
        raise StartError(
            f"{path} has format {version(db)}, from a newer Holecard; this one reads up to "
            f"{len(schema.MIGRATIONS)}. Upgrade Holecard. {_UNTOUCHED}"
        )


def require_sound(db: sqlite3.Connection) -> None:
    verdict = db.execute("PRAGMA quick_check").fetchall()[0][0]
    if verdict != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split())[:200])


def give_to_owner_of(database: Path, file: Path) -> None:
    """When run as root, hand a new file to the database's owner, so the bot can still use it."""
    if os.name == "posix" and os.geteuid() == 0:
        model = (database if database.exists() else database.parent).stat()
        os.chown(file, model.st_uid, model.st_gid)


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the lock that lets only one Holecard change the database. Raises InUse."""
    file = side_file(path.resolve(), ".lock")
    try:
        with filelock.FileLock(file, timeout=0, mode=OWNER_ONLY, thread_local=False):
            give_to_owner_of(path.resolve(), file)
            yield
    except filelock.Timeout:
        raise InUse(f"{path} is in use by another Holecard") from None
