"""Card counting systems."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.coach.questions import Unseen, full_shoe
from bot.engine.cards import DECK

SYSTEMS: dict[str, tuple[float, ...]] = {
    "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "ko": (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
    "hi-opt-i": (0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
    "hi-opt-ii": (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
    "omega-ii": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
    "wong-halves": (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1),
}
"""The tags for an ace, a two ... a ten-value, as listed in 1andDone/blackjack on GitHub."""


class Count(NamedTuple):
    running: float
    true: float


def count(tags: Sequence[float], decks: int, unseen: Unseen) -> Count:
    """The count of the cards that have been seen.

    In an unbalanced system a deck's tags do not add up to zero. Its running count starts at the
    customary offset, so that a whole shoe ends on one deck's sum. Its true count leaves out that
    drift, so that zero is a neutral shoe in every system.

    >>> count(SYSTEMS["ko"], 6, full_shoe(6))
    Count(running=-20.0, true=0.0)
    """
    drift, to_come = _tally(tags, full_shoe(1)), _tally(tags, unseen)
    start = drift * (1 - decks)
    running = start + _tally(tags, full_shoe(decks)) - to_come
    decks_left = sum(unseen) / len(DECK)
    return Count(running, drift - to_come / decks_left if decks_left else 0.0)


def _tally(tags: Sequence[float], cards: Unseen) -> float:
    # The sum is rounded, since tags such as 0.1 have no exact sum in binary.
    return round(float(sum(tag * each for tag, each in zip(tags, cards, strict=True))), 9) + 0.0
