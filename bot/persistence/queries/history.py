"""Reading back rounds, decisions, shoes and admins' acts."""

import functools
import json
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from bot.api.address import Address
from bot.casino.stored.history import RetiredShoe, RoundRecord
from bot.engine.moves import Move, Spot
from bot.engine.rules import Rules
from bot.persistence.database import Queries
from bot.persistence.dialects import INTEGER
from bot.persistence.records import decode_round, read_titles
from bot.persistence.snapshot import reading
from bot.settings.fields import build_rules

# Given `casino = ?`, PostgreSQL might go back through every casino's rows in the order of ids.
_NEWEST_IN_CASINO = "casino BETWEEN ? AND ? ORDER BY casino DESC, id DESC LIMIT ?"


class Habit(NamedTuple):
    """How often a player has made one move in one spot."""

    spot: Spot
    offered: tuple[Move, ...]
    move: Move
    times: int
    season_times: int


class Act(NamedTuple):
    at: int
    admin: str
    act: str
    target: str | None


class RoundRow(NamedTuple):
    casino: str
    at: int
    record: RoundRecord
    names: dict[int, str]
    """The name of each player id in the record."""


class HistoryQueries(Queries):
    async def recent_rounds(
        self, casino: int, player: int, count: int
    ) -> list[tuple[RoundRecord, int]]:
        """List a player's last rounds, newest first, each with the id that they played it under."""
        rows = await self._db.query(
            "SELECT record, played_as FROM plays p CROSS JOIN rounds r"
            " WHERE r.id = p.round AND p.casino = ? AND player = ? ORDER BY p.round DESC LIMIT ?",
            *(casino, player, count),
        )
        return [(decode_round(record), played_as) for record, played_as in rows]

    async def rounds_at(self, casino: int, table: int, count: int) -> list[RoundRecord]:
        """List a table's last rounds, newest first."""
        at_table = f"{self._db.dialect.field('record', INTEGER, 'table')} = ?"
        sql = f"SELECT record FROM rounds WHERE {at_table} AND {_NEWEST_IN_CASINO}"
        found = await self._db.column(sql, table, casino, casino, count)
        return list(map(decode_round, found))

    async def scores(self, casino: int, player: int, season: int, count: int) -> list[int]:
        """List a player's score after each of their last rounds of a season, oldest first."""
        return await self._db.column(
            "SELECT score FROM (SELECT round, season, score FROM plays"
            " WHERE casino = ? AND player = ? ORDER BY round DESC LIMIT ?) latest"
            " WHERE season = ? ORDER BY round",
            *(casino, player, count, season),
        )

    async def habits(self, casino: int, player: int, season: int) -> dict[Rules, list[Habit]]:
        sql = self._db.dialect
        spot = sql.array("kind", "points", "up")
        season_times = "CASE WHEN season = ? THEN season_times ELSE 0 END"
        habit = sql.array(spot, sql.parsed("offered"), "move", "times", season_times)
        rows = await self._db.query(
            f"SELECT (SELECT settings FROM rulesets WHERE id = ruleset), {sql.gathered(habit)}"
            " FROM decisions WHERE casino = ? AND player = ? GROUP BY ruleset ORDER BY ruleset",
            *(season, casino, player),
        )
        return {
            build_rules(json.loads(settings)): msgspec.json.decode(found, type=list[Habit])
            for settings, found in rows
        }

    async def retired_shoe(self, table: int, number: int | None) -> RetiredShoe | None:
        """Find a table's shoe by its number or, without a number, the last that was retired."""
        sql = "SELECT record FROM shoes WHERE table_id = ? AND number = coalesce(?, number)"
        found = await self._db.column(f"{sql} ORDER BY number DESC LIMIT 1", table, number)
        return msgspec.json.decode(found[0], type=RetiredShoe) if found else None

    async def admin_acts(self, casino: int, count: int) -> list[Act]:
        name = "(SELECT name FROM players p WHERE p.casino = a.casino AND p.id = a.{})"
        rows = await self._db.query(
            f"SELECT at, {name.format('admin')}, act, {name.format('target')} FROM admin_acts a"
            f" WHERE {_NEWEST_IN_CASINO}",
            *(casino, casino, count),
        )
        return [Act(*row) for row in rows]


def exported_rounds(address: Address) -> Iterator[RoundRow]:
    """Yield every round of every casino. This only reads, so the bot may be running."""
    with reading(address) as db:

        @functools.lru_cache(maxsize=10_000)
        def name(casino: int, player: int) -> str:
            sql = "SELECT name FROM players WHERE casino = ? AND id = ?"
            return str(db.rows(sql, casino, player)[0][0])

        titles = read_titles(db)
        for casino, at, state in db.stream("SELECT casino, at, record FROM rounds ORDER BY id"):
            record = decode_round(state)
            names = {player: name(casino, player) for player in record.players.values()}
            yield RoundRow(titles[casino], at, record, names)
