"""The situations that a puzzle can ask about, and dealing real cards for one."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeVar

from bot.coach.questions import Values
from bot.engine.cards import DECK, Card, total, value
from bot.engine.hands import Box, Hand
from bot.engine.moves import Move, Spot, spot
from bot.engine.round import Round
from bot.engine.rules import Rules

_Item = TypeVar("_Item")
_ONE_OF_EACH = DECK[:10]
"""The ace to the ten of one suit. They stand for their values until real cards are dealt."""


class Dice:
    """Seeded chance. It uses only `random()`, whose sequence no version of Python may change."""

    def __init__(self, seed: bytes) -> None:
        self.fraction = random.Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[self.below(len(items))]


class Situation(NamedTuple):
    """A cell of the chart with the moves on offer, which are fewer for a hand of three cards."""

    spot: Spot
    moves: tuple[Move, ...]
    hands: list[tuple[Card, ...]]
    """Each way to hold it."""
    best: Move
    runner_up: Move
    lead: float
    """By the chart's values, like `best` and `runner_up`. A particular hand's differs a little."""

    @property
    def kind(self) -> str:
        """The chart's, except that hard totals which no card can bust are a kind of their own."""
        return "low" if self.spot.kind == "hard" and self.spot.points <= 11 else self.spot.kind


def situations(rules: Rules, up: int, column: Mapping[Spot, Values]) -> Iterator[Situation]:
    """Those that are worth asking against one up card, given its column of the chart."""

    def faced(hand: Sequence[Card]) -> tuple[Spot, tuple[Move, ...]]:
        moves = Round(rules, {1: Box(rules.min_bet, [Hand([*hand], rules.min_bet)])}).legal(1)
        return spot(hand, _ONE_OF_EACH[up - 1], moves), moves

    def ranked(cell: Spot, moves: Sequence[Move]) -> list[Move]:
        return sorted(moves, key=column[cell].__getitem__, reverse=True)

    ways: dict[tuple[Spot, tuple[Move, ...]], list[tuple[Card, ...]]] = defaultdict(list)
    for two in combinations_with_replacement(_ONE_OF_EACH, 2):
        if total(two).points == 21:
            continue
        cell, moves = faced(two)
        ways[cell, moves].append(two)
        if ranked(cell, moves)[0] is Move.HIT:
            for three in ((*two, card) for card in _ONE_OF_EACH):
                if total(three).points < 21:
                    ways[faced(three)].append(three)

    for (cell, moves), held in ways.items():
        best, runner_up, *_ = ranked(cell, moves)
        lead = column[cell][best] - column[cell][runner_up]
        found = Situation(cell, moves, held, best, runner_up, lead)
        if not _is_obvious(found):
            yield found


def _is_obvious(situation: Situation) -> bool:
    """Nobody hits a hard 18, or stands on a total that can only get better."""
    if situation.kind == "low" or (situation.kind == "soft" and situation.spot.points <= 16):
        return Move.DOUBLE not in (situation.best, situation.runner_up)
    return situation.kind == "hard" and situation.spot.points >= 18


class Deal(NamedTuple):
    hand: tuple[Card, ...]
    up: Card
    rest: list[Card]
    """What is left of the shoe."""


def deal(rules: Rules, situation: Situation, dice: Dice) -> Deal:
    rest = list(DECK * rules.decks)

    def take(pips: int, rank: str = "") -> Card:
        card = dice.pick([card for card in rest if value(card) == pips and card.startswith(rank)])
        rest.remove(card)
        return card

    first, second, *drawn = map(value, dice.pick(situation.hands))
    if dice.below(2):
        first, second = second, first
    held = take(first)
    # A king and a queen are not a pair under every rule.
    hand = (held, take(second, held[0] if first == second else ""), *map(take, drawn))
    return Deal(hand, take(situation.spot.up), rest)
