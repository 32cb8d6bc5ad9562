"""The coach's speed over the reference cases, on one core and with every cache emptied first."""

import json
import os
import statistics
import sys
import time

from benchmarks.support.catalogue import ROOT
from benchmarks.support.measuring import report
from bot.tools.advise import advise, edge

TINY = {"most_cases": 1, "heaviest_decks": 1}
REDEALS = [{"rules": "workbench", "hand": "T 6", "up": up} for up in "A23456789T"]


def cases(name):
    return list(map(json.loads, (ROOT / "tests" / "cases" / name).read_text().splitlines()))


def empty_caches():
    for name, module in list(sys.modules.items()):
        if name.startswith("bot.coach."):
            for member in vars(module).values():
                if hasattr(member, "cache_clear"):
                    member.cache_clear()


def time_each(name, answer, cases):
    seconds = []
    for case in cases:
        empty_caches()
        began = time.perf_counter()
        answer(case)
        seconds.append(time.perf_counter() - began)
    if len(seconds) > 1:
        report(f"{name}, median of {len(seconds)}", 1000 * statistics.median(seconds), "ms")
    report(f"{name}, longest", 1000 * max(seconds), "ms")


async def measure(folder, *, most_cases=1000, heaviest_decks=8):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    hints = cases("advice.jsonl")
    heaviest = {"decks": heaviest_decks, "surrender": "redeal", "split_aces": "play"}
    time_each("the first hint, which loads NumPy", advise, hints[:1])
    time_each("reference hints", advise, hints[:most_cases])
    time_each("hints with a redeal on offer", advise, REDEALS[:most_cases])
    time_each("reference edges", edge, cases("edges.jsonl")[:most_cases])
    time_each(
        "an edge with redeal and played resplits", edge, [{"rules": "vegas", "set": heaviest}]
    )
