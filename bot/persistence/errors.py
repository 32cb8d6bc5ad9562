"""The failures of the database that code outside this package looks out for."""

import importlib
from pathlib import Path

from bot.api.plan import StartError


class CommitError(Exception):
    """A batch may not have been written. It is safe to commit the same batch again."""


class Unreachable(StartError):
    """The database's server does not answer. It may be back soon."""


class InUse(StartError):
    """Another Holecard process has the database open."""


def require_driver() -> None:
    """Raise StartError unless `bot.persistence.postgres` can be imported."""
    try:
        importlib.import_module("psycopg")
    except ImportError as error:
        raise StartError(
            "PostgreSQL needs the extra `postgres`: run `pip install '.[postgres]'` in a clone, or "
            "add its driver to this installation with `pip install 'psycopg[binary]'`"
        ) from error


def require_folder(path: Path) -> None:
    """Raise StartError unless a database could be made at this path."""
    if not path.resolve().parent.is_dir():
        raise StartError(f"{path}: the folder {path.resolve().parent} does not exist")
    if path.is_dir():
        raise StartError(f"{path} is a folder; name a file for the database")
