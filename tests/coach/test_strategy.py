import itertools
from dataclasses import replace

import pytest

from bot.engine.moves import Move, Spot
from bot.engine.rules import PRESETS
from tests.coach.simulation import BET, basic_rounds, basic_strategy, mean_and_error

UP_CARDS = (*range(2, 11), 1)
LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}

# The well-known chart for six decks: stand on soft 17, double after split, late surrender.
VEGAS = {
    ("hard", 8): "HHHHHHHHHH",
    ("hard", 9): "HDDDDHHHHH",
    ("hard", 10): "DDDDDDDDHH",
    ("hard", 11): "DDDDDDDDDH",
    ("hard", 12): "HHSSSHHHHH",
    ("hard", 13): "SSSSSHHHHH",
    ("hard", 14): "SSSSSHHHHH",
    ("hard", 15): "SSSSSHHHRH",
    ("hard", 16): "SSSSSHHRRR",
    ("hard", 17): "SSSSSSSSSS",
    ("soft", 13): "HHHDDHHHHH",
    ("soft", 14): "HHHDDHHHHH",
    ("soft", 15): "HHDDDHHHHH",
    ("soft", 16): "HHDDDHHHHH",
    ("soft", 17): "HDDDDHHHHH",
    ("soft", 18): "SDDDDSSHHH",
    ("soft", 19): "SSSSSSSSSS",
    ("pair", 1): "PPPPPPPPPP",
    ("pair", 2): "PPPPPPHHHH",
    ("pair", 3): "PPPPPPHHHH",
    ("pair", 4): "HHHPPHHHHH",
    ("pair", 5): "DDDDDDDDHH",
    ("pair", 6): "PPPPPHHHHH",
    ("pair", 7): "PPPPPPHHHH",
    ("pair", 8): "PPPPPPPPPP",
    ("pair", 9): "PPPPPSPPSS",
    ("pair", 10): "SSSSSSSSSS",
}


def strategy_of(preset):
    return basic_strategy(PRESETS[preset].card_rules())


def test_the_vegas_chart_is_the_published_one():
    strategy = strategy_of("vegas")

    def letter(spot):
        return LETTERS[strategy.best(spot, strategy.values[spot])]

    assert {row: "".join(letter(Spot(*row, up)) for up in UP_CARDS) for row in VEGAS} == VEGAS


def test_a_mistake_costs_what_the_best_move_on_offer_was_worth():
    strategy, eleven = strategy_of("vegas"), Spot("hard", 11, 6)
    plain = (Move.HIT, Move.STAND)
    assert strategy.cost(eleven, (*plain, Move.DOUBLE), Move.HIT) == pytest.approx(0.34, abs=0.01)
    assert strategy.cost(eleven, plain, Move.HIT) == 0


def test_insurance_is_declined():
    strategy, offer = strategy_of("vegas"), Spot("insurance", 0, 1)
    cost = strategy.cost(offer, (Move.INSURE, Move.DECLINE), Move.INSURE)
    assert cost == pytest.approx(0.5 - 1.5 * 96 / 311)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_total_has_every_move_that_the_table_allows(preset):
    rules, strategy = PRESETS[preset], strategy_of(preset)
    way_out = {"late": {Move.SURRENDER}, "redeal": {Move.REDEAL}, "none": set()}[rules.surrender]
    rows = [("hard", points, points) for points in range(4, 21)]
    rows += [("soft", points, points) for points in range(12, 21)]
    if rules.max_hands > 1:
        rows += [("pair", card, 12 if card == 1 else 2 * card) for card in range(1, 11)]
    for (kind, label, points), up in itertools.product(rows, UP_CARDS):
        moves = {Move.HIT, Move.STAND} | way_out
        moves |= {Move.DOUBLE} if rules.may_double(points) else set()
        moves |= {Move.SPLIT} if kind == "pair" else set()
        assert strategy.values[Spot(kind, label, up)].keys() == moves


@pytest.mark.parametrize("preset", ["workbench", "european"])
def test_real_rounds_played_by_the_chart_come_near_its_edge(preset):
    rules = replace(PRESETS[preset], reshuffle_below=0.8)
    games = itertools.islice(basic_rounds(rules, lambda: {1: BET}, preset), 10_000)
    won, error = mean_and_error([game.results()[0].net / BET for game in games])
    assert -won == pytest.approx(strategy_of(preset).edge, abs=3 * error)
