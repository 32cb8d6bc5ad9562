"""What the coach is asked, and the basic strategy that it answers with."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from msgspec import Struct

from bot.engine.cards import DECK, count_values
from bot.engine.moves import Move, Spot
from bot.engine.rules import Rules

Unseen = tuple[int, ...]
"""How many aces, twos ... nines and ten-values a player has not seen, the hole card included."""
Values = dict[Move, float]
"""The expected value of each move, in first bets."""


def full_shoe(decks: int) -> Unseen:
    return tuple(decks * each for each in count_values(DECK))


@dataclass(frozen=True, slots=True)
class Question:
    """A decision as its player sees it. Card values run from 1 (ace) to 10."""

    rules: Rules
    hand: tuple[int, ...]
    up: int
    unseen: Unseen
    moves: tuple[Move, ...]
    """The moves that are on offer."""
    hands: int = 1
    """How many hands the seat has. With more than one, `hand` comes from a split."""


class Odds(Struct, frozen=True):
    """The chances behind a decision's values. With a hole card, they apply after the peek."""

    dealer_busts: float = 0.0
    """If the player stands."""
    hit_busts: float = 0.0
    hit_strong: float = 0.0
    """That the next card makes a total of 19 to 21."""
    stand_wins: float = 0.0
    stand_loses: float = 0.0
    double_wins: float = 0.0
    """If the player takes one card and then stands, whether or not they may double."""
    double_loses: float = 0.0


@dataclass(frozen=True, slots=True)
class Strategy:
    """The basic strategy for a full shoe, which goes by totals alone. Values are in first bets."""

    edge: float
    """The house's edge, as a fraction of the first bet."""
    values: Mapping[Spot, Mapping[Move, float]]

    def best(self, spot: Spot, offered: Collection[Move]) -> Move:
        return max(offered, key=self.values[spot].__getitem__)

    def cost(self, spot: Spot, offered: Collection[Move], move: Move) -> float:
        """What `move` gives up against the best one on offer."""
        values = self.values[spot]
        return values[self.best(spot, offered)] - values[move]
