"""The ways in which opening, writing or copying a database can fail."""

from pathlib import Path

from bot.api.plan import StartError

RESTORE = "To go back to a backup, stop Holecard and run `holecard restore FILE`."
UNTOUCHED = f"It has not been changed. {RESTORE}"


class CommitError(Exception):
    """A batch may not have been written. It is safe to commit the same batch again."""


class InUse(StartError):
    """Another Holecard process has the database open."""


class Damaged(StartError):
    def __init__(self, path: Path, cause: object) -> None:
        self.finding = f"{path} is damaged or not a database ({cause})."
        super().__init__(f"{self.finding} {UNTOUCHED}")


def require_folder(path: Path) -> None:
    """Raise StartError unless a database could be made at this path."""
    if not path.resolve().parent.is_dir():
        raise StartError(f"{path}: the folder {path.resolve().parent} does not exist")
    if path.is_dir():
        raise StartError(f"{path} is a folder; name a file for the database")
