"""What a player can do, and the spot in which they do it."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.engine.cards import Card, total, value


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    REDEAL = "redeal"
    INSURE = "insure"
    DECLINE = "decline"


INSURANCE_ANSWERS = (Move.INSURE, Move.DECLINE)


class Spot(NamedTuple):
    """A cell of a basic strategy chart. Card values run from 1 (ace) to 10."""

    kind: str
    """`hard`, `soft`, `pair` (one that may be split) or `insurance`."""
    points: int
    """The total; for a pair, the value of one card; for insurance, 0."""
    up: int


def spot(cards: Sequence[Card], up: Card, offered: Collection[Move]) -> Spot:
    if Move.DECLINE in offered:
        return Spot("insurance", 0, value(up))
    if Move.SPLIT in offered:
        return Spot("pair", value(cards[0]), value(up))
    points, soft = total(cards)
    return Spot("soft" if soft else "hard", points, value(up))
