"""A tournament on Discord for those who come late or go out, and how its end looks."""

from tests.adapters.discord.test_tournament import TENS, labels, newest_own, news
from tests.rigs import discord_messages as read
from tests.rigs.discord_tournaments import begin, bettor, play_hand, take_bets, view

DRAWS = "TS 2H TD 3C 4D 5D 7C"
"""Everyone has 20, and the dealer draws three cards to 21."""


async def started(server, cards, players, **settings):
    server = await server(cards, reshuffle_below=0.99, **settings)
    guests = [server.guest(f"p{number}") for number in range(players)]
    await begin(server, guests)
    return server, guests


async def test_the_table_says_that_it_is_open_and_its_buttons_lead_in(server):
    server, guests = await started(server, TENS, 8)
    late = [server.guest(name) for name in ("cy", "di", "eve")]
    assert "Still open until hand 3 is dealt. Enter with 1,000" in server.table_text()
    await play_hand(server, guests)
    for guest, label in zip(late, ("Enter", "Bet 100", "Pick a bet"), strict=True):
        await guest.press(label)
        assert "You have 980 tournament chips" in read.text(newest_own(guest))
    await take_bets(server, guests + late)
    assert "Enter with 960" in server.table_text() and "Enter" in labels(server.table())
    await play_hand(server, guests + late)
    table = server.table()
    await take_bets(server, guests + late)
    assert "Still open" not in server.table_text() and "Enter" not in labels(table)
    refused = await server.ann.slash("join")
    assert "entry closed when hand 3 was dealt" in refused
    await server.ann.press("Play a private hand", refused)
    assert "Stand" in labels(newest_own(server.ann))


async def test_whoever_is_out_sees_their_place_and_plays_on_with_one_tap(server):
    server, guests = await started(server, "TS TH TD TC 9S 9H 9D KC", 3)
    await guests[0].press("Pick a bet")
    while view(server).bettor:
        guest = bettor(server, guests)
        await guest.slash("bet", amount="all" if guest is guests[0] else "20")
    await play_hand(server, guests)
    seen = " ".join(read.text(each) for each in guests[0].sees() if each.ephemeral)
    assert "in 3rd place, with 1 point" in seen
    await guests[0].press("Play a private hand", server.table())
    assert "Stand" in labels(newest_own(guests[0])) and "Final, hand 2" in server.table_text()
    assert guests[0].dms() == []


async def test_each_hand_keeps_its_heading_while_the_dealer_draws(server):
    server, guests = await started(server, DRAWS, 8, deal_delay=1)
    for hand in range(1, 11):
        await take_bets(server, guests)
        assert f"Qualifier, hand {hand} of 10" in server.table_text()
        for guest in guests:
            await guest.press("Stand")
        assert "draws" in server.table_text() and "Everyone" in server.table_text()
        assert f"Qualifier, hand {hand} of 10" in server.table_text()
        await server.wait(4)
    assert "Final, hand 1 of 12" in server.table_text()


async def test_the_end_shows_the_last_hand_the_final_stacks_and_the_next_one(server):
    server, guests = await started(server, "TS TH 2C 9S 9H 3C 4D 5D 7C", 2, deal_delay=1)
    await server.boss.slash("admin casino", key="tournament_times", value="fri 20:00")
    while view(server).bettor:
        guest = bettor(server, guests)
        await guest.slash("bet", amount="all" if guest is guests[0] else "100")
    await play_hand(server, guests)
    assert "Final, hand 1 of 12" in server.table_text() and "draws" in server.table_text()
    await server.wait(4)
    assert "tournament's last hand" in server.table_text() and "loses 1,000" in server.table_text()
    result = news(server, "p1 wins the tournament")
    assert all(fact in read.text(result) for fact in ("900", "5 points", "next tournament starts"))
    assert "You are entrant 1" in await guests[0].press("Enter the tournament", result)
