"""A newcomer on a phone, who only ever taps the newest message that they can see."""

import pytest

from bot.adapters.discord_support.tables.live_table import COME_BACK_SECONDS
from bot.adapters.discord_support.tables.pings import STANDS_SECONDS
from tests.rigs import discord_messages as read

PLAY = "Play blackjack: 5-100"
SEVEN = "2S " * 7 + "TS " + "3H " * 7 + "7D " + "4C " * 7
"""Everyone has 5 and may draw a 4. The dealer has 17."""


def has_moves(guest):
    return {"Hit", "Stand"} <= set(read.buttons(guest.sees()[-1]))


async def test_the_taps_and_messages_of_three_hands(server):
    """docs/players.md lists these taps."""
    server = await server("TS TD 2H 7C 7D  TC KS 6D QH  9S 9D KH 8C", gather_seconds=5)
    ann, public = server.ann, server.said()
    await ann.press(PLAY)
    message = ann.hand().id
    await ann.tap("+25")
    await ann.tap("Bet 25")
    await server.wait(5)
    for label in ("Hit", "Stand", "Bet 25 again", "Stand", "Bet 25 again", "Stand"):
        assert has_moves(ann) == (label in ("Hit", "Stand"))
        await ann.tap(label)
    assert "You win 25" in read.text(ann.hand()) and "Round 3" in server.table_text()
    assert ann.hand().id == message and server.said() == public


async def test_seven_newcomers_have_their_moves_in_the_newest_message_and_share_a_ping(server):
    server = await server(SEVEN * 3, decks=8)
    guests = [server.guest(f"p{number}") for number in range(7)]
    for guest in guests:
        await guest.press(PLAY)
    for taps in (["+25", "Bet 25"], ["Bet 25 again"], ["Bet 25 again"]):
        for guest in guests:
            for label in taps:
                await guest.press(label, guest.hand())
        assert sorted(server.pinged()) == [guest.id for guest in guests]
        assert sum("cards are dealt" in said for said in server.said()) == 1
        for guest in guests:
            assert has_moves(guest)
            await guest.tap("Hit")
            assert has_moves(guest)
            await server.bob.type("nice")
            await guest.press("Stand", guest.hand())
        assert server.pinged() == []
    assert "Round 3" in server.table_text()


async def test_the_moves_come_below_a_warning(server):
    server = await server(SEVEN, decks=8)
    await server.deal(server.ann, server.bob)
    await server.wait(35)
    assert "5s left" in server.said()[-1] and has_moves(server.ann)


async def test_a_tap_on_a_hand_that_is_just_being_moved_leaves_the_player_a_hand(server):
    server = await server(SEVEN, decks=8)
    ann, backend = server.ann, server.backend
    await server.deal(ann, server.bob)
    old = backend.get_message(server.channel.id, ann.hand().id)
    await server.wait(35)  # the warning moves her hand
    assert ann.hand().id != old.id
    backend.messages[old.channel_id][old.id] = old  # Discord has yet to delete it
    _, tap = read.click(backend, ann.id, old, read.buttons(old)["Hit"])
    backend.emit("INTERACTION_CREATE", tap)
    await server.settle()
    del backend.messages[old.channel_id][old.id]
    assert has_moves(ann) and ann.sees()[-1].ephemeral


async def test_a_buried_table_comes_back_while_there_is_time(server):
    server = await server(SEVEN, decks=8)
    await server.ann.type("!join")
    await server.bob.type("!bet 10")
    await server.ann.type("!bet 10")
    server.requests()
    for _ in range(2):
        for _ in range(12):
            await server.boss.type("chatter")
        await server.wait(COME_BACK_SECONDS)
    assert has_moves(server.ann)
    assert [method for method, _ in server.requests()].count("POST") <= 4


async def test_repeat_is_offered_only_with_a_bet_to_repeat(server):
    server = await server("TS TD 9H 7C")
    await server.ann.press(PLAY)
    assert "Repeat bet" not in read.buttons(server.table())
    await server.ann.press("Bet 5")
    await server.ann.press("Stand")
    assert "Repeat bet" in read.buttons(server.table())


async def test_a_seat_is_offered_to_the_first_three_in_one_message_which_then_goes(server):
    server = await server(seats=1)
    line = [server.guest(f"p{number}") for number in range(6)]
    for guest in (server.ann, *line):
        await guest.slash("join")
    await server.ann.slash("leave")
    (offer,) = [each for each in server.messages() if "a seat is free" in each.content]
    assert sorted(server.pinged()) == [guest.id for guest in line[:3]]
    await line[0].press("Take the seat", offer)
    assert server.pinged() == [] and "Your bet" in read.text(line[0].sees()[-1])


async def test_a_way_back_that_nobody_takes_is_tidied_away(server):
    server = await server(missed_bet="leave")
    await server.ann.press(PLAY)
    await server.bob.press(PLAY)
    await server.wait(40)
    assert server.pinged()
    await server.wait(STANDS_SECONDS)
    assert server.pinged() == []


async def test_a_loan_is_offered_only_when_it_is_due_and_a_bet_only_with_chips(server):
    server = await server("TS TD 6H QC")
    await server.ann.press(PLAY)
    assert "Borrow chips" not in read.buttons(server.table())
    await server.ann.slash("bet", amount="100")
    await server.ann.press("Stand")
    assert list(read.buttons(server.table())) == ["Borrow chips", "Leave", PLAY]
    assert list(read.buttons(server.ann.sees()[-1])) == ["Borrow chips", "Leave"]
    await server.ann.press("Borrow chips")
    await server.wait(2)
    offered = read.buttons(server.table())
    assert "Repeat bet" in offered and "Borrow chips" not in offered


@pytest.mark.parametrize(("lost", "offered"), [("60", ["Borrow chips"]), ("10", [])])
async def test_a_pick_beyond_ones_chips_cannot_be_bet(server, lost, offered):
    """50 is lent to whoever has less. After a win of 50, she has 40 or 90 left."""
    server = await server("TS 9H TD TC TS TD 6H QC", buy_in=50)
    ann = server.ann
    for amount in ("50", lost):
        await ann.slash("bet", amount=amount)
        await ann.press("Stand")
    await ann.press("Pick a bet")
    await ann.press("+100", ann.sees()[-1])
    panel = read.buttons(ann.sees()[-1])
    assert [label for label in panel if not panel[label].get("disabled")] == [
        *("Clear", "Any amount", *offered)
    ]


async def test_no_loan_is_offered_for_a_repeat_to_one_who_has_too_much_to_borrow(server):
    server = await server("TS 9H TD TC TS 9H TD TC TS TD 6H QC", buy_in=20)
    for amount in ("20", "40", "50"):
        await server.ann.slash("bet", amount=amount)
        await server.ann.slash("stand")
    assert list(read.buttons(server.ann.sees()[-1])) == ["Bet 5", "Change bet", "Leave"]


async def test_a_blackjack_stands_out_on_the_table(server):
    server = await server("AS TS 9H KD QD 9C")
    await server.deal(server.ann, server.bob)
    await server.bob.press("Stand")
    ann, bob = sorted(line for line in server.table_text().splitlines() if " wins " in line)
    assert ann.startswith("✨") and ann.endswith("Blackjack! ann wins 15")
    assert bob.startswith("🟢") and bob.endswith("bob wins 10")
