"""How players have done in a season: the boards of scores and skill, and finished seasons."""

import json
from collections.abc import Awaitable, Callable, Iterator
from typing import NamedTuple

import msgspec

from bot.api.address import Address
from bot.casino.stored.history import PastSeason, Ranking
from bot.casino.stored.settings import CasinoSettings
from bot.coach.questions import Strategy
from bot.engine.moves import Move, Spot
from bot.engine.rules import Rules
from bot.persistence.database import Queries
from bot.persistence.dialects import INTEGER, REAL, TEXT, Dialect, Kind, listed, tabled
from bot.persistence.queries.boards import Board
from bot.persistence.queries.tournaments import LeagueBoard
from bot.persistence.records import read_casinos
from bot.persistence.schema import not_struck
from bot.persistence.snapshot import reading
from bot.settings.fields import build_rules

DECISIONS = 100
"""A player needs this many decisions for a rank in skill, and a loss is given for this many."""
PLAYERS_A_QUERY = 100
"""All casinos read through one connection, so no query may take long."""

_COUNTED_A_QUERY = 1000
"""Counting a player's decisions is much quicker than grading them."""

_CHOICE: dict[str, Kind] = {
    "ruleset": INTEGER,
    "kind": TEXT,
    "points": INTEGER,
    "up": INTEGER,
    "offered": TEXT,
    "move": TEXT,
}
_CHOICE_COLUMNS = ", ".join(_CHOICE)
_UNAIDED = "casino = ? AND season = ? AND season_unaided > 0"
_decode_past = msgspec.json.Decoder(PastSeason).decode
_decode_choices = msgspec.json.Decoder(list[tuple[Spot, str, Move]]).decode
_decode_moves = msgspec.json.Decoder(tuple[Move, ...]).decode

StrategyFor = Callable[[Rules], Awaitable[Strategy]]
_Whose = tuple[int, int, str]
"""A casino, a season, and players as JSON."""


class SeasonBoard(Board, frozen=True):
    """A season's scores as they stand. `season` is its id, or its `earlier_chips`."""

    season: int
    ranking: Ranking

    def rows(self) -> str:
        # A rank is found by counting the rows ahead, in an index of the players who have played a
        # round. Every further condition roughly doubles that work, so none is added needlessly.
        ranked = [f"rounds >= {least:d}" for least in sorted({1, self.ranking.min_rounds})]
        ranked += [] if self.ranking.guests else ["guest = 0"]
        ranked += [not_struck(self.casino, abs(self.season))]
        return (
            f"SELECT player, score AS value FROM standings WHERE casino = {self.casino:d}"
            f" AND season = {self.season:d} AND {' AND '.join(ranked)}"
        )


class Everyone(Board, frozen=True):
    """All the players who may be on a season's boards, each with the value 0."""

    season: int
    ranking: Ranking

    def rows(self) -> str:
        allowed = not_struck(self.casino, self.season, "id")
        return (
            f"SELECT id AS player, 0 AS value FROM players WHERE casino = {self.casino:d}"
            f" AND guest <= {self.ranking.guests:d} AND {allowed}"
        )


class SkillBoard(Board, frozen=True):
    """What each player's mistakes have cost them. `SeasonQueries.skill_board` works that out."""

    losses: dict[int, int]
    dialect: Dialect
    lowest_first = True

    def rows(self) -> str:
        losses = json.dumps(list(self.losses.items()))
        return tabled(self.dialect, f"'{losses}'", player=INTEGER, value=INTEGER)


def past_board(casino: int, past: PastSeason) -> Board:
    """Describe the final scores of a finished season."""
    return SeasonBoard(casino, past.season.id, past.ranking)


def champions_board(casino: int, past: PastSeason) -> Board:
    """Describe the board that named a finished season's winners."""
    return LeagueBoard(casino, past.season.id) if past.by_league else past_board(casino, past)


class StandingRow(NamedTuple):
    casino: str
    season: int
    rank: int | None
    player: int
    name: str
    guest: bool
    score: int
    rounds: int


