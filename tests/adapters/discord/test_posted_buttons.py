"""Buttons, menus and dialogs that a release has posted keep their meaning.

Every id here was copied from a message of the releases 0.1.0 and 0.2.2. Never change one.
"""

from simcord.components import walk_components

from tests.rigs import discord_messages as read

TWELVE_DRAWS_SEVEN = "TS TD 2H 7C 7D " * 3
TENS = "TS TH TD TC " * 4


def bearing(guest, custom_id):
    """The newest message with this id on it."""
    for message in reversed(guest.sees()):
        if custom_id in (each.get("custom_id") for each in walk_components(message.components)):
            return message
    raise AssertionError(f"No {custom_id} among {read.buttons(guest.sees()[-1])}")


async def click(guest, custom_id):
    return await guest.answered(guest.member.click(bearing(guest, custom_id), custom_id=custom_id))


async def choose(guest, custom_id, value):
    menu = bearing(guest, custom_id)
    return await guest.answered(guest.member.select(menu, [value], custom_id=custom_id))


async def test_a_table_and_its_chip_panel(server):
    server = await server(TWELVE_DRAWS_SEVEN, rules="vegas")
    ann = server.ann
    assert "Rules of #blackjack" in await click(ann, "do:1::rules")
    assert "Get closer to 21" in await click(ann, "do:1::help")
    assert "Your bet: 0" in await click(ann, "play:1::") and "ann" in server.table_text()
    assert "Your bet: 25" in await click(ann, "add:1::0+2500")
    assert "Your bet: 0" in await click(ann, "add:1::0")
    await click(ann, "add:1::0+500")
    assert "Your bet: 6" in await click(ann, "add:1::500+100")
    assert "bet 6" in await click(ann, "stake:1::600")
    assert "against 7♣ : hit" in await click(ann, "do:1::hint")
    assert "19" in await click(ann, "do:1:6:hit")
    assert "You win 6" in await click(ann, "do:1:8:stand")
    assert "Your bet: 0" in await click(ann, "panel:1::")
    dialog = await click(ann, "ask:1::bet")
    assert dialog.result.modal["custom_id"] == "ask:1::bet"
    assert "bet 7" in await ann.fill(dialog, amount="7")
    await ann.slash("stand")
    assert "bet 7" in await click(ann, "do:1::bet 7.00")
    await ann.slash("stand")
    await click(ann, "do:1::leave")
    assert "The table is free" in server.table_text()


async def test_a_chip_panel_still_adds_up_after_its_player_has_left(server):
    server = await server()
    [panel] = await server.ann.press_stale({"custom_id": "add:1::500+100"})
    assert "Your bet: 6" in panel


async def test_a_private_hand(server):
    server = await server(TWELVE_DRAWS_SEVEN, rules="vegas")
    ann, bob = server.ann, server.bob
    await ann.slash("solo")
    assert "You lose 5" in await click(ann, "do:2:4:stand")
    await click(ann, "showhand:2::")
    assert "ann loses 5" in read.text(bob.sees()[-1])
    assert "Private hand" in await click(bob, "do:::solo")
    [again] = await ann.press_stale({"custom_id": "do:::solo 5.00"})
    assert "Private hand" in again


async def test_a_tournament_and_its_chip_panel(server):
    server = await server(TENS, rules="vegas")
    ann, bob = server.ann, server.bob
    await server.boss.type("!admin tournament open")
    assert "You are entrant 1" in await click(ann, "do:1::enter")
    assert "You are entrant 2" in await click(bob, "do:1::enter")
    await server.boss.type("!admin tournament start")
    assert "Final, hand 1 of 12" in await click(ann, "hand:1::")
    assert "Your bet: 0" in await click(ann, "panel:1::")
    assert "Your secret bet: 0" in await click(ann, "add:1::0+secret")
    assert "Your secret bet: 100" in await click(ann, "add:1::0+10000+secret")
    assert "Your bet: 100" in await click(ann, "add:1::10000")
    await click(ann, "add:1::10000+secret")
    assert "Your secret bet: 1,000" in await click(ann, "add:1::100000+0+secret")
    assert "You bet 1,000 in secret" in await click(ann, "do:1:4:bet 1000.00 secret")
    assert "no way back in" in await click(bob, "do:1::tournament withdraw")
    await click(bob, "do:1:6:bet 20.00")
    assert "ann to play" in server.table_text()


async def test_a_sheets_menu_and_share(server):
    server = await server(rules="vegas")
    ann = server.ann
    await ann.slash("top")
    assert "Bets given up" in await choose(ann, "sheet:menu:1:0", "top skill")
    await ann.slash("rules")
    await click(ann, "sheet:share:1:rules")
    assert server.said()[-1].startswith("Shared by ann\nRules of #blackjack")


async def test_a_panel_of_settings(server):
    server = await server(rules="vegas")
    boss = server.boss
    [panel] = (await boss.slash("admin set")).messages
    dialog = await click(boss, "sheet:change:1:admin set max_bet")
    assert dialog.result.modal["custom_id"] == "sheet:change:1:admin set max_bet"
    await boss.fill(dialog, value="200")
    assert read.beside(panel, "max_bet")["label"] == "200"
    await choose(boss, "sheet:menu:1:0", "admin set moves")
    await click(boss, "sheet:show:1:admin set insurance false")
    assert read.beside(panel, "insurance")["label"] == "Off"
