"""A tournament night on Discord, on which nobody but the admin types."""

import json
import re

from tests.rigs import discord_messages as read
from tests.rigs.discord_server import ServerWithPlayers
from tests.rigs.discord_tournaments import begin, bettor, play_hand, take_bets, view

TENS = "TS TH TD TC " * 4
"""Every hand is a push."""
NEVER = {"Borrow chips", "Hint", "Sit out", "Leave", "Rejoin", "Deal now"}


def labels(message):
    return list(read.buttons(message))


def usable(message):
    return [label for label, button in read.buttons(message).items() if not button.get("disabled")]


async def final(server, cards=TENS, players=3):
    server = await server(cards, reshuffle_below=0.9)
    guests = [server.guest(f"p{number}") for number in range(players)]
    await begin(server, guests)
    return server, guests


async def test_sign_up_goes_on_beside_ordinary_play(server):
    server = await server(TENS)
    ann, bob = server.ann, server.bob
    await server.boss.slash("admin tournament", action="open", when="30m")
    assert f"Starts <t:{round(server.clock.now()) + 1800}:R>" in server.table_text()
    assert labels(server.table())[0] == "Enter" and "Withdraw" not in labels(server.table())
    assert "You are entrant 1" in await ann.press("Enter")
    assert "not in a tournament" in await bob.press("Withdraw")
    await ann.slash("bet", amount="10")
    assert "1 player has entered" in server.table_text() and "ann to play" in server.table_text()

    asked = await ann.press("Withdraw")
    assert "1 player has entered" in server.table_text()
    assert "You have withdrawn" in await ann.press("Yes, withdraw", asked)
    assert "0 players have entered" in server.table_text() and "ann to play" in server.table_text()
    assert "not in a tournament" in await ann.press("Yes, withdraw", asked)
    assert server.pinged() == []


async def test_a_night_of_thirty_with_absentees_ties_and_a_secret_bet(server):
    """Everyone has 20 against 20 until the final, so the earliest seven entries go on."""
    server = await server(TENS * 2, reshuffle_below=0.99)
    guests = [server.guest(f"p{number}") for number in range(30)]
    present, absent = guests[:9], guests[9:]
    await begin(server, guests)
    assert sorted(server.pinged()) == sorted(guest.id for guest in guests)
    assert sum("the tournament is starting" in text for text in server.said()) == 1
    assert "Qualifier, hand 1 of 10" in await guests[0].press("My hand")

    for _ in range(4):
        await play_hand(server, present)
    assert sorted(server.pinged()) == sorted(guest.id for guest in absent)
    assert "or you are out" in server.said()[-1]
    await play_hand(server, present)
    assert "9 of 30 are still in" in server.table_text() and server.pinged() == []
    assert "not playing in this tournament" in await absent[0].press("Pick a bet")
    for _ in range(5):
        assert NEVER.isdisjoint(labels(server.table()) + labels(guests[0].sees()[-1]))
        await play_hand(server, present)

    finalists = guests[:7]
    assert "Final, hand 1 of 12" in server.table_text() and "Hand 0" not in server.table_text()
    assert set(server.pinged()) == {guest.id for guest in finalists}
    assert "in 8th place, with 1 point" in read.text(newest_own(guests[8]))
    first = bettor(server, finalists)
    await first.press("Secret bet")
    await first.press("+500", newest_own(first))
    await first.press("Bet 500 in secret", newest_own(first))
    assert "secret bet\n" in server.table_text()
    for _ in range(4):
        await play_hand(server, finalists)
    assert "7 of 30 are still in · Next cut after hand 5" in server.table_text()

    for guest in finalists[2:]:
        await guest.press("Yes, withdraw", await guest.press("Withdraw"))
    while view(server).tournament:
        assert NEVER.isdisjoint(labels(server.table()))
        await play_hand(server, finalists)
    assert any("share the tournament" in read.text(each) for each in server.messages())


def newest_own(guest):
    return [each for each in guest.sees() if each.ephemeral][-1]


