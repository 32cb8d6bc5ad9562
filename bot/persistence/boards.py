"""Leaderboards."""

from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from bot.casino.records import PastSeason, Ranking
from bot.persistence.database import Database


class Place(NamedTuple):
    rank: int
    player: int
    name: str
    guest: bool
    value: int


@dataclass(frozen=True)
class Board:
    casino: int
    rows: str
    """A SELECT of `player` and `value`. Only numbers are ever put into it."""
    lowest_first: bool = False


def season_board(casino: int, season: int, ranking: Ranking, *, live: bool = False) -> Board:
    column = "" if live else "listed_"
    # A rank is a count of the rows ahead. The index holds those with a round, and each further
    # condition costs about as much again as the count, so none is added that excludes nobody.
    ranked = [f"{column}rounds >= {least:d}" for least in sorted({1, ranking.min_rounds})]
    ranked += [] if ranking.guests else ["NOT guest"]
    return Board(
        casino,
        f"SELECT player, {column}score AS value FROM standings"
        f" WHERE casino = {casino:d} AND season = {season:d} AND {' AND '.join(ranked)}",
    )


def past_board(casino: int, past: PastSeason) -> Board:
    return season_board(casino, past.season.id, past.ranking)


def challenge_board(casino: int, ranking: Ranking) -> Board:
    return Board(
        casino,
        f"SELECT id AS player, best_run AS value FROM players WHERE casino = {casino:d}"
        f" AND best_run IS NOT NULL AND guest <= {ranking.guests:d}",
        lowest_first=True,
    )


def cash_board(casino: int, ranking: Ranking) -> Board:
    no_guests = " AND NOT (SELECT guest FROM players p WHERE p.casino = a.casino AND id = holder)"
    return Board(
        casino,
        f"SELECT holder AS player, balance AS value FROM accounts a WHERE casino = {casino:d}"
        f" AND kind = 'cash' AND balance > 0{'' if ranking.guests else no_guests}",
    )


async def leaders(db: Database, board: Board, count: int) -> list[Place]:
    """Ties share a rank."""
    order = "value" if board.lowest_first else "value DESC"
    rows = await db.query(
        f"SELECT rank() OVER (ORDER BY {order}), player, name, guest, value"
        f" FROM ({board.rows} ORDER BY {order} LIMIT ?)"
        f" CROSS JOIN players ON casino = ? AND id = player ORDER BY {order}, player",
        *(count, board.casino),
    )
    return [Place(*row) for row in rows]


async def place_of(db: Database, board: Board, player: int) -> tuple[int, int] | None:
    """A player's rank and value, if they have one."""
    ahead = "<" if board.lowest_first else ">"
    rows = await db.query(
        f"SELECT 1 + (SELECT count(*) FROM ({board.rows}) WHERE value {ahead} own.value), value"
        f" FROM ({board.rows}) own WHERE player = ?",
        player,
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def past_seasons(
    db: Database, casino: int, *, season: int | None = None, number: int | None = None
) -> list[PastSeason]:
    """The last ten archived seasons, newest first, or the one with that id or number."""
    rows = await db.query(
        "SELECT state FROM seasons WHERE casino = ? AND id = coalesce(?, id)"
        " AND number = coalesce(?, number) ORDER BY id DESC LIMIT 10",
        *(casino, season, number),
    )
    return [msgspec.json.decode(state, type=PastSeason) for (state,) in rows]
