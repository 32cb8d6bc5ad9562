"""The house's edge as the coach works it out, and over rounds that are played by its chart."""

import itertools
from dataclasses import replace

from benchmarks.support.measuring import report
from bot.settings.fields import build_rules
from tests.coach.simulation import BET, basic_rounds, basic_strategy, mean_and_error

TINY = {"rounds": 50, "presets": "chatjack"}


async def measure(folder, *, rounds=1_000_000, presets="chatjack,workbench"):
    for preset in presets.split(","):
        # The coach's edge is for the first round of a shoe, so every round gets a new one.
        rules = replace(build_rules({"rules": preset}), reshuffle_below=1.0)
        games = itertools.islice(basic_rounds(rules, lambda: {1: BET}, preset), rounds)
        played, error = mean_and_error([-game.results()[0].net / BET for game in games])
        edge = basic_strategy(rules.card_rules()).edge
        report(f"{preset}, coach's edge", 100 * edge, "%", digits=3)
        report(f"{preset}, played", 100 * played, "%", error=100 * error, digits=3)
