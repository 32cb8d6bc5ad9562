"""The key facts of the study `minting`, at a small size, and the method that makes it small."""

from collections import Counter
from dataclasses import replace

import pytest

from benchmarks.studies import minting
from benchmarks.studies.minting import COUNTER, LAST_SEAT, Way, cash_rules, expectation
from benchmarks.support.luck import Draws, luck
from bot.commands.managing.minting import gain_from_other_seats
from bot.engine.round import Round
from bot.engine.rules import PRESETS
from tests.coach.simulation import BET, basic_strategy, cards, every_order


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_keeps_the_house_ahead_of_a_full_table(preset):
    rules = cash_rules(preset)
    assert rules.fresh_shoe
    assert basic_strategy(rules.card_rules()).edge > 3 * gain_from_other_seats(rules)


@pytest.mark.parametrize(
    "way", [COUNTER, Way(bet=minting.doubling_after_losses), LAST_SEAT], ids=["count", "bet", "see"]
)
def test_the_lounge_is_ahead(way):
    share, error, _ = expectation(cash_rules("lounge"), way, 1000)
    assert share + 3 * error < 0


@pytest.mark.parametrize(
    ("rules", "way"),
    [
        (cash_rules("lounge", reshuffle_below=0.25), COUNTER),
        (cash_rules("workbench", decks=1), Way()),
    ],
    ids=["a lasting shoe", "one deck"],
)
def test_what_the_defaults_replace_would_mint_cash(rules, way):
    share, error, _ = expectation(rules, way, 4000)
    assert share - 3 * error > 0


class Pile:
    """A shoe of a few cards, from which `pick` draws."""

    def __init__(self, ranks, pick):
        self.left, self.pick = cards(ranks), pick

    def remaining(self):
        return Counter(self.left)

    def draw(self):
        self.left.remove(card := self.pick(self.left))
        return card


@pytest.mark.parametrize(
    ("preset", "changes", "seats", "ranks"),
    [
        ("lounge", {}, 1, "AA5" + "8" * 5 + "T" * 12),
        ("european", {}, 1, "AA5" + "8" * 5 + "T" * 12),
        ("workbench", {}, 1, "A66" + "T" * 16),
        ("lounge", {"max_hands": 1}, 2, "A66" + "T" * 16),
        ("lounge", {"turns": "common"}, 2, "AA66" + "T" * 16),
    ],
)
@pytest.mark.parametrize("play", [minting.always_insuring, minting.by_chart])
def test_luck_averages_zero_over_every_order_of_a_short_shoe(preset, changes, seats, ranks, play):
    rules = replace(cash_rules(preset), **changes)

    def luck_of_a_round(pick):
        draws = Draws(Pile(ranks, pick))
        game, _ = Round.deal(rules, dict.fromkeys(range(1, seats + 1), BET), draws)
        while awaited := game.awaited():
            seat = awaited[0]
            game.play(
                seat, (play if seat == seats else minting.showing_cards)(game, seat, draws), draws
            )
        return luck(game, seats, draws)

    lucks = list(every_order(luck_of_a_round))
    assert max(found for _, found in lucks) > BET
    assert sum(chance * found for chance, found in lucks) == pytest.approx(0, abs=1e-9)
