"""Leaderboards. A caller describes the board that it wants, and `BoardQueries` reads it."""

from typing import ClassVar, NamedTuple

import msgspec

from bot.casino.stored.bans import LASTING
from bot.casino.stored.history import PastSeason, Ranking
from bot.persistence.database import Queries
from bot.persistence.schema import not_struck


class Board(msgspec.Struct, frozen=True):
    casino: int
    lowest_first: ClassVar[bool] = False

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
            f"{'' if self.ranking.guests else f' AND NOT {guest}'}"
            f" AND {not_struck(self.casino, LASTING, 'holder')}"
        )


class Ranked(NamedTuple):
    """One row of a board."""

    rank: int
    player: int
    name: str
    guest: bool
    value: int


class BoardQueries(Queries):
    async def top(self, board: Board, count: int) -> list[Ranked]:
        """List the first rows. Tied players share a rank, and always stand in the same order."""
        order = "value" if board.lowest_first else "value DESC"
        found = await self._db.query(
            f"SELECT rank() OVER (ORDER BY {order}), player, name, guest, value"
            f" FROM ({board.rows()} ORDER BY {order}, player LIMIT ?)"
            f" CROSS JOIN players ON casino = ? AND id = player ORDER BY {order}, player",
            *(count, board.casino),
        )
        return [Ranked(*row) for row in found]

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
        listed_before = "sum(value != own.value OR player < own.player)"
        found = await self._sum_up_leaders(board, player, listed_before, with_ties=True)
        return found[0] if found else None

    async def _sum_up_leaders(
        self, board: Board, player: int, aggregate: str, *, with_ties: bool = False
    ) -> tuple[int, int] | None:
        """Return an aggregate of the rows that lead the player's row `own`, and `own`'s value."""
        ahead = ("<" if board.lowest_first else ">") + ("=" if with_ties else "")
        found = await self._db.query(
            f"SELECT (SELECT {aggregate} FROM ({board.rows()}) WHERE value {ahead} own.value),"
            f" value FROM ({board.rows()}) own WHERE player = ?",
            player,
        )
        return found[0] if found else None


# OLD
LEAGUE_BEST = 5


class LeagueBoard(Board, frozen=True):
    """The league points that players have won in their best tournaments of one season."""

    season: int

    def rows(self) -> str:
        # Two records that were merged may both have entered one tournament. The better one counts.
        return f"""SELECT player, sum(points) AS value FROM (
            SELECT player, max(points) AS points,
                row_number() OVER (PARTITION BY player ORDER BY max(points) DESC) AS best
            FROM placings WHERE casino = {self.casino:d} AND season = {self.season:d} AND points > 0
                AND {not_struck(self.casino, self.season)} GROUP BY player, tournament
        ) WHERE best <= {LEAGUE_BEST:d} GROUP BY player"""


class SeasonBoard(Board, frozen=True):
    """Scores as they stood when each player last cashed out or, if `live`, as they stand now."""

    season: int
    ranking: Ranking
    live: bool = False
    among: frozenset[int] | None = None
    """If this is given, only these players are on the board."""

    def rows(self) -> str:
        column = "" if self.live else "listed_"
        # A rank is found by counting the rows ahead, in an index of the players who have played a
        # round. Every further condition roughly doubles that work, so none is added needlessly.
        ranked = [f"{column}rounds >= {least:d}" for least in sorted({1, self.ranking.min_rounds})]
        ranked += [] if self.ranking.guests else ["NOT guest"]
        ranked += [not_struck(self.casino, self.season)]
        if self.among is not None:
            ranked += [f"player IN ({', '.join(f'{player:d}' for player in self.among)})"]
        return (
            f"SELECT player, {column}score AS value FROM standings WHERE casino = {self.casino:d}"
            f" AND season = {self.season:d} AND {' AND '.join(ranked)}"
        )


class Everyone(Board, frozen=True):
    """All the players who may be on a season's boards, each with the value 0."""

    season: int
    ranking: Ranking

    def rows(self) -> str:
        allowed = not_struck(self.casino, self.season, "id")
        return (
            f"SELECT id AS player, 0 AS value FROM players WHERE casino = {self.casino:d}"
            f" AND guest <= {self.ranking.guests:d} AND {allowed}"
        )


def past_board(casino: int, past: PastSeason) -> Board:
    """Describe the final scores of a finished season."""
    return SeasonBoard(casino, past.season.id, past.ranking)


def champions_board(casino: int, past: PastSeason) -> Board:
    """Describe the board that named a finished season's winners."""
    return LeagueBoard(casino, past.season.id) if past.by_league else past_board(casino, past)


def Among(board: Board, players: frozenset[int]) -> Board:
    return msgspec.structs.replace(board, among=players)
