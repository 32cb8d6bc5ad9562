"""Finding casinos without loading them: by a realm, or by what they are waiting for."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.api.keys import platform_of
from bot.api.ownership import Ownership, Shards
from bot.casino.stored.realms import IN_USE
from bot.persistence.database import Queries
from bot.persistence.dialects import INTEGER, listed
from bot.persistence.records import decode_casino


class StoredCasino(NamedTuple):
    id: int
    has_records: bool


class Among(NamedTuple):
    """The casinos that a search is limited to: one's own, on some outlets, with exceptions."""

    ownership: Ownership
    outlets: Collection[str]
    except_for: Collection[int]


class RealmQueries(Queries):
    async def casino_of(self, realm: str) -> int | None:
        found = await self._db.column("SELECT casino FROM realms WHERE realm = ?", realm)
        return found[0] if found else None

    async def in_use(self, ownership: Ownership) -> list[int]:
        """One's own casinos that were in memory when their last process ended."""
        rows = await self._db.query(f"SELECT realm, casino FROM realms WHERE due = {IN_USE}")
        return sorted({casino for realm, casino in rows if ownership.covers(realm)})

    async def shared(self) -> list[list[str]]:
        """The realms of each casino that has several."""
        groups: dict[int, list[str]] = {}
        sql = "SELECT casino, realm FROM realms WHERE shared = 1"
        for casino, realm in await self._db.query(sql):
            groups.setdefault(casino, []).append(realm)
        return list(groups.values())

    async def networks(self) -> dict[str, StoredCasino]:
        """The casino of each realm that is a whole outlet, as an IRC network is."""
        rows = await self._db.query(
            """SELECT realm, c.id, c.state, EXISTS (SELECT 1 FROM accounts a WHERE a.casino = c.id)
               FROM realms r CROSS JOIN casinos c WHERE realm = outlet AND c.id = r.casino"""
        )
        with self._db.reporting_damage():
            return {
                realm: StoredCasino(number, decode_casino(state).used or bool(has_entries))
                for realm, number, state, has_entries in rows
            }

    async def with_tables(self, outlet: str, shards: Shards) -> list[str]:
        """The realms on some shards of an outlet whose casinos have a table."""
        sql = f"""SELECT realm FROM realms r WHERE {_home(Ownership(shards=shards), outlet)}
            AND EXISTS (SELECT 1 FROM casino_tables t WHERE t.casino = r.casino)"""
        return await self._db.column(sql, outlet)

    async def due(self, among: Among, now: float, most: int) -> list[int]:
        """Casinos whose time has come. The latest come first, so that no backlog delays them."""
        sql = f"SELECT casino FROM realms WHERE due > {IN_USE} AND due <= ? AND AMONG"
        return await self._search(f"{sql} ORDER BY due DESC LIMIT {most:d}", among, now)

    async def next_due(self, among: Among, now: float) -> float | None:
        sql = "SELECT due FROM realms WHERE due > ? AND AMONG ORDER BY due LIMIT 1"
        return next(iter(await self._search(sql, among, now)), None)

    async def with_other_settings(self, among: Among, checksum: int, most: int) -> list[int]:
        """Casinos that were let go under other settings of the config file."""
        found = []
        for side in "<>":  # Unlike `!=`, each of these is answered from the index.
            sql = f"""SELECT casino FROM realms WHERE settings {side} ?
                AND coalesce(due, 1) != {IN_USE} AND AMONG ORDER BY settings LIMIT {most:d}"""
            found += await self._search(sql, among, checksum)
        return found[:most]

    async def _search(self, sql: str, among: Among, value: float) -> list[int]:
        """Run a query that has one parameter, and after it the word AMONG for that condition."""
        if not among.outlets:
            return []
        homes = " OR ".join(_home(among.ownership, outlet) for outlet in among.outlets)
        condition = f"({homes}) AND casino NOT IN ({listed(self._db.dialect, INTEGER)})"
        values = value, *among.outlets, json.dumps(list(among.except_for))
        return await self._db.column(sql.replace("AMONG", condition), *values)


def _home(ownership: Ownership, outlet: str) -> str:
    """The SQL for `Ownership.covers` on one outlet, whose name is its parameter."""
    if (shards := ownership.shards) is None or not platform_of(outlet).has_shards:
        return "outlet = ?"
    return f"outlet = ? AND shard_key % {shards.total:d} IN ({', '.join(map(str, shards.ids))})"
