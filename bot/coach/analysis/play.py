"""The expected value of a hand and of every hand that it can become."""

import numpy as np

from bot.coach.analysis import dealer
from bot.coach.analysis.draws import FRESH_ODDS, PIPS, Ints, draws_within, next_card_odds, without
from bot.coach.questions import Odds, Values
from bot.engine.moves import Move
from bot.engine.rules import Rules

# What standing pays, by the player's total and the dealer's ending.
_PAYOFF = np.array([[*np.sign(points - np.arange(17, 22)), 1.0, -1.0] for points in range(22)])

# A pair that loses this much by splitting is not tried again with one more of its cards gone.
_HOPELESS = 0.05


class Play:
    """Values in first bets for `held` plus any further cards from `shoe`, a row for each hand.

    Row 0 is `held` itself. With a hole card, the dealer is known to have no natural.
    """

    def __init__(self, rules: Rules, up: int, shoe: Ints, held: tuple[int, ...]) -> None:
        room = 21 - sum(held)
        draws = draws_within(room)
        pips = draws.pips + sum(held)
        soft = ((draws.counts[:, 0] > 0) | (1 in held)) & (pips <= 11)
        left = shoe - draws.counts
        may_run_out = shoe @ PIPS < room + 10
        possible = np.flatnonzero((left >= 0).all(axis=1) | may_run_out)
        ruled_out = dealer.ruled_out(rules, up)

        endings = np.zeros((len(left), dealer.ENDINGS))
        endings[possible] = dealer.endings(up, rules.soft17 == "hit", shoe, draws, possible)
        if ruled_out:
            endings[:, dealer.NATURAL] = 0
            endings /= np.maximum(endings.sum(axis=1, keepdims=True), 1e-300)

        self._rules = rules
        self._endings = endings
        self.after = draws.after
        self.points = pips + 10 * soft
        self.soft = soft
        self.dealer_natural = endings[:, dealer.NATURAL]
        self.odds = next_card_odds(np.maximum(left, 0), ruled_out)
        if may_run_out and rules.hole_card:  # The last unseen card is the hole card.
            self.odds[np.maximum(left, 0).sum(axis=1) == 1] = FRESH_ODDS
        # One more row stands for every bust hand.
        self.stand = np.append(np.einsum("ij,ij->i", endings, _PAYOFF[self.points]), -1.0)
        self.hit = np.full_like(self.stand, -1.0)
        best = self.stand.copy()
        for layer in reversed(draws.layers[:-1]):
            hit = self.hit[layer] = np.einsum("ij,ij->i", self.odds[layer], best[self.after[layer]])
            np.maximum(best[layer], hit, out=best[layer], where=self.points[layer] < 21)

    def row(self, *drawn: int) -> int:
        row = 0
        for card in drawn:
            row = self.after[row, card - 1]
        return int(row)

    def moves(self, row: int, *, double: bool) -> Values:
        """The values of standing, hitting and, if `double` and the total allow it, doubling."""
        values = {Move.STAND: float(self.stand[row])}
        if self.points[row] < 21:
            values[Move.HIT] = float(self.hit[row])
            if double and self._rules.may_double(int(self.points[row])):
                values[Move.DOUBLE] = 2 * self.one_card(row)
        return values

    def one_card(self, row: int) -> float:
        """The value of taking one card and then standing."""
        return float(self.odds[row] @ self.stand[self.after[row]])

    def chances(self) -> Odds:
        """Those of the held cards."""
        payoff, next_card, after = _PAYOFF[self.points], self.odds[0], self.after[0]
        wins = np.append((self._endings * (payoff > 0)).sum(axis=1), 0.0)
        loses = np.append((self._endings * (payoff < 0)).sum(axis=1), 1.0)
        return Odds(
            dealer_busts=float(self._endings[0, dealer.BUST]),
            hit_busts=float(next_card[after == len(self.points)].sum()),
            hit_strong=float(next_card @ np.append(self.points >= 19, False)[after]),
            stand_wins=float(wins[0]),
            stand_loses=float(loses[0]),
            double_wins=float(next_card @ wins[after]),
            double_loses=float(next_card @ loses[after]),
        )


def split(rules: Rules, up: int, shoe: Ints, card: int, hands: int = 1) -> float:
    """The value of splitting a pair that `shoe` lacks, at a seat that has `hands` hands so far.

    It is taken to be twice the value of one hand, plus each resplit's chance times its gain where
    that is positive. A gain allows for the cards of the pair's value that are gone, and no others.
    """
    if card == 1 and rules.split_aces == "one_card":
        return 2 * Play(rules, up, shoe, (card,)).one_card(0)

    one_hand, unsplit = _split_hand(rules, up, shoe, card)
    # What the first resplit and the second gain over playing the new pair as it is.
    gains: list[float] = []
    spare = min(rules.max_hands - hands - 1, shoe[card - 1])
    if spare > 0 and 2 * one_hand > unsplit - _HOPELESS:
        third_out, next_unsplit = _split_hand(rules, up, without(shoe, card), card)
        # Losing the fourth card of that value is taken to matter as much as losing the third.
        fourth_out = 2 * third_out - one_hand
        gains = [2 * third_out - unsplit, 2 * fourth_out - next_unsplit][:spare]

    def resplits(waiting: int, made: int, others: int) -> float:
        """The gain to come while `waiting` hands lack a second card, and `others` have one."""
        if not waiting or made == len(gains) or gains[made] <= 0:
            return 0.0
        matching = (shoe[card - 1] - made) * same_rank(rules, card, 2 + made)
        chance = float(matching / max(shoe.sum() - made - others, matching, 1))
        paired = gains[made] + resplits(waiting + 1, made + 1, others)
        return chance * paired + (1 - chance) * resplits(waiting - 1, made, others + 1)

    return 2 * one_hand + resplits(2, 0, 0)


def same_rank(rules: Rules, card: int, held: int) -> float:
    """The chance that one more card of this value pairs with `held` cards that pair already."""
    if card < 10 or rules.split_by == "value":
        return 1.0
    return (4 * rules.decks - held) / (16 * rules.decks - held)


def _split_hand(rules: Rules, up: int, shoe: Ints, card: int) -> tuple[float, float]:
    """Two values of a split hand that is not split again: with one card, and as a new pair."""
    play = Play(rules, up, shoe, (card,))
    double = rules.double_after_split
    best = [max(play.moves(row, double=double).values()) for row in play.after[0]]
    return float(play.odds[0] @ best), best[card - 1]
