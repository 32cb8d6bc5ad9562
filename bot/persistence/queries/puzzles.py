"""Results of the daily puzzle: its boards, and the figures for a recap."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from bot.api.address import Address
from bot.persistence.database import Queries
from bot.persistence.queries.boards import Board
from bot.persistence.records import read_titles
from bot.persistence.snapshot import reading


class PuzzleBoard(Board, frozen=True):
    guests: bool
    banned: tuple[int, ...]
    has_winners = False

    def _listed(self, results: str) -> str:
        """Select from the rows of `results` those whose player may be named, with their `name`."""
        banned = ", ".join(f"{player:d}" for player in (0, *self.banned))
        return (
            f"SELECT r.*, name FROM ({results}) r"
            f" CROSS JOIN players p WHERE p.casino = {self.casino:d} AND p.id = r.player"
            f" AND name != '' AND guest <= {self.guests:d} AND r.player NOT IN ({banned})"
            f" AND NOT EXISTS (SELECT 1 FROM strikes s WHERE s.casino = {self.casino:d}"
            " AND s.season = r.season AND s.player = r.player)"
        )


class PuzzleDay(PuzzleBoard, frozen=True):
    """How many hands each player got right on one day."""

    day: date

    def rows(self) -> str:
        return f"SELECT player, score AS value FROM ({self.results()}) listed"

    def results(self) -> str:
        return self._listed(
            "SELECT player, season, at, score, missed FROM puzzle_results"
            f" WHERE casino = {self.casino:d} AND day = '{self.day.isoformat()}'"
        )


class PuzzleSeason(PuzzleBoard, frozen=True):
    """How many hands each player has got right in a season."""

    season: int

    def rows(self) -> str:
        totals = (
            "SELECT player, season, CAST(sum(score) AS BIGINT) AS value FROM puzzle_results"
            f" WHERE casino = {self.casino:d} AND season = {self.season:d} GROUP BY season, player"
        )
        return f"SELECT player, value FROM ({self._listed(totals)}) listed"


class Alike(NamedTuple):
    """The players who got the same hands wrong."""

    score: int
    missed: int
    players: int


class ResultRow(NamedTuple):
    casino: str
    day: str
    player: int
    name: str
    score: int


class PuzzleQueries(Queries):
    async def outcomes(self, day: PuzzleDay) -> list[Alike]:
        sql = f"SELECT score, missed, count(*) FROM ({day.results()}) r GROUP BY score, missed"
        return [Alike(*row) for row in await self._db.query(sql)]

    async def best(self, day: PuzzleDay, count: int) -> list[tuple[int, str]]:
        """List scores with their names: the highest first, and then in the order of finishing."""
        sql = f"SELECT score, name FROM ({day.results()}) r ORDER BY score DESC, at, player LIMIT ?"
        return [(score, name) for score, name in await self._db.query(sql, count)]


def exported_results(address: Address) -> Iterator[ResultRow]:
    """Yield the results of every casino. This only reads, so the bot may be running."""
    with reading(address) as db:
        if db.version < 4:  # Older formats have no `puzzle_results` table.
            return
        titles = read_titles(db)
        for casino, *result in db.stream(
            "SELECT r.casino, day, player, name, score FROM puzzle_results r"
            " JOIN players p ON p.casino = r.casino AND p.id = r.player"
            " ORDER BY r.casino, day, score DESC, player"
        ):
            yield ResultRow(titles[casino], *result)
