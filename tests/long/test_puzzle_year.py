"""A year of daily puzzles under every preset, and one under each of many other rules."""

import random
from datetime import date, timedelta

import pytest

from bot.coach.puzzles import make
from bot.engine.rules import PRESETS
from tests.rigs.puzzle_checks import check_puzzles, random_rules


@pytest.mark.parametrize("preset", PRESETS)
async def test_a_year_agrees_with_holecard_advise_and_differs_between_casinos(
    preset, shared_coach, scaled
):
    rules = PRESETS[preset]
    days = [date(2027, 1, 1) + timedelta(days) for days in range(scaled(365))]
    ours, theirs = [
        [
            await make(shared_coach, rules, f"{preset} {secret} {day}".encode(), day.toordinal())
            for day in days
        ]
        for secret in ("our secret", "their secret")
    ]
    await check_puzzles(shared_coach, [(rules, problems) for problems in ours + theirs])
    # Two puzzles count as the same even if their suits differ.
    ranks = {
        tuple(card[0] for problem in problems for card in (*problem.hand, problem.up))
        for problems in ours + theirs
    }
    assert len(ranks) == 2 * len(days)


async def test_any_rules_give_a_puzzle(shared_coach, scaled):
    rng = random.Random(2)
    rule_sets = [random_rules(rng) for _ in range(scaled(200))]
    days = [(rules, await make(shared_coach, rules, rng.randbytes(8))) for rules in rule_sets]
    await check_puzzles(shared_coach, days)
