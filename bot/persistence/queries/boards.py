"""Leaderboards. A caller describes the board that it wants, and `BoardQueries` reads it."""

from typing import ClassVar, NamedTuple

import msgspec

from bot.casino.stored.casino import LASTING
from bot.casino.stored.history import Ranking
from bot.persistence.database import Queries
from bot.persistence.queries.shop import title_of
from bot.persistence.schema import not_struck


class Board(msgspec.Struct, frozen=True):
    casino: int
    lowest_first: ClassVar[bool] = False
    has_winners: ClassVar[bool] = True
    """False for a board that is only for fun, whose first rows get no medals."""

    def rows(self) -> str:
        """Write a SELECT of `player` and `value`, for this package. Put only numbers into it."""
        raise NotImplementedError


class ChallengeBoard(Board, frozen=True):
    """The fewest rounds in which each player has completed the challenge."""

    ranking: Ranking
    lowest_first = True

    def rows(self) -> str:
        return (
            f"SELECT id AS player, best_run AS value FROM players WHERE casino = {self.casino:d}"
            f" AND best_run IS NOT NULL AND guest <= {self.ranking.guests:d}"
            f" AND {not_struck(self.casino, LASTING, 'id')}"
        )


class CashBoard(Board, frozen=True):
    ranking: Ranking

    def rows(self) -> str:
        guest = "(SELECT guest FROM players p WHERE p.casino = a.casino AND id = holder)"
        return (
            "SELECT holder AS player, balance AS value FROM accounts a"
            f" WHERE casino = {self.casino:d} AND kind = 'cash' AND balance > 0"
            f"{'' if self.ranking.guests else f' AND {guest} = 0'}"
            f" AND {not_struck(self.casino, LASTING, 'holder')}"
        )


class Ranked(NamedTuple):
    """One row of a board."""

    rank: int
    player: int
    name: str
    guest: bool
    value: int
    title: str


class BoardQueries(Queries):
    async def top(self, board: Board, count: int) -> list[Ranked]:
        """List the first rows. Tied players share a rank, and always stand in the same order."""
        order = "value" if board.lowest_first else "value DESC"
        found = await self._db.query(
            f"SELECT rank() OVER (ORDER BY {order}), player, name, guest, value,"
            f" {title_of('players')}"
            f" FROM ({board.rows()} ORDER BY {order}, player LIMIT ?) b"
            f" CROSS JOIN players WHERE casino = ? AND id = player ORDER BY {order}, player",
            *(count, board.casino),
        )
        return [Ranked(*row) for row in found]

    async def down_to(self, board: Board, rank: int) -> dict[int, int]:
        """Give the rank of every player who has this one or a better, however many are tied."""
        order = "value" if board.lowest_first else "value DESC"
        ranked = f"SELECT player, rank() OVER (ORDER BY {order}) AS place FROM ({board.rows()}) b"
        return dict(await self._db.query(f"SELECT * FROM ({ranked}) r WHERE place <= ?", rank))

    async def rank_of(self, board: Board, player: int) -> tuple[int, int] | None:
        """Return a player's rank and value, or None if they are not on the board."""
        return await self._sum_up_leaders(board, player, "1 + count(*)")

    async def gap(self, board: Board, player: int) -> int | None:
        """Say how far a player is behind the next rank. None if they lead, or are not ranked."""
        nearest = "max(value)" if board.lowest_first else "min(value)"
        found = await self._sum_up_leaders(board, player, f"abs(own.value - {nearest})")
        return found[0] if found else None

    async def rows_above(self, board: Board, player: int) -> int | None:
        """Count the rows that `top` lists before a player, including those tied with them."""
        listed_before = "count(CASE WHEN value != own.value OR player < own.player THEN 1 END)"
        found = await self._sum_up_leaders(board, player, listed_before, with_ties=True)
        return found[0] if found else None

    async def _sum_up_leaders(
        self, board: Board, player: int, aggregate: str, *, with_ties: bool = False
    ) -> tuple[int, int] | None:
        """Return an aggregate of the rows that lead the player's row `own`, and `own`'s value."""
        ahead = ("<" if board.lowest_first else ">") + ("=" if with_ties else "")
        found = await self._db.query(
            f"SELECT (SELECT {aggregate} FROM ({board.rows()}) b WHERE value {ahead} own.value),"
            f" value FROM ({board.rows()}) own WHERE player = ?",
            player,
        )
        return found[0] if found else None
