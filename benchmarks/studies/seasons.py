"""How often each kind of member wins a season of 30, under the formats `open` and `fair`.

Everyone bets the maximum. Rounds are played on the real engine by the chart, and each month draws
from their results. An even share of the wins is 3.3%.
"""

import itertools
import math
import random
from typing import NamedTuple

from benchmarks.support.measuring import report
from bot.casino.stored.settings import FORMATS, CasinoSettings
from bot.engine.rules import DEFAULT_PRESET
from bot.settings.fields import build_rules
from tests.coach.simulation import basic_rounds

TINY = {"months": 5, "rounds": 50}
MEMBERS = 30


class Member(NamedTuple):
    rounds: int = 200
    """How many rounds they have time for, under each of their names."""
    stops: bool = False
    """They know the others' best final score, and stop as soon as they are above it."""
    names: int = 1
    guest: bool = False


STEADY = Member()
RIVALS = {
    "plays like the others": STEADY,
    "has ten times the time": Member(2000),
    "stops once ahead": Member(stops=True),
    "has ten times the time and stops once ahead": Member(2000, stops=True),
    "has half the time": Member(100),
    "plays under ten guest nicks from one host": Member(names=10, guest=True),
    "plays under ten real accounts": Member(names=10),
}


def engine_results(rounds):
    rules = build_rules({"rules": DEFAULT_PRESET})
    games = basic_rounds(rules, lambda: {1: rules.max_bet}, "seasons")
    return [game.results()[0].net for game in itertools.islice(games, rounds)]


def final_score(member, ranking, nets, to_beat=math.inf):
    """The best ranked score among a member's names, or minus infinity if none is ranked."""
    best = -math.inf
    for _ in range(1 if member.guest and ranking.one_per_host else member.names):
        score = 0
        for rounds, net in enumerate(itertools.islice(nets, member.rounds), 1):
            score += net
            ahead = member.stops and score > to_beat and rounds >= ranking.min_rounds
            if ahead or ranking.ends_run(rounds, score):
                break
        if rounds >= ranking.min_rounds:
            best = max(best, score)
    return best


def wins(ranking, results, months):
    """The share of months that each rival wins against 29 steady members. A tie is shared."""
    chance = random.Random(1)
    nets = itertools.chain.from_iterable(chance.choices(results, k=4096) for _ in itertools.count())
    steady = [final_score(STEADY, ranking, nets) for _ in range(months)]
    shares = dict.fromkeys(RIVALS.values(), 0.0)
    for rival, _ in itertools.product(RIVALS.values(), range(months)):
        others = chance.choices(steady, k=MEMBERS - 1)
        score = final_score(rival, ranking, nets, max(others))
        if score >= max(others):
            shares[rival] += 1 / (1 + others.count(score)) / months
    return shares


async def measure(folder, *, months=20_000, rounds=500_000):
    results = engine_results(rounds)
    for name in FORMATS:
        shares = wins(CasinoSettings.read({"format": name}).ranking, results, months)
        for label, rival in RIVALS.items():
            share = shares[rival]
            error = math.sqrt(max(0, share * (1 - share)) / months)
            report(f"{name}, a member who {label}", 100 * share, "%", error=100 * error, digits=1)
