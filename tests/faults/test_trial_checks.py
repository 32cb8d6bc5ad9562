"""Each check of the benchmark `takeover` passes a sound history, and fails one with a breach."""

import doctest

import pytest

from benchmarks.support.trial import checks, sightings
from benchmarks.support.trial.books import Hand, Write
from benchmarks.support.trial.witnesses import Shown
from tests.rigs.discord_stand_in import Exchange

DEALT = "Dealer ?? 8♠ \n2 bob1 · bet 5 · 99,995 chips\n4♠ 6♠ 10"
HIT = DEALT.replace("10", "7♣ 17")
WON = "Round 1: dealer 7♥ 8♠ K♠ 25, bust\n4♠ 6♠ 7♣ 17 · bob1 wins 5\n2 bob1 · 100,005 chips"
HAND = Hand(1, ("4♠", "6♠", "7♣"), ("7♥", "8♠", "K♠"), net=500, score=500)


def lost(messages, *stored, by="aaaaa", apart=10):
    seen = [
        each._replace(by=by[number], at=number * apart)
        for number, text in enumerate(messages)
        for each in sightings.on_discord(text)
    ]
    return list(checks.shown_but_not_kept("the table", seen, {"bob1": list(stored)}))


@pytest.mark.parametrize("module", [checks, sightings])
def test_the_examples_hold(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed


def test_what_was_shown_must_be_stored():
    assert lost([DEALT, HIT, HIT, WON, WON], HAND) == []
    assert lost([WON])
    assert lost([WON], HAND._replace(net=None, score=None))
    assert lost([WON], HAND._replace(net=-500))
    assert lost([WON], HAND._replace(score=0))
    assert lost([DEALT], HAND._replace(cards=("4♠", "9♠")))
    assert lost([DEALT, HIT, DEALT], HAND)


def test_the_next_hand_may_begin_with_the_same_cards_but_a_result_is_never_taken_back():
    alike = HAND._replace(number=2, cards=("4♠", "6♠"))
    assert lost([DEALT, HIT, WON, DEALT], HAND, alike) == []
    assert lost([DEALT, HIT, WON, HIT], HAND)


def test_a_hand_may_go_back_only_for_a_moment_and_within_one_process():
    crossed = [HIT, DEALT, HIT]
    assert lost(crossed, HAND, apart=0.01) == []
    assert lost(crossed, HAND, apart=10)
    assert lost(crossed, HAND, apart=0.01, by="abb")
    assert lost(crossed[:2], HAND, apart=0.01)
    assert lost([HIT, DEALT, DEALT], HAND, apart=0.01)
    assert lost([HIT, DEALT.replace("6♠", "9♠"), HIT], HAND, apart=0.01)


def test_a_round_is_played_and_paid_once():
    assert not any(checks.not_paid_once({"bob1": [HAND]}, {"bob1": [500]}))
    assert any(checks.not_paid_once({"bob1": [HAND]}, {}))
    assert any(checks.not_paid_once({"bob1": [HAND]}, {"bob1": [500, 500]}))
    assert any(checks.not_paid_once({"bob1": [HAND, HAND]}, {"bob1": [500, 500]}))


def test_a_season_ends_once():
    assert len([*checks.seasons_not_ended_once([(1, 1, 0), (2, 0, 0), (3, 2, 0), (4, 1, 1)])]) == 3


def test_only_the_last_to_take_a_lease_may_write():
    taken_over = [Write("a1", 7, 1), Write("a2", None, 2), Write("a2", 7, 3)]
    assert not any(checks.second_writers([*taken_over, Write("a1", None, 4), Write("a1", 7, 5)]))
    assert any(checks.second_writers([*taken_over, Write("a1", 7, 4)]))
    assert any(checks.second_writers([*taken_over, Write("b1", 7, 4)]))


def test_a_deposed_leader_is_silent_until_it_leads_again():
    def late(*said):
        exchanges = [Exchange("PATCH", "/", process=process, at=at) for process, at in said]
        return any(checks.late_words_on_discord(exchanges, terms))

    terms = [Write("a2", None, 2), Write("a1", None, 8)]
    assert not late(("a1", 1), ("a1", 3), ("a2", 4), ("b1", 5), ("a1", 9))
    assert late(("a2", 4), ("a1", 5))
    assert late(("a1", 9), ("a2", 10))
    assert not any(checks.late_words_on_irc([Shown(0, by, "") for by in (1, 2, 2)]))
    assert any(checks.late_words_on_irc([Shown(0, by, "") for by in (1, 2, 1)]))
