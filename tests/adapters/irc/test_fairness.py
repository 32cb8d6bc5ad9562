"""Sharing the default flood budget between a busy table and everyone else."""

import pytest

from tests.rigs.irc_onlookers import answer_time, play_briskly


async def drained(open_table, nicks, **options):
    """A table whose budget has just been spent."""
    dealer, *clients = await open_table(nicks, burst=4, **options)
    await dealer.wait(20, *clients)
    await dealer.play(*[(clients[0], "!who")] * 4)
    return dealer, *clients


async def test_one_brisk_player_delays_no_answer_past_five_seconds(open_table):
    dealer, ann, bob = await open_table("ann bob", burst=4, cards=None)
    play_briskly(dealer, ann)
    await dealer.wait(20, ann)
    assert dealer.service.status().rounds >= 5
    for command in ("!rules", "!help", "!top", "!join"):
        assert await answer_time(dealer, bob, command, ann) <= 5


async def test_an_admin_is_answered_first(open_table):
    dealer, ann, bob, boss = await drained(open_table, "ann bob boss", admins=("mask:boss!*@*",))
    await dealer.play((ann, "!bet 10"), (bob, "!help"))
    boss.whisper("who")
    await dealer.wait(2, boss)
    assert len(boss.heard(private=True)) == 1
    assert len(boss.heard()) == 4


async def test_one_persons_questions_do_not_hold_up_anothers(open_table):
    dealer, ann, bob = await drained(open_table, "ann bob")
    await dealer.play(*((ann, text) for text in ("!help", "!rules", "!help bet", "!help admin")))
    assert await answer_time(dealer, bob, "!help") <= 5


async def test_newcomers_share_a_welcome(open_table):
    dealer, ann, bob, cy = await drained(open_table, "ann bob cy")
    await dealer.play((ann, "!join"), (bob, "!join"), (cy, "!join"))
    await dealer.wait(10, ann)
    (welcome,) = (line for line in ann.heard() if "Welcome" in line)
    assert welcome.startswith("ann, bob, cy: Welcome! You each have a seat.")
    assert welcome.count("play money") == 1


@pytest.mark.parametrize("leaving", ["PART #blackjack", "PRIVMSG #blackjack :!leave"])
async def test_no_welcome_comes_after_its_reader_has_left(open_table, leaving):
    dealer, ann, bob = await drained(open_table, "ann bob")
    await dealer.play((bob, "!join"))
    await bob.do(leaving)
    await dealer.wait(10, ann)
    assert not any("Welcome" in line for line in ann.heard())


async def test_a_refusal_that_is_no_longer_true_is_dropped(open_table):
    dealer, ann, bob = await drained(open_table, "ann bob")
    await dealer.play((ann, "!hit"), (bob, "!hit"), (ann, "!bet 10"))
    await dealer.wait(10, ann)
    heard = " | ".join(ann.heard())
    assert "bob: You have no" in heard and "ann: You have no" not in heard


async def test_a_private_player_is_told_their_bust_and_result(open_table):
    dealer, ann, bob = await open_table("ann bob", cards="6D AS AH 7C 7H 8D KS")
    await dealer.deal(ann, bob)
    ann.whisper("hit")
    await dealer.settle(ann)
    assert ann.heard(private=True) == ["6♦ 7♣ K♠ (23, bust, bet 10)"]
    await dealer.play((bob, "!stand"))
    await dealer.settle(ann)
    assert ann.heard(private=True)[1:] == [
        "6♦ 7♣ K♠ (23, bust, bet 10) | Dealer A♥ 8♦ 19 | ann loses 10, has 90 | Season score -10"
    ]
    assert bob.heard(private=True) == []
