"""Which casinos and tables a database file holds.

These functions only read, and upgrade nothing, so a tool can call them beside a running bot.
"""

from pathlib import Path
from typing import NamedTuple

from bot.api.keys import viewer_of
from bot.casino.stored.casino import SavedCasino
from bot.persistence import files
from bot.persistence.errors import require_folder
from bot.persistence.records import read_casinos, read_tables


class Holdings(NamedTuple):
    """What the database holds of one casino."""

    casino: int
    realms: list[str]
    title: str
    players: int
    last_seen: float | None
    open_tables: int
    """Only tables in channels are counted."""


def holdings(path: Path) -> list[Holdings]:
    with files.read_only(path) as db:
        tables = (table for table in read_tables(db) if table.open)
        in_use = [table.casino_id for table in tables if not all(map(viewer_of, table.places))]
        seen = dict(db.execute("SELECT casino, max(seen) FROM identities GROUP BY casino"))
        players = dict(db.execute("SELECT casino, count(*) FROM players GROUP BY casino"))
        casinos = read_casinos(db)
    return [
        Holdings(c.id, c.realms, c.title, players.get(c.id, 0), seen.get(c.id), in_use.count(c.id))
        for c in casinos
        if c.realms
    ]


def casinos(path: Path) -> list[SavedCasino]:
    if not path.exists():
        require_folder(path)
        return []
    with files.read_only(path) as db:
        return read_casinos(db)


def opened_from_chat(path: Path) -> list[str]:
    """List the channels of the open tables that no config file names."""
    if not path.exists():
        return []
    with files.read_only(path, blank_ok=True) as db:
        tables = read_tables(db) if files.version(db) else ()
        places = [place for t in tables if t.open and not t.planned for place in t.places]
    return [place for place in places if not viewer_of(place)]
