"""A table's players in numbers, for when they are too many to be shown one by one."""

from msgspec import Struct

from bot.engine.cards import Card
from bot.engine.events import Stepped
from bot.engine.moves import Move


class CrowdHand(Struct, frozen=True, gc=False):
    """Cards on which some of a crowd are asked in this step."""

    cards: tuple[Card, ...]
    count: int
    moves: tuple[Move, ...]


class Crowd(Struct, frozen=True, gc=False):
    """How many sit, bet and play at a crowded table, and how their common hand stands."""

    seated: int
    bets: int
    """How many have bet on the next round."""
    playing: int
    staked: int
    """The sum staked on this round or, between rounds, on the next. 0 while bets are hidden."""
    cards: tuple[Card, ...] = ()
    """The first two cards of a common hand. Empty between rounds, and in an ordinary round."""
    steps: tuple[Stepped, ...] = ()
    """The steps of the common hand that are over."""
    hands: tuple[CrowdHand, ...] = ()
    """The hands that are asked in this step, starting with the one that most players hold."""
    undecided: int = 0
    step: int = 0
    """The id of the step that is under way."""
    seconds: float | None = None
    deadline: float | None = None
