"""One decision of a daily puzzle, with all that is needed to mark and explain an answer."""

from msgspec import Struct

from bot.coach.questions import Odds
from bot.engine.cards import Card
from bot.engine.moves import Move


class Problem(Struct, frozen=True):
    """Only the cards and `moves` may be shown before it is answered."""

    hand: tuple[Card, ...]
    up: Card
    seen: tuple[Card, ...]
    """The other cards that have left a full shoe. Most problems have none."""
    values: dict[Move, float]
    """Each move on offer and its value in first bets, in the order of a table's buttons."""
    chart: Move
    """The basic strategy's move. It is the best one unless the cards seen change that."""
    odds: Odds = Odds()
    usual_odds: Odds | None = None
    """What the odds would be if no other cards had been seen. None if none were."""
    telling: tuple[int, ...] = ()
    """The one or two values among the cards seen that do most for the best move."""

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self.values)

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)

    @property
    def runner_up(self) -> Move:
        return sorted(self.values, key=self.values.__getitem__)[-2]

    @property
    def lead(self) -> float:
        """How much better the best move is than the next best."""
        return self.values[self.best] - self.values[self.runner_up]
