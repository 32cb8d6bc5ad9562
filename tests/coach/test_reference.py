"""Figures computed by Eric Farmer's analyser and checked against Hugues Hoppe's."""

import json
from pathlib import Path

import pytest

from bot.tools.advise import advise, edge
from bot.tools.batch import rules_of

CASES = Path(__file__).parents[1] / "cases"


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text().splitlines()]


def test_every_reference_hand():
    hands = cases("advice.jsonl")
    assert hands
    for case in hands:
        resplits = rules_of(case).max_hands > 2
        expected = {
            move: pytest.approx(ev, abs=0.01 if resplits and move == "split" else 1e-6)
            for move, ev in case["ev"].items()
        }
        assert advise(case) == {"ev": expected, "best": case["best"]}, case


@pytest.mark.parametrize("case", cases("edges.jsonl"))
def test_a_reference_edge(case):
    assert edge(case) == {"edge_percent": pytest.approx(case["edge_percent"], abs=0.003)}
