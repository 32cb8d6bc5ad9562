"""What must hold of every daily puzzle, checked without the code that makes one."""

import json
import subprocess
import sys
from collections import Counter

import msgspec
import pytest

from bot.coach.problems import Problem
from bot.engine.cards import DECK, count_values, total
from bot.engine.moves import Move, spot
from bot.engine.rules import CARD_KEYS, Rules
from bot.render.puzzle_reasons import why
from bot.render.words import puzzle_reasons as reasons


def random_rules(rng):
    hole_card = rng.random() < 0.7
    return Rules(
        decks=rng.randint(1, 8),
        soft17=rng.choice(["hit", "stand"]),
        hole_card=hole_card,
        blackjack_pays=rng.choice(["3:2", "6:5", "1:1"]),
        double=rng.choice(["any", "9-11", "10-11"]),
        max_hands=rng.randint(1, 4),
        split_by=rng.choice(["value", "rank"]),
        double_after_split=rng.random() < 0.5,
        split_aces=rng.choice(["one_card", "play"]),
        insurance=rng.random() < 0.5,
        surrender=rng.choice(["none", "late", "redeal"]) if hole_card else "none",
    )


def advised(cases):
    """What `holecard advise --batch` says of each problem under its rules."""
    lines = []
    for rules, problem in cases:
        shoe = Counter(DECK * rules.decks)
        shoe.subtract([*problem.hand, problem.up, *problem.seen])
        assert min(shoe.values()) >= 0, f"the shoe does not hold the cards of {problem}"
        line = {
            "set": {key: getattr(rules, key) for key in CARD_KEYS},
            "hand": " ".join(problem.hand),
            "up": problem.up,
            "unseen": count_values(shoe.elements()),
        }
        lines.append(json.dumps(line))
    command = [sys.executable, "-m", "bot", "advise", "--batch", "-"]
    run = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stderr) == (0, "")
    return list(map(json.loads, run.stdout.splitlines()))


async def check_puzzles(coach, puzzles):
    """`puzzles` holds pairs of rules and a day's problems."""
    cases = [(rules, problem) for rules, problems in puzzles for problem in problems]
    for (_, problem), advice in zip(cases, advised(cases), strict=True):
        assert advice == {"best": problem.best, "ev": pytest.approx(problem.values, abs=1e-8)}
        best, second, *_ = advice["ev"].values()
        assert best - second >= 0.01
        check_reason(problem)
    for rules, problems in puzzles:
        check_day(problems, await coach.strategy(rules))


def check_day(problems, strategy):
    assert len(problems) == 5
    assert msgspec.json.decode(msgspec.json.encode(problems), type=tuple[Problem, ...]) == problems
    spots = [spot(each.hand, each.up, each.moves) for each in problems]
    for problem, cell in zip(problems, spots, strict=True):
        assert problem.chart is strategy.best(cell, problem.moves)
    assert len({(cell.kind, cell.points) for cell in spots}) == 5
    assert len({cell.kind for cell in spots}) > 1 and len({each.best for each in problems}) > 1

    plain = [problem for problem in problems if not problem.seen]
    assert len(plain) in (3, 4) and problems[: len(plain)] == tuple(plain)
    assert all(problem.best is problem.chart for problem in plain)
    leads = [problem.lead for problem in plain]
    assert leads == sorted(leads, reverse=True) and leads[0] > 2 * leads[-1]
    assert all(problem.best is not problem.chart for problem in problems[len(plain) :])
    assert all(len(problem.seen) <= 16 for problem in problems)


def check_reason(problem):
    """Each sentence's claims hold for this hand."""
    odds, values, best = problem.odds, problem.values, problem.best
    points, soft = total(problem.hand)
    double, split = values.get(Move.DOUBLE, 0), values.get(Move.SPLIT, 0)
    hits, stands, splits = best is Move.HIT, best is Move.STAND, best is Move.SPLIT
    only_a_bust_wins = odds.stand_wins == pytest.approx(odds.dealer_busts)
    hopeless = odds.stand_wins < 0.3 < odds.hit_busts
    doubles = best is Move.DOUBLE and odds.hit_busts == 0 and odds.double_wins > odds.double_loses
    claims = {
        reasons.HIT_HARD: hits and only_a_bust_wins and odds.hit_busts > 0,
        reasons.HIT_SOFT: hits and soft and odds.stand_wins < 0.5,
        reasons.HIT_FREE: hits and odds.hit_busts == 0 and points < 17,
        reasons.STAND_LOW: stands and odds.hit_busts > 0,
        reasons.STAND_HIGH: stands,
        reasons.DOUBLE_HARD: doubles and total([*problem.hand, "TS"]).points == points + 10,
        reasons.DOUBLE_SOFT: doubles and soft,
        reasons.SPLIT_ACES: splits and (points, soft) == (12, True),
        reasons.SPLIT_TO_GAIN: splits and split > 0,
        reasons.SPLIT_TO_SAVE: splits and max(values.values()) < 0,
        reasons.SURRENDER: best is Move.SURRENDER and hopeless,
        reasons.REDEAL: best is Move.REDEAL and hopeless,
        reasons.NO_DOUBLE_BEHIND: Move.DOUBLE in values and odds.double_loses > odds.double_wins,
        reasons.NO_DOUBLE_DRAW: 0 < double < values[Move.HIT],
        reasons.NO_DOUBLE_SPOILS: 0 < double / 2 < values[Move.STAND] / 2,
        reasons.NO_SPLIT_BEHIND: split < 0 and not splits,
        reasons.NO_SPLIT_AHEAD: 0 < split < values[best],
        reasons.NO_GIVING_UP: (hits or stands) and bool({Move.SURRENDER, Move.REDEAL} & {*values}),
        reasons.SEEN_CHANGE: best is not problem.chart,
    }
    for sentence in filter(None, why(problem).values["words"]):
        if sentence.template in reasons.SEEN_SHIFTS.values():
            assert f"{sentence.values['now']:.1%}" != f"{sentence.values['usual']:.1%}"
        else:
            assert claims[sentence.template], problem
    assert bool(problem.telling) == bool(problem.seen)
    assert all(count_values(problem.seen)[pips - 1] for pips in problem.telling)
    assert odds.stand_wins - odds.stand_loses == pytest.approx(values[Move.STAND], abs=1e-8)
    if Move.DOUBLE in values:
        assert 2 * (odds.double_wins - odds.double_loses) == pytest.approx(double, abs=1e-8)
    assert len(str(why(problem))) <= 280
