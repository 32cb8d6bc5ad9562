from collections.abc import Iterable

from bot.casino.stored.history import PastSeason
from bot.persistence.database import Database
from bot.persistence.queries import boards as new
from bot.persistence.queries.seasons import SeasonQueries

Board = new.Board
Place = new.Ranked
season_board, league_board, challenge_board = new.SeasonBoard, new.LeagueBoard, new.ChallengeBoard
cash_board, everyone = new.CashBoard, new.Everyone
past_board, champions_board = new.past_board, new.champions_board


def among(board: Board, players: Iterable[int]) -> Board:
    return new.Among(board, frozenset(players))


async def leaders(db: Database, board: Board, count: int) -> list[Place]:
    return await new.BoardQueries(db).top(board, count)


async def place_of(db: Database, board: Board, player: int) -> tuple[int, int] | None:
    return await new.BoardQueries(db).rank_of(board, player)


async def gap(db: Database, board: Board, player: int) -> int | None:
    return await new.BoardQueries(db).gap(board, player)


async def rows_above(db: Database, board: Board, player: int) -> int | None:
    return await new.BoardQueries(db).rows_above(board, player)


async def past_seasons(
    db: Database, casino: int, *, season: int | None = None, number: int | None = None
) -> list[PastSeason]:
    return await SeasonQueries(db)._finished(casino, season, number)
