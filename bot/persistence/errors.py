"""The failures of the database that code outside this package looks out for."""

from pathlib import Path

from bot.api.plan import StartError


class CommitError(Exception):
    """A batch may not have been written. It is safe to commit the same batch again."""


class InUse(StartError):
    """Another Holecard process has the database open."""


def require_folder(path: Path) -> None:
    """Raise StartError unless a database could be made at this path."""
    if not path.resolve().parent.is_dir():
        raise StartError(f"{path}: the folder {path.resolve().parent} does not exist")
    if path.is_dir():
        raise StartError(f"{path} is a folder; name a file for the database")
