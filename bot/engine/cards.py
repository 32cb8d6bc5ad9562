"""Cards and what they add up to."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, NewType

Card = NewType("Card", str)
"""Rank then suit, as in ``AS`` or ``TD``."""

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)

_VALUES = {card: min(RANKS.index(card[0]) + 1, 10) for card in DECK}
_AN_ACE = 1 << 16
_WEIGHTS = {card: points + _AN_ACE * (points == 1) for card, points in _VALUES.items()}
"""One sum of these counts both the points and the aces."""


class Total(NamedTuple):
    points: int
    soft: bool


def value(card: Card) -> int:
    """1 for an ace, 10 for a ten or a picture."""
    return _VALUES[card]


def total(cards: Iterable[Card]) -> Total:
    """The best total, and whether it counts an ace as 11.

    >>> total(parse_cards("AS AD 6C"))
    Total(points=18, soft=True)
    """
    weight = 0
    for card in cards:
        weight += _WEIGHTS[card]
    return _best(weight)


@cache
def _best(weight: int) -> Total:
    aces, points = divmod(weight, _AN_ACE)
    return Total(points + 10, True) if aces and points <= 11 else Total(points, False)


def is_two_card_21(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and _WEIGHTS[cards[0]] + _WEIGHTS[cards[1]] == _AN_ACE + 11


def count_values(cards: Iterable[Card]) -> tuple[int, ...]:
    """How many aces, twos ... nines and ten-values there are."""
    counts = [0] * 10
    for card in cards:
        counts[_VALUES[card] - 1] += 1
    return tuple(counts)


def parse_cards(text: str) -> list[Card]:
    cards = [Card(word.upper().replace("10", "T")) for word in text.split()]
    for card in cards:
        if card not in _VALUES:
            raise ValueError(f"{card[:20]!r} is not a card: write rank and suit, as in AS or TD")
    return cards
