"""Reading back rounds, decisions, shoes and admins' acts."""

import json
from typing import NamedTuple

import msgspec

from bot.casino.stored.history import RetiredShoe, RoundRecord
from bot.engine.moves import Move, Spot
from bot.engine.rules import Rules
from bot.persistence.database import Database
from bot.persistence.records import decode_round
from bot.settings.fields import build_rules


class Habit(NamedTuple):
    """How often a player has made one move in one spot, and the sum of their bets then."""

    spot: Spot
    offered: tuple[Move, ...]
    move: Move
    times: int
    bets: int
    season_times: int
    season_bets: int


class Act(NamedTuple):
    at: int
    admin: str
    act: str
    target: str | None


async def recent_rounds(
    db: Database, casino: int, player: int, count: int
) -> list[tuple[RoundRecord, int]]:
    """Newest first, each with the id that the player had then."""
    rows = await db.query(
        "SELECT record, played_as FROM plays p CROSS JOIN rounds r ON r.id = p.round"
        " WHERE p.casino = ? AND player = ? ORDER BY p.round DESC LIMIT ?",
        *(casino, player, count),
    )
    return [(decode_round(record), played_as) for record, played_as in rows]


async def rounds_at(db: Database, casino: int, table: int, count: int) -> list[RoundRecord]:
    """A table's last rounds, newest first."""
    rows = await db.query(
        "SELECT record FROM rounds WHERE casino = ? AND json_extract(record, '$.table') = ?"
        " ORDER BY id DESC LIMIT ?",
        *(casino, table, count),
    )
    return [decode_round(record) for (record,) in rows]


async def scores(db: Database, casino: int, player: int, season: int, count: int) -> list[int]:
    """The score after each of the season's last rounds, oldest first."""
    rows = await db.query(
        "SELECT score FROM (SELECT round, season, score FROM plays WHERE casino = ? AND player = ?"
        " ORDER BY round DESC LIMIT ?) WHERE season = ? ORDER BY round",
        *(casino, player, count, season),
    )
    return [score for (score,) in rows]


async def habits(db: Database, casino: int, player: int, season: int) -> dict[Rules, list[Habit]]:
    rows = await db.query(
        """SELECT (SELECT settings FROM rulesets WHERE id = ruleset), json_group_array(json_array(
               json_array(kind, points, up), json(offered), move, times, bets,
               season_times * (season = ?3), season_bets * (season = ?3)))
           FROM decisions WHERE casino = ?1 AND player = ?2 GROUP BY ruleset""",
        *(casino, player, season),
    )
    return {
        build_rules(json.loads(settings)): msgspec.json.decode(found, type=list[Habit])
        for settings, found in rows
    }


async def retired_shoe(db: Database, table: int, number: int | None) -> RetiredShoe | None:
    """That shoe of a table, or the last."""
    rows = await db.query(
        "SELECT record FROM shoes WHERE table_id = ? AND number = coalesce(?, number)"
        " ORDER BY number DESC LIMIT 1",
        *(table, number),
    )
    return msgspec.json.decode(rows[0][0], type=RetiredShoe) if rows else None


async def admin_acts(db: Database, casino: int, count: int) -> list[Act]:
    name = "(SELECT name FROM players p WHERE p.casino = a.casino AND p.id = a.{})"
    rows = await db.query(
        f"SELECT at, {name.format('admin')}, act, {name.format('target')} FROM admin_acts a"
        " WHERE casino = ? ORDER BY id DESC LIMIT ?",
        *(casino, count),
    )
    return [Act(*row) for row in rows]
