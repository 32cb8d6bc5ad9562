"""Bringing every casino into memory at a start, with its tables and the players at them."""

from typing import NamedTuple

import msgspec

from bot.casino.features import load_table
from bot.casino.state.directory import Directory
from bot.casino.stored.accounts import Account, AccountKind
from bot.casino.stored.bans import Ban, Strike
from bot.casino.stored.players import Claims
from bot.persistence import schema
from bot.persistence.database import Database
from bot.persistence.queries.players import PlayerQueries
from bot.persistence.records import decode_casino, decode_table

_CASINOS = "SELECT state, EXISTS (SELECT 1 FROM accounts WHERE casino = c.id) FROM casinos c"


class StoredCasino(NamedTuple):
    id: int
    has_records: bool


class CasinoQueries:
    def __init__(self, db: Database, players: PlayerQueries) -> None:
        self._db, self._players = db, players

    async def load(self, directory: Directory) -> None:
        """Fill an empty directory. Raises StartError if a stored record cannot be read."""
        with self._db.reporting_damage():
            await self._load_casinos(directory)
            await self._load_tables(directory)

    async def by_realm(self) -> dict[str, StoredCasino]:
        """Say which casino each realm belongs to, without loading any of them."""
        with self._db.reporting_damage():
            rows = [
                (decode_casino(state), entries) for state, entries in await self._db.query(_CASINOS)
            ]
        return {
            realm: StoredCasino(casino.id, casino.used or bool(has_entries))
            for casino, has_entries in rows
            for realm in casino.realms
        }

    async def memos(self) -> dict[str, str]:
        return dict(await self._db.query("SELECT key, value FROM memos"))

    async def _load_casinos(self, directory: Directory) -> None:
        for state, has_entries in await self._db.query(_CASINOS):
            directory.add_casino(decode_casino(state)).books.has_entries = bool(has_entries)
        for casino, kind, holder, season, balance in await self._db.query(
            "SELECT c.id, kind, holder, season, balance FROM casinos c"
            " CROSS JOIN accounts a ON a.casino = c.id AND holder <= 0"
        ):
            directory.casinos[casino].books.load(
                Account(AccountKind(kind), holder, season), balance
            )
        for casino, address, started, *rest in await self._db.query("SELECT * FROM claims"):
            directory.casinos[casino].addresses.load(address, Claims(bool(started), *rest))
        for casino, state in await self._db.query("SELECT casino, state FROM bans"):
            directory.casinos[casino].bans.load(msgspec.json.decode(state, type=Ban))
        for casino, *strike in await self._db.query(
            "SELECT casino, season, player, why FROM strikes"
        ):
            directory.casinos[casino].bans.strikes.add(Strike(*strike))

    async def _load_tables(self, directory: Directory) -> None:
        [(directory.tables.last_id,)] = await self._db.query(
            "SELECT coalesce(max(id), 0) FROM tables"
        )
        after, columns = 0, schema.table_columns(len(schema.MIGRATIONS))
        while rows := await self._db.query(
            f"SELECT {columns} FROM tables WHERE id > ? AND NOT gone ORDER BY id LIMIT 500", after
        ):
            tables = [decode_table(*row) for row in rows]
            casinos = directory.casinos
            await self._players.load_across_casinos(
                [(casinos[t.casino_id], player) for t in tables for player in t.player_ids()]
            )
            for table in tables:
                casino = casinos[table.casino_id]
                if any(player not in casino.players for player in table.player_ids()):
                    raise LookupError(f"a player of table {table.id} is missing")
                load_table(casino, table)
            after = tables[-1].id
