"""How the dealer ends, worked out at once for every set of cards that a player may have drawn."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np

from bot.coach.analysis.draws import (
    FRESH_ODDS,
    PACKED,
    PIPS,
    PIPS_SHIFT,
    VALUES,
    Draws,
    Floats,
    Ints,
    unpack,
)
from bot.engine.rules import Rules

BUST, NATURAL = 5, 6
"""Columns of an ending. The five before them are the totals 17 to 21."""
ENDINGS = 7

_MAKES_NATURAL = {1: 10, 10: 1}
"""By up card, the second card that makes a natural."""

_ROWS_AT_ONCE = 64  # keeps the products in the processor's cache


class _Hands(NamedTuple):
    """The sets of cards with which the dealer can finish."""

    counts: Ints
    sizes: Ints
    orders: Floats
    """In how many orders each can be drawn, in the column of its ending."""


def ruled_out(rules: Rules, up: int) -> int | None:
    """The value that the hole card cannot have once the dealer has peeked."""
    return _MAKES_NATURAL.get(up) if rules.hole_card else None


def endings(up: int, hits_soft_17: bool, shoe: Ints, draws: Draws, rows: Ints) -> Floats:
    """The odds of each ending, for `shoe` less each of the given rows of `draws`.

    One order of a dealer's hand has the chance of a product of falling factorials, one for each
    value, over one for the number of cards. These are tabled by part and looked up for each row.
    """
    hands = _finished_hands(up, hits_soft_17)
    left = np.maximum(shoe - draws.counts[rows], 0)
    gone = shoe.sum() - left.sum(axis=1)
    taken = np.arange(len(draws.layers))
    ways = _falling(np.append(shoe, shoe.sum())[:, None] - taken, hands.sizes.max())
    in_all = ways[-1]
    by_size = np.divide(1, in_all, out=np.zeros_like(in_all), where=in_all > 0)[:, hands.sizes]

    factors = []
    for part in draws.parts:
        table = np.ones((len(part.counts), len(hands.sizes)))
        for column, held in zip(part.columns, part.counts.T, strict=True):
            table *= ways[column, : held.max() + 1].take(hands.counts[:, column], axis=1)[held]
        factors.append((table, part.row_of_set[rows]))

    odds = np.empty((len(rows), ENDINGS))
    by_size = np.ascontiguousarray(by_size)
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = slice(start, start + _ROWS_AT_ONCE)
        chance = by_size[gone[some]]
        for table, row in factors:
            chance *= table[row[some]]
        odds[some] = chance @ hands.orders

    # What is missing is the chance that the dealer takes every card left and still needs more.
    for short in np.flatnonzero(up + left @ PIPS < 17):
        ace = up == 1 or bool(left[short, 0])
        refilled = _from_fresh_cards(up + int(left[short] @ PIPS), ace, hits_soft_17)
        odds[short] += (1 - odds[short].sum()) * refilled
    return odds


def _falling(counts: Ints, longest: int) -> Floats:
    """Along a new last axis: 1, n, n(n-1) and so on."""
    steps = np.maximum(counts[..., None] + 1.0 - np.arange(longest + 1), 0)
    steps[..., 0] = 1
    return np.cumprod(steps, axis=-1)


def _ending(pips: int, ace: bool, hits_soft_17: bool) -> int | None:
    """None while the dealer has to draw."""
    soft = ace and pips <= 11
    points = pips + 10 if soft else pips
    if points < 17 or (points == 17 and soft and hits_soft_17):
        return None
    return min(points - 17, BUST)


@cache  # at most 20 entries
def _finished_hands(up: int, hits_soft_17: bool) -> _Hands:
    ending_of = [[_ending(up + n, ace, hits_soft_17) for n in range(26)] for ace in (up == 1, True)]
    finished: dict[tuple[int, int], int] = defaultdict(int)
    drawing = {(0, False): 1}
    while drawing:
        before, drawing = drawing, defaultdict(int)
        for (held, had_ace), orders in before.items():
            for card in VALUES:
                cards, ace = held + PACKED[card], had_ace or card == 1
                ending = ending_of[ace][cards >> PIPS_SHIFT]
                if ending is None:
                    drawing[cards, ace] += orders
                elif not held and card == _MAKES_NATURAL.get(up):
                    finished[cards, NATURAL] = orders
                else:
                    finished[cards, ending] += orders
    sets, columns = np.array(list(finished)).T
    counts = unpack(sets)
    by_ending = np.eye(ENDINGS)[columns] * np.array(list(finished.values()))[:, None]
    return _Hands(counts, counts.sum(axis=1), by_ending)


@cache  # at most 104 entries
def _from_fresh_cards(pips: int, ace: bool, hits_soft_17: bool) -> Floats:
    ending = _ending(pips, ace, hits_soft_17)
    if ending is not None:
        return (np.arange(ENDINGS) == ending).astype(np.float64)
    after = [_from_fresh_cards(pips + card, ace or card == 1, hits_soft_17) for card in VALUES]
    return FRESH_ODDS @ np.array(after)
