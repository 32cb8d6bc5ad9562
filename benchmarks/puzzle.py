"""How long a daily puzzle takes to make, and the longest that a hint waits meanwhile.

The first puzzle under each set of rules starts a new coach and works out the chart. The hints are
asked of a second new coach, once its process has started, and none is answered from the cache.
"""

import itertools
import statistics
from contextlib import closing
from dataclasses import replace

from benchmarks.support.measuring import longest_wait, report, timed
from bot.coach.desk import Coach
from bot.coach.puzzles import make
from bot.coach.questions import Question, full_shoe
from bot.engine.moves import Move
from bot.engine.rules import PRESETS, Rules

TINY = {"rule_sets": 1, "days": 2}
HEAVIEST = replace(PRESETS["vegas"], decks=8, surrender="redeal", split_aces="play")
RULES = [*dict.fromkeys(rules.card_rules() for rules in PRESETS.values()), HEAVIEST]


async def make_each(coach, rules, days):
    return [await timed(make(coach, rules, f"day {day}".encode())) for day in range(days)]


async def longest_hint(rules, days):
    with closing(Coach()) as coach:
        shoes = ((*full_shoe(6)[:9], tens) for tens in itertools.count(1))

        def hint():
            return coach.values(Question(Rules(), (10, 6), 10, next(shoes), (Move.HIT, Move.STAND)))

        await hint()
        return await longest_wait(hint, make_each(coach, rules, days))


async def measure(folder, *, rule_sets=100, days=20):
    cold, later, waits = [], [], []
    for rules in RULES[:rule_sets]:
        with closing(Coach()) as coach:
            first, *others = await make_each(coach, rules, days)
        cold.append(first)
        later += others
        waits.append(await longest_hint(rules, days))
    for name, seconds in (("from a cold coach", cold), ("on a later day", later)):
        report(f"{name}, median", statistics.median(seconds), "s")
        report(f"{name}, longest", max(seconds), "s")
    report("a hint meanwhile, longest", max(waits), "ms")
