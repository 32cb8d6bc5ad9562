import pytest

from bot.coach.counting import SYSTEMS, count
from bot.coach.questions import full_shoe
from bot.engine.cards import DECK, count_values
from tests.coach.simulation import cards


def after(seen, decks):
    return tuple(had - gone for had, gone in zip(full_shoe(decks), count_values(seen), strict=True))


@pytest.mark.parametrize(
    ("system", "running"),
    [
        ("hi-lo", 4),
        ("ko", 5),
        ("hi-opt-i", 4),
        ("hi-opt-ii", 8),
        ("omega-ii", 8),
        ("zen", 8),
        ("wong-halves", 4.5),
    ],
)
def test_a_quarter_of_a_deck(system, running):
    counted = count(SYSTEMS[system], 1, after(cards("A23456789T 58 8"), 1))
    drift = 1 if system == "ko" else 0
    assert counted == (running, pytest.approx((running - drift) / 0.75))


@pytest.mark.parametrize("system", SYSTEMS)
def test_whole_decks_leave_the_true_count_neutral(system):
    assert count(SYSTEMS[system], 6, after(DECK * 2, 6)).true == 0


def test_ko_starts_low_and_ends_on_four():
    assert count(SYSTEMS["ko"], 6, full_shoe(6)).running == -20
    assert count(SYSTEMS["ko"], 6, (0,) * 10) == (4, 0)


def test_decimal_tags_can_be_balanced():
    tags = (0.1, 0.2, 0.1, 0, 0, 0, 0, 0, 0, -0.1)
    assert count(tags, 6, full_shoe(6)) == (0, 0)
