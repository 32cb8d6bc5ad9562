"""Choosing cards to show as already seen, so that they favour one move over another.

Each card that leaves the shoe shifts the gap between two moves, and such shifts nearly add up.
So ten questions to the coach are enough to judge any handful of cards.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.coach.desk import Coach
from bot.coach.puzzle_deals import Dice
from bot.coach.questions import Question
from bot.engine.cards import RANKS, Card, value
from bot.engine.moves import Move

MOST_SEEN = 16
"""So many can be read on a phone, and fit in one line on IRC."""
_MOST_SWAPS = 400

Shifts = Mapping[int, float]
"""By card value, what one move gains on another when such a card has gone, in first bets."""


async def shifts(coach: Coach, question: Question, towards: Move, away: Move) -> Shifts:
    async def gap(gone: int | None) -> float:
        unseen = tuple(left - (pips == gone) for pips, left in enumerate(question.unseen, 1))
        values, _ = await coach.study(replace(question, unseen=unseen, moves=(towards, away)))
        return values[towards] - values[away]

    before = await gap(None)
    present = [pips for pips, left in enumerate(question.unseen, 1) if left]
    return {pips: round(await gap(pips) - before, 9) for pips in present}


def choose(
    rest: Sequence[Card], decks: int, shift: Shifts, wanted: float, dice: Dice
) -> tuple[Card, ...] | None:
    """Cards of `rest` whose shifts add up to `wanted`, or None if none were found.

    It starts with a random handful and swaps cards only until that is reached, so that they still
    look dealt. A larger shoe needs more of them.
    """
    shoe = list(rest)
    size = min(4 + 2 * decks + dice.below(5), MOST_SEEN - dice.below(2))
    seen = [shoe.pop(dice.below(len(shoe))) for _ in range(size)]
    for _ in range(_MOST_SWAPS):
        if sum(shift[value(card)] for card in seen) >= wanted:
            return tuple(sorted(seen, key=lambda card: RANKS.index(card[0])))
        out, into = dice.below(size), dice.below(len(shoe))
        if shift[value(shoe[into])] > shift[value(seen[out])]:
            seen[out], shoe[into] = shoe[into], seen[out]
    return None


def telling(seen: Sequence[Card], shift: Shifts) -> tuple[int, ...]:
    """The value that shifts the gap most, and the next one too if it does half as much."""
    effect = {pips: count * shift[pips] for pips, count in Counter(map(value, seen)).items()}
    most = sorted(effect, key=effect.__getitem__, reverse=True)[:2]
    return tuple(sorted(pips for pips in most if 2 * effect[pips] >= effect[most[0]]))
