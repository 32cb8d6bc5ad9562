"""`Store`: the one way in which the running game reads and writes what is kept on disk."""

import contextlib
from collections.abc import AsyncIterator
from pathlib import Path

from bot.api.address import Address
from bot.api.ownership import Ownership
from bot.casino.journal import Changes
from bot.persistence.audit import Auditor
from bot.persistence.database import Batch, Database
from bot.persistence.errors import require_driver
from bot.persistence.maintenance import Maintenance
from bot.persistence.peers import Peers
from bot.persistence.queries.boards import BoardQueries
from bot.persistence.queries.casinos import CasinoQueries
from bot.persistence.queries.history import HistoryQueries
from bot.persistence.queries.players import PlayerQueries
from bot.persistence.queries.prizes import PrizeQueries
from bot.persistence.queries.puzzles import PuzzleQueries
from bot.persistence.queries.realms import RealmQueries
from bot.persistence.queries.seasons import SeasonQueries
from bot.persistence.queries.shop import ShopQueries
from bot.persistence.queries.tournaments import TournamentQueries
from bot.persistence.sqlite_database import SqliteDatabase

__all__ = ["Batch", "Store"]


class Store:
    """An open database. Queries are grouped by subject, and see only what has been committed."""

    def __init__(self, db: Database, peers: Peers | None = None) -> None:
        self._db = db
        self.address, self.lease, self.peers = db.address, db.lease, peers
        self.players = PlayerQueries(db)
        self.casinos = CasinoQueries(db)
        self.realms = RealmQueries(db)
        self.boards = BoardQueries(db)
        self.history = HistoryQueries(db)
        self.seasons = SeasonQueries(db)
        self.tournaments = TournamentQueries(db)
        self.prizes = PrizeQueries(db)
        self.puzzles = PuzzleQueries(db)
        self.shop = ShopQueries(db)
        self.auditor = Auditor(db.address)
        self.maintenance = Maintenance(db)

    @classmethod
    async def open(
        cls, address: Address, ownership: Ownership | None = None, *, for_play: bool = False
    ) -> "Store":
        """Lock and check the database, making or upgrading it if need be. Raises StartError.

        On PostgreSQL only what `ownership` covers is locked. A file is always locked whole.
        With `for_play`, a large file is checked in the background.
        """
        if isinstance(address, Path):
            return cls(await SqliteDatabase.open(address, for_play=for_play))
        require_driver()
        from bot.persistence.postgres.database import PostgresDatabase
        from bot.persistence.postgres.peers import PostgresPeers

        database = await PostgresDatabase.open(address, ownership or Ownership())
        return cls(database, PostgresPeers(address, database.lease))

    @classmethod
    @contextlib.asynccontextmanager
    async def in_one_transaction(cls, address: Address) -> AsyncIterator["Store"]:
        """Open a store whose commits take effect together, if the block ends without an error.

        This is for a change that is too large to hold in memory. Queries see the batches so far.
        """
        store = await cls.open(address)
        try:
            async with store._db.one_transaction():
                yield store
        finally:
            await store.close()

    async def close(self) -> None:
        self.auditor.close()
        if self.peers:
            await self.peers.close()
        await self._db.close()

    def batch(self, changes: Changes) -> Batch:
        """Copy `changes` for `commit`, so that play can go on while they are being written."""
        return self._db.batch(changes)

    async def commit(self, batch: Batch) -> None:
        """Write a batch, all or nothing. After a CommitError it is safe to write it again."""
        await self._db.commit(batch)
