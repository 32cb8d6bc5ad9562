"""How the dealer's hand ends, for every set of cards that a player may have drawn."""

from functools import cache, reduce
from operator import imul
from typing import NamedTuple

import numpy as np

from bot.coach.analysis.draws import FRESH_ODDS, PACKED, PIPS, VALUES, Draws, Floats, Ints, unpack
from bot.engine.rules import Rules

BUST, NATURAL = 5, 6
"""Two of the columns in a row of odds for the dealer. Columns 0 to 4 are the totals 17 to 21."""
ENDINGS = 7

_MAKES_NATURAL = {1: 10, 10: 1}
"""By up card, the second card that makes a natural."""

_ROWS_AT_ONCE = 64  # So few rows keep the products in the processor's cache.


class _Unfinished(NamedTuple):
    """The sets of cards on which the dealer still has to draw."""

    counts: Ints
    sizes: Ints
    orders: Floats
    """In how many orders each set can be drawn, in the column of its total. ENDINGS more columns
    hold that number times the cards in the set that would have led to each ending."""
    last_card: Floats
    """By total, then by value and ending: 1 where that card ends the hand that way."""


def ruled_out(rules: Rules, up: int) -> int | None:
    """The value that the hole card cannot have once the dealer has peeked."""
    return _MAKES_NATURAL.get(up) if rules.hole_card else None


def endings(up: int, hits_soft_17: bool, shoe: Ints, draws: Draws, rows: Ints) -> Floats:
    """The odds of each ending, for `shoe` less each of the given rows of `draws`.

    An ending is an unfinished hand and a last card. The cards that can be that last one are those
    left, less those in the hand, so finished hands (five times as many) need never be listed.
    """
    hands = _unfinished_hands(up, hits_soft_17)
    left = np.maximum(shoe - draws.counts[rows], 0)
    by_total, in_hand = np.hsplit(_reach(hands, shoe, draws, rows, left), [-ENDINGS])
    by_card = (by_total @ hands.last_card).reshape(len(rows), len(VALUES), ENDINGS)
    odds: Floats = (left.astype(np.float64)[:, None] @ by_card)[:, 0] - in_hand

    # The odds so far leave out that the dealer may take every card left and still need more.
    pips = up + left @ PIPS
    for short in np.flatnonzero(pips < 17):
        refilled = _from_fresh_cards(int(pips[short]), up == 1 or left[short, 0] > 0, hits_soft_17)
        odds[short] += max(1 - odds[short].sum(), 0) * refilled
    return odds


def _reach(hands: _Unfinished, shoe: Ints, draws: Draws, rows: Ints, left: Ints) -> Floats:
    """`hands.orders`, weighted by the chance of drawing each hand and then one particular card.

    That chance is a product of falling factorials, one for each value, over one for the number of
    cards. The factors are tabled by `ValueGroup`, which leaves two products for each row and hand.
    """
    size = shoe.sum()
    taken = np.arange(len(draws.layers))
    ways = _falling(np.append(shoe, size)[:, None] - taken, int(hands.sizes.max()) + 1)
    in_all = ways[-1].take(hands.sizes + 1, axis=1)
    by_size = np.divide(1, in_all, out=np.zeros_like(in_all), where=in_all > 0)
    gone = size - left.sum(axis=1)

    factors = []
    for group in draws.groups:
        by_value = (
            ways[column].take(hands.counts[:, column], axis=1).take(held, axis=0)
            for column, held in zip(group.columns, group.counts.T, strict=True)
        )
        factors.append((reduce(imul, by_value), group.row_of_set[rows]))

    reach = np.empty((len(rows), hands.orders.shape[1]))
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = slice(start, start + _ROWS_AT_ONCE)
        chance = by_size.take(gone[some], axis=0)
        for table, row in factors:
            chance *= table.take(row[some], axis=0)
        np.matmul(chance, hands.orders, out=reach[some])
    return reach


def _falling(counts: Ints, longest: int) -> Floats:
    """The falling factorials of each count n, along a new last axis: 1, n, n(n-1) and so on."""
    steps = np.maximum(counts[..., None] + 1 - np.arange(longest + 1), 0)
    steps[..., 0] = 1
    return np.cumprod(steps, axis=-1, dtype=np.float64)


def _ending(pips: int, ace: bool, hits_soft_17: bool) -> int | None:
    """The column for the way in which this hand ends, or None while the dealer has to draw."""
    soft = ace and pips <= 11
    points = pips + 10 if soft else pips
    if points < 17 or (points == 17 and soft and hits_soft_17):
        return None
    return min(points - 17, BUST)


@cache  # It has at most 20 entries.
def _unfinished_hands(up: int, hits_soft_17: bool) -> _Unfinished:
    # A total is pips, and whether an ace among them counts 11. Every card leads to a later one.
    totals = [
        (pips, soft)
        for pips in range(up, 17)
        for soft in (False, True)
        if _ending(pips, soft, hits_soft_17) is None and not (soft and pips > 11)
    ]
    orders_of: dict[tuple[int, bool], dict[int, int]] = {total: {} for total in totals}
    orders_of[up, up == 1][0] = 1
    last_card = np.zeros((len(totals), len(VALUES), ENDINGS))
    for index, (pips, soft) in enumerate(totals):
        sets_here = orders_of[pips, soft].items()
        for card in VALUES if sets_here else ():
            after = (pips + card, (soft or card == 1) and pips + card <= 11)
            if after in orders_of:
                onward, packed = orders_of[after], PACKED[card]
                for held, count in sets_here:
                    onward[held + packed] = onward.get(held + packed, 0) + count
            elif pips == up and card == _MAKES_NATURAL.get(up):
                last_card[index, card - 1, NATURAL] = 1
            else:
                last_card[index, card - 1, _ending(*after, hits_soft_17)] = 1

    by_total = orders_of.values()
    counts = unpack(np.array([held for sets in by_total for held in sets]))
    orders = np.array([count for sets in by_total for count in sets.values()])
    total_of = np.repeat(np.arange(len(totals)), [len(sets) for sets in by_total])
    in_hand = (counts.astype(np.float64)[:, None] @ last_card[total_of])[:, 0]
    return _Unfinished(
        counts,
        counts.sum(axis=1),
        np.hstack([np.eye(len(totals))[total_of], in_hand]) * orders[:, None],
        last_card.reshape(len(totals), -1),
    )


@cache  # It has at most 104 entries.
def _from_fresh_cards(pips: int, ace: bool, hits_soft_17: bool) -> Floats:
    ending = _ending(pips, ace, hits_soft_17)
    if ending is not None:
        return np.array(np.arange(ENDINGS) == ending, dtype=np.float64)
    after = [_from_fresh_cards(pips + card, ace or card == 1, hits_soft_17) for card in VALUES]
    odds: Floats = FRESH_ODDS @ np.array(after)
    return odds
