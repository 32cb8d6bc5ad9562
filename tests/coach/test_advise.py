import pytest

from bot.tools.advise import advise, edge

SIXTEEN = {"rules": "vegas", "hand": "T 6", "up": "T"}


@pytest.mark.parametrize("hand", ["10 6", "K,6", "KS 6D", "6, q", " 10h  6c "])
def test_a_hand_as_people_type_it(hand):
    assert advise(SIXTEEN | {"hand": hand, "up": 10}) == advise(SIXTEEN)


@pytest.mark.parametrize(
    ("case", "moves"),
    [
        ({"rules": "workbench", "hand": "K K"}, "stand hit double split redeal"),
        ({"rules": "workbench", "hand": "K Q"}, "stand hit double redeal"),
        ({"hand": "K Q"}, "stand hit double split surrender"),
        ({"hand": "2 3 4"}, "stand hit"),
        ({"hand": "7 7 7"}, "stand"),
    ],
)
def test_the_moves_are_those_a_table_would_offer(case, moves):
    assert set(advise(SIXTEEN | case)["ev"]) == set(moves.split())


def test_a_natural_is_worth_its_payout_unless_the_dealer_can_still_match_it():
    assert advise(SIXTEEN | {"hand": "A K"})["ev"] == {"stand": 1.5}
    unpeeked = advise(SIXTEEN | {"hand": "A K", "rules": "european"})
    assert unpeeked["ev"] == {"stand": pytest.approx(1.5 * (1 - 23 / 309))}


def test_a_shoe_rich_in_tens_and_aces_favours_the_player():
    assert edge({"unseen": [20, 10, 10, 10, 10, 10, 15, 15, 15, 80]})["edge_percent"] < -3


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ({"hand": "T 6 9"}, "bust at 25"),
        ({"hand": "T"}, "at least two cards"),
        ({"hand": "T 11"}, "hand: '11' is not a card"),
        ({"hand": "T 6SH"}, "'6SH' is not a card"),
        ({"hand": ["T", "6"]}, "hand must be a string"),
        ({"up": "T 5"}, "up must be one card"),
        ({"up": ""}, "up must be one card"),
        ({"set": {"decks": 1}, "hand": "2 2 2 2", "up": "2"}, r"5 2s are more than .* \(4\)"),
        ({"unseen": [25] + [1] * 9}, "25 aces are more than the shoe holds"),
        ({"unseen": [1] * 9}, "10 counts"),
        ({"unseen": [-1] + [1] * 9}, "10 counts"),
        ({"unseen": [0.5] * 10}, "10 counts"),
        ({"unseen": [0] * 10}, "not all of them zero"),
        ({"unseen": [3] + [0] * 9}, "leaves the dealer a natural"),
        ({"set": {"decks": 9}}, "decks"),
    ],
)
def test_bad_input_names_its_cause(case, cause):
    with pytest.raises(ValueError, match=cause):
        advise(SIXTEEN | case)
