"""Bringing every casino into memory at a start, with its tables and the players at them."""

from typing import NamedTuple

import msgspec

from bot.casino.features import load_table
from bot.casino.state.directory import Directory
from bot.casino.stored.accounts import Account, AccountKind
from bot.casino.stored.casino import Ban, SavedCasino, Strike
from bot.casino.stored.players import Claims
from bot.persistence import schema
from bot.persistence.database import Queries
from bot.persistence.queries.players import PlayerQueries
from bot.persistence.records import decode_casino, decode_table


class StoredCasino(NamedTuple):
    id: int
    has_records: bool


class CasinoQueries(Queries):
    async def load(self, directory: Directory) -> None:
        """Fill an empty directory. Raises StartError if a stored record cannot be read."""
        with self._db.reporting_damage():
            await self._load_casinos(directory)
            await self._load_tables(directory)

    async def by_realm(self) -> dict[str, StoredCasino]:
        """Say which casino each realm belongs to, without loading any of them."""
        with self._db.reporting_damage():
            stored = await self._stored()
        return {
            realm: StoredCasino(casino.id, casino.used or has_entries)
            for casino, has_entries in stored
            for realm in casino.realms
        }

    async def memos(self) -> dict[str, str]:
        return dict(await self._db.query("SELECT key, value FROM memos"))

    async def _stored(self) -> list[tuple[SavedCasino, bool]]:
        """List every casino, and whether its books have any entry."""
        sql = "SELECT state, EXISTS (SELECT 1 FROM accounts WHERE casino = c.id) FROM casinos c"
        return [(decode_casino(state), bool(used)) for state, used in await self._db.query(sql)]

    async def _load_casinos(self, directory: Directory) -> None:
        casinos, query = directory.casinos, self._db.query
        for saved, has_entries in await self._stored():
            directory.add_casino(saved).books.has_entries = has_entries
        for casino, kind, holder, season, balance in await query(
            "SELECT c.id, kind, holder, season, balance FROM casinos c"
            " CROSS JOIN accounts a ON a.casino = c.id AND holder <= 0"
        ):
            casinos[casino].books.load(Account(AccountKind(kind), holder, season), balance)
        for casino, address, started, *rest in await query("SELECT * FROM claims"):
            casinos[casino].claims[address] = Claims(bool(started), *rest)
        for casino, state in await query("SELECT casino, state FROM bans"):
            casinos[casino].bans.load(msgspec.json.decode(state, type=Ban))
        for casino, *strike in await query("SELECT casino, season, player, why FROM strikes"):
            casinos[casino].bans.strikes.add(Strike(*strike))
        for casino, due in await query(
            "SELECT casino, min(due) FROM belongings WHERE due IS NOT NULL GROUP BY casino"
        ):
            casinos[casino].belongings_due = due

    async def _load_tables(self, directory: Directory) -> None:
        [last_id] = await self._db.column("SELECT max(id) FROM tables")
        directory.tables.last_id = last_id or 0
        casinos, columns = directory.casinos, schema.table_columns(len(schema.MIGRATIONS))
        page = f"SELECT {columns} FROM tables WHERE id > ? AND NOT gone ORDER BY id LIMIT 500"
        after = 0
        while tables := [decode_table(*row) for row in await self._db.query(page, after)]:
            wanted = [(casinos[t.casino_id], player) for t in tables for player in t.player_ids()]
            await PlayerQueries(self._db).load_across_casinos(wanted)
            for table in tables:
                casino = casinos[table.casino_id]
                if any(player not in casino.players for player in table.player_ids()):
                    raise LookupError(f"a player of table {table.id} is missing")
                load_table(casino, table)
            after = tables[-1].id
