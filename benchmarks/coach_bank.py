"""How often does a table that starts with the suggested bank stay open, on the real engine?

python -m benchmarks.coach_bank [--runs N]
"""

import argparse
import itertools
import statistics

from bot.api.amounts import format_money
from bot.coach.betting import RISK_OF_CLOSING, suggested_bank
from bot.engine.hands import most_a_seat_wins
from bot.engine.rules import PRESETS
from bot.settings.fields import build_rules
from tests.coach.simulation import (
    BET,
    basic_rounds,
    basic_strategy,
    deepest_losses,
    mean_and_error,
)

TABLES = [{"rules": "owner"}, {"rules": "vegas", "seats": 3}]
SPREAD_ROUNDS = 50_000


def print_spread(preset):
    """The two figures from which the suggestion is worked out."""
    games = basic_rounds(PRESETS[preset], lambda: dict.fromkeys((1, 2), BET), preset)
    nets = [
        [box.net / BET for box in game.results()] for game in itertools.islice(games, SPREAD_ROUNDS)
    ]
    first, second = zip(*nets, strict=True)
    variance, covariance = statistics.variance(first + second), statistics.covariance(first, second)
    print(f"{preset}: variance {variance:.2f}, covariance of two seats {covariance:.2f}")


def is_enough(settings, runs):
    rules = build_rules(settings)
    cover = rules.seats * most_a_seat_wins(rules)
    bank = suggested_bank(rules, basic_strategy(rules.card_rules()).edge, cover)
    losses = deepest_losses(rules, runs, settings["rules"])
    share, error = mean_and_error([float(bank - loss >= cover) for loss in losses])
    print(
        f"{settings}: cover {format_money(cover)}, bank {format_money(bank)},"
        f" stayed open {share:.1%} ± {error:.1%}"
    )
    return share + 2 * error >= 1 - RISK_OF_CLOSING


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    runs = parser.parse_args().runs
    for preset in PRESETS:
        print_spread(preset)
    results = [is_enough(settings, runs) for settings in TABLES]
    raise SystemExit(not all(results))


if __name__ == "__main__":
    main()
