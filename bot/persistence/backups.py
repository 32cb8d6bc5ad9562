"""The copies of a database that Holecard makes unasked: their names, their room and their expiry.

Nothing expires until a new backup has been made and checked, so a good one is always left.
"""

import contextlib
import glob
import os
import re
import shutil
import threading
from datetime import UTC, datetime
from pathlib import Path

from bot.api.plan import StartError
from bot.persistence import copying, files

DAY = 24 * 3600
MOST_KEPT = 14
"""No more daily backups than this are kept."""
DAYS_KEPT = 30
"""No copy is kept longer, not even one that an upgrade or a restore left beside the database."""
_SPARE_BYTES = 64 << 20
"""A backup leaves this much free for the -wal file, or a tenth of the disk if that is less."""
_STAMP = "%Y-%m-%d-%H%M%S"


def dated_file(folder: Path, name: str, ending: str, now: float) -> Path:
    """Make a path that is not taken, with the time in UTC between `name` and `ending`."""
    while True:
        file = folder / f"{name}-{datetime.fromtimestamp(now, UTC):{_STAMP}}{ending}"
        if not file.exists():
            return file
        now += 1


class Backups:
    """The backups of one database. Any other file in their folder is left alone."""

    def __init__(self, database: Path, folder: Path) -> None:
        self.database, self.folder = database.resolve(), folder
        stem, suffix = map(glob.escape, (self.database.stem, self.database.suffix))
        self._names = f"{stem}-????-??-??-??????{suffix}"

    def daily(self) -> dict[Path, float]:
        """Map each daily backup to the time when it was made, the oldest first."""
        stem, suffix = self.database.stem, self.database.suffix
        found = {}
        for file in self.folder.glob(self._names):
            with contextlib.suppress(ValueError):
                text = file.name.removeprefix(f"{stem}-").removesuffix(suffix)
                stamp = datetime.strptime(text, _STAMP).replace(tzinfo=UTC)
                # Copying a folder gives its files new times, so the name's time counts if earlier.
                found[file] = min(stamp.timestamp(), file.stat().st_mtime)
        return dict(sorted(found.items(), key=lambda each: each[1]))

    def seconds_until_due(self, now: float) -> float:
        """A backup that a wrong clock dated in the future is ignored, so it delays no other."""
        newest = max((made for made in self.daily().values() if made <= now), default=None)
        return 0 if newest is None else max(0, newest + DAY - now)

    def make(self, now: float, stop: threading.Event | None = None) -> Path:
        """Add a backup and let old ones go. Raises StartError, OSError or `copying.Stopped`."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        copying.remove_drafts(self.folder, self._names)
        self._make_room()
        backup = dated_file(self.folder, self.database.stem, self.database.suffix, now)
        copying.back_up(self.database, backup, stop)
        os.utime(backup, (now, now))  # Date it by its contents, not by when copying ended.
        self._expire(backup, now)
        return backup

    def _make_room(self) -> None:
        """Delete old backups, but never the last, until the disk has twice the database's size."""
        size = sum(map(files.size, (self.database, files.side_file(self.database, "-wal"))))
        disk = shutil.disk_usage(self.folder)
        needed = 2 * size + min(_SPARE_BYTES, disk.total // 10)
        free, older = disk.free, list(self.daily())[:-1]
        if free + sum(map(files.size, older)) < needed:
            raise StartError(
                f"the disk of {self.folder} has {free / 1e6:,.0f} MB free, and {needed / 1e6:,.0f} "
                "MB are needed for a backup that leaves the database room"
            )
        if free < needed:
            # A damaged database cannot be backed up, so no good backup may be deleted for it.
            with files.read_only(self.database) as db:
                files.require_sound(db)
        while free < needed:
            free += files.size(older[0])
            copying.delete(older.pop(0))

    def _expire(self, newest: Path, now: float) -> None:
        earlier = {file: made for file, made in self.daily().items() if file != newest}
        future_first = sorted(earlier, key=lambda file: earlier[file] <= now)
        surplus = future_first[: 1 - MOST_KEPT]
        beside = {file: file.stat().st_mtime for file in _copies_beside(self.database)}
        for file, made in (earlier | beside).items():
            # Files expire a day early, because this does not run again until tomorrow.
            if file in surplus or now - made > (DAYS_KEPT - 1) * DAY:
                copying.delete(file)


def require_not_lost(database: Path, folder: Path | None) -> None:
    """Refuse to start with no database if it has backups.

    A new database would hide the loss of the old one, and in time push out its backups.
    """
    if files.size(database):
        return
    copies = [*_copies_beside(database.resolve())]
    copies += Backups(database, folder).daily() if folder else ()
    if copies := [file for file in copies if not file.name.endswith(files.SIDE_SUFFIXES)]:
        raise StartError(
            f"{database} is missing or empty, but it has backups. Bring back the newest with "
            f"`holecard restore {copies[-1]}`, or move them all away to start afresh."
        )


def _copies_beside(database: Path) -> list[Path]:
    name = re.escape(database.name)
    pattern = rf"{name}\.(format|replaced)-[\d-]+\.backup({'|'.join(files.SIDE_SUFFIXES)})?"
    return sorted(file for file in database.parent.glob("*") if re.fullmatch(pattern, file.name))
