"""Whole sessions, each by one way of playing."""

import pytest

from tests.rigs import discord_messages as read
from tests.rigs.discord_sim import Guest

PLAY = "Play blackjack: 5-100"
# ann 6♦ 7♣ draws 6♠ and pushes; bob A♠ 7♥ loses; the dealer has A♣ 8♦.
ROUND = "6D AS AC 7C 7H 8D 6S"
# One player has 19 against 17, and then 16 against 20.
ALONE = "TS TD 9H 7C  TC KS 6D QH"


async def test_by_slash_commands(server):
    server = await server(ROUND)
    ann, bob = server.ann, server.bob
    assert "Welcome! Seat 1 is yours" in await ann.slash("join")
    assert "Seat 4 is yours" in await bob.slash("join", seat="4")
    await ann.slash("bet", amount="10")
    await bob.slash("bet", amount="25")
    assert "Dealer ?? 8♦" in server.table_text()
    assert "4 bob · bet 25 · 75 chips\nA♠ 7♥ soft 18" in server.table_text()

    assert "You 6♦ 7♣ 6♠ 19" in await ann.slash("hit")
    assert "ann to play: 19 against 8♦" in server.table_text()
    await ann.slash("stand")
    await bob.slash("stand")
    table = server.table_text()
    assert "Round 1: dealer A♣ 8♦ 19" in table
    assert "ann pushes" in table and "bob loses 25" in table and "Place your bets" in table
    assert "Cashed out: 75 chips. Your score is -25." in await bob.slash("leave")

    await server.boss.slash("admin close")
    assert "This table is closed" in server.table_text()
    assert read.buttons(server.table()) == {}
    assert [server.books()[name]["bank"] for name in ("ann", "bob")] == ["0.00", "-25.00"]


async def test_by_buttons_alone(server):
    server = await server(ALONE + " 5S TH 6C 7D 9S  TS TD 9H 7C")
    ann = server.ann
    panel = await ann.press(PLAY)
    assert "Welcome!" in panel
    for chip in ("+25", "+5", "Clear", "+10", "+1", "+1"):
        await ann.press(chip, panel)
    assert "You 10♠ 9♥ 19\nbet 12" in await ann.press("Bet 12", panel)
    assert list(read.buttons(server.table()))[:3] == ["Hit", "Stand", "Hint"]
    await ann.press("Stand")
    assert "ann wins 12" in server.table_text()

    await ann.press("Repeat bet")
    await ann.press("Stand")
    assert "ann loses 12" in server.table_text()

    dialog = await ann.press("Any amount", await ann.press("Pick a bet"))
    await ann.fill(dialog, amount="all")
    assert "not enough left to double" in server.table_text()
    assert "Double" not in read.buttons(server.table())
    await ann.press("Borrow chips")
    await ann.press("Double")
    assert "ann wins 200" in server.table_text()

    await ann.press("Bet 5")
    await ann.press("Stand")
    assert "Cashed out: 405 chips. Your score is +205." in await ann.press("Leave")
    assert "The table is free" in server.table_text()
    assert len(server.messages()) == 2  # the table, and the admin's change of its settings


async def test_by_bang_commands(server):
    server = await server(ROUND)
    ann, bob = server.ann, server.bob
    await ann.type("!j")
    assert server.said()[-1].startswith("ann: Welcome!") and "!help" in server.said()[-1]
    await bob.type("!BET 25")
    await ann.type("!b 10")
    await bob.type("!hit")
    assert "bob: It is not your turn: waiting for ann." in server.said()
    for guest, words in ((ann, "!h"), (ann, "!s"), (bob, "!stand")):
        await guest.type(words)
    assert "bob loses 25" in server.table_text()

    server.requests()
    for words in ("hit", "!unknown", "!", "!hit ann", f"{ann.mention} hit"):
        await bob.type(words)
    assert server.requests() == []


async def test_without_the_intent_mentions_and_dms_still_work(server):
    server = await server(ALONE, table=False, lounge={"message_content": False})
    assert "only in a DM or after a mention" in await server.boss.slash("admin open")
    await server.ann.type("!bet 10")
    assert "The table is free" in server.table_text()
    await server.ann.type(f"<@{server.backend.bot_user.id}> bet 10")
    await server.ann.dm("!deal")
    await server.ann.dm("stand")
    assert "ann wins 10" in server.table_text()


async def test_by_dm(server):
    server = await server(ALONE)
    ann = server.ann
    await ann.press("Send my hands by DM", await ann.slash("join"))
    await ann.slash("bet", amount="10")
    assert "10♠ 9♥ 19" in read.text(ann.dm_hand()) and "Dealer ?? 7♣" in read.text(ann.dm_hand())

    await ann.press("Stand", ann.dm_hand())
    assert "ann wins 10" in read.text(ann.dm_hand()) and "ann wins 10" in server.table_text()
    await ann.press("Repeat bet", ann.dm_hand())
    assert "16 against Q♥" in read.text(ann.dm_hand())
    await ann.dm("s")
    assert "ann loses 10" in read.text(ann.dm_hand())
    assert len(ann.dms()) == 1

    assert "[The Lounge]" in await ann.slash_in_dm("balance")
    await ann.press("Leave", ann.dm_hand())
    assert read.buttons(ann.dm_hand()) == {}
    await ann.dm("what?")
    assert "no such command" in read.text(ann.dms()[-1])


