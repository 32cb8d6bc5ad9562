"""The expected value of every first two cards against one up card."""

from itertools import combinations_with_replacement

import numpy as np

from bot.coach.analysis import dealer
from bot.coach.analysis.draws import VALUES, Ints, next_card_odds, without
from bot.coach.analysis.play import Play, same_rank, split
from bot.coach.questions import Values
from bot.engine.cards import Total
from bot.engine.moves import Move
from bot.engine.rules import Rules

Start = tuple[int, int]
"""Two card values, the lower first."""

STARTS: tuple[Start, ...] = tuple(combinations_with_replacement(VALUES, 2))
NATURAL: Start = (1, 10)
HALF_A_BET = 0.5


class Opening:
    """First hands dealt from `shoe`, which lacks the up card. Surrender and redeal are left out.

    Splits are most of the work, so a caller may pass `splits` with the values from a similar shoe.
    """

    def __init__(
        self, rules: Rules, up: int, shoe: Ints, splits: dict[int, float] | None = None
    ) -> None:
        self._rules = rules
        self._ruled_out = dealer.ruled_out(rules, up)
        play = self._play = Play(rules, up, shoe, ())
        self.moves = {start: play.moves(play.row(*start), double=True) for start in STARTS}
        self.moves[NATURAL] = {Move.STAND: natural(rules, play, play.row(*NATURAL))}
        if splits is None:
            pairs = VALUES if rules.max_hands > 1 else ()
            splits = {card: split(rules, up, without(shoe, card, card), card) for card in pairs}
        self.splits = splits

    def total(self, start: Start) -> Total:
        row = self._play.row(*start)
        return Total(int(self._play.points[row]), bool(self._play.soft[row]))

    def may_split(self, start: Start) -> bool:
        return start[0] == start[1] and start[0] in self.splits

    def best(self, start: Start, *others: float) -> float:
        """The value of the best move, where `others` are those of further moves on offer."""
        value = max([*self.moves[start].values(), *others])
        if self.may_split(start):
            card = start[0]
            value += same_rank(self._rules, card, 1) * max(self.splits[card] - value, 0)
        return value

    def redeal(self, shoe: Ints) -> float:
        """The value of paying half a bet for two new cards, which come with the odds of `shoe`.

        The new hand's moves keep the values that they have in this opening's own shoe.
        """
        odds = start_odds(shoe, self._ruled_out)
        return sum(odds[start] * self.best(start) for start in STARTS) - HALF_A_BET


def start_odds(shoe: Ints, ruled_out: int | None = None) -> dict[Start, float]:
    second = next_card_odds(np.maximum(shoe - np.eye(10, dtype=np.int64), 0), ruled_out)
    in_order = next_card_odds(shoe, ruled_out)[:, None] * second
    either = (in_order + np.triu(in_order.T, 1)).tolist()
    return {(low, high): either[low - 1][high - 1] for low, high in STARTS}


def natural(rules: Rules, play: Play, row: int) -> float:
    return rules.natural_win(100) / 100 * (1 - float(play.dealer_natural[row]))


def insurance(shoe: Ints) -> Values:
    """The value of the side bet alone, since the hand is worth the same with or without it."""
    ten = float(next_card_odds(shoe)[9])
    return {Move.INSURE: HALF_A_BET * (3 * ten - 1), Move.DECLINE: 0.0}
