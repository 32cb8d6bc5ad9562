"""Whole sessions, each by one way of playing."""

import pytest

from tests.rigs import discord_messages as read
from tests.rigs.discord_sim import Guest

PLAY = "Play blackjack: 5-100"
# ann 6♦ 7♣ draws 6♠ and pushes; bob A♠ 7♥ loses; the dealer has A♣ 8♦.
ROUND = "6D AS AC 7C 7H 8D 6S"
# One player has 19 against 17, and then 16 against 20.
ALONE = "TS TD 9H 7C  TC KS 6D QH"


async def test_by_slash_commands(club):
    club = await club(ROUND)
    ann, bob = club.ann, club.bob
    assert "Welcome! Seat 1 is yours" in await ann.slash("join")
    assert "Seat 4 is yours" in await bob.slash("join", seat="4")
    await ann.slash("bet", amount="10")
    await bob.slash("bet", amount="25")
    assert "Dealer ?? 8♦" in club.table_text()
    assert "4 bob · bet 25 · 75 chips\nA♠ 7♥ soft 18" in club.table_text()

    assert (await ann.slash("hit")).messages == []
    assert "ann to play: 19 against 8♦" in club.table_text()
    await ann.slash("stand")
    await bob.slash("stand")
    table = club.table_text()
    assert "Round 1: dealer A♣ 8♦ 19" in table
    assert "ann pushes" in table and "bob loses 25" in table and "Place your bets" in table
    assert "75 chips - 100 borrowed = -25" in await bob.slash("leave")

    await club.boss.slash("admin close")
    assert "This table is closed" in club.table_text()
    assert read.buttons(club.table()) == {}
    assert [club.books()[name]["bank"] for name in ("ann", "bob")] == ["0.00", "-25.00"]


async def test_by_buttons_alone(club):
    club = await club(ALONE + " 5S TH 6C 7D 9S  TS TD 9H 7C")
    ann = club.ann
    panel = await ann.press(PLAY)
    assert "Welcome!" in panel
    for chip in ("+25", "+5", "Clear", "+10", "+1", "+1"):
        await ann.press(chip, panel)
    assert "You bet 12" in await ann.press("Bet 12", panel)
    assert list(read.buttons(club.table()))[:3] == ["Hit", "Stand", "Hint"]
    await ann.press("Stand")
    assert "ann wins 12" in club.table_text()

    await ann.press("Repeat bet")
    await ann.press("Stand")
    assert "ann loses 12" in club.table_text()

    dialog = await ann.press("Any amount", await ann.press("Pick chips"))
    await ann.fill(dialog, amount="all")
    assert "more chips needed to double" in club.table_text()
    assert "Double" not in read.buttons(club.table())
    await ann.press("Buy chips")
    await ann.press("Double")
    assert "ann wins 200" in club.table_text()

    await ann.press("Bet 5")
    await ann.press("Stand")
    assert "405 chips - 200 borrowed = 205" in await ann.press("Leave")
    assert "The table is free" in club.table_text()
    assert len(club.messages()) == 2  # the table, and the admin's change of its settings


async def test_by_bang_commands(club):
    club = await club(ROUND)
    ann, bob = club.ann, club.bob
    await ann.type("!j")
    assert club.said()[-1].startswith("ann: Welcome!") and "!help" in club.said()[-1]
    await bob.type("!BET 25")
    await ann.type("!b 10")
    await bob.type("!hit")
    assert "bob: It is not your turn: waiting for ann." in club.said()
    for guest, words in ((ann, "!h"), (ann, "!s"), (bob, "!stand")):
        await guest.type(words)
    assert "bob loses 25" in club.table_text()

    club.requests()
    for words in ("hit", "!unknown", "!", "! hit me", f"{ann.mention} hit"):
        await bob.type(words)
    assert club.requests() == []


async def test_without_the_intent_mentions_and_dms_still_work(club):
    club = await club(ALONE, table=False, lounge={"message_content": False})
    assert "only in a DM or after a mention" in await club.boss.slash("admin open")
    await club.ann.type("!bet 10")
    assert "The table is free" in club.table_text()
    await club.ann.type(f"<@{club.backend.bot_user.id}> bet 10")
    await club.ann.dm("!deal")
    await club.ann.dm("stand")
    assert "ann wins 10" in club.table_text()


async def test_by_dm(club):
    club = await club(ALONE)
    ann = club.ann
    await ann.press("Send my hands by DM", await ann.slash("join"))
    await ann.slash("bet", amount="10")
    assert "10♠ 9♥ 19" in read.text(ann.hand()) and "Dealer ?? 7♣" in read.text(ann.hand())

    await ann.press("Stand", ann.hand())
    assert "ann wins 10" in read.text(ann.hand()) and "ann wins 10" in club.table_text()
    await ann.press("Repeat bet", ann.hand())
    assert "16 against Q♥" in read.text(ann.hand())
    await ann.dm("s")
    assert "ann loses 10" in read.text(ann.hand())
    assert len(ann.dms()) == 1

    assert "[The Lounge]" in await ann.slash_in_dm("balance")
    await ann.press("Leave", ann.hand())
    assert read.buttons(ann.hand()) == {}
    await ann.dm("what?")
    assert "no such command" in read.text(ann.dms()[-1])


