"""Which casinos and tables a database file holds.

These functions only read, and upgrade nothing, so a tool can call them beside a running bot.
"""

from pathlib import Path
from typing import NamedTuple

import msgspec

from bot.api.keys import viewer_of
from bot.casino.stored.casino import SavedCasino
from bot.persistence import files, schema
from bot.persistence.errors import require_folder
from bot.persistence.records import decode_casino, decode_table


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
        columns = schema.table_columns(files.version(db))
        rows = db.execute(f"SELECT {columns} FROM tables WHERE NOT gone")
        tables = (decode_table(*row) for row in rows)
        in_use = [t.casino_id for t in tables if t.open and not all(map(viewer_of, t.places))]
        seen = dict(db.execute("SELECT casino, max(seen) FROM identities GROUP BY casino"))
        players = dict(db.execute("SELECT casino, count(*) FROM players GROUP BY casino"))
        casinos = [decode_casino(s) for (s,) in db.execute("SELECT state FROM casinos ORDER BY id")]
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
        return [decode_casino(state) for (state,) in db.execute("SELECT state FROM casinos")]


class _Placed(msgspec.Struct):
    """The part of a stored table that says where it is, in any format."""

    places: dict[str, str] = {}
    channels: dict[str, str] = {}
    """Format 1 stored the places under this name."""
    planned: bool = False
    open: bool = True


def opened_from_chat(path: Path) -> list[str]:
    """List the places of the open tables that no config file names."""
    if not path.exists():
        return []
    with files.read_only(path, blank_ok=True) as db:
        rows = db.execute("SELECT state FROM tables WHERE NOT gone") if files.version(db) else ()
        tables = [msgspec.json.decode(state, type=_Placed) for (state,) in rows]
    wanted = [table for table in tables if table.open and not table.planned]
    return [place for table in wanted for place in table.places or table.channels]
