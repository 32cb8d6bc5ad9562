"""What a hand shows of a player's money: their two numbers, and the way on when it runs short."""

import re

from tests.rigs import discord_messages as read
from tests.rigs.shoes import LOSE, WIN


def shown(message):
    return read.text(message), list(read.buttons(message))


async def casino(server, cards, **settings):
    """A server without a table, whose admin has set these."""
    guild = await server(cards, table=False)
    for key, value in settings.items():
        await guild.boss.slash("admin casino", key=key, value=str(value))
    return guild


async def play(guest, amount):
    await guest.slash("blackjack", amount=str(amount))
    await guest.tap("Stand")
    return shown(guest.sees()[-1])


async def test_a_hand_ends_with_what_one_has_and_has_won_this_season(server):
    guild = await casino(server, WIN, money="wallet", currency="🪙")
    await play(guild.ann, 25)
    await guild.ann.slash("daily")
    text, _ = await play(guild.ann, 10)
    assert "\n1,135 🪙 · Season score +35" in text and "anked" not in text


async def test_borrowed_chips_are_not_won(server):
    guild = await casino(server, LOSE)
    text, buttons = await play(guild.ann, 60)
    assert "\n40 chips · Season score -60" in text
    assert buttons == ["Bet 5", "Borrow chips", "Change bet", "Share", "Leave"]
    await guild.ann.tap("Borrow chips")
    assert "\n140 chips · Season score -60" in read.text(guild.ann.hand())


async def test_going_broke_leads_to_the_daily_cash_and_straight_into_a_hand(server):
    guild = await casino(server, LOSE, money="wallet", start_cash=100, currency="gold")
    ann = guild.ann
    text, buttons = await play(ann, 100)
    assert "\n0 gold" in text and buttons == ["Claim daily gold", "Share", "Leave"]
    await ann.tap("Claim daily gold")
    await ann.tap("Again for 100")
    await ann.tap("Stand")
    midnight = (guild.clock.now() // 86400 + 1) * 86400
    assert f"next daily bonus is due <t:{midnight:.0f}:R>" in read.text(ann.hand())
    assert list(read.buttons(ann.hand())) == ["Daily puzzle", "Share", "Leave"]
    assert "1 of 5" in await ann.press("Daily puzzle", ann.hand())


async def test_a_smaller_bet_is_offered_in_place_of_one_that_cannot_be_paid(server):
    guild = await casino(server, LOSE, money="wallet", start_cash=100)
    _, buttons = await play(guild.ann, 80)
    assert buttons == ["Bet 5", "Change bet", "Share", "Leave"]
    await guild.ann.tap("Bet 5")
    assert "bet 5 · 15 cash" in read.text(guild.ann.hand())


async def test_a_shared_table_and_its_dm_prompt_offer_the_daily_cash(server):
    guild = await casino(server, LOSE, money="wallet", start_cash=100)
    await guild.open_table()
    ann = guild.ann
    await ann.slash("dm", switch="on")
    await ann.type("!bet 100")
    await ann.press("Stand", ann.dm_hand())
    assert "Claim daily cash" in read.buttons(ann.dm_hand())
    await ann.press("Claim daily cash")
    assert "Claim daily cash" not in read.buttons(guild.table())
    await ann.press("Repeat bet", ann.dm_hand())
    await ann.press("Stand", ann.dm_hand())
    assert "0 cash · next bonus <t:" in guild.table_text()
    assert "next daily bonus is due <t:" in read.text(ann.dm_hand())


async def test_a_fair_season_counts_the_ranked_rounds_on_the_hand(server):
    guild = await casino(server, f"{WIN} {WIN} {WIN}", season_rounds=2)
    ann = guild.ann
    await ann.slash("blackjack", amount="10")
    text = read.text(ann.hand())
    assert "Ranked round 1 of 2" in text and "Your first 2 rounds count" in text
    await ann.tap("Stand")
    assert "Season score +10\n1 ranked round left" in read.text(ann.hand())
    await ann.tap("Again for 10")
    text = read.text(ann.hand())
    assert "Ranked round 2 of 2" in text and "Your first" not in text
    await ann.tap("Stand")
    await ann.tap("Again for 10")
    assert "Playing unranked" in read.text(ann.hand())
    await ann.tap("Stand")
    assert "\n130 chips · Season score +20\nPlaying unranked" in read.text(ann.hand())


async def test_a_shared_table_shows_each_seats_ranked_round(server):
    guild = await casino(server, WIN, season_rounds=200)
    await guild.open_table()
    await guild.ann.type("!bet 10")
    assert "ranked 1/200" in guild.table_text()


async def test_a_table_of_the_other_money_names_it_and_shows_no_score(server):
    guild = await casino(server, WIN, money="wallet")
    await guild.open_table(funding="bank")
    apart = "Played for chips · does not count for the season"
    assert apart in guild.table_text()
    await guild.ann.slash("solo", amount="10")
    await guild.ann.tap("Stand")
    assert f"\n110 chips\n{apart}" in read.text(guild.ann.hand())
    await guild.ann.tap("Share")
    assert "A private hand, played for chips" in guild.table_text()


async def test_an_idle_table_shows_no_cards(server):
    guild = await server()
    assert "The table is free" in guild.table_text()
    assert not re.search("[♠♥♦♣]", guild.table_text())
