"""The board for skill, which ranks players by what their mistakes cost on average."""

import json
from collections.abc import Awaitable, Callable

import msgspec

from bot.coach.questions import Strategy
from bot.engine.moves import Move, Spot
from bot.engine.rules import Rules
from bot.persistence.database import Queries
from bot.persistence.queries.boards import Board
from bot.persistence.queries.seasons import SkillBoard
from bot.settings.fields import build_rules

DECISIONS = 100
"""A player needs this many decisions for a rank, and the loss is given for this many."""
PLAYERS_A_QUERY = 100
"""All casinos read through one connection, so no query may take long."""

_CHOICE = "ruleset, kind, points, up, offered, move"
_UNAIDED = (
    "casino = ?1 AND season = ?2 AND player IN (SELECT value FROM json_each(?3)) AND season_unaided"
)
# SQLite builds an index on the costs only if they are DISTINCT and have the same types as the
# columns that they are joined to.
_COSTS = "SELECT DISTINCT {} FROM json_each(?4)".format(
    ", ".join(
        f"CAST(json_extract(value, '$[{index}]') AS {kind})"
        for index, kind in enumerate(("INT", "TEXT", "INT", "INT", "TEXT", "TEXT", "REAL"))
    )
)
_decode_choices = msgspec.json.Decoder(list[tuple[Spot, str, Move]]).decode
_decode_moves = msgspec.json.Decoder(tuple[Move, ...]).decode

StrategyFor = Callable[[Rules], Awaitable[Strategy]]
_Whose = tuple[int, int, str]
"""A casino, a season, and players as JSON."""


class SkillQueries(Queries):
    async def board(self, eligible: Board, season: int, strategy_for: StrategyFor) -> Board:
        """Grade the `eligible` players with enough decisions. A loss is in hundredths of a bet."""
        players = await self._db.column(f"SELECT player FROM ({eligible.rows()})")
        losses: dict[int, int] = {}
        for start in range(0, len(players), PLAYERS_A_QUERY):
            whose = (eligible.casino, season, json.dumps(players[start : start + PLAYERS_A_QUERY]))
            losses |= await self._losses(whose, await self._costs(whose, strategy_for))
        return SkillBoard(eligible.casino, losses)

    async def _costs(self, whose: _Whose, strategy_for: StrategyFor) -> list[object]:
        """List each mistake that any of these players has made, with its cost in bets."""
        costs: list[object] = []
        for ruleset, settings, choices in await self._db.query(
            f"""SELECT ruleset, (SELECT settings FROM rulesets WHERE id = ruleset),
                    json_group_array(json_array(json_array(kind, points, up), offered, move))
                FROM (SELECT DISTINCT {_CHOICE} FROM decisions WHERE {_UNAIDED})
                GROUP BY ruleset""",
            *whose,
        ):
            strategy = await strategy_for(build_rules(json.loads(settings)))
            for spot, offered, move in _decode_choices(choices):
                if cost := strategy.cost(spot, _decode_moves(offered), move):
                    costs.append((ruleset, *spot, offered, move, cost))
        return costs

    async def _losses(self, whose: _Whose, costs: list[object]) -> dict[int, int]:
        rows = await self._db.query(
            f"""WITH costs ({_CHOICE}, cost) AS ({_COSTS})
                SELECT player, total(season_unaided * cost) / sum(season_unaided)
                FROM decisions LEFT JOIN costs USING ({_CHOICE}) WHERE {_UNAIDED}
                GROUP BY player HAVING sum(season_unaided) >= {DECISIONS}""",
            *(*whose, json.dumps(costs)),
        )
        return {player: round(100 * DECISIONS * mean) for player, mean in rows}
