import math
from collections import Counter

import pytest

from bot.engine import shoe as shoes
from bot.engine.cards import DECK
from bot.engine.shoe import Shoe, shuffle


def draw(shoe, count):
    return [shoe.draw() for _ in range(count)]


def chi_square(counts, cells):
    expected = counts.total() / cells
    return sum(count**2 for count in counts.values()) / expected - counts.total()


def near(freedom):
    """Where chi-square falls all but about once in 5,000 times."""
    return pytest.approx(freedom, abs=4 * math.sqrt(2 * freedom))


def test_every_order_of_five_cards_is_equally_likely():
    orders = Counter(tuple(shuffle(DECK[:5], f"secret {n}", [])) for n in range(24_000))
    assert chi_square(orders, 120) == near(119)


def test_every_card_is_equally_likely_in_every_place():
    shuffles = (shuffle(DECK, "secret", [f"seed {n}"]) for n in range(5_200))
    places = Counter(place for order in shuffles for place in enumerate(order))
    assert chi_square(places, 52 * 52) * 51 / 52 == near(51 * 51)


def test_a_number_that_would_favour_the_first_places_is_passed_over(monkeypatch):
    monkeypatch.setattr(shoes, "_numbers", lambda *_: iter([65535, 65534, 0]))
    assert list(shuffle("abc", "secret", [])) == list("cba")


def test_a_shoe_holds_its_decks_in_an_order_that_secret_and_seeds_decide():
    order = list(shuffle(DECK * 6, "secret", ["ann"]))
    assert Counter(order) == Counter(DECK * 6)
    assert order == draw(Shoe("secret", 6, ("ann",)), 312)
    assert order != draw(Shoe("secret", 6, ("bob",)), 312)
    assert order != draw(Shoe("another", 6, ("ann",)), 312)


def test_only_the_cards_that_are_drawn_are_worked_out(monkeypatch):
    numbers = iter([1, 1, 1])
    monkeypatch.setattr(shoes, "_numbers", lambda *_: numbers)
    shoe = Shoe("secret", 6)
    assert draw(shoe, 2) == shoe.dealt() == ["2S", "3S"]
    assert shoe.remaining() + Counter(["2S", "3S"]) == Counter(DECK * 6)
    assert list(numbers) == [1]


def test_running_out_goes_on_with_the_discards_and_then_fresh_decks():
    shoe = Shoe("secret", 1)
    discards = draw(shoe, 40)
    shoe.begin_round()
    draw(shoe, 12)
    refill = draw(shoe, 40)
    assert refill != discards
    assert sorted(refill) == sorted(discards)
    assert sorted(draw(shoe, 52)) == sorted(DECK)


def test_running_out_without_discards_goes_on_with_fresh_decks():
    shoe = Shoe("secret", 1)
    first, second = draw(shoe, 52), draw(shoe, 52)
    assert first != second
    assert sorted(second) == sorted(DECK)


def test_a_shoe_rebuilt_after_it_ran_out_goes_on_where_it_was():
    shoe = Shoe("secret", 1, round_start=40)
    dealt = draw(shoe, 60)
    rebuilt = Shoe("secret", 1, drawn=60, round_start=40)
    assert rebuilt.dealt() == dealt
    assert rebuilt.remaining() == Counter(draw(shoe, 32))


@pytest.mark.parametrize(
    ("drawn", "below", "spent"),
    [
        (39, 0.25, False),
        (40, 0.25, True),
        (0, 1, False),
        (1, 1, True),
        (51, 0, False),
        (52, 0, True),
        (60, 0, True),
    ],
)
def test_a_shoe_is_spent_once_less_than_its_share_is_left(drawn, below, spent):
    assert Shoe("secret", 1, drawn=drawn).is_spent(below) is spent
