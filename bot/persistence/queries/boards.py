"""Leaderboards. A caller describes the board that it wants, and `BoardQueries` reads it."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from bot.casino.stored.bans import LASTING
from bot.casino.stored.history import PastSeason, Ranking
from bot.persistence.database import Database
from bot.persistence.queries.seasons import score_rows
from bot.persistence.queries.tournaments import league_rows
from bot.persistence.schema import not_struck


@dataclass(frozen=True)
class SeasonBoard:
    """Scores as they stood when each player last cashed out or, if `live`, as they stand now."""

    casino: int
    season: int
    ranking: Ranking
    live: bool = False


@dataclass(frozen=True)
class LeagueBoard:
    """The league points that players have won in one season."""

    casino: int
    season: int


@dataclass(frozen=True)
class ChallengeBoard:
    """The fewest rounds in which each player has completed the challenge."""

    casino: int
    ranking: Ranking


@dataclass(frozen=True)
class CashBoard:
    casino: int
    ranking: Ranking


@dataclass(frozen=True)
class SkillBoard:
    """What players' mistakes have cost them. `SkillQueries.board` works the losses out."""

    casino: int
    losses: tuple[tuple[int, int], ...]
    """Pairs of a player and their loss."""


@dataclass(frozen=True)
class Everyone:
    """All the players who may be on a board, each with the value 0."""

    casino: int
    season: int
    ranking: Ranking


@dataclass(frozen=True)
class Among:
    """Another board, with only these players on it."""

    board: "Board"
    players: frozenset[int]

    @property
    def casino(self) -> int:
        return self.board.casino


Board = SeasonBoard | LeagueBoard | ChallengeBoard | CashBoard | SkillBoard | Everyone | Among


def past_board(casino: int, past: PastSeason) -> Board:
    """Describe the final scores of a finished season."""
    return SeasonBoard(casino, past.season.id, past.ranking)


def champions_board(casino: int, past: PastSeason) -> Board:
    """Describe the board that named a finished season's winners."""
    return LeagueBoard(casino, past.season.id) if past.by_league else past_board(casino, past)


class Ranked(NamedTuple):
    """One row of a board."""

    rank: int
    player: int
    name: str
    guest: bool
    value: int


class BoardQueries:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def top(self, board: Board, count: int) -> list[Ranked]:
        """List the first rows. Tied players share a rank, and always stand in the same order."""
        order = "value" if _lowest_first(board) else "value DESC"
        rows = _rows(board)
        found = await self._db.query(
            f"SELECT rank() OVER (ORDER BY {order}), player, name, guest, value"
            f" FROM ({rows} ORDER BY {order}, player LIMIT ?)"
            f" CROSS JOIN players ON casino = ? AND id = player ORDER BY {order}, player",
            *(count, board.casino),
        )
        return [Ranked(*row) for row in found]

    async def rank_of(self, board: Board, player: int) -> tuple[int, int] | None:
        """Return a player's rank and value, or None if they are not on the board."""
        ahead = "<" if _lowest_first(board) else ">"
        rows = _rows(board)
        found = await self._db.query(
            f"SELECT 1 + (SELECT count(*) FROM ({rows}) WHERE value {ahead} own.value), value"
            f" FROM ({rows}) own WHERE player = ?",
            player,
        )
        return (found[0][0], found[0][1]) if found else None

    async def gap(self, board: Board, player: int) -> int | None:
        """Say how far a player is behind the next rank. None if they lead, or are not ranked."""
        nearest, ahead = ("max", "<") if _lowest_first(board) else ("min", ">")
        rows = _rows(board)
        found = await self._db.query(
            f"SELECT abs(value - (SELECT {nearest}(value) FROM ({rows})"
            f" WHERE value {ahead} own.value)) FROM ({rows}) own WHERE player = ?",
            player,
        )
        return found[0][0] if found else None

    async def rows_above(self, board: Board, player: int) -> int | None:
        """Count the rows that `top` lists before a player, including those tied with them."""
        ahead = "<" if _lowest_first(board) else ">"
        rows = _rows(board)
        found = await self._db.query(
            f"SELECT (SELECT count(*) FROM ({rows}) WHERE value {ahead}= own.value"
            f" AND (value != own.value OR player < own.player))"
            f" FROM ({rows}) own WHERE player = ?",
            player,
        )
        return found[0][0] if found else None

    async def players(self, board: Board) -> list[int]:
        """List everyone who is on a board, in no order."""
        return [
            player for (player,) in await self._db.query(f"SELECT player FROM ({_rows(board)})")
        ]


def _lowest_first(board: Board) -> bool:
    if isinstance(board, Among):
        return _lowest_first(board.board)
    return isinstance(board, ChallengeBoard | SkillBoard)


def _rows(board: Board) -> str:
    """Write a board as a SELECT of `player` and `value`. Only numbers are ever put into the SQL."""
    match board:
        case SeasonBoard(casino, season, ranking, live):
            return score_rows(casino, season, ranking, live=live)
        case LeagueBoard(casino, season):
            return league_rows(casino, season)
        case ChallengeBoard(casino, ranking):
            return (
                f"SELECT id AS player, best_run AS value FROM players WHERE casino = {casino:d}"
                f" AND best_run IS NOT NULL AND guest <= {ranking.guests:d}"
                f" AND {not_struck(casino, LASTING, 'id')}"
            )
        case CashBoard(casino, ranking):
            guest = "(SELECT guest FROM players p WHERE p.casino = a.casino AND id = holder)"
            return (
                "SELECT holder AS player, balance AS value FROM accounts a"
                f" WHERE casino = {casino:d} AND kind = 'cash' AND balance > 0"
                f"{'' if ranking.guests else f' AND NOT {guest}'}"
                f" AND {not_struck(casino, LASTING, 'holder')}"
            )
        case SkillBoard(_, losses):
            return (
                "SELECT json_extract(j.value, '$[0]') AS player,"
                f" json_extract(j.value, '$[1]') AS value FROM json_each('{json.dumps(losses)}') j"
            )
        case Everyone(casino, season, ranking):
            return (
                f"SELECT id AS player, 0 AS value FROM players WHERE casino = {casino:d}"
                f" AND guest <= {ranking.guests:d} AND {not_struck(casino, season, 'id')}"
            )
        case Among(whole, players):
            ids = ", ".join(f"{player:d}" for player in players)
            return f"SELECT * FROM ({_rows(whole)}) WHERE player IN ({ids})"
