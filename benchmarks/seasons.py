"""Who wins a season? Months of 30 members who bet the maximum, under `open` and `fair`.

python -m benchmarks.seasons [--months N] [--rounds N]

Rounds are played on the real engine by the chart, and each month draws from their results. It fails
if, under `fair`, ten times the playing time wins more often than the same strategy without it.
"""

import argparse
import itertools
import math
import random
from typing import NamedTuple

from bot.casino.stored.settings import FORMATS, CasinoSettings
from bot.engine.rules import DEFAULT_PRESET
from bot.settings.fields import build_rules
from tests.coach.simulation import basic_rounds

MEMBERS = 30
MOST_ERRORS = 3


class Member(NamedTuple):
    rounds: int = 200
    """How many they have time for, under each name."""
    stops: bool = False
    """They know the others' best final score, and stop as soon as they are above it."""
    names: int = 1
    guest: bool = False


STEADY, STOPPING = Member(), Member(stops=True)
RIVALS = {
    "plays like the others": STEADY,
    "has ten times the time": Member(2000),
    "stops once ahead": STOPPING,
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
    """The best of a member's ranked scores, or less than any if they have none."""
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


def error(share, months):
    return math.sqrt(share * (1 - share) / months)


def time_pays(shares, member, months):
    """Whether ten times the time wins more often, by more than chance explains."""
    without, with_time = shares[member], shares[member._replace(rounds=10 * member.rounds)]
    noise = math.hypot(error(without, months), error(with_time, months))
    return with_time - without > MOST_ERRORS * noise


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--months", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=500_000, help="played on the engine")
    options = parser.parse_args()
    results, months = engine_results(options.rounds), options.months
    shares = {
        name: wins(CasinoSettings.read({"format": name}).ranking, results, months)
        for name in FORMATS
    }
    print(f"An even share is {1 / MEMBERS:.1%}. Seasons won by a member who")
    for label, rival in RIVALS.items():
        cells = (
            f"{name} {s[rival]:5.1%} ± {error(s[rival], months):.1%}" for name, s in shares.items()
        )
        print(f"  {label:45}", *cells, sep="   ")
    pays = {
        name: any(time_pays(s, m, months) for m in (STEADY, STOPPING)) for name, s in shares.items()
    }
    for name, verdict in pays.items():
        print(
            f"{name}: ten times the time {'wins more often' if verdict else 'wins no more often'}"
        )
    raise SystemExit(pays["fair"])


if __name__ == "__main__":
    main()
