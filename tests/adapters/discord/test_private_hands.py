"""A private hand is one message that only its player sees."""

import pytest

from tests.rigs import discord_messages as read

# 12 against 17 draws 7 and wins; then 16 against 20; then a blackjack.
CARDS = "TS TD 2H 7C 7D  TC KS 6D QH  AS 9D KH 8C"


def shown(guest, channel=None):
    hand = guest.hand(channel)
    return read.text(hand), list(read.buttons(hand))


async def test_from_the_invitation_to_cards_is_one_command(server):
    server = await server(CARDS, table=False)
    ann = server.ann
    server.requests()
    await ann.slash("blackjack", amount="10")
    message, (text, buttons) = ann.hand().id, shown(ann)
    assert "Dealer ?? 7♣" in text and "You 10♠ 2♥ 12" in text
    assert buttons == ["Hit", "Stand", "Hint"]

    await ann.tap("Hint")
    assert "against 7♣ : hit" in shown(ann)[0]
    await ann.tap("Hit")
    assert "against" not in shown(ann)[0]
    await ann.tap("Stand")
    assert "You win 10" in shown(ann)[0]
    assert shown(ann)[1] == ["Again for 10", "Change bet", "Share", "Leave"]
    await ann.tap("Again for 10")
    await ann.tap("Stand")
    assert "You lose 10" in shown(ann)[0]
    for label in ("Change bet", "+10", "+10", "Bet 20"):
        await ann.tap(label)
    assert "Blackjack! You win 30" in shown(ann)[0]

    assert ann.hand().id == message and server.requests() == []
    assert server.bob.sees() == []


async def test_a_slash_command_brings_the_hand_down_and_leaves_no_copy(server):
    server = await server(CARDS, table=False)
    ann = server.ann
    await ann.slash("solo")
    await server.bob.type("hello")
    server.requests()
    await ann.slash("solo")
    assert "not over yet" in read.text(ann.sees()[-1])
    await ann.slash("hit")
    assert "19" in shown(ann)[0] and server.counted() == []


async def test_it_is_shared_once(server):
    server = await server(CARDS, table=False)
    ann, bob = server.ann, server.bob
    await ann.slash("solo", amount="10")
    await ann.tap("Hit")
    await ann.tap("Stand")
    server.requests()
    await ann.tap("Share")
    assert "ann wins 10" in read.text(bob.sees()[-1]) and server.counted() == []
    assert list(read.buttons(ann.sees()[-1])) == ["Again for 10", "Change bet", "Leave"]
    await bob.tap("Play a private hand")
    assert "Hit" in shown(bob)[1] and "ann wins 10" in read.text(bob.sees()[0])


async def test_it_survives_a_restart_and_ends_by_itself(server):
    server = await server(CARDS, table=False)
    ann = server.ann
    await ann.slash("solo", amount="10")
    await server.restart()
    await ann.tap("Hit")
    await server.wait(301)
    text, buttons = shown(ann)
    assert "You win 10" in text and "left the table" in text and buttons == ["Play again"]
    assert server.holds_no_hands()
    await server.wait(3600)
    await ann.tap("Play again")
    assert "bet 10" in shown(ann)[0]


async def test_a_double_tap_draws_one_card(server):
    server = await server(CARDS)
    await server.ann.slash("solo")
    hit = read.buttons(server.ann.hand())["Hit"]
    await server.ann.press_stale(hit, hit)
    assert "You 10♠ 2♥ 7♦ 19" in shown(server.ann)[0]


async def test_again_follows_a_change_of_rules_in_the_same_message(server):
    server = await server(CARDS)
    ann = server.ann
    await ann.slash("solo", amount="10")
    await ann.tap("Stand")
    await server.boss.slash("admin set", key="max_bet", value="50")
    await ann.press("Again for 10", ann.hand())
    assert "Hit" in shown(ann)[1]


async def test_it_is_dealt_where_the_table_cannot_be_posted(server):
    server = await server(CARDS)
    await server.forbid("send_messages")
    await server.ann.slash("solo")
    await server.ann.tap("Stand")
    assert "You lose" in shown(server.ann)[0] and "cannot post" not in shown(server.ann)[0]