async def test_nobody_gets_a_dm_unasked_but_a_move_made_there_is_answered_there(server):
    server = await server("2S TD 3H 7C 4D 5D  TC KS 6D QH")
    ann = server.ann
    await server.deal(ann)
    assert ann.dms() == []
    await ann.dm("hit")
    assert "9 against 7♣" in read.text(ann.dm_hand())
    await ann.press("Hit", ann.dm_hand())
    await ann.press("Stand", ann.dm_hand())
    assert "ann loses 10" in read.text(ann.dm_hand())

    await ann.press("Repeat bet")
    assert "16 against" in server.table_text()
    assert "16 against" not in read.text(ann.dm_hand()) and read.buttons(ann.dm_hand()) == {}


async def test_a_restart_mid_hand_keeps_the_message_and_its_buttons(server):
    server = await server(ROUND)
    await server.deal(server.ann, server.bob)
    late = server.guest("cy")
    panel = await late.press(PLAY)
    dialog = await late.press("Any amount", panel)
    message, hit = server.table().id, read.buttons(server.table())["Hit"]

    await server.restart()
    assert server.table().id == message
    assert [answer.text for answer in await server.ann.press_stale(hit)] == [""]
    assert "ann to play: 19" in server.table_text()
    assert "Your bet: 25" in await late.press("+25", panel)
    await late.fill(dialog, amount="7")
    assert "7 on the next round" in server.table_text()


async def test_a_restart_costs_an_empty_table_no_request_and_syncs_nothing(server):
    server = await server()
    assert any(method == "PUT" for method, _ in server.requests())
    await server.restart()
    assert {method for method, _ in server.requests()} == {"GET"}
    await server.ann.press(PLAY)
    assert "1 ann" in server.table_text()


@pytest.mark.parametrize("missed_bet", ["leave", "sit_out"])
async def test_a_missed_bet_comes_with_a_way_back(server, missed_bet):
    server = await server(missed_bet=missed_bet)
    await server.ann.press(PLAY)
    await server.bob.press(PLAY)
    await server.wait(40)
    ping = next(each for each in server.messages() if server.ann.mention in each.content)
    assert "no bet in time" in ping.content and server.ann.id in server.pinged()
    assert "Your bet: 0" in await server.ann.press("Rejoin", ping)
    assert "1 ann · 100 chips" in server.table_text().splitlines()


async def test_insurance_is_asked_of_all_at_once(server):
    server = await server("TS 9S KD 9H 9D AC")
    await server.deal(server.ann, server.bob)
    assert "Insurance?" in server.table_text()
    assert "ann (19)" in server.table_text() and "bob (18)" in server.table_text()
    offer = read.buttons(server.table())
    await server.bob.press("Insure")
    assert "insured for 5" in server.table_text() and "bob (18)" not in server.table_text()
    await server.ann.press_stale(offer["No insurance"])
    assert "dealer K♦ A♣ blackjack" in server.table_text()
    assert "bob: insurance +10" in server.table_text()


async def test_turns_together_share_one_row_of_buttons(server):
    server = await server("TS 5S TD 9H 6D 7C KH", turns="together")
    await server.deal(server.ann, server.bob)
    assert "Play your hands against 7♣" in server.table_text()
    assert "Doubling here needs" in await server.ann.press("Double")
    await server.bob.press("Double")
    await server.ann.press("Stand")
    assert "ann wins 10" in server.table_text() and "bob wins 20" in server.table_text()


async def test_a_prompt_names_the_seat_and_the_hand(server):
    server = await server("TS 8S TD 9H 8D 7C 2H 3H", seats_per_player=2)
    ann = server.ann
    await ann.press(PLAY)
    await ann.press(PLAY)
    await ann.press("Bet 5")
    assert server.table_text().endswith("19 against 7♣ \nseat 1")
    await ann.press("Stand")
    await ann.press("Split")
    await ann.press("Stand")
    assert server.table_text().endswith("11 against 7♣ \nseat 2 · hand 2 of 2")
    assert "8♦ 3♥ 11 · bet 5 👈" in server.table_text()


async def test_a_move_by_dm_for_two_tables_is_asked_about_with_buttons(server):
    server = await server("9S KH 9D AC")
    elsewhere = server.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("cards")
    await server.guest("mia", guild=elsewhere, channel=channel, manage_guild=True).slash(
        "admin open"
    )
    there = Guest(server, elsewhere.add_member(server.ann.member.user), channel)
    await there.slash("bet", amount="10")
    await there.slash("deal")
    await server.ann.slash("bet", amount="10")
    assert "/insurance yes /insurance no" in await server.ann.slash("hit")
    question = await server.ann.slash_in_dm("insurance", answer="no")
    assert "Which table?" in question
    await server.ann.press("@2", question)
    assert "ann loses 10" in server.table_text(channel) and "Insurance?" in server.table_text()


@pytest.mark.parametrize("name", ["anna", "ann"])
async def test_a_hand_in_dms_leaves_out_the_result_of_the_seats_last_player(server, name):
    server = await server(ALONE)
    other = server.guest(name)
    await server.deal(other)
    await server.bob.slash("join")
    await other.press("Stand")
    await other.slash("leave")
    assert "Seat 1 is yours" in await server.ann.slash("join")
    await server.ann.dm("bet 10")
    assert f"{name} wins" in server.table_text() and "wins" not in read.text(server.ann.dm_hand())
