"""The rows that `holecard export` writes. They are only read, so the bot may be running."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from bot.casino.stored.history import PastSeason, RoundRecord
from bot.casino.stored.settings import CasinoSettings
from bot.persistence import files
from bot.persistence.records import decode_casino, decode_round
from bot.persistence.schema import not_struck


class StandingRow(NamedTuple):
    casino: str
    season: int
    rank: int | None
    player: int
    name: str
    guest: bool
    score: int
    rounds: int


class RoundRow(NamedTuple):
    casino: str
    at: int
    record: RoundRecord
    names: dict[int, str]
    """The name of each player id in the record."""


class PlacingRow(NamedTuple):
    casino: str
    tournament: int
    at: int
    place: int
    player: int
    name: str
    points: int


def standings(path: Path) -> Iterator[StandingRow]:
    """Yield the standings of every season of every casino, with live scores for the current."""
    with files.read_only(path) as db:
        for (state,) in db.execute("SELECT state FROM casinos"):
            casino = decode_casino(state)
            rows = db.execute("SELECT state FROM seasons WHERE casino = ?", (casino.id,))
            past = [msgspec.json.decode(state, type=PastSeason) for (state,) in rows]
            ranking = casino.held_ranking or CasinoSettings.read(casino.layers.current).ranking
            for season, who in [*((p.season, p.ranking) for p in past), (casino.season, ranking)]:
                allowed = not_struck(casino.id, season.id) if files.version(db) > 1 else "true"
                for rank, player, name, guest, score, rounds in db.execute(
                    f"""SELECT CASE WHEN ranked
                           THEN rank() OVER (PARTITION BY ranked ORDER BY score DESC) END,
                           player, name, p.guest, score, rounds
                       FROM (SELECT *, rounds >= ? AND guest <= ? AND {allowed} AS ranked
                             FROM standings
                             WHERE casino = ? AND season = ? AND (rounds OR score)) s
                       JOIN players p ON p.casino = s.casino AND p.id = s.player
                       ORDER BY ranked DESC, score DESC, player""",
                    (who.min_rounds, who.guests, casino.id, season.id),
                ):
                    yield StandingRow(
                        casino.title, season.number, rank, player, name, bool(guest), score, rounds
                    )


def rounds(path: Path) -> Iterator[RoundRow]:
    with files.read_only(path) as db:
        titles = dict(db.execute("SELECT id, json_extract(state, '$.title') FROM casinos"))
        for casino, at, state in db.execute("SELECT casino, at, record FROM rounds ORDER BY id"):
            record = decode_round(state)
            names = {
                player: db.execute(
                    "SELECT name FROM players WHERE casino = ? AND id = ?", (casino, player)
                ).fetchone()[0]
                for player in record.players.values()
            }
            yield RoundRow(titles[casino], at, record, names)


def placings(path: Path) -> Iterator[PlacingRow]:
    with files.read_only(path) as db:
        if files.version(db) == 1:  # Format 1 has no `placings` table.
            return
        yield from map(
            PlacingRow._make,
            db.execute(
                """SELECT json_extract(c.state, '$.title'), tournament, at,
                       place, player, name, points
                   FROM placings t JOIN casinos c ON c.id = t.casino
                   JOIN players p ON p.casino = t.casino AND p.id = t.player ORDER BY t.rowid"""
            ),
        )
