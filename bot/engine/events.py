"""What happens in a round, as the players see it."""

from msgspec import Struct

from bot.engine.cards import Card
from bot.engine.moves import Move


class Dealt(Struct, frozen=True, gc=False):
    """The first cards."""

    up: Card
    hands: tuple[tuple[int, tuple[Card, ...]], ...]


class Played(Struct, frozen=True, gc=False):
    """A hand after a move, or with no move, after the second card of a split hand."""

    seat: int
    move: Move | None
    hand: int
    cards: tuple[Card, ...]


class Group(Struct, frozen=True, gc=False):
    """Seats that did the same with the same cards. Without a move, a split hand got its card."""

    move: Move | None
    cards: tuple[Card, ...]
    """Afterwards."""
    count: int


class Stepped(Struct, frozen=True, gc=False):
    """A finished step of the common hand: what was chosen, and the card if one was needed."""

    card: Card | None
    groups: tuple[Group, ...]
    """The largest first."""


class InsuranceLost(Struct, frozen=True, gc=False):
    pass


Event = Dealt | Played | Stepped | InsuranceLost


class Decision(Struct, frozen=True, gc=False):
    """A move with what the player had in front of them."""

    seat: int
    move: Move
    cards: tuple[Card, ...]
    offered: tuple[Move, ...]
    forced: bool
    """Made for the player by an admin or an outage. Leaving, or saying nothing, is a choice."""

    @property
    def graded(self) -> bool:
        """Whether the player chose, and had a choice."""
        return not self.forced and len(self.offered) > 1
