"""Whole rounds: the house's edge and the basic strategy."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from bot.coach.analysis.dealer import ruled_out
from bot.coach.analysis.draws import VALUES, Ints, next_card_odds, without
from bot.coach.analysis.opening import HALF_A_BET, NATURAL, Opening, Start, insurance, start_odds
from bot.coach.questions import Strategy, Unseen, Values, full_shoe
from bot.engine.moves import Move, Spot
from bot.engine.rules import Rules

# A redeal is first valued as if its discards were still in the shoe. If it comes this near the best
# move, the new hand's moves other than splits are worked out again without the discards.
_CLOSE_CALL = 0.03


def edge(rules: Rules, unseen: Unseen) -> float:
    """The house's gain, in first bets, on a round dealt from `unseen` and played best."""
    return _edge(_up_cards(rules, unseen))


def strategy(rules: Rules) -> Strategy:
    up_cards = _up_cards(rules, full_shoe(rules.decks))
    return Strategy(_edge(up_cards), dict(cell for _, each in up_cards for cell in each.chart()))


def column(rules: Rules, up: int) -> dict[Spot, Values]:
    """The strategy's values against one up card, which is a tenth of the work."""
    return dict(_UpCard(rules, up, without(np.array(full_shoe(rules.decks)), up)).chart())


class _UpCard:
    """The rounds in which the dealer shows `up`. `shoe` lacks that card."""

    def __init__(self, rules: Rules, up: int, shoe: Ints) -> None:
        self._rules, self._up, self._shoe = rules, up, shoe
        self._opening = Opening(rules, up, shoe)
        self._odds = {start: odds for start, odds in start_odds(shoe).items() if odds}
        self._insured = rules.insurance and up == 1
        self._ways_out = {start: self._way_out(start) for start in self._odds}

    def value(self) -> float:
        return sum(odds * self._dealt(start) for start, odds in self._odds.items())

    def chart(self) -> Iterator[tuple[Spot, Values]]:
        """A total's values are the average over the first hands that make it."""
        opening, up = self._opening, self._up
        starts: dict[Spot, list[Start]] = defaultdict(list)
        for start in self._odds:
            points, soft = opening.total(start)
            starts[Spot("soft" if soft else "hard", points, up)].append(start)
        for spot, making in starts.items():
            unsplit = [start for start in making if not opening.may_split(start)]
            if spot.points < 21:
                yield spot, self._average(unsplit or making)
        for card, value in opening.splits.items():
            yield Spot("pair", card, up), self._average([(card, card)]) | {Move.SPLIT: value}
        if self._insured:
            yield Spot("insurance", 0, up), insurance(self._shoe)

    def _average(self, starts: list[Start]) -> Values:
        weight = sum(self._odds[start] for start in starts)
        average: Values = defaultdict(float)
        for start in starts:
            for move, value in (self._opening.moves[start] | self._ways_out[start]).items():
                average[move] += value * self._odds[start] / weight
        return dict(average)

    def _dealt(self, start: Start) -> float:
        """The value of a hand before insurance and the peek."""
        left = without(self._shoe, *start)
        value = self._opening.best(start, *self._ways_out[start].values())
        if hole := ruled_out(self._rules, self._up):
            dealer_natural = float(next_card_odds(left)[hole - 1])
            value += dealer_natural * ((0 if start == NATURAL else -1) - value)
        return value + (max(insurance(left).values()) if self._insured else 0)

    def _way_out(self, start: Start) -> Values:
        """The value of surrendering or of a redeal, whichever the rules offer."""
        if self._rules.surrender == "none" or start == NATURAL:
            return {}
        if self._rules.surrender == "late":
            return {Move.SURRENDER: -HALF_A_BET}
        left = without(self._shoe, *start)
        value = self._opening.redeal(left)
        if value > self._opening.best(start) - _CLOSE_CALL:
            value = Opening(self._rules, self._up, left, self._opening.splits).redeal(left)
        return {Move.REDEAL: value}


def _up_cards(rules: Rules, unseen: Unseen) -> list[tuple[float, _UpCard]]:
    shoe = np.array(unseen)
    odds = zip(VALUES, next_card_odds(shoe).tolist(), strict=True)
    return [(chance, _UpCard(rules, up, without(shoe, up))) for up, chance in odds if chance]


def _edge(up_cards: list[tuple[float, _UpCard]]) -> float:
    return -sum(chance * each.value() for chance, each in up_cards)
