"""What waits to be told to one player. It holds other players by number, and never by name."""

from msgspec import Struct


class Gift(Struct, frozen=True, tag=True):
    giver: int
    amount: int


class PrizeWon(Struct, frozen=True, tag=True):
    event: str
    """`tournament` or `season`."""
    number: int
    """The number that players know it by."""
    place: int
    amount: int


class Placed(Struct, frozen=True, tag=True):
    """How a tournament ended for the player. It may still be going on for others."""

    table: int
    starts_at: float
    rank: int
    """0 for an entrant who never bet or moved."""
    points: int


class Refund(Struct, frozen=True, tag=True):
    role: str
    """The name of the role that was paid for, and could not be given."""
    amount: int


class TournamentMoved(Struct, frozen=True, tag=True):
    starts_at: float


class TournamentCancelled(Struct, frozen=True, tag=True):
    starts_at: float


Notice = Placed | Gift | PrizeWon | Refund | TournamentMoved | TournamentCancelled
