"""Bringing casinos, tables and players into memory."""

import contextlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from bot.casino import lifecycle
from bot.casino.modes.registry import mode_for
from bot.casino.state.casino import Casino
from bot.casino.state.directory import Directory
from bot.casino.stored.accounts import Account, AccountKind
from bot.casino.stored.bans import Ban, Strike
from bot.casino.stored.casino import SavedCasino
from bot.casino.stored.players import Claims, Player
from bot.casino.stored.table import SavedSeat, SavedTable
from bot.engine.rules import shared
from bot.persistence import files, schema
from bot.persistence.database import Database

decode_casino = msgspec.json.Decoder(SavedCasino).decode
_decode_table = msgspec.json.Decoder(SavedTable).decode
_decode_seats = msgspec.json.Decoder(list[SavedSeat]).decode
decode_player = msgspec.json.Decoder(Player).decode

_NAMESAKES = 10
_CASINOS = "SELECT state, EXISTS (SELECT 1 FROM accounts WHERE casino = c.id) FROM casinos c"


class StoredCasino(NamedTuple):
    id: int
    has_records: bool


def decode_table(state: str, seats: str) -> SavedTable:
    table = _decode_table(state)
    table.rules = shared(table.rules)
    table.mode_state = msgspec.convert(table.mode_state, mode_for(table.rules).state_type)
    if table.round:
        table.round.rules = table.rules
    for seat in _decode_seats(seats):
        table.restore_seat(seat)
    return table


@contextlib.contextmanager
def _reading_records(db: Database) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, sqlite3.DatabaseError) as error:
        raise files.Damaged(db.path, f"a stored record cannot be read: {error}") from error


async def casinos_by_realm(db: Database) -> dict[str, StoredCasino]:
    """Without bringing any into memory."""
    with _reading_records(db):
        rows = [(decode_casino(state), entries) for state, entries in await db.query(_CASINOS)]
    return {
        realm: StoredCasino(casino.id, casino.used or bool(has_entries))
        for casino, has_entries in rows
        for realm in casino.realms
    }


async def load_casinos(db: Database, directory: Directory) -> None:
    with _reading_records(db):
        await _load_casinos(db, directory)


async def _load_casinos(db: Database, directory: Directory) -> None:
    for state, has_entries in await db.query(_CASINOS):
        directory.add_casino(decode_casino(state)).books.has_entries = bool(has_entries)
    for casino, kind, holder, season, balance in await db.query(
        "SELECT c.id, kind, holder, season, balance FROM casinos c"
        " CROSS JOIN accounts a ON a.casino = c.id AND holder <= 0"
    ):
        directory.casinos[casino].books.load(Account(AccountKind(kind), holder, season), balance)
    for casino, address, started, *rest in await db.query("SELECT * FROM claims"):
        directory.casinos[casino].addresses.load(address, Claims(bool(started), *rest))
    for casino, state in await db.query("SELECT casino, state FROM bans"):
        directory.casinos[casino].bans.load(msgspec.json.decode(state, type=Ban))
    for casino, *strike in await db.query("SELECT casino, season, player, why FROM strikes"):
        directory.casinos[casino].bans.strikes.add(Strike(*strike))
    [(directory.tables.last_id,)] = await db.query("SELECT coalesce(max(id), 0) FROM tables")
    after, columns = 0, schema.table_columns(len(schema.MIGRATIONS))
    while rows := await db.query(
        f"SELECT {columns} FROM tables WHERE id > ? AND NOT gone ORDER BY id LIMIT 500", after
    ):
        tables = [decode_table(*row) for row in rows]
        casinos = directory.casinos
        await _load(
            db, [(casinos[t.casino_id], player) for t in tables for player in t.player_ids()]
        )
        for table in tables:
            casino = casinos[table.casino_id]
            if any(player not in casino.players for player in table.player_ids()):
                raise LookupError(f"a player of table {table.id} is missing")
            lifecycle.restore(casino, table)
        after = tables[-1].id


async def load_memos(db: Database) -> dict[str, str]:
    return dict(await db.query("SELECT key, value FROM memos"))


async def find_player(db: Database, casino: Casino, identity: str) -> Player | None:
    """The player with this identity, or who was forgotten with it this season."""
    if player := casino.find_player(identity):
        return player
    await load_players(db, casino, [identity])
    return casino.find_player(identity)


async def load_players(db: Database, casino: Casino, identities: Sequence[str]) -> None:
    """Those with these identities, or who were forgotten with one this season."""
    rows = await db.query(
        "SELECT player FROM json_each(?) j CROSS JOIN identities i ON i.key = j.value"
        " AND casino = ?",
        *(json.dumps([*identities, *map(casino.hashed, identities)]), casino.id),
    )
    await _load(db, [(casino, player) for (player,) in rows])


async def load_numbered(db: Database, casino: Casino, players: Iterable[int]) -> None:
    await _load(db, [(casino, player) for player in players])


async def find_named(db: Database, casino: Casino, name: str, number: int | None) -> list[Player]:
    """The player of that number or, without one, those last known by that name."""
    numbers = [number or 0]
    if number is None:
        rows = await db.query(
            "SELECT id FROM players WHERE casino = ? AND folded_name = ? ORDER BY id DESC LIMIT ?",
            *(casino.id, name.casefold(), _NAMESAKES),
        )
        numbers = [player for (player,) in rows]
    await _load(db, [(casino, player) for player in numbers])
    players = (casino.players[player] for player in numbers if player in casino.players)
    return [player for player in players if player.identities]


async def casinos_of(db: Database, identity: str) -> list[int]:
    """The casinos that know an identity, the one last played in first."""
    rows = await db.query(
        "SELECT casino FROM identities WHERE key = ? ORDER BY seen DESC", identity
    )
    return [casino for (casino,) in rows]


async def _load(db: Database, wanted: Sequence[tuple[Casino, int]]) -> None:
    """Memory is ahead of the disk, so whoever is there already is left alone."""
    missing = [
        (casino.id, player, casino.season.id)
        for casino, player in wanted
        if player not in casino.players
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
    casinos = {casino.id: casino for casino, _ in wanted}
    for number, state, accounts in rows:
        casino, player = casinos[number], decode_player(state)
        if player.id not in casino.players:
            casino.players.load(player)
            for kind, season, balance in json.loads(accounts):
                casino.books.load(Account(AccountKind(kind), player.id, season), balance)
