"""Making the five decisions of a daily puzzle.

The chart suggests situations, and the coach then values the very cards that are dealt for one.
Each question is a short job that gives way to hints.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.coach import puzzle_seen_cards as seen_cards
from bot.coach.desk import Coach
from bot.coach.problems import Problem
from bot.coach.puzzle_deals import Deal, Dice, Situation, deal, situations
from bot.coach.questions import Question
from bot.engine.cards import Card, count_values, value
from bot.engine.moves import Move
from bot.engine.rules import Rules

LENGTH = 5
MARGIN = 0.01
"""The least by which the best move leads, in first bets."""

_LEADS = ((0.16, 0.4), (0.07, 0.16), (MARGIN, 0.07), (MARGIN, 0.05), (MARGIN, 0.05))
"""By position, the best move's least and greatest lead in a problem that shows no other cards."""
_TRIES_WITH_CARDS = 20
_MOST_ALIKE = 3
"""How many problems of a day may share a kind of hand, or an answer. Nor may all of them come from
one part of the chart."""
_WITH_CARDS = (1, 1, 2)
"""How many of a day's problems show cards seen. It is mostly one, since few hands suit that."""


async def make(
    coach: Coach, rules: Rules, seed: bytes, number: int | None = None
) -> tuple[Problem, ...]:
    """Five problems, the easiest first, that depend only on the card rules, seed and number.

    Given a `number` that rises by one a day, a cell of the chart seldom comes back within a week.
    Raises CoachBusy, as any question to the coach may.
    """
    rules, unused = rules.card_rules(), list[Situation]()
    for up in range(1, 11):
        unused += situations(rules, up, await coach.column(rules, up))
    maker = _Maker(coach, rules, Dice(seed), unused, number)
    # Few situations suit the last problems, so those choose first and the others add variety.
    found = [await maker.with_cards() for _ in range(maker.dice.pick(_WITH_CARDS))]
    last = [problem for problem in found if problem]
    first = [await maker.plain(*leads) for leads in reversed(_LEADS[: LENGTH - len(last)])]
    return (*sorted(first, key=lambda problem: -problem.lead), *last)


class _Maker:
    def __init__(
        self, coach: Coach, rules: Rules, dice: Dice, unused: list[Situation], number: int | None
    ) -> None:
        self.coach, self.rules, self.dice = coach, rules, dice
        self._unused, self._number = unused, number
        self._used: list[tuple[Situation, Move]] = []
        """Each situation of the day so far, with its answer."""

    async def plain(self, least: float, most: float) -> Problem:
        """A problem whose answer is the chart's, with a lead in that range if the rules allow."""
        for low, high in ((least, most), (MARGIN, math.inf)):
            suited = [each for each in self._unused if low <= each.lead < high]
            for situation in self._in_order(suited, lambda each: each.best):
                problem = await self._valued(situation, deal(self.rules, situation, self.dice))
                if problem.best is problem.chart and low <= problem.lead < high:
                    return self._use(situation, problem)
        raise AssertionError("under any rules, hundreds of hands have a clear answer")

    async def with_cards(self) -> Problem | None:
        """A close decision, with cards seen that change the chart's answer."""
        # Sixteen cards can overturn about so great a lead. A redeal takes too long to value.
        reach = min(0.16 / self.rules.decks, 0.06)
        close = [
            each
            for each in self._unused
            if each.lead < reach and Move.REDEAL not in (each.best, each.runner_up)
        ]
        for situation in self._in_order(close, lambda each: each.runner_up)[:_TRIES_WITH_CARDS]:
            if problem := await self._overturned(situation):
                return self._use(situation, problem)
        return None

    async def _overturned(self, situation: Situation) -> Problem | None:
        dealt, decks = deal(self.rules, situation, self.dice), self.rules.decks
        usual = await self._valued(situation, dealt)
        if (usual.best, usual.runner_up) != (situation.best, situation.runner_up):
            return None  # The hand's own cards already depart from the chart.
        answer, other = usual.runner_up, usual.best
        shift = await seen_cards.shifts(self.coach, self._asked(situation, dealt), answer, other)
        # Aim past the margin, since the shifts are an estimate, and further in a small shoe.
        wanted = usual.lead + 1.1 * MARGIN + 0.03 / decks * self.dice.fraction()
        seen = seen_cards.choose(dealt.rest, decks, shift, wanted, self.dice)
        if not seen:
            return None
        problem = await self._valued(situation, dealt, seen)
        if problem.best is not answer or problem.lead < MARGIN:
            return None
        return replace(problem, usual_odds=usual.odds, telling=seen_cards.telling(seen, shift))

    def _in_order(
        self, suited: Sequence[Situation], answer: Callable[[Situation], Move]
    ) -> list[Situation]:
        """A random order that favours rare answers, and hands unlike the day's others.

        It favours them only a little, or the few hands of a rare kind would come up every day.
        """
        sizes = Counter((each.kind, answer(each)) for each in suited)

        def place(each: Situation) -> tuple[bool, bool, float]:
            same_kind = sum(used.kind == each.kind for used, _ in self._used)
            same_answer = sum(move is answer(each) for _, move in self._used)
            delay = math.sqrt(sizes[each.kind, answer(each)]) * (1 + same_kind)
            same_part = sum(used.spot.kind == each.spot.kind for used, _ in self._used)
            is_too_alike = max(same_kind, same_answer) >= _MOST_ALIKE or same_part == LENGTH - 1
            chance = -math.log(1 - self.dice.fraction()) * delay  # A weighted shuffle.
            return is_too_alike, not self._is_due(each), chance

        return sorted(suited, key=place)

    def _is_due(self, situation: Situation) -> bool:
        """The cells of the chart take turns, a seventh of them on each day."""
        _, points, up = situation.spot
        return self._number is None or (3 * points + up - self._number) % 7 == 0

    def _use(self, situation: Situation, problem: Problem) -> Problem:
        """No other problem of the day has the same row of the chart."""
        self._used.append((situation, problem.best))
        self._unused = [each for each in self._unused if each.spot[:2] != situation.spot[:2]]
        return problem

    def _asked(self, situation: Situation, dealt: Deal, seen: Sequence[Card] = ()) -> Question:
        counts = zip(count_values(dealt.rest), count_values(seen), strict=True)
        unseen = tuple(left - gone for left, gone in counts)
        hand = tuple(map(value, dealt.hand))
        return Question(self.rules, hand, value(dealt.up), unseen, situation.moves)

    async def _valued(
        self, situation: Situation, dealt: Deal, seen: tuple[Card, ...] = ()
    ) -> Problem:
        values, odds = await self.coach.study(self._asked(situation, dealt, seen))
        rounded = {move: round(each, 9) for move, each in values.items()}
        return Problem(dealt.hand, dealt.up, seen, rounded, situation.best, odds)
