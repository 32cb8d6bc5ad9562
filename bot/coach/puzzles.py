"""Making the five decisions of a daily puzzle."""

from bot.coach.desk import Coach
from bot.coach.problems import Problem
from bot.coach.questions import Question, full_shoe
from bot.engine.cards import DECK, count_values, total, value
from bot.engine.hands import Box, Hand
from bot.engine.moves import spot
from bot.engine.round import Round
from bot.engine.rules import Rules
from bot.engine.shoe import shuffle

LENGTH = 5
MARGIN = 0.01
"""The least by which the best move leads, in first bets."""


async def make(coach: Coach, rules: Rules, seed: bytes) -> tuple[Problem, ...]:
    """Five problems, the easiest first, that depend only on the card rules and the seed.

    Raises CoachBusy, as any question to the coach may.
    """
    rules, problems, pile = rules.card_rules(), list[Problem](), 0
    strategy = await coach.strategy(rules)
    while len(problems) < LENGTH:
        pile += 1
        up, *hand = list(shuffle(DECK, seed.hex(), (), pile))[:3]
        if total(hand).points == 21:
            continue
        moves = Round(rules, {1: Box(rules.min_bet, [Hand(hand, rules.min_bet)])}).legal(1)
        out = zip(full_shoe(rules.decks), count_values([up, *hand]), strict=True)
        unseen = tuple(most - gone for most, gone in out)
        asked = Question(rules, tuple(map(value, hand)), value(up), unseen, moves)
        chart = strategy.best(spot(hand, up, moves), moves)
        problem = Problem(tuple(hand), up, (), await coach.values(asked), chart)
        if problem.lead >= MARGIN and problem.best is chart:
            problems.append(problem)
    return tuple(sorted(problems, key=lambda problem: -problem.lead))
