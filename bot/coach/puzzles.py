"""Making the five decisions of a daily puzzle.

The chart suggests situations, and the coach then values the very cards that are dealt for one.
Each question is a short job that gives way to hints.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from enum import Enum, auto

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

_LEADS = ((0.12, 0.3), (0.06, 0.12), (0.025, 0.06), (MARGIN, 0.025), (MARGIN, 0.025))
"""By position, the best move's least and greatest lead in a problem that shows no other cards."""
_TRIES_WITH_CARDS = 20
_ENOUGH_ROWS = 3
"""A kind of hand with an answer is drawn less often if it spans fewer rows of the chart."""


class _Shown(Enum):
    """What the cards seen do to the chart's answer."""

    CHANGE = auto()
    CONFIRM = auto()


_ENDINGS = (
    (_Shown.CHANGE,),
    (_Shown.CHANGE, _Shown.CHANGE),
    (_Shown.CHANGE, _Shown.CONFIRM),
    (_Shown.CONFIRM, _Shown.CHANGE),
)
"""A day's last problems. If cards always changed the answer, nobody would need to read them."""


async def make(coach: Coach, rules: Rules, seed: bytes) -> tuple[Problem, ...]:
    """Five problems, the easiest first, that depend only on the card rules and the seed.

    Raises CoachBusy, as any question to the coach may.
    """
    rules, unused = rules.card_rules(), list[Situation]()
    for up in range(1, 11):
        unused += situations(rules, up, await coach.column(rules, up))
    maker = _Maker(coach, rules, Dice(seed), unused)
    # Few situations suit the last problems, so those choose first and the others add variety.
    found = [await maker.with_cards(shown) for shown in maker.dice.pick(_ENDINGS)]
    last = [problem for problem in found if problem]
    first = [await maker.plain(*leads) for leads in reversed(_LEADS[: LENGTH - len(last)])]
    return (*sorted(first, key=lambda problem: -problem.lead), *last)


class _Maker:
    def __init__(self, coach: Coach, rules: Rules, dice: Dice, unused: list[Situation]) -> None:
        self.coach, self.rules, self.dice = coach, rules, dice
        self._unused = unused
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

    async def with_cards(self, shown: _Shown) -> Problem | None:
        """A close decision with cards seen. Both sorts come from the same situations."""
        # Sixteen cards can overturn about so great a lead. A redeal takes too long to value.
        reach = min(0.16 / self.rules.decks, 0.06)
        close = [
            each
            for each in self._unused
            if each.lead < reach and Move.REDEAL not in (each.best, each.runner_up)
        ]

        def answer(situation: Situation) -> Move:
            return situation.runner_up if shown is _Shown.CHANGE else situation.best

        for situation in self._in_order(close, answer)[:_TRIES_WITH_CARDS]:
            if problem := await self._favouring(situation, answer(situation)):
                return self._use(situation, problem)
        return None

    async def _favouring(self, situation: Situation, answer: Move) -> Problem | None:
        dealt, decks = deal(self.rules, situation, self.dice), self.rules.decks
        usual = await self._valued(situation, dealt)
        if (usual.best, usual.runner_up) != (situation.best, situation.runner_up):
            return None  # The hand's own cards already depart from the chart.
        other = usual.runner_up if answer is usual.best else usual.best
        shift = await seen_cards.shifts(self.coach, self._asked(situation, dealt), answer, other)
        # Aim past the margin, since the shifts are an estimate, and further in a small shoe.
        wanted = usual.lead + 1.1 * MARGIN + 0.03 / decks * self.dice.fraction()
        seen = seen_cards.choose(dealt.rest, decks, shift, wanted, self.dice)
        if not seen:
            return None
        problem = await self._valued(situation, dealt, seen)
        least = max(MARGIN, usual.lead) if answer is usual.best else MARGIN
        if problem.best is not answer or problem.lead < least:
            return None
        return replace(problem, usual_odds=usual.odds, telling=seen_cards.telling(seen, shift))

    def _in_order(
        self, suited: Sequence[Situation], answer: Callable[[Situation], Move]
    ) -> list[Situation]:
        """Those least like the day's other problems come first, and equals in a random order.

        That order evens out the answers, so that splitting is not always right for a pair.
        """
        rows: dict[tuple[str, Move], list[int]] = defaultdict(list)
        for each in suited:
            rows[each.kind, answer(each)].append(each.spot.points)

        def place(each: Situation) -> tuple[int, float]:
            same_kind = [move for used, move in self._used if used.kind == each.kind]
            same_answer = sum(move is answer(each) for _, move in self._used)
            likeness = len(same_kind) + same_kind.count(answer(each)) + 3 * (same_answer >= 3)
            group = rows[each.kind, answer(each)]
            weight = min(len(set(group)), _ENOUGH_ROWS) / len(group)
            return likeness, -math.log(1 - self.dice.fraction()) / weight  # A weighted shuffle.

        return sorted(suited, key=place)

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
