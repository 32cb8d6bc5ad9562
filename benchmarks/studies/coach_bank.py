"""How often a table that starts with the suggested bank stays open, on the real engine.

It also measures the variance and covariance from which the suggestion is worked out.
"""

import itertools
import statistics

from benchmarks.support.measuring import report
from bot.api.amounts import CHIP
from bot.coach.betting import suggested_bank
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

TINY = {"runs": 2, "rounds": 20, "presets": "owner"}
TABLES = [{"rules": "owner"}, {"rules": "vegas", "seats": 3}]
EVERY_PRESET = ",".join(PRESETS)


def report_variance(preset, rounds):
    games = basic_rounds(PRESETS[preset], lambda: dict.fromkeys((1, 2), BET), preset)
    nets = [[box.net / BET for box in game.results()] for game in itertools.islice(games, rounds)]
    first, second = zip(*nets, strict=True)
    report(f"{preset}, variance of a hand", statistics.variance(first + second))
    report(f"{preset}, covariance of two seats", statistics.covariance(first, second))


def report_bank(settings, runs):
    rules = build_rules(settings)
    cover = rules.seats * most_a_seat_wins(rules)
    bank = suggested_bank(rules, basic_strategy(rules.card_rules()).edge, cover)
    losses = deepest_losses(rules, runs, settings["rules"])
    share, error = mean_and_error([float(bank - loss >= cover) for loss in losses])
    name = f"{settings['rules']} with {rules.seats} seats"
    report(f"{name}, cover", cover // CHIP, "chips")
    report(f"{name}, suggested bank", bank // CHIP, "chips")
    report(f"{name}, stayed open", 100 * share, "%", error=100 * error, digits=1)


async def measure(folder, *, runs=2000, rounds=50_000, presets=EVERY_PRESET):
    for preset in presets.split(","):
        report_variance(preset, rounds)
        for settings in TABLES:
            if settings["rules"] == preset:
                report_bank(settings, runs)