class SeasonQueries(Queries):
    async def recent(self, casino: int) -> list[PastSeason]:
        """List the last ten finished seasons, newest first."""
        return await self._finished(casino, "true")

    async def with_id(self, casino: int, season: int) -> PastSeason | None:
        return next(iter(await self._finished(casino, "id = ?", season)), None)

    async def with_number(self, casino: int, number: int) -> PastSeason | None:
        """Find a finished season by the number that players see."""
        return next(iter(await self._finished(casino, "number = ?", number)), None)

    async def _finished(self, casino: int, which: str, *values: int) -> list[PastSeason]:
        sql = f"SELECT state FROM seasons WHERE casino = ? AND {which} ORDER BY id DESC LIMIT 10"
        return list(map(_decode_past, await self._db.column(sql, casino, *values)))

    async def skill_board(self, eligible: Board, season: int, strategy_for: StrategyFor) -> Board:
        """Grade the `eligible` players with enough decisions. A loss is in hundredths of a bet."""
        players = await self._with_enough_decisions(eligible, season)
        losses: dict[int, int] = {}
        for start in range(0, len(players), PLAYERS_A_QUERY):
            whose = (eligible.casino, season, json.dumps(players[start : start + PLAYERS_A_QUERY]))
            costs = await self._costs(whose, strategy_for)
            for player, mean in await self._mean_losses(whose, costs):
                losses[player] = round(100 * DECISIONS * mean)
        return SkillBoard(eligible.casino, losses, self._db.dialect)

    async def _with_enough_decisions(self, eligible: Board, season: int) -> list[int]:
        """Start from the season's decisions, so that those who have made none cost nothing."""
        counts = (
            f"SELECT player, sum(season_unaided) >= {DECISIONS:d} FROM decisions"
            f" WHERE {_UNAIDED} AND player > ? GROUP BY player ORDER BY player LIMIT ?"
        )
        allowed = f"SELECT player FROM ({eligible.rows()}) b WHERE {self._among_players}"
        players: list[int] = []
        after = 0
        while page := await self._db.query(
            counts, eligible.casino, season, after, _COUNTED_A_QUERY
        ):
            if enough := [player for player, has_enough in page if has_enough]:
                players += await self._db.column(allowed, json.dumps(enough))
            after = page[-1][0]
        return players

    @property
    def _among_players(self) -> str:
        return f"player IN ({listed(self._db.dialect, INTEGER)})"

    async def _mean_losses(self, whose: _Whose, costs: list[object]) -> list[tuple[int, float]]:
        # SQLite builds an index on the costs only if they are DISTINCT and have the same types as
        # the columns that they are joined to.
        given = tabled(self._db.dialect, **_CHOICE, cost=REAL)
        return await self._db.query(
            f"""WITH costs AS (SELECT DISTINCT * FROM ({given}) given)
                SELECT player, coalesce(sum(season_unaided * cost), 0) / sum(season_unaided)
                FROM decisions LEFT JOIN costs USING ({_CHOICE_COLUMNS})
                WHERE {_UNAIDED} AND {self._among_players} GROUP BY player""",
            *(json.dumps(costs), *whose),
        )

    async def _costs(self, whose: _Whose, strategy_for: StrategyFor) -> list[object]:
        """List each mistake that any of these players has made, with its cost in bets."""
        sql = self._db.dialect
        choice = sql.array(sql.array("kind", "points", "up"), "offered", "move")
        costs: list[object] = []
        for ruleset, settings, choices in await self._db.query(
            f"""SELECT ruleset, (SELECT settings FROM rulesets WHERE id = ruleset),
                    {sql.gathered(choice)}
                FROM (SELECT DISTINCT {_CHOICE_COLUMNS} FROM decisions
                      WHERE {_UNAIDED} AND {self._among_players}) made
                GROUP BY ruleset""",
            *whose,
        ):
            strategy = await strategy_for(build_rules(json.loads(settings)))
            for spot, offered, move in _decode_choices(choices):
                if cost := strategy.cost(spot, _decode_moves(offered), move):
                    costs.append((ruleset, *spot, offered, move, cost))
        return costs


def exported_standings(address: Address) -> Iterator[StandingRow]:
    """Yield the standings of every season of every casino, the current one included."""
    with reading(address) as db:
        for casino in read_casinos(db):
            rows = db.rows("SELECT state FROM seasons WHERE casino = ? ORDER BY id", casino.id)
            past = [_decode_past(state) for (state,) in rows]
            ranking = casino.held_ranking or CasinoSettings.read(casino.layers.current).ranking
            for season, who in [*((p.season, p.ranking) for p in past), (casino.season, ranking)]:
                allowed = not_struck(casino.id, season.id) if db.version > 1 else "true"
                for rank, player, name, guest, score, rounds in db.rows(
                    f"""SELECT CASE WHEN ranked
                           THEN rank() OVER (PARTITION BY season, ranked ORDER BY score DESC) END,
                           player, name, p.guest, score, rounds
                       FROM (SELECT *, rounds >= ? AND guest <= ? AND {allowed} AS ranked
                             FROM standings
                             WHERE casino = ? AND season IN (?, ?)
                             AND (rounds != 0 OR score != 0)) s
                       JOIN players p ON p.casino = s.casino AND p.id = s.player
                       ORDER BY season, ranked DESC, score DESC, player""",
                    *(who.min_rounds, int(who.guests), casino.id, season.id, season.earlier_chips),
                ):
                    yield StandingRow(
                        casino.title, season.number, rank, player, name, bool(guest), score, rounds
                    )
