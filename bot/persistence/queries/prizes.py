"""The prizes that have been paid."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.api.amounts import decimal
from bot.casino.stored.prizes import Event
from bot.persistence.database import Queries
from bot.persistence.snapshot import Snapshot


class Winner(NamedTuple):
    name: str
    amount: int


class PrizeQueries(Queries):
    async def winners(self, casino: int, event: Event, number: int) -> list[Winner]:
        """List who was paid for a tournament or a season, from the first place down."""
        rows = await self._db.query(
            "SELECT name, amount FROM prizes z"
            " CROSS JOIN players p WHERE p.casino = z.casino AND id = player"
            " AND z.casino = ? AND event = ? AND number = ? ORDER BY place, player",
            *(casino, event, number),
        )
        return [Winner(*row) for row in rows]


def check_prizes(db: Snapshot, casinos: str) -> Iterator[str]:
    """For the audit, compare the ledger with the prizes, and those with the results.

    `casinos` is an SQL condition. A prize that was paid twice would still balance.
    """
    if db.version < 4:
        return
    for casino, player, paid, won in db.stream(
        f"""SELECT casino, player, sum(paid), sum(won) FROM (
            SELECT casino, target AS player, amount AS paid, 0 AS won FROM ledger
                WHERE {casinos} AND reason = 'prize'
            UNION ALL SELECT casino, player, 0, amount FROM prizes WHERE {casinos}
        ) AS both_sides GROUP BY casino, player HAVING sum(paid) != sum(won)"""
    ):
        yield (
            f"casino {casino}: the prizes of {player} are {decimal(paid)}; "
            f"the results say {decimal(won)}"
        )
    for casino, event, number in db.stream(
        f"""SELECT casino, event, number FROM prizes WHERE {casinos}
        EXCEPT SELECT casino, 'tournament', tournament FROM placings WHERE {casinos}
        EXCEPT SELECT casino, 'season', number FROM seasons WHERE {casinos}"""
    ):
        yield f"casino {casino}: prizes were paid for {event} {number}, which has no result"
