"""Copying a database, in use or not, to a file that appears only when it is whole and checked."""

import contextlib
import glob
import os
import sqlite3
import stat
import threading
from collections.abc import Iterator
from pathlib import Path

from bot.api.plan import StartError
from bot.persistence import files

_PAGES_AT_ONCE = 512
"""The copy is flushed after this many pages, so a commit on the same disk never waits long."""
_BYTES_FREED_AT_ONCE = 16 << 20
_STOP_CHECK_INSTRUCTIONS = 10_000


class Stopped(Exception):
    """The copy was given up, as its caller asked."""


def back_up(database: Path, copy: Path, stop: threading.Event | None = None) -> None:
    """Make a checked copy. Raises StartError, or Stopped soon after `stop` is set."""
    if copy.exists():
        raise StartError(f"{copy} exists already; a backup never overwrites")
    with draft_copy(database, copy, stop) as draft:
        put_in_place(draft, copy)


@contextlib.contextmanager
def draft_copy(database: Path, target: Path, stop: threading.Event | None = None) -> Iterator[Path]:
    """Make a checked copy beside `target`, and delete it afterwards unless it was renamed."""
    with draft_for(target) as draft:
        _copy(database, draft, stop or threading.Event())
        yield draft


@contextlib.contextmanager
def draft_for(target: Path) -> Iterator[Path]:
    """Name a file beside `target`, and delete it afterwards unless it was renamed."""
    draft = _draft_of(target)
    try:
        remove_drafts(target.parent, glob.escape(target.name))
        yield draft
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StartError(f"{target} cannot be written: {cause}") from error
    finally:
        with contextlib.suppress(OSError):
            for file in files.with_side_files(draft):
                file.unlink(missing_ok=True)


def remove_drafts(folder: Path, targets: str) -> None:
    """Delete the drafts that a killed process left. `targets` is a glob of their final names."""
    for file in folder.glob(f"{targets}.[0-9]*.partial*"):
        file.unlink(missing_ok=True)


def put_in_place(draft: Path, target: Path) -> None:
    """Rename a draft in such a way that a power cut leaves either the old file or the new one."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(target)
    if os.name == "posix":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def delete(copy: Path) -> None:
    """Delete a file a piece at a time, since commits wait while the disk frees a large one."""
    leaving = copy.rename(_draft_of(copy))  # A half-deleted file must not pass for a backup.
    facts = leaving.lstat()
    # Truncating a link would destroy data that is also kept under another name.
    if stat.S_ISREG(facts.st_mode) and facts.st_nlink == 1:
        with contextlib.suppress(PermissionError), leaving.open("r+b") as file:
            for length in reversed(range(0, facts.st_size, _BYTES_FREED_AT_ONCE)):
                file.truncate(length)
                os.fsync(file.fileno())
    leaving.unlink()


def _draft_of(target: Path) -> Path:
    return files.side_file(target, f".{os.getpid()}.partial")


def _copy(database: Path, draft: Path, stop: threading.Event) -> None:
    """Copy through SQLite. Opening and closing `database` directly would release our locks."""
    with contextlib.ExitStack() as opened:
        with files.read_only(database) as source:
            draft.touch(files.OWNER_ONLY, exist_ok=False)
            file = opened.enter_context(draft.open("r+b"))
            copy = opened.enter_context(contextlib.closing(sqlite3.connect(draft)))
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")

            def flush(*progress: int) -> None:
                if stop.is_set():
                    raise Stopped
                os.fsync(file.fileno())

            try:
                source.backup(copy, pages=_PAGES_AT_ONCE, progress=flush)
            except sqlite3.OperationalError as error:
                # The draft cannot be written. `read_only` would report that as the source's fault.
                raise OSError(str(error)) from error
        _check(database, copy, stop)


def _check(database: Path, copy: sqlite3.Connection, stop: threading.Event) -> None:
    """Check the copy. It has the same pages as the database, so this finds damage in either."""
    copy.set_progress_handler(stop.is_set, _STOP_CHECK_INSTRUCTIONS)
    try:
        files.require_sound(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.OperationalError:
        if stop.is_set():
            raise Stopped from None
        raise
    except sqlite3.DatabaseError as error:
        raise files.Damaged(database, error) from error
