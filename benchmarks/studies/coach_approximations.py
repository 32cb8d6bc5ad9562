"""The coach's inexact values against the real engine, played by hints.

The shoes are short, because that is where a card more or less matters most.
"""

from dataclasses import replace

from benchmarks.support.measuring import report
from bot.engine.moves import Move
from bot.engine.rules import PRESETS
from tests.coach.simulation import Trial

TINY = {"rounds": 5}
WORKBENCH = PRESETS["workbench"]
RESPLITS = replace(WORKBENCH, max_hands=4)
HALF_A_DECK = "AA 22 33 44 55 66 77 88 99 TTJJQQKK"

TRIALS = {
    "redeal of 16 against 7": Trial(WORKBENCH, HALF_A_DECK, "T6", "7", Move.REDEAL),
    "split of 8s against 6": Trial(WORKBENCH, HALF_A_DECK, "88", "6", Move.SPLIT),
    "played split aces against 6": Trial(WORKBENCH, HALF_A_DECK, "AA", "6", Move.SPLIT),
    "aces played and resplit against T": Trial(RESPLITS, HALF_A_DECK, "AA", "T", Move.SPLIT),
    "8s resplit against 7": Trial(RESPLITS, HALF_A_DECK, "88", "7", Move.SPLIT),
    "round with redeal, pairs by rank": Trial(WORKBENCH, HALF_A_DECK),
    "hit as the shoe runs out": Trial(WORKBENCH, "24T", "T3", "5", Move.HIT),
    "round from the last 5 cards": Trial(PRESETS["chatjack"], "A369T"),
}


async def measure(folder, *, rounds=100_000):
    for name, trial in TRIALS.items():
        played, error = trial.sampled(rounds, name)
        report(f"{name}, coach", trial.predicted(), "bets", digits=3)
        report(f"{name}, played", played, "bets", error=error, digits=3)