async def test_nobody_gets_a_dm_unasked_but_a_move_made_there_is_answered_there(club):
    club = await club("2S TD 3H 7C 4D 5D  TC KS 6D QH")
    ann = club.ann
    await club.deal(ann)
    assert ann.dms() == []
    await ann.dm("hit")
    assert "9 against 7♣" in read.text(ann.hand())
    await ann.press("Hit", ann.hand())
    await ann.press("Stand", ann.hand())
    assert "ann loses 10" in read.text(ann.hand())

    await ann.press("Repeat bet")
    assert "16 against" in club.table_text()
    assert "16 against" not in read.text(ann.hand()) and read.buttons(ann.hand()) == {}


async def test_a_restart_mid_hand_keeps_the_message_and_its_buttons(club):
    club = await club(ROUND)
    await club.deal(club.ann, club.bob)
    panel = await club.bob.press(PLAY)
    dialog = await club.bob.press("Any amount", panel)
    message, hit = club.table().id, read.buttons(club.table())["Hit"]

    await club.restart()
    assert club.table().id == message
    assert [answer.text for answer in await club.ann.press_stale(hit)] == [""]
    assert "ann to play: 19" in club.table_text()
    assert "Your bet: 25" in await club.bob.press("+25", panel)
    await club.bob.fill(dialog, amount="7")
    assert "7 on the next round" in club.table_text()


async def test_a_restart_costs_an_empty_table_no_request_and_syncs_nothing(club):
    club = await club()
    assert any(method == "PUT" for method, _ in club.requests())
    await club.restart()
    assert {method for method, _ in club.requests()} == {"GET"}
    await club.ann.press(PLAY)
    assert "1 ann" in club.table_text()


@pytest.mark.parametrize("missed_bet", ["leave", "sit_out"])
async def test_a_missed_bet_comes_with_a_way_back(club, missed_bet):
    club = await club(missed_bet=missed_bet)
    await club.ann.press(PLAY)
    await club.bob.press(PLAY)
    await club.wait(40)
    ping = next(each for each in club.messages() if club.ann.mention in each.content)
    assert "no bet in time" in ping.content and club.ann.id in club.pinged()
    assert "Your bet: 0" in await club.ann.press("Rejoin", ping)
    assert "1 ann · 100 chips" in club.table_text().splitlines()


async def test_insurance_is_asked_of_all_at_once(club):
    club = await club("TS 9S KD 9H 9D AC")
    await club.deal(club.ann, club.bob)
    assert "Insurance?" in club.table_text()
    assert "ann (19)" in club.table_text() and "bob (18)" in club.table_text()
    offer = read.buttons(club.table())
    await club.bob.press("Insure")
    assert "insured for 5" in club.table_text() and "bob (18)" not in club.table_text()
    await club.ann.press_stale(offer["No insurance"])
    assert "dealer K♦ A♣ blackjack" in club.table_text()
    assert "bob: insurance +10" in club.table_text()


async def test_turns_together_share_one_row_of_buttons(club):
    club = await club("TS 5S TD 9H 6D 7C KH", turns="together")
    await club.deal(club.ann, club.bob)
    assert "Play your hands against 7♣" in club.table_text()
    assert "Doubling here needs" in await club.ann.press("Double")
    await club.bob.press("Double")
    await club.ann.press("Stand")
    assert "ann wins 10" in club.table_text() and "bob wins 20" in club.table_text()


async def test_a_prompt_names_the_seat_and_the_hand(club):
    club = await club("TS 8S TD 9H 8D 7C 2H 3H", seats_per_player=2)
    ann = club.ann
    await ann.press(PLAY)
    await ann.press(PLAY)
    await ann.press("Bet 5")
    assert club.table_text().endswith("19 against 7♣ \nseat 1")
    await ann.press("Stand")
    await ann.press("Split")
    await ann.press("Stand")
    assert club.table_text().endswith("11 against 7♣ \nseat 2 · hand 2 of 2")
    assert "8♦ 3♥ 11 · bet 5 👈" in club.table_text()


async def test_a_move_by_dm_for_two_tables_is_asked_about_with_buttons(club):
    club = await club("9S KH 9D AC")
    elsewhere = club.env.create_guild("Elsewhere")
    channel = elsewhere.create_text_channel("cards")
    await club.guest("mia", guild=elsewhere, channel=channel, manage_guild=True).slash("admin open")
    there = Guest(club, elsewhere.add_member(club.ann.member.user), channel)
    await there.slash("bet", amount="10")
    await there.slash("deal")
    await club.ann.slash("bet", amount="10")
    assert "/insurance yes /insurance no" in await club.ann.slash("hit")
    question = await club.ann.slash_in_dm("insurance", answer="no")
    assert "Which table?" in question
    await club.ann.press("@2", question)
    assert "ann loses 10" in club.table_text(channel) and "Insurance?" in club.table_text()


@pytest.mark.parametrize("name", ["anna", "ann"])
async def test_a_private_hand_leaves_out_the_result_of_the_seats_last_player(club, name):
    club = await club(ALONE)
    other = club.guest(name)
    await club.deal(other)
    await club.bob.slash("join")
    await other.press("Stand")
    await other.slash("leave")
    assert "Seat 1 is yours" in await club.ann.slash("join")
    await club.ann.dm("bet 10")
    assert f"{name} wins" in club.table_text() and "wins" not in read.text(club.ann.hand())
