"""The results of finished tournaments, and the league that adds them up."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.api.address import Address
from bot.persistence.database import Queries
from bot.persistence.dialects import SQLITE
from bot.persistence.queries.boards import Board
from bot.persistence.queries.shop import title_of
from bot.persistence.records import read_titles
from bot.persistence.schema import not_struck
from bot.persistence.snapshot import reading

LEAGUE_BEST = 5
"""How many of a player's tournaments count towards the league."""


class LeagueBoard(Board, frozen=True):
    """The league points that players have won in their best tournaments of one season."""

    season: int

    def rows(self) -> str:
        # Two records that were merged may both have entered one tournament. The better one counts.
        return f"""SELECT player, CAST(sum(points) AS BIGINT) AS value FROM (
            SELECT player, max(points) AS points,
                row_number() OVER (PARTITION BY player ORDER BY max(points) DESC) AS best
            FROM placings WHERE casino = {self.casino:d} AND season = {self.season:d} AND points > 0
                AND {not_struck(self.casino, self.season)} GROUP BY player, tournament
        ) results WHERE best <= {LEAGUE_BEST:d} GROUP BY player"""


class PlacingRow(NamedTuple):
    casino: str
    tournament: int
    at: int
    place: int
    player: int
    name: str
    points: int


class Finisher(NamedTuple):
    rank: int
    player: int
    name: str
    points: int
    stack: int | None
    title: str


class TournamentQueries(Queries):
    async def finishers(self, casino: int, tournament: int, count: int) -> list[Finisher]:
        """List the first `count` entrants of a finished tournament, the winner first."""
        rows = await self._db.query(
            f"SELECT place, player, name, points, stack, {title_of('p')} FROM placings t"
            " CROSS JOIN players p WHERE p.casino = t.casino AND id = player"
            " AND t.casino = ? AND tournament = ? ORDER BY place, player LIMIT ?",
            *(casino, tournament, count),
        )
        return [Finisher(*row) for row in rows]


def exported_placings(address: Address) -> Iterator[PlacingRow]:
    """Yield the results of every casino. This only reads, so the bot may be running."""
    with reading(address) as db:
        if db.version == 1:  # Format 1 has no `placings` table.
            return
        titles = read_titles(db)
        # A file has tied players in the order in which they entered. PostgreSQL keeps no order.
        order = "t.rowid" if db.dialect is SQLITE else "at, t.casino, tournament, place, player"
        for casino, *placing in db.stream(
            "SELECT t.casino, tournament, at, place, player, name, points FROM placings t"
            " JOIN players p ON p.casino = t.casino AND p.id = t.player"
            f" ORDER BY {order}"
        ):
            yield PlacingRow(titles[casino], *placing)
