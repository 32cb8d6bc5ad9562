"""What happens in a round, as the players see it."""

from msgspec import Struct

from bot.engine.cards import Card
from bot.engine.moves import Move


class Dealt(Struct, frozen=True, gc=False):
    """The first cards of a round have been dealt."""

    up: Card
    hands: tuple[tuple[int, tuple[Card, ...]], ...]


class Played(Struct, frozen=True, gc=False):
    """A hand after a move. If `move` is None, a split hand has got its second card."""

    seat: int
    move: Move | None
    hand: int
    cards: tuple[Card, ...]


class Group(Struct, frozen=True, gc=False):
    """Seats that made the same move with the same cards. None is a split hand's second card."""

    move: Move | None
    cards: tuple[Card, ...]
    """The cards that they hold after the move."""
    count: int


class Stepped(Struct, frozen=True, gc=False):
    """A finished step of the common hand: what was chosen, and the card if one was needed."""

    card: Card | None
    groups: tuple[Group, ...]
    """The largest group comes first."""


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
    """True if an admin or an outage forced the move. Leaving or timing out does not count."""

    @property
    def graded(self) -> bool:
        """Whether the player chose, and had a choice."""
        return not self.forced and len(self.offered) > 1
