"""The coach's speed over the reference cases: one core, and every cache emptied before each.

python -m benchmarks.coach
"""

import json
import os
import statistics
import sys
import time
from pathlib import Path

from bot.engine.rules import PRESETS
from bot.tools.advise import advise, edge

CASES = Path(__file__).parents[1] / "tests" / "cases"
MEDIAN_HINT, WORST_HINT, WORST_EDGE = 0.005, 0.25, 1.5

REDEALS = [{"rules": "workbench", "hand": "T 6", "up": up} for up in "A23456789T"]
HEAVIEST = {"rules": "vegas", "set": {"decks": 8, "surrender": "redeal", "split_aces": "play"}}


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text().splitlines()]


def empty_caches():
    for name, module in list(sys.modules.items()):
        if name.startswith("bot.coach."):
            for member in vars(module).values():
                if hasattr(member, "cache_clear"):
                    member.cache_clear()


def measure(name, answer, cases):
    """Print both clocks, and return the median and worst by the wall's."""
    wall, processor = [], []
    for case in cases:
        empty_caches()
        began, used = time.perf_counter(), time.process_time()
        answer(case)
        wall.append(time.perf_counter() - began)
        processor.append(time.process_time() - used)
    print(f"{name} ({len(cases)}): {summary(wall)}; processor time {summary(processor)}")
    return statistics.median(wall), max(wall)


def summary(seconds):
    return f"median {1000 * statistics.median(seconds):.1f} ms, worst {1000 * max(seconds):.1f} ms"


def main():
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    hints = cases("advice.jsonl")
    measure("first hint, which loads NumPy", advise, hints[:1])
    median_hint, worst_hint = measure("reference hints", advise, hints)
    measure("hints with a redeal on offer", advise, REDEALS)
    _, worst_edge = measure("reference edges", edge, cases("edges.jsonl"))
    measure("edges of the presets", edge, [{"rules": preset} for preset in PRESETS])
    measure("edge with 8 decks, redeal and played resplits", edge, [HEAVIEST])
    if median_hint > MEDIAN_HINT or worst_hint > WORST_HINT or worst_edge > WORST_EDGE:
        raise SystemExit("slower than the targets")


if __name__ == "__main__":
    main()
