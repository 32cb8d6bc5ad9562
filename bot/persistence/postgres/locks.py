"""The advisory locks of a process, and the row in `leases` that holds its epoch.

Locks end with their session, so they say who is alive. The row says who may commit: every commit
updates its writer's row, and a takeover deletes the rows of those whom it replaces. It therefore
waits for a commit that is in flight, and any later one finds no row and writes nothing.
"""

from typing import Any, NamedTuple

import psycopg

from bot.api.keys import platform_of
from bot.api.ownership import Ownership, Shards
from bot.persistence.errors import InUse

Session = psycopg.AsyncConnection[Any]

IN_USE = "the database is in use by another Holecard process"
_DATABASE = "the whole database"
"""Every run shares this lock. A process that owns everything, such as a tool, holds it alone."""
_KEY = "hashtextextended('holecard: ' || name, 0)"
_TAKE_TURN = "SELECT pg_advisory_xact_lock(hashtextextended('holecard: a turn', 0))"
"""One process at a time tries its locks, or two could each get some and both give up."""
_ON_EACH = "SELECT coalesce(bool_and({}(" + _KEY + ")), true) FROM unnest(%s::text[]) AS name"


class Locks(NamedTuple):
    names: list[str]
    shard_count: int | None
    """None if it owns no shard."""

    @classmethod
    def of(cls, ownership: Ownership) -> "Locks":
        """One lock for each shard, and one for each outlet that has no shards.

        >>> Locks.of(Ownership(frozenset(["discord", "irc:home"]), Shards((2, 3), 4)))
        Locks(names=['discord shard 2 of 4', 'discord shard 3 of 4', 'irc:home'], shard_count=4)
        """
        if ownership.outlets is None:
            return cls([_DATABASE], None)
        shards, names, count = ownership.shards or Shards((0,), 1), [], None
        for outlet in sorted(ownership.outlets):
            if platform_of(outlet).has_shards:
                names += [f"{outlet} shard {each} of {shards.total}" for each in shards.ids]
                count = shards.total
            else:
                names.append(outlet)
        return cls(names, count)

    def overlap(self, other: "Locks") -> bool:
        """Whether a casino could belong to both. Shards of different counts always may."""
        counts = {self.shard_count, other.shard_count}
        return (
            _DATABASE in (*self.names, *other.names)
            or not set(self.names).isdisjoint(other.names)
            or (len(counts) == 2 and None not in counts)
        )

    async def rivals(self, session: Session) -> dict[int, "Locks"]:
        """The overlapping leases by epoch: of leaders, and of those that ended with no goodbye."""
        found = await session.execute("SELECT epoch, locks, shard_count FROM leases")
        leases = {epoch: Locks(names, count) for epoch, names, count in await found.fetchall()}
        return {epoch: locks for epoch, locks in leases.items() if self.overlap(locks)}

    async def are_free(self, session: Session) -> bool:
        """Whether `take` would succeed now. It changes nothing and keeps nothing."""
        async with session.transaction():
            await session.execute(_TAKE_TURN)
            return await self._reserve(session, await self.rivals(session))

    async def take(self, session: Session) -> int:
        """Take all of the locks or none, and return the new epoch. Raises InUse."""
        async with session.transaction():
            await session.execute(_TAKE_TURN)
            rivals = await self.rivals(session)
            if not await self._reserve(session, rivals):
                raise InUse(IN_USE)
            await self._keep(session)
            await session.execute("DELETE FROM leases WHERE epoch = ANY(%s)", [list(rivals)])
            insert = "INSERT INTO leases (locks, shard_count) VALUES (%s, %s) RETURNING epoch"
            return int(await _value(session, insert, self.names, self.shard_count))

    async def take_back(self, session: Session, epoch: int) -> bool:
        """Take the locks in a new session. False if another process has had them meanwhile.

        Raises InUse while the server has not yet ended the old session.
        """
        async with session.transaction():
            await session.execute(_TAKE_TURN)
            if not await _value(session, "SELECT count(*) FROM leases WHERE epoch = %s", epoch):
                return False
            if not await self._reserve(session, {}):
                raise InUse(IN_USE)
            await self._keep(session)
            return True

    async def _reserve(self, session: Session, rivals: dict[int, "Locks"]) -> bool:
        """Try these locks and the rivals' until the transaction ends, which frees them all."""
        names = self.names + [name for rival in rivals.values() for name in rival.names]
        alone = await _on_each(session, "pg_try_advisory_xact_lock", names)
        return alone and await _on_each(session, "pg_try_advisory_xact_lock_shared", [_DATABASE])

    async def _keep(self, session: Session) -> None:
        """Hold what has been reserved for as long as the session lasts."""
        await _on_each(session, "pg_try_advisory_lock", self.names)
        await _on_each(session, "pg_try_advisory_lock_shared", [_DATABASE])


def lock_out_runs(connection: psycopg.Connection[Any]) -> None:
    """Have the database alone until the connection closes. Raises InUse.

    A leader that is frozen now cannot come back afterwards, as its memory would be out of date.
    """
    with connection.transaction():
        connection.execute(_TAKE_TURN)
        taken = connection.execute(_ON_EACH.format("pg_try_advisory_lock"), [[_DATABASE]])
        if taken.fetchall() != [(True,)]:
            raise InUse(IN_USE)
        if connection.execute("SELECT 1 WHERE to_regclass('leases') IS NOT NULL").fetchall():
            connection.execute("DELETE FROM leases")


async def _on_each(session: Session, function: str, names: list[str]) -> bool:
    return bool(await _value(session, _ON_EACH.format(function), names))


async def _value(session: Session, sql: str, *values: object) -> Any:
    [(value,)] = await (await session.execute(sql, values)).fetchall()
    return value
