from dataclasses import replace

import pytest

from bot.coach.betting import kelly_bet, suggested_bank
from bot.engine.hands import most_a_seat_wins
from bot.engine.money import CHIP
from bot.engine.rules import PRESETS
from tests.coach.simulation import basic_strategy, deepest_losses

OWNER = PRESETS["owner"]
COVER = OWNER.seats * most_a_seat_wins(OWNER)


@pytest.mark.parametrize(
    ("edge", "chips", "bet"),
    [
        (0.005, 100_000, 10),
        (0, 100_000, 10),
        (-0.01, 100, 10),
        (-0.01, 0, 10),
        (-0.01, 5_000, 18),
        (-0.02, 5_000, 37),
        (-0.02, 100_000, 50),
    ],
)
def test_the_bet_grows_with_advantage_and_chips_between_the_limits(edge, chips, bet):
    assert kelly_bet(OWNER, edge, chips * CHIP) == bet * CHIP


def test_the_bet_is_rounded_down_to_the_step():
    assert kelly_bet(replace(OWNER, bet_step=5 * CHIP), -0.02, 5_000 * CHIP) == 35 * CHIP


def test_a_better_edge_needs_a_smaller_bank():
    banks = [suggested_bank(OWNER, edge, COVER) for edge in (-1, -0.01, 0, 0.01, 1)]
    assert banks == sorted(set(banks), reverse=True)
    assert all(bank > COVER and bank % CHIP == 0 for bank in banks)


def test_the_suggested_bank_is_enough_and_half_its_margin_is_not():
    margin = suggested_bank(OWNER, basic_strategy(OWNER.card_rules()).edge, COVER) - COVER
    losses = list(deepest_losses(OWNER, runs=60, seed=1))
    assert sum(loss > margin for loss in losses) <= 6  # 5% is 3, give or take 1.7
    assert sum(loss > margin / 2 for loss in losses) > 9
