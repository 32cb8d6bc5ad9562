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


Notice = Gift | PrizeWon
