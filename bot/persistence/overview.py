"""Which casinos and tables a database holds.

These functions only read, and upgrade nothing, so a tool can call them beside a running bot.
"""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from bot.api.address import Address
from bot.api.keys import viewer_of
from bot.casino.stored.casino import SavedCasino
from bot.persistence.errors import require_folder
from bot.persistence.records import read_casinos, read_tables
from bot.persistence.snapshot import reading


class Holdings(NamedTuple):
    """What the database holds of one casino."""

    casino: int
    realms: list[str]
    title: str
    players: int
    last_seen: float | None
    open_tables: int
    """Only tables in channels are counted."""


def holdings(address: Address) -> list[Holdings]:
    with reading(address) as db:
        tables = (table for table in read_tables(db) if table.open)
        in_use = Counter(t.casino_id for t in tables if not all(map(viewer_of, t.places)))
        seen = dict(db.rows("SELECT casino, max(seen) FROM identities GROUP BY casino"))
        players = dict(db.rows("SELECT casino, count(*) FROM players GROUP BY casino"))
        casinos = list(read_casinos(db))
    return [
        Holdings(c.id, c.realms, c.title, players.get(c.id, 0), seen.get(c.id), in_use[c.id])
        for c in casinos
        if c.realms
    ]


def casinos(address: Address) -> list[SavedCasino]:
    if isinstance(address, Path) and not address.exists():
        require_folder(address)
        return []
    with reading(address, blank_ok=not isinstance(address, Path)) as db:
        return list(read_casinos(db)) if db.version else []


def opened_from_chat(address: Address) -> list[str]:
    """List the channels of the open tables that no config file names."""
    if isinstance(address, Path) and not address.exists():
        return []
    with reading(address, blank_ok=True) as db:
        tables = read_tables(db) if db.version else ()
        places = [place for t in tables if t.open and not t.planned for place in t.places]
    return [place for place in places if not viewer_of(place)]
