"""The sets of cards that a hand can draw, and the odds of the next card.

A set is one row of ten counts, since the order of its cards has no bearing on what follows.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.coach.questions import full_shoe

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

VALUES = range(1, 11)
PIPS: Ints = np.array(VALUES)
FRESH_ODDS: Floats = np.array(full_shoe(1)) / sum(full_shoe(1))

# A set is packed into one integer: five bits for each count and its pips, aces as 1, above them.
_BITS = 5
_PIPS_SHIFT = 10 * _BITS
PACKED = {card: card << _PIPS_SHIFT | 1 << _BITS * (card - 1) for card in VALUES}


class ValueGroup(NamedTuple):
    """The sets' counts of a few neighbouring card values. Sets with equal counts share a row."""

    columns: range
    counts: Ints
    row_of_set: Ints


@dataclass(frozen=True, slots=True)
class Draws:
    """Every set up to some number of pips, fewest pips first. Row 0 is the empty set."""

    counts: Ints
    pips: Ints
    after: Ints
    """The row that each further card leads to; one past the last if it has too many pips."""
    layers: list[slice]
    """The rows with 0 pips, 1 pip and so on."""
    groups: tuple[ValueGroup, ...]


@cache  # It has at most 22 entries.
def draws_within(room: int) -> Draws:
    by_pips = [[0]] + [[] for _ in range(room)]
    for card in VALUES:
        for pips in range(card, room + 1):
            by_pips[pips] += [packed + PACKED[card] for packed in by_pips[pips - card]]
    sets = np.sort(np.concatenate(by_pips))
    starts = np.cumsum([0, *map(len, by_pips)]).tolist()
    counts = unpack(sets)
    return Draws(
        counts=counts,
        pips=sets >> _PIPS_SHIFT,
        after=np.searchsorted(sets, sets[:, None] + list(PACKED.values())),
        layers=list(map(slice, starts, starts[1:])),
        groups=(_group(counts, range(3)), _group(counts, range(3, 10))),
    )


def _group(counts: Ints, columns: range) -> ValueGroup:
    held = counts[:, columns]
    packed = (held << _BITS * np.arange(len(columns))).sum(axis=1)
    _, first, row_of_set = np.unique(packed, return_index=True, return_inverse=True)
    return ValueGroup(columns, held[first], row_of_set)


def unpack(sets: Ints) -> Ints:
    return sets[:, None] >> _BITS * np.arange(10) & (1 << _BITS) - 1


def without(shoe: Ints, *cards: int) -> Ints:
    """`shoe` less `cards`. A card that the shoe lacks came after a reshuffle, and is skipped."""
    left = shoe.copy()
    for card in cards:
        left[card - 1] = max(left[card - 1] - 1, 0)
    return left


def next_card_odds(left: Ints, ruled_out: int | None = None) -> Floats:
    """For each row of cards left, the odds of drawing each value.

    With `ruled_out`, one of those cards is a hole card that is known not to have that value.
    Once there is nothing else to draw, cards come in the proportions of a fresh deck.
    """
    cards = left.astype(np.float64)
    if ruled_out:
        hole = cards.copy()
        hole[..., ruled_out - 1] = 0
        cards -= hole / np.maximum(_row_sums(hole), 1)
    size = _row_sums(cards)
    return np.where(size > 0.5, cards / np.maximum(size, 1), FRESH_ODDS)


def _row_sums(cards: Floats) -> Floats:
    return (cards @ np.ones(10))[..., None]  # On such short rows, sum() is several times slower.
