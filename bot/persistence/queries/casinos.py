"""Reading casinos from disk, each with its tables and the players at them."""

import json
from collections.abc import Awaitable, Callable, Collection
from typing import Any, NamedTuple

import msgspec

from bot.casino.features import load_table
from bot.casino.state.casino import Casino
from bot.casino.state.directory import Directory
from bot.casino.stored.accounts import Account, AccountKind
from bot.casino.stored.casino import Ban, Strike
from bot.casino.stored.memos import Memo
from bot.casino.stored.players import Claims
from bot.casino.stored.realms import Rest
from bot.casino.stored.table import SavedTable
from bot.persistence.database import Queries
from bot.persistence.dialects import INTEGER, listed
from bot.persistence.queries.players import PlayerQueries
from bot.persistence.queries.realms import RealmQueries
from bot.persistence.records import decode_casino, decode_table
from bot.persistence.schema import MIGRATIONS, table_columns


class ReadCasino(NamedTuple):
    """A casino that has been read, and that nothing can reach until it has entered a directory."""

    casino: Casino
    tables: list[SavedTable]
    rest: Rest
    memos: list[Memo]

    def enter(self, directory: Directory) -> Casino:
        directory.enter(self.casino)
        directory.memos.load(self.memos)
        for table in self.tables:
            load_table(self.casino, table)
        return self.casino


class CasinoQueries(Queries):
    def continue_ids(self, directory: Directory) -> None:
        """Have a directory number its new casinos and tables so that no stored one has that id."""
        directory.casino_ids, directory.tables.ids = self._db.casino_ids, self._db.table_ids

    async def load_realm(self, directory: Directory, realm: str) -> None:
        """Put one realm's casino, if it has one, into an empty directory. This is for tools."""
        self.continue_ids(directory)
        if number := await RealmQueries(self._db).casino_of(realm):
            for each in await self.read(directory, [number]):
                each.enter(directory)

    async def read(
        self,
        directory: Directory,
        numbers: Collection[int],
        prepare: Callable[[Casino], Awaitable[None]] | None = None,
    ) -> list[ReadCasino]:
        """Read casinos, except those that the directory may not hold. Raises StartError.

        Enter them before any `await`, as only that keeps their tables' players in memory.
        Whatever else must be read for each can be done in `prepare`.
        """
        with self._db.reporting_damage():
            found = await self._read_casinos(directory, numbers)
            if found:
                await self._read_records({number: each.casino for number, each in found.items()})
                for each in found.values():
                    if prepare:
                        await prepare(each.casino)
                await self._read_memos(found)
                await self._read_tables(found)
        return list(found.values())

    async def with_table(self, table: int) -> int | None:
        """The id of the casino that has a table, unless the table is gone."""
        sql = f"SELECT casino FROM casino_tables WHERE table_id IN ({self._numbers})"
        return next(iter(await self._db.column(sql, json.dumps([min(table, 2**62)]))), None)

    async def memos(self) -> dict[str, str]:
        """The texts of the memos that belong to no realm, by key."""
        return dict(await self._db.query("SELECT key, value FROM memos WHERE realm = ''"))

    async def memo(self, key: str) -> str | None:
        return next(iter(await self._db.column("SELECT value FROM memos WHERE key = ?", key)), None)

    @property
    def _numbers(self) -> str:
        return listed(self._db.dialect, INTEGER)

    async def _rows(self, select: str, casinos: Collection[int], rest: str = "") -> list[Any]:
        """Run a SELECT for the rows of some casinos."""
        sql = f"{select} WHERE casino IN ({self._numbers}) {rest}"
        return await self._db.query(sql, json.dumps(list(casinos)))

    async def _read_casinos(
        self, directory: Directory, numbers: Collection[int]
    ) -> dict[int, ReadCasino]:
        found = {}
        for state, has_entries, belongings_due, *rest in await self._rows(
            """SELECT c.state, EXISTS (SELECT 1 FROM accounts a WHERE a.casino = c.id),
                (SELECT min(b.due) FROM belongings b WHERE b.casino = c.id AND b.due IS NOT NULL),
                due, settings, retries FROM realms r JOIN casinos c ON c.id = r.casino""",
            numbers,
        ):
            saved = decode_casino(state)
            if all(map(directory.ownership.covers, saved.realms)):
                casino = Casino(directory.runtime, directory.tables, saved)
                casino.books.has_entries, casino.belongings_due = bool(has_entries), belongings_due
                found[saved.id] = ReadCasino(casino, [], Rest(*rest), [])
        return found

    async def _read_records(self, casinos: dict[int, Casino]) -> None:
        for casino, kind, holder, season, balance in await self._rows(
            "SELECT casino, kind, holder, season, balance FROM accounts", casinos, "AND holder <= 0"
        ):
            casinos[casino].books.load(Account(AccountKind(kind), holder, season), balance)
        for casino, address, started, *rest in await self._rows(
            "SELECT casino, address, started, last_daily, ranked_season FROM claims", casinos
        ):
            casinos[casino].claims[address] = Claims(bool(started), *rest)
        for casino, state in await self._rows("SELECT casino, state FROM bans", casinos):
            casinos[casino].bans.load(msgspec.json.decode(state, type=Ban))
        for casino, *strike in await self._rows(
            "SELECT casino, season, player, why FROM strikes", casinos
        ):
            casinos[casino].bans.strikes.add(Strike(*strike))

    async def _read_memos(self, found: dict[int, ReadCasino]) -> None:
        for casino, *memo in await self._rows(
            "SELECT casino, key, value, m.realm FROM realms r CROSS JOIN memos m",
            found,
            "AND m.realm = r.realm",
        ):
            found[casino].memos.append(Memo(*memo))

    async def _read_tables(self, found: dict[int, ReadCasino]) -> None:
        columns = table_columns(len(MIGRATIONS), self._db.dialect)
        rows = await self._rows(
            f"SELECT {columns} FROM casino_tables c JOIN tables ON tables.id = c.table_id",
            found,
            "ORDER BY tables.id",
        )
        tables = [decode_table(*row) for row in rows]
        wanted = [(found[t.casino_id].casino, player) for t in tables for player in t.player_ids()]
        await PlayerQueries(self._db).load_across_casinos(wanted)
        for table in tables:
            players = found[table.casino_id].casino.players
            if any(player not in players for player in table.player_ids()):
                raise LookupError(f"a player of table {table.id} is missing")
            found[table.casino_id].tables.append(table)
