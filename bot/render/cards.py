"""Hands in words."""

from collections.abc import Sequence

from bot.api.phrase import Phrase
from bot.engine.cards import Card, total
from bot.render.words import play as say

VALUE_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")


def hand_total(cards: Sequence[Card], natural: bool = False) -> Phrase:
    """`13`, `soft 18`, `24, bust` or `blackjack`."""
    points, soft = total(cards)
    if natural:
        return say.BLACKJACK()
    template = say.BUST if points > 21 else say.SOFT if soft and points < 21 else say.HARD
    return template(points=points)


def dealer_total(cards: Sequence[Card]) -> Phrase:
    """Of a dealer who has finished, when softness no longer matters."""
    points = total(cards).points
    return say.HARD(points=points) if points < 21 else hand_total(cards, len(cards) == 2)
