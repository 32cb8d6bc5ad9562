"""`Database`: what a `Store` needs of SQLite or PostgreSQL."""

from abc import ABC, abstractmethod
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from typing import Any, NamedTuple

from bot.api.address import Address
from bot.api.lease import Lease
from bot.casino.journal import Changes
from bot.casino.state.ids import Ids
from bot.persistence.dialects import Dialect


class Batch(NamedTuple):
    """The changes of one commit, ready to be written."""

    number: int
    rows: list[str | None]
    erasure: bool
    """True if a player was forgotten, whose name must then leave the files too."""


class Database(ABC):
    address: Address
    lease: Lease
    dialect: Dialect
    casino_ids: Ids
    table_ids: Ids

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def query(self, sql: str, *values: object) -> list[Any]:
        """Read what has been committed. Raises Unreachable while a server is away.

        Each `?` stands for a value, and True and False are sent as 1 and 0.
        """

    async def column(self, sql: str, *values: object) -> list[Any]:
        """Run a `query` that selects one column, and list its values."""
        return [value for (value,) in await self.query(sql, *values)]

    @abstractmethod
    def reporting_damage(self) -> AbstractContextManager[None]:
        """Turn a stored record that the block cannot read into a StartError."""

    @abstractmethod
    def one_transaction(self) -> AbstractAsyncContextManager[None]:
        """Commit the block's batches together. After an error, `close` rolls them back."""

    @abstractmethod
    def batch(self, changes: Changes) -> Batch:
        """Copy `changes`, and give the copy the next number."""

    @abstractmethod
    async def commit(self, batch: Batch) -> None:
        """Write a batch, unless it has been written already. Raises CommitError."""


class Queries:
    """The base of each group of queries in a `Store`."""

    def __init__(self, db: Database) -> None:
        self._db = db
