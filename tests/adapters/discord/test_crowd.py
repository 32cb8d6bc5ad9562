"""The table speaks of a crowd by groups, and each player has their own hand in private."""

from tests.rigs import discord_messages as read

# Everyone has 10♠ 3♥ against 9♣, a 4♦ and then a 3♣ come, and the dealer has 19.
CARDS = "TS TD 3H 9C 4D 3C"


async def dealt(server, players=8, **settings):
    server = await server(CARDS, rules="crowd", gather_seconds=5, **settings)
    guests = [server.guest(f"p{number}") for number in range(players)]
    for guest in guests:
        await guest.slash("bet", amount="10")
    await server.wait(5)
    return server, guests


async def test_a_round_with_one_private_message_each(server):
    server, guests = await dealt(server)
    assert "Everyone 10♠ 3♥ 13" in server.table_text() and "0 of 8" in server.table_text()
    messages = [guest.hand().id for guest in guests]
    assert all("Hit" in read.buttons(guest.hand()) for guest in guests)

    await guests[0].press("Hit")
    assert "Waiting for the others" in read.text(guests[0].hand())
    assert "4♦" not in read.text(guests[0].hand())
    await server.wait(2)
    assert "1 of 8" in server.table_text()
    for guest in guests[1:]:
        await guest.tap("Hit" if guest in guests[:5] else "Stand")
    assert "5 hit to 17" in server.table_text() and "3 stand on 13" in server.table_text()
    assert "You 10♠ 3♥ 4♦ 17" in read.text(guests[0].hand())
    assert list(read.buttons(guests[7].hand())) == ["Refresh"]

    for guest in guests[:5]:
        await guest.press("Hit" if guest is guests[0] else "Stand")
    await guests[0].press("Stand")
    table = server.table_text()
    assert "1 wins" in table and "7 lose" in table and "🥇 p0 +10" in table
    assert "You win 10" in read.text(guests[0].hand())
    assert "You lose 10" in read.text(guests[7].hand())
    assert [guest.hand().id for guest in guests] == messages
    assert server.pinged() == []


async def test_a_click_redraws_nobody_elses_message(server):
    server, guests = await dealt(server)
    server.requests()
    await guests[0].tap("Hit")
    await server.wait(2)
    assert server.requests() == [
        ("PATCH", f"/channels/{server.channel.id}/messages/{server.table().id}")
    ]


async def test_after_a_restart_a_click_on_the_table_shows_the_hand(server):
    server, guests = await dealt(server)
    await server.restart()
    assert "You 10♠ 3♥ 13" in await guests[0].press("Stand")
    assert "Your move" in await guests[1].press("My hand")
    assert "Waiting" in await guests[0].press("Refresh", guests[0].sees()[-1])
    assert "You have no seat" in await server.boss.press("Hit")


async def test_a_missed_bet_is_told_in_private_and_nothing_is_kept(server):
    server, guests = await dealt(server)
    await server.boss.slash("admin set", key="missed_bet", value="leave")
    await server.wait(90)
    assert "no bet in time" in read.text(guests[0].hand())
    assert list(read.buttons(guests[0].hand())) == ["Rejoin"]
    assert server.pinged() == [] and server.holds_no_hands()


async def test_a_message_is_renewed_while_it_can_still_be_deleted(server):
    server, (guest,) = await dealt(server, players=1, turns="common", solo_seconds=3600)
    await guest.press("Stand")
    old = guest.hand().id
    await server.wait(600)
    await guest.press("Repeat bet")
    assert guest.hand().id != old
