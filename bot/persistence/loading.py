"""Bringing casinos, tables and players into memory."""

import json
import sqlite3
from collections.abc import Iterable

import msgspec

from bot.casino.books import Account, Kind
from bot.casino.casino import Casino, SavedCasino
from bot.casino.floor import Floor
from bot.casino.players import Player
from bot.casino.table import SavedTable
from bot.engine.rules import shared
from bot.persistence import files
from bot.persistence.database import Database

decode_casino = msgspec.json.Decoder(SavedCasino).decode
_decode_table = msgspec.json.Decoder(SavedTable).decode
decode_player = msgspec.json.Decoder(Player).decode

_NAMESAKES = 10


def decode_table(state: str) -> SavedTable:
    table = _decode_table(state)
    table.rules = shared(table.rules)
    if table.round:
        table.round.rules = table.rules
    return table


async def load_floor(db: Database, floor: Floor) -> None:
    try:
        await _load_floor(db, floor)
    except (ValueError, LookupError, sqlite3.DatabaseError) as error:
        raise files.damaged(db.path, f"a stored record cannot be read: {error}") from error


async def _load_floor(db: Database, floor: Floor) -> None:
    for (state,) in await db.query("SELECT state FROM casinos"):
        floor.add_casino(decode_casino(state))
    for casino, kind, holder, season, balance in await db.query(
        "SELECT c.id, kind, holder, season, balance FROM casinos c"
        " CROSS JOIN accounts a ON a.casino = c.id AND holder <= 0"
    ):
        floor.casinos[casino].books.load(Account(Kind(kind), holder, season), balance)
    [(floor.last_table,)] = await db.query("SELECT coalesce(max(id), 0) FROM tables")
    after = 0
    while rows := await db.query(
        "SELECT state FROM tables WHERE id > ? AND NOT gone ORDER BY id LIMIT 500", after
    ):
        tables = [decode_table(state) for (state,) in rows]
        await _load(db, floor, [(t.casino_id, player) for t in tables for player in t.players()])
        for table in tables:
            if not floor.casinos[table.casino_id].roster.players.keys() >= {*table.players()}:
                raise LookupError(f"a player of table {table.id} is missing")
            floor.add_table(table)
        after = tables[-1].id


async def load_memos(db: Database) -> dict[str, str]:
    return dict(await db.query("SELECT key, value FROM memos"))


async def find_player(db: Database, casino: Casino, identity: str) -> Player | None:
    """The player with this identity, or who was forgotten with it this season."""
    roster = casino.roster
    if player := roster.find(identity):
        return player
    rows = await db.query(
        "SELECT casino, player FROM identities WHERE key IN (?, ?) AND casino = ?",
        *(identity, roster.hashed(identity), casino.id),
    )
    await _load(db, casino.floor, [(casino.id, player) for _, player in rows])
    return roster.find(identity)


async def find_named(db: Database, casino: Casino, name: str, number: int | None) -> list[Player]:
    """The player of that number or, without one, those last known by that name."""
    numbers = [number or 0]
    if number is None:
        rows = await db.query(
            "SELECT id FROM players WHERE casino = ? AND folded_name = ? ORDER BY id DESC LIMIT ?",
            *(casino.id, name.casefold(), _NAMESAKES),
        )
        numbers = [player for (player,) in rows]
    await _load(db, casino.floor, [(casino.id, player) for player in numbers])
    players = (casino.roster.players.get(player) for player in numbers)
    return [player for player in players if player and player.identities]


async def casinos_of(db: Database, identity: str) -> list[int]:
    """The casinos that know an identity, the one last played in first."""
    rows = await db.query(
        "SELECT casino FROM identities WHERE key = ? ORDER BY seen DESC", identity
    )
    return [casino for (casino,) in rows]


async def _load(db: Database, floor: Floor, wanted: Iterable[tuple[int, int]]) -> None:
    """Memory is ahead of the disk, so whoever is there already is left alone."""
    missing = [
        (casino, player, floor.casinos[casino].season.id)
        for casino, player in wanted
        if player not in floor.casinos[casino].roster.players
    ]
    if not missing:
        return
    rows = await db.query(
        """SELECT p.casino, p.state,
               (SELECT json_group_array(json_array(kind, season, balance)) FROM accounts a
                WHERE a.casino = p.casino AND holder = p.id
                AND season IN (0, json_extract(j.value, '$[2]')))
           FROM json_each(?) j CROSS JOIN players p
           ON p.casino = json_extract(j.value, '$[0]') AND p.id = json_extract(j.value, '$[1]')""",
        json.dumps(missing),
    )
    for number, state, accounts in rows:
        casino, player = floor.casinos[number], decode_player(state)
        if player.id not in casino.roster.players:
            casino.roster.load(player)
            for kind, season, balance in json.loads(accounts):
                casino.books.load(Account(Kind(kind), player.id, season), balance)
