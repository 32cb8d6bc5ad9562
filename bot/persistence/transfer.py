"""Copying every row of one database into another, of either kind, for `holecard copy`.

The source is locked and only read. The target gets all of it or nothing: a file is filled under
another name and then renamed, and PostgreSQL is filled in one transaction. Either is checked first.
"""

import contextlib
import itertools
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from bot.api.address import Address
from bot.api.plan import StartError
from bot.persistence import copying, files, schema, upgrading
from bot.persistence.audit import Audit, audit_of
from bot.persistence.editing import Editor, editing, locked, stored_tables
from bot.persistence.errors import require_folder
from bot.persistence.snapshot import Snapshot, reading

Report = Callable[[str, int, int], object]
"""It is told what is being done, how many rows have been copied, and how many there are."""

ROWS_AT_ONCE = 2000


class Transferred(NamedTuple):
    rows: int
    books: Audit
    """It has problems only if the source has the very same ones."""


def transfer(source: Address, target: Address, report: Report) -> Transferred:
    """Raises StartError, or its subclass InUse, and then leaves the target as it was."""
    if _resolved(source) == _resolved(target):
        raise StartError(f"{source} cannot be copied onto itself; name a new database")
    _look_at_target(target)
    with _source(source) as old, _target(target) as new:
        counts = _counts(old)
        done, total = 0, sum(counts.values())
        for table, columns in stored_tables().items():
            for rows in _batches(source, old, f"SELECT {', '.join(columns)} FROM {table}"):
                new.add(table, columns, rows)
                done += len(rows)
                report(f"Copying {table}", done, total)
        new.finish_adding()
        for table, count in _counts(new).items():
            if count != counts[table]:
                raise StartError(f"the copy has {count:,} rows of {table}, not {counts[table]:,}")
        books = audit_of(new, on_step=lambda step: report(f"Checking {step}", done, total))
        if books.problems and (added := set(books.problems) - set(audit_of(old).problems)):
            raise StartError(f"the books of the copy do not balance ({min(added)})")
    return Transferred(total, books)


def _resolved(address: Address) -> Address:
    return address.resolve() if isinstance(address, Path) else address


def _counts(db: Snapshot) -> dict[str, int]:
    return {table: db.rows(f"SELECT count(*) FROM {table}")[0][0] for table in stored_tables()}


def _batches(source: Address, db: Snapshot, sql: str) -> Iterator[list[Any]]:
    try:
        rows = db.stream(sql)
        while batch := list(itertools.islice(rows, ROWS_AT_ONCE)):
            yield batch
    except sqlite3.Error as error:  # Further out, it would be taken for a fault of the target.
        raise StartError(f"{source} cannot be read: {error}") from error


@contextlib.contextmanager
def _source(address: Address) -> Iterator[Snapshot]:
    """Lock the source, and read it in today's format. An older file is upgraded in a draft."""
    with reading(address) as db:
        found = db.version
    with locked(address):
        if isinstance(address, Path) and found < len(schema.MIGRATIONS):
            opened = _upgraded(address, found)
        else:
            opened = reading(address, checked=True)
        with opened as db:
            yield db


@contextlib.contextmanager
def _upgraded(path: Path, found: int) -> Iterator[Snapshot]:
    with copying.draft_copy(path, path.resolve()) as draft:
        try:
            upgrading.migrate(draft, found)
            with reading(draft) as db:
                yield db
        except StartError as error:
            error.args = (str(error).replace(str(draft), str(path)),)  # The draft will be gone.
            raise


def _look_at_target(address: Address) -> None:
    """Refuse a target that has data, without locking or changing anything."""
    if isinstance(address, Path):
        require_folder(address)
        files.require_no_stray_wal(address)
        if not files.size(address):
            return
        raise StartError(f"{address} exists already, and a copy never overwrites; name a new file")
    with reading(address, blank_ok=True) as db:
        if db.version:
            _require_no_rows(address, db)


def _require_no_rows(address: Address, db: Snapshot) -> None:
    if any(db.rows(f"SELECT 1 FROM {table} LIMIT 1") for table in stored_tables()):
        raise StartError(
            f"{address} has data, and a copy never overwrites. Make an empty database with "
            "`createdb --owner USER NAME`"
        )


@contextlib.contextmanager
def _target(address: Address) -> Iterator[Editor]:
    """Lock the target, and look at it again, as a bot could have run on it in the meantime."""
    if not isinstance(address, Path):
        with editing(address, alone=True) as db:
            _require_no_rows(address, db)
            yield db
        return
    with files.locked(address), copying.draft_for(address.resolve()) as draft:
        _look_at_target(address)
        draft.touch(files.OWNER_ONLY, exist_ok=False)
        with contextlib.closing(sqlite3.connect(draft, isolation_level=None)) as empty:
            upgrading.run_migrations(empty, 0)
        with editing(draft) as db:
            yield db
        # Without this, a start would take the file for a backup that was copied into place.
        with contextlib.closing(sqlite3.connect(draft)) as full:
            full.execute("PRAGMA journal_mode = WAL")
        files.give_to_owner_of(address.resolve(), draft)
        copying.put_in_place(draft, address.resolve())
