"""Does the real engine, played by the coach's chart, give the house the coach's edge?

python -m benchmarks.million_rounds [PRESET ...] [--rounds N] [--deal-down]
"""

import argparse
import itertools
from dataclasses import replace

from bot.engine.rules import DEFAULT_PRESET
from bot.settings.fields import build_rules
from tests.coach.simulation import BET, basic_rounds, basic_strategy, mean_and_error

MOST_ERRORS = 3


def agrees(preset, rounds, deal_down):
    rules = build_rules({"rules": preset})
    if not deal_down:
        rules = replace(rules, reshuffle_below=1.0)  # an edge is for the first round of a shoe
    games = itertools.islice(basic_rounds(rules, lambda: {1: BET}, preset), rounds)
    measured, error = mean_and_error([-game.results()[0].net / BET for game in games])
    edge = basic_strategy(rules.card_rules()).edge
    errors = (measured - edge) / error
    print(f"{preset}: edge {edge:.3%}, played {measured:.3%} ± {error:.3%} ({errors:+.1f} errors)")
    return abs(errors) <= MOST_ERRORS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=[DEFAULT_PRESET])
    parser.add_argument("--rounds", type=int, default=1_000_000)
    parser.add_argument("--deal-down", action="store_true", help="shuffle only when a table would")
    options = parser.parse_args()
    results = [agrees(preset, options.rounds, options.deal_down) for preset in options.presets]
    raise SystemExit(not all(results))


if __name__ == "__main__":
    main()