async def test_the_final_shows_the_stacks_in_order_and_calls_each_bettor(server):
    server, guests = await final(server, "TS TH TD TC 9S 9H 9D KC")
    assert server.messages()[-1].id >= server.table().id > news(server, "The final:").id
    order = []
    for label in ("Bet 250", "Bet 20", "Bet 100"):
        order.append(guest := bettor(server, guests))
        assert f"{guest.mention} it's your turn to bet." in server.said()
        assert sum("turn to bet" in text for text in server.said()) == 1
        await guest.press(label)
    assert not any("turn to bet" in text for text in server.said())
    await play_hand(server, guests)
    most, least, middling = (guest.member.name for guest in order)
    assert re.search(
        f"1 {least} 980 🔘 👈\n.2 {middling} 900\n.3 {most} 750 ⚠️", server.table_text()
    )
    assert f"{least} to bet: 20-980" in server.table_text()
    assert f"then {middling}" in server.table_text()
    sheet = await order[0].slash("tournament")
    assert "in danger" in sheet and "← you" in sheet and "hand 2 of 12" in sheet


def news(server, words):
    return next(each for each in server.messages() if words in read.text(each))


async def test_chips_can_be_picked_ahead_and_never_pass_the_stack(server):
    server, guests = await final(server, "TS TH TC 9S 9H KC", players=2)
    rich = bettor(server, guests)
    [poor] = set(guests) - {rich}
    await poor.press("Pick a bet")
    for label in ("Max 1,000", "Clear", "+500", "+100", "+100", "+100", "+100", "+10"):
        await poor.press(label, newest_own(poor))
    assert "Bet 910" not in usable(newest_own(poor))
    await rich.press("Bet 20")
    await poor.press("Bet 910", newest_own(poor))
    await play_hand(server, guests)
    assert labels(server.table()) == ["Bet 20", "Pick a bet", "Secret bet", "Withdraw"]
    await poor.press("Pick a bet")
    assert usable(newest_own(poor)) == ["+10", "+20", "+50", "Max 90", "Secret bet"]


async def test_the_channel_sees_the_same_whatever_a_secret_bet_is(tmp_path, caplog):
    """20 can be doubled, split and insured, and 610 cannot."""
    caplog.set_level("DEBUG", "bot")
    seen = []
    for amount, chips in ((20, ["+20"]), (610, ["+500", "+100", "+10"])):
        server = ServerWithPlayers(tmp_path / f"{len(seen)}.db", "8S 5H 9C 8D 6C AS TD TH")
        await server.start()
        try:
            seen.append(await secret_hand(server, amount, chips))
        finally:
            await server.stop()
    assert seen[0] == seen[1]
    ours = [record.getMessage() for record in caplog.records if record.name.startswith("bot")]
    assert not re.search(r"\b(610|390)(00)?\b", "\n".join(ours))


async def secret_hand(server, amount, chips):
    """What the channel shows after each press, and how many requests that took."""
    await server.open_table("vegas")
    guests = [server.ann, server.bob]
    await begin(server, guests)
    first = bettor(server, guests)
    [second] = set(guests) - {first}
    await first.press("Secret bet")
    before = public(server)
    for chip in chips:
        await first.press(chip, newest_own(first))
        assert public(server) == before
    await first.press(f"Bet {amount} in secret", newest_own(first))
    assert f"You bet {amount} in secret" in read.text(newest_own(first))
    shown = []
    for guest, label in ((second, "Bet 20"), (first, "No insurance"), (second, "No insurance")):
        shown.append((public(server), len(server.counted())))
        await guest.press(label)
    assert "secret bet" in server.table_text() and "Split" in labels(server.table())
    return [*shown, public(server)]


def public(server):
    """Every message for all to see, with its buttons, and without ids of Discord's own."""
    payloads = [(each.content, each.components) for each in server.messages()]
    return re.sub(r"\d{15,}", "", json.dumps(payloads))


async def test_a_finalist_withdraws_only_after_confirming(server):
    server, guests = await final(server)
    guest = bettor(server, guests)
    asked = await guest.press("Withdraw")
    assert "no way back in" in asked and "3 of 3" in server.table_text()
    await guest.press("Yes, withdraw", asked)
    assert "2 of 3" in server.table_text() and bettor(server, guests) is not guest
    await take_bets(server, guests)
    assert "Stand" in labels(server.table())
