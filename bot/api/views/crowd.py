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
    """A table's players in numbers, for where they are too many to be shown one by one."""

    seated: int
    bets: int
    """How many have bet on the next round."""
    playing: int
    staked: int
    """On this round or, between rounds, on the next. 0 while a tournament's bets are hidden."""
    cards: tuple[Card, ...] = ()
    """The first two of a common hand. Empty between rounds, and in an ordinary round."""
    steps: tuple[Stepped, ...] = ()
    """Those that are over."""
    hands: tuple[CrowdHand, ...] = ()
    """The largest group first."""
    undecided: int = 0
    step: int = 0
    """The id of the step that is under way."""
    seconds: float | None = None
    deadline: float | None = None
