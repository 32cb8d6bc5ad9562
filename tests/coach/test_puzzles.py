"""Making a daily puzzle, with the coach's real worker. tests/long has a whole year of them."""

import random
from collections import Counter, defaultdict
from dataclasses import replace

import pytest

from bot.coach import analysis, puzzles
from bot.coach.problems import Problem
from bot.coach.puzzles import make
from bot.engine.cards import parse_cards
from bot.engine.moves import Move, spot
from bot.engine.rules import PRESETS, Rules
from bot.render.puzzle_reasons import why
from bot.tools.advise import question
from tests.rigs.puzzle_checks import check_puzzles, random_rules

BAREST = Rules(decks=8, hole_card=False, max_hands=1, soft17="stand")
"""The fewest moves, and the shoe in which a card matters least."""


@pytest.fixture
async def coach(shared_coach):
    return shared_coach


async def test_under_every_preset_the_answers_are_those_of_holecard_advise(coach):
    days = [(rules, await make(coach, rules, name.encode())) for name, rules in PRESETS.items()]
    await check_puzzles(coach, days)


async def test_so_they_are_under_odd_rules(coach):
    rng = random.Random(1)
    odd = [*[BAREST] * 4, *(random_rules(rng) for _ in range(6))]
    await check_puzzles(
        coach, [(rules, await make(coach, rules, rng.randbytes(8))) for rules in odd]
    )


async def test_a_seed_gives_the_same_cards_everywhere_and_whatever_the_limits(coach):
    problems = await make(coach, replace(PRESETS["vegas"], seats=3, max_bet=10_000), b"seed")
    assert [" ".join([*each.hand, "v", each.up, *each.seen]) for each in problems] == [
        "3S 9H v 8S",
        "AD 8D v 3C",
        "9C 9C v 7D",
        "AC 5C v 4S",
        "7H 2C v 3S 3S 4D JS JH JC JS JC QD QH QD QH KS KD KD KS",
    ]
    assert await make(coach, PRESETS["lounge"], b"seed") == problems
    assert await make(coach, PRESETS["lounge"], b"seed 2") != problems


async def test_neither_position_nor_buttons_give_the_answer_away(coach):
    answers = defaultdict(Counter)
    for day in range(40):
        for position, problem in enumerate(await make(coach, Rules(), bytes([day]), day)):
            answers[position][problem.best] += 1
            answers[problem.moves][problem.best] += 1
    common = {clue: counts for clue, counts in answers.items() if counts.total() >= 20}
    assert len(common) == 8
    for clue, counts in common.items():
        assert max(counts.values()) <= 0.8 * counts.total(), clue


async def test_a_week_repeats_few_hands(coach):
    week = [each for day in range(7) for each in await make(coach, Rules(), bytes([day]), day)]
    plain = [spot(each.hand, each.up, each.moves) for each in week if not each.seen]
    assert len(plain) - len(set(plain)) <= 1


async def test_there_are_five_even_if_no_cards_can_change_an_answer(coach, monkeypatch):
    monkeypatch.setattr("bot.coach.puzzle_seen_cards.choose", lambda *_: None)
    problems = await make(coach, BAREST, b"seed")
    assert len(problems) == 5
    assert all(each.lead >= puzzles.MARGIN and not each.seen for each in problems)


def studied(rules, hand, up, **more):
    return analysis.study(question({"rules": rules, "hand": hand, "up": up} | more))


def test_the_odds_are_those_of_a_shoe_that_can_be_counted_on_fingers():
    """Two fives and two tens are left, for a player with 16 and a dealer who shows a 6."""
    _, odds = studied("european", "T 6", "6", unseen=[0, 0, 0, 0, 2, 0, 0, 0, 0, 2])
    assert (odds.hit_busts, odds.hit_strong) == pytest.approx((1 / 2, 1 / 2))
    # The dealer makes 21 with a five and a ten in either order. Two tens bust, as do 5, 5, 10.
    assert (odds.dealer_busts, odds.stand_loses) == pytest.approx((1 / 3, 2 / 3))
    # After a five, the dealer ties the player's 21 unless both tens come first.
    assert (odds.double_wins, odds.double_loses) == pytest.approx((1 / 6, 1 / 2))


@pytest.mark.parametrize(
    ("rules", "hand", "up", "said"),
    [
        ("vegas", "TS 2D", "3H", "with 3♥ up that happens 37% of the time. That is too seldom"),
        ("vegas", "TS 6D", "KH", "playing on loses 53% of the bet on average"),
        ("vegas", "8S 8D", "9H", "16 is so poor against 9♥ that two fresh starts lose less"),
        ("vegas", "KS QD", "6H", "Two split hands would gain less between them"),
        ("vegas", "6S 5D", "AH", "The right to draw again after a poor one"),
        ("european", "6S 5D", "AH", "you would lose more often than you win"),
    ],
)
def test_the_reason_fits_the_hand(rules, hand, up, said):
    values, odds = studied(rules, hand, up)
    problem = Problem(tuple(parse_cards(hand)), up, (), values, max(values, key=values.get), odds)
    assert said in str(why(problem))


def test_the_reason_says_what_the_cards_seen_changed():
    seen = tuple(parse_cards("4S 4H 5S 5H 5D"))
    _, usual = studied("challenge", "T 6", "T")
    values, odds = studied("challenge", "T 6", "T", unseen=[4, 4, 4, 2, 1, 3, 4, 4, 4, 14])
    problem = Problem(("TS", "6D"), "KH", seen, values, Move.HIT, odds, usual, telling=(4, 5))
    assert str(why(problem)) == (
        "The chart says hit, but the cards seen change that to stand, above all the 4s and 5s. "
        "The chance of drawing to 19, 20 or 21 is now 15.9%, instead of 24.4%."
    )