async def test_a_full_table_offers_one_in_the_same_message(server):
    server = await server(CARDS, seats=1)
    await server.bob.slash("join")
    assert "number 1 on the waiting list" in await server.ann.press("Play blackjack: 5-100")
    await server.ann.tap("Play a private hand")
    assert "Private hand" in shown(server.ann)[0] and "waiting list" not in shown(server.ann)[0]


async def test_typed_it_is_played_in_dms(server):
    server = await server(CARDS, table=False)
    ann = server.ann
    await ann.type("!solo 10")
    assert "You 10♠ 2♥ 12" in read.text(ann.dm_hand())
    await ann.dm("hit")
    await ann.press("Stand", ann.dm_hand())
    assert "You win 10" in read.text(ann.dm_hand()) and len(ann.dms()) == 1


@pytest.mark.parametrize("command", ["!blackjack", "!solo 10", "!bet 10"])
async def test_the_channel_gets_one_sign_however_many_hands_are_typed_for(server, command):
    server = await server("TS " * 40, table=False)
    for _ in range(3):
        await server.ann.type(command)
        await server.ann.press("Stand", server.ann.dm_hand())
    assert server.said() == ["ann: Your hand is in a private message."]
    assert server.service.status().rounds == 3


async def test_typed_with_closed_dms_it_points_to_the_slash_command(server):
    server = await server(CARDS, table=False)
    dms = f"/channels/{server.ann.member.user.dm_channel.id}/messages"
    server.env.inject_error("POST", dms, status=403, code=50007, times=None)
    await server.ann.type("!solo 10")
    await server.ann.type("!solo 10")
    assert ["Use the slash command" in said for said in server.said()] == [True]
    assert "You 10♠ 2♥ 12" in await server.ann.slash("solo")


@pytest.mark.parametrize("command", ["solo", "blackjack"])
async def test_a_stranger_plays_in_dms(server, command):
    server = await server(CARDS)
    ann, dms = server.ann, server.ann.member.user.dm_channel
    await ann.slash_in_dm(command, amount="10")
    await ann.tap("Stand", dms)
    assert "You lose 10" in shown(ann, dms)[0]
    assert "ann" not in await server.bob.slash("top")


async def test_it_tells_of_a_shuffle(server):
    server = await server(rules="chatjack", decks=1)
    ann, seen = server.ann, []
    await ann.slash("solo", amount="5")
    for _ in range(24):
        text, buttons = shown(ann)
        seen.append("shuffl" in text.lower())
        await ann.tap(next(b for b in ("No insurance", "Stand", "Again for 5") if b in buttons))
    assert any(seen) and not all(seen)


async def test_writing_to_the_bot_shows_that_dms_are_open_again(server):
    server = await server(CARDS, table=False)
    dms = f"/channels/{server.ann.member.user.dm_channel.id}/messages"
    server.env.inject_error("POST", dms, status=403, code=50007, times=1)
    await server.ann.type("!solo 10")
    await server.ann.dm("hit")
    assert "You 10♠ 2♥ 7♦ 19" in read.text(server.ann.dm_hand())


async def test_a_bet_by_dm_is_refused_where_the_table_cannot_be_posted(server):
    server = await server(CARDS)
    ann = server.ann
    await ann.slash("join")
    await server.forbid("send_messages")
    assert "No bets are taken" in await ann.slash_in_dm("bet", amount="10")
    await ann.dm("bet 10")
    assert "No bets are taken" in read.text(ann.dms()[-1])
    assert not server.service.has_stake(server.realm, ann.identity)
    await ann.dm("solo 10")
    assert "Hit" in read.buttons(ann.dm_hand())


async def test_blackjack_deals_one_where_the_table_cannot_be_posted(server):
    server = await server(CARDS)
    await server.forbid("send_messages")
    assert "Private hand" in await server.ann.slash("blackjack", amount="10")
