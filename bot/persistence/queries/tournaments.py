"""The results of finished tournaments, and the league that adds them up."""

from typing import NamedTuple

from bot.persistence.database import Database
from bot.persistence.schema import not_struck

LEAGUE_BEST = 5
"""How many of a player's tournaments count towards the league."""


class Finisher(NamedTuple):
    rank: int
    player: int
    name: str
    points: int


class TournamentQueries:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def finishers(self, casino: int, tournament: int, count: int) -> list[Finisher]:
        """List the first `count` entrants of a finished tournament, the winner first."""
        rows = await self._db.query(
            "SELECT place, player, name, points FROM placings t"
            " CROSS JOIN players p ON p.casino = t.casino AND id = player"
            " WHERE t.casino = ? AND tournament = ? ORDER BY place, player LIMIT ?",
            *(casino, tournament, count),
        )
        return [Finisher(*row) for row in rows]


def league_rows(casino: int, season: int) -> str:
    """Select each `player` with the points of their best tournaments as `value`.

    Two records that were merged may both have entered one tournament. Only the better one counts.
    """
    return (
        "SELECT player, sum(points) AS value FROM (SELECT player, max(points) AS points,"
        " row_number() OVER (PARTITION BY player ORDER BY max(points) DESC) AS best FROM placings"
        f" WHERE casino = {casino:d} AND season = {season:d} AND points > 0"
        f" AND {not_struck(casino, season)} GROUP BY player, tournament)"
        f" WHERE best <= {LEAGUE_BEST:d} GROUP BY player"
    )
