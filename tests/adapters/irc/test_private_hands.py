"""`solo`, by private message."""

import pytest

from bot.api.phrase import Template
from tests.rigs.irc_dealer import CHANNEL

ONE_HAND = "6D AH 7C 8D 6D AH 7C 8D"
PROMPT = "ann (13): !hit !stand"


async def whisper(dealer, client, text):
    client.whisper(text)
    await dealer.settle(client)
    return client.heard(private=True)[-1]


def keep_channel_busy(dealer, seconds):
    for number in range(4 + seconds // 2):
        dealer.adapter.announce(CHANNEL, Template("news {n}")(n=number))


@pytest.mark.parametrize("how", ["say", "whisper"])
async def test_a_hand_takes_one_private_line_a_move(open_table, how):
    dealer, ann = await open_table("ann")
    for text in ("!solo 10", "!hit", "!stand"):
        getattr(ann, how)(text)
        await dealer.settle(ann)
    dealt, drawn, settled = ann.heard(private=True)
    assert "Welcome!" in dealt and dealt.endswith(f"ann 6♦ 7♣ (bet 10) | {PROMPT}")
    assert drawn == "ann draws 2♠ | ann (15): !hit !stand"
    assert settled.endswith("ann loses 10, has 90 | Season score -10 | !solo 5-100 deals again")
    assert ann.heard() == []


async def test_the_channel_gets_one_sign_however_many_hands_are_asked_for(open_table):
    dealer, ann = await open_table("ann", cards=ONE_HAND)
    for _ in range(2):
        await dealer.play((ann, "!solo 10"), (ann, "!stand"))
        await dealer.wait(5, ann)
    assert ann.heard() == ["ann: Your hand is in a private message."]
    assert sum("deals again" in line for line in ann.heard(private=True)) == 2


async def test_a_hand_that_cannot_be_sent_gets_no_such_sign(open_table):
    dealer, ann = await open_table("ann")
    await ann.do("MODE ann +b")  # this server's mode that blocks private messages
    await dealer.play((ann, "!solo 10"))
    await dealer.wait(5, ann)
    assert ann.heard()[-1].startswith("ann (solo):") and "is in a private" not in str(ann.heard())


async def test_a_closed_table_answers_a_move_and_deals_a_bet_in_private(open_table):
    dealer, ann, bob = await open_table("ann bob", cards=ONE_HAND, admins=("mask:bob!*@*",))
    await dealer.play((bob, "!admin close"))
    closed = "ann: This table is closed. !blackjack deals you a private hand."
    assert await dealer.play((ann, "!hit")) == [closed]
    await dealer.play((ann, "!bet 10"), (bob, "!join"))
    await dealer.wait(5, ann, bob)
    assert ann.heard(private=True)[-1].endswith(PROMPT)
    assert "bob 6♦ 7♣ (bet 5)" in "".join(bob.heard(private=True))


async def test_someone_in_no_channel_plays_too(open_table, irc_client):
    dealer, _ = await open_table("bob")
    ann = await irc_client(dealer.server, "ann", join=False)
    assert (await whisper(dealer, ann, "solo 10")).endswith(PROMPT)
    await dealer.wait(301, ann)
    assert len(ann.heard(private=True)) == 1  # by now the nick may be someone else's
    await whisper(dealer, ann, "balance")
    assert "ann loses 10, has 90 | Your private table has closed" in "".join(
        ann.heard(private=True)
    )


async def test_it_follows_a_nick_through_a_restart_and_never_reaches_its_next_holder(
    open_table, irc_client
):
    dealer, ann = await open_table("ann")
    await whisper(dealer, ann, "solo 10")
    await ann.rename("anna")
    heir = await irc_client(dealer.server, "ann")
    assert await whisper(dealer, ann, "hit") == "anna draws 2♠ | anna (15): !hit !stand"
    await dealer.stop()
    await ann.do()
    before = len(ann.heard(private=True))
    await dealer.start()
    await dealer.settle(ann, heir)
    assert ann.heard(private=True)[before:] == [
        "Dealer ?? 8♦ | You hold 6♦ 7♣ 2♠ (15, bet 10), and have 90 chips left"
        " | anna (15): !hit !stand"
    ]
    assert heir.heard(private=True) == []
    assert "You have no seat" in await whisper(dealer, heir, "stand")
    assert "anna loses 10" in await whisper(dealer, ann, "stand")


async def test_a_result_waits_for_a_player_who_has_gone(open_table, irc_client):
    dealer, ann = await open_table("ann")
    await whisper(dealer, ann, "solo 10")
    await ann.quit()
    heir = await irc_client(dealer.server, "ann", user="other")
    await dealer.wait(400, heir)
    assert heir.heard(private=True) == []
    await heir.quit()
    await (await irc_client(dealer.server, "ann")).hears("ann loses 10, has 90", private=True)


async def test_without_spare_budget_a_hand_is_finished_but_none_is_dealt(open_table):
    dealer, ann, bob = await open_table("ann bob", cards=ONE_HAND, burst=4)
    await dealer.wait(20)
    await whisper(dealer, ann, "solo 10")
    keep_channel_busy(dealer, 60)
    await dealer.wait(12)
    ann.whisper("stand")
    bob.say("!solo 10")
    await dealer.wait(5, ann, bob)
    assert len(ann.heard(private=True)) == 1
    assert any("bob: I am sending all the lines" in line for line in bob.heard())
    await dealer.wait(7, ann)
    assert "ann loses 10" in ann.heard(private=True)[-1]
    assert "bob" not in dealer.books()
    await dealer.wait(60)
    assert "bob (13)" in await whisper(dealer, bob, "solo 10")


@pytest.mark.parametrize("shows_up", ["JOIN #blackjack", "PRIVMSG dealer :balance"])
async def test_lines_for_someone_in_no_channel_stop_once_another_has_their_nick(
    open_table, irc_client, shows_up
):
    dealer, _ = await open_table("bob", burst=4)
    ann = await irc_client(dealer.server, "ann", join=False)
    await dealer.wait(20)
    ann.whisper("solo 10")
    await dealer.wait(5, ann)
    keep_channel_busy(dealer, 2)
    ann.whisper("hit")
    ann.whisper("hint")
    await dealer.settle(ann)
    await ann.rename("anna")
    heir = await irc_client(dealer.server, "ann", join=False, user="other")
    await heir.do(shows_up)
    await dealer.wait(20, heir)
    assert [line for line in heir.heard(private=True) if "♠" in line or "♦" in line] == []
