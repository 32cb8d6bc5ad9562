"""Where there are no reference figures, the engine plays out every order of a short shoe."""

import random

import pytest

from bot.coach import analysis
from bot.coach.questions import Question
from bot.engine.moves import Move
from bot.settings.fields import build_rules
from tests.coach.simulation import Trial

SHOE = "AA 555 999 KKKKK"


def table(**changes):
    return build_rules({"rules": "workbench", "max_hands": 1, "surrender": "none"} | changes)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"insurance": False, "blackjack_pays": "6:5"},
        {"hole_card": False},
        {"surrender": "late", "soft17": "hit", "double": "10-11"},
    ],
)
def test_an_edge_without_splits_is_exact(changes):
    trial = Trial(table(**changes), SHOE)
    assert trial.predicted() == pytest.approx(trial.enumerated(), abs=1e-9)


@pytest.mark.parametrize("up", "A7T")
def test_a_redeal_is_exact_where_nothing_is_split(up):
    trial = Trial(table(surrender="redeal"), SHOE, "T6", up, Move.REDEAL)
    assert trial.predicted() == pytest.approx(trial.enumerated(), abs=1e-9)


def test_an_edge_with_the_redeal():
    trial = Trial(table(surrender="redeal"), "666 999 KKKKKKKKKK")
    assert trial.predicted() == pytest.approx(trial.enumerated(), abs=1e-9)
    assert trial.predicted() > Trial(table(), trial.pile).predicted() + 0.005


@pytest.mark.parametrize("up", "6T")
def test_split_aces_with_one_card_are_exact(up):
    trial = Trial(table(max_hands=4, split_aces="one_card"), SHOE, "AA", up, Move.SPLIT)
    assert trial.predicted() == pytest.approx(trial.enumerated(), abs=1e-9)


@pytest.mark.parametrize(
    ("pair", "up", "changes"),
    [
        ("AA", "6", {"max_hands": 2}),
        ("AA", "T", {"max_hands": 3}),
        ("AA", "6", {"max_hands": 4}),
        ("88", "7", {"max_hands": 4}),
        ("88", "T", {"max_hands": 2, "hole_card": False}),
    ],
)
def test_a_played_split_comes_close(pair, up, changes):
    trial = Trial(table(decks=4, **changes), "AA 8888" + "K" * 12, pair, up, Move.SPLIT)
    assert trial.predicted() == pytest.approx(trial.enumerated(), abs=0.02)


def test_tens_of_different_ranks_are_no_pair():
    pile = "666666 TTTT JJJJ QQQQ KKKK"
    by_rank, by_value = (Trial(table(max_hands=2, split_by=by), pile) for by in ("rank", "value"))
    assert by_rank.predicted() == pytest.approx(by_rank.enumerated(), abs=0.002)
    assert by_value.predicted() > by_rank.predicted() + 0.01


def test_a_hit_as_the_shoe_runs_out():
    trial = Trial(table(), "24T", "T3", "5", Move.HIT)
    assert trial.predicted() == pytest.approx(trial.sampled(5000, seed=1)[0], abs=0.04)


@pytest.mark.parametrize(("tens", "worth"), [(1, -0.2), (2, 0), (4, 0.25)])
def test_insurance_pays_once_a_third_of_the_cards_are_tens(tens, worth):
    unseen = (0, 4, 0, 0, 0, 0, 0, 0, 0, tens)
    offer = Question(table(), (10, 9), 1, unseen, (Move.INSURE, Move.DECLINE))
    assert analysis.values(offer) == {Move.INSURE: pytest.approx(worth), Move.DECLINE: 0}


def test_a_split_hand_has_only_the_resplits_that_are_left():
    rules, unseen = table(decks=6, max_hands=4), (24,) * 5 + (23, 24, 20, 24, 96)
    first, second, third = (
        analysis.values(Question(rules, (8, 8), 6, unseen, (Move.SPLIT,), hands))[Move.SPLIT]
        for hands in (1, 2, 3)
    )
    only_one = Question(table(decks=6, max_hands=2), (8, 8), 6, unseen, (Move.SPLIT,))
    assert first > second > third == analysis.values(only_one)[Move.SPLIT]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("hole_card", [True, False])
def test_the_last_few_cards_give_values_that_a_hand_can_have(hole_card):
    chance = random.Random(5)
    rules = table(hole_card=hole_card, max_hands=4, surrender="redeal" if hole_card else "none")
    limits = {Move.STAND: 1, Move.HIT: 1, Move.DOUBLE: 2, Move.SPLIT: 8, Move.REDEAL: 8}
    for size in [0, 1, 1, 2, 2, 3, 4, 5, 7, 9]:
        pile = chance.choices([1, 1, 2, 3, 5, 6, 9, 10, 10], k=size)
        unseen = tuple(map(pile.count, range(1, 11)))
        card, up = chance.randint(1, 10), chance.choice([1, 6, 10])
        values = analysis.values(Question(rules, (card, card), up, unseen, tuple(limits)))
        assert all(abs(values[move]) <= most + 1e-9 for move, most in limits.items()), unseen


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("pile", ["", "A", "TT", "AT5"])
def test_the_last_few_cards_have_an_edge(pile):
    assert -2 < Trial(table(surrender="redeal"), pile).predicted() < 2
