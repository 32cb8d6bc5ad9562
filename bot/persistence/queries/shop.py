"""Finding the players whose titles or roles need attention, and checking what was paid."""

import json
import math
from collections import Counter
from collections.abc import Collection, Iterator

from bot.api.amounts import decimal
from bot.persistence.database import Queries
from bot.persistence.dialects import INTEGER, listed
from bot.persistence.snapshot import Snapshot


def title_of(players: str) -> str:
    """Write the SQL for the title of a row of `players`, given the name that the query has for it.

    It is empty if there is none. A forgotten player shows none, as it could tell who they were.
    """
    own = f"b.casino = {players}.casino AND b.player = {players}.id AND {players}.name != ''"
    return f"coalesce((SELECT b.title FROM belongings b WHERE {own}), '')"


class ShopQueries(Queries):
    """`due` is in whole seconds, and PostgreSQL searches its index only for whole numbers."""

    async def due(self, casino: int, now: float, besides: Collection[int], most: int) -> list[int]:
        return await self._db.column(
            "SELECT player FROM belongings WHERE casino = ? AND due <= ?"
            f" AND player NOT IN ({listed(self._db.dialect, INTEGER)})"
            " ORDER BY due, player LIMIT ?",
            *(casino, math.floor(now), json.dumps(list(besides)), most),
        )

    async def next_due(self, casino: int, after: float) -> float | None:
        sql = "SELECT min(due) FROM belongings WHERE casino = ? AND due > ?"
        moment: float | None = (await self._db.column(sql, casino, math.floor(after)))[0]
        return moment


def check_purchases(db: Snapshot, condition: str) -> Iterator[str]:
    """For the audit: compare the ledger with the purchases, as a second payment still balances."""
    for reason, holder, player in (
        ("purchase", "source", "player"),
        ("refund", "target", "refunded_to"),
    ):
        posted = _sums(db, holder, "amount", "ledger", f"{condition} AND reason = '{reason}'")
        stored: Counter[tuple[int, int]] = Counter()
        if db.version >= 4:
            stored = _sums(
                db, player, "price", "purchases", f"{condition} AND {player} IS NOT NULL"
            )
        for key in sorted(posted.keys() | stored.keys()):
            if posted[key] != stored[key]:
                yield (
                    f"casino {key[0]}: the {reason}s of {key[1]} are {decimal(posted[key])}; "
                    f"the shop says {decimal(stored[key])}"
                )


def _sums(
    db: Snapshot, player: str, amount: str, table: str, condition: str
) -> Counter[tuple[int, int]]:
    sql = f"SELECT casino, {player}, sum({amount}) FROM {table} WHERE {condition} GROUP BY 1, 2"
    return Counter({(casino, holder): total for casino, holder, total in db.stream(sql)})
