"""Finished seasons, and the rows of a season's board."""

import msgspec

from bot.casino.stored.history import PastSeason, Ranking
from bot.persistence.database import Database
from bot.persistence.schema import not_struck


class SeasonQueries:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def recent(self, casino: int) -> list[PastSeason]:
        """List the last ten finished seasons, newest first."""
        return await self._finished(casino, None, None)

    async def with_id(self, casino: int, season: int) -> PastSeason | None:
        return next(iter(await self._finished(casino, season, None)), None)

    async def with_number(self, casino: int, number: int) -> PastSeason | None:
        """Find a finished season by the number that players see."""
        return next(iter(await self._finished(casino, None, number)), None)

    async def _finished(
        self, casino: int, season: int | None, number: int | None
    ) -> list[PastSeason]:
        rows = await self._db.query(
            "SELECT state FROM seasons WHERE casino = ? AND id = coalesce(?, id)"
            " AND number = coalesce(?, number) ORDER BY id DESC LIMIT 10",
            *(casino, season, number),
        )
        return [msgspec.json.decode(state, type=PastSeason) for (state,) in rows]


def score_rows(casino: int, season: int, ranking: Ranking, *, live: bool) -> str:
    """Select each ranked `player` with their score as `value`."""
    column = "" if live else "listed_"
    # A rank is found by counting the rows ahead, in an index of the players who have played a
    # round. Every further condition roughly doubles that work, so none is added needlessly.
    ranked = [f"{column}rounds >= {least:d}" for least in sorted({1, ranking.min_rounds})]
    ranked += [] if ranking.guests else ["NOT guest"]
    ranked += [not_struck(casino, season)]
    return (
        f"SELECT player, {column}score AS value FROM standings"
        f" WHERE casino = {casino:d} AND season = {season:d} AND {' AND '.join(ranked)}"
    )
