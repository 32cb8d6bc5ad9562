"""The cards that `/table`, `/coach`, `/settings`, `/tournament`, `/stats` and `/own` open."""

from bot.adapters.discord_support.receiving import runner
from bot.commands.registry import COMMANDS
from bot.render import words
from tests.rigs import discord_messages as read

NINETEEN = "TS TD 9H 7C"


async def card(guest, row, *, in_dm=False):
    """A row with nothing filled in."""
    member = guest.member
    opened = member.user.slash(row) if in_dm else member.slash(guest.channel, row)
    (message,) = (await guest.answered(opened)).messages
    return message


async def labels(guest, row, **place):
    return list(read.buttons(await card(guest, row, **place)))


def test_every_choice_has_a_button_but_for_those_that_a_menu_reaches():
    cards = {each.under for each in COMMANDS if each.opens_card}
    on_cards = [each for each in COMMANDS if each.choice and each.under in cards]
    assert {each.choice for each in on_cards} == {*words.cards.BUTTONS, "language", "buy"}
    assert {each.under for each in on_cards} == set(words.cards.TITLES)


async def test_the_tables_card_follows_the_player(server):
    server = await server(gather_seconds=30)
    ann, bob = server.ann, server.bob
    assert await labels(ann, "table") == [
        "Watch",
        "Show the table",
        "Rules",
        "All tables",
        "Verify a shoe",
    ]
    await ann.press("Watch", await card(ann, "table"))
    assert "Quit" in await labels(ann, "table") and "Watch" not in await labels(ann, "table")
    await bob.slash("bet", amount="10")
    seated = await card(bob, "table")
    assert {"Sit out", "Quit", "Deal now", "Whisper", "Seed a shuffle"} <= set(read.buttons(seated))
    await bob.press("Deal now", seated)
    assert "Dealer" in server.table_text() and "Deal now" not in await labels(bob, "table")


async def test_without_a_table_cards_list_what_needs_none(server):
    server = await server(table=False)
    ann = server.ann
    assert await labels(ann, "table") == ["Rules", "All tables", "Seed a shuffle"]
    assert await labels(ann, "coach") == ["Strategy chart"]
    assert "/blackjack" in read.text(await card(ann, "coach"))
    assert await labels(ann, "own") == []
    assert "cannot own a table" in read.text(await card(ann, "own"))


async def test_a_hint_is_one_tap_away_and_only_during_a_hand(server):
    server = await server(NINETEEN)
    ann = server.ann
    assert await labels(ann, "coach") == [
        "Strategy chart",
        "Card count",
        "What to bet",
        "Cards seen",
    ]
    await server.deal(ann)
    coach = await card(ann, "coach")
    assert next(iter(read.buttons(coach))) == "Hint"
    await ann.press("Hint", coach)
    assert "stand" in read.text(ann.sees()[-1]).lower()
    assert "Hint" in await labels(ann, "coach", in_dm=True)


async def test_at_a_private_hand(server):
    server = await server(NINETEEN, table=False)
    ann = server.ann
    await ann.slash("blackjack", amount="10")
    assert not {"Watch", "Sit out", "Whisper"} & set(await labels(ann, "table"))
    await ann.press("Hint", await card(ann, "coach"))
    hand = ann.sees()[-1]
    assert "stand wins" in read.text(hand) and "Stand" in read.buttons(hand)


async def test_without_hints_there_is_no_coach(server):
    server = await server(hints="off")
    refusal = await server.ann.slash("hint")
    assert (await server.ann.slash("coach")).text == refusal.text


async def test_settings_change_in_place_and_after_a_restart(server):
    server = await server()
    ann = server.ann
    await card(ann, "settings")
    await server.restart()
    await ann.press("Pings: off", ann.hand())
    assert list(read.buttons(ann.hand())) == ["Pings: on", "DMs: off", "Forget me"]
    await ann.press("Pings: on", ann.hand())
    assert "Pings: off" in read.buttons(ann.hand())
    await ann.choose("Language: Deutsch", ann.hand())
    assert server.service.language_of(ann.identity).code == "de"
    assert "Deutsch" in read.text(ann.hand())


async def test_the_offer_of_dms_under_a_hand_is_answered_there_without_a_card(server):
    server = await server()
    ann = server.ann
    await ann.slash("join")
    await ann.press("Send my hands by DM", ann.hand())
    assert "Send my hands by DM" not in read.buttons(ann.hand())
    assert "DMs: on" in await labels(ann, "settings")


async def test_stats_lead_on_even_before_a_first_hand(server):
    server = await server(NINETEEN)
    ann = server.ann
    assert await labels(ann, "stats") == ["This season"]
    await server.deal(ann)
    await ann.press("Stand")
    stats = await card(ann, "stats")
    assert list(read.buttons(stats)) == ["This season", "Last rounds", "Share"]
    assert "Round 1" in await ann.press("Last rounds", stats)


async def test_a_tournament_from_its_card(server):
    server = await server()
    ann = server.ann
    assert await labels(ann, "tournament") == ["League table"]
    await server.boss.slash("admin casino", key="member_tournaments", value="on")
    await ann.press("Open one here", await card(ann, "tournament"))
    await ann.press("Enter the tournament", await card(ann, "tournament"))
    entered = await card(ann, "tournament")
    assert list(read.buttons(entered)) == ["Withdraw", "League table"]
    await ann.press("Yes, withdraw", await ann.press("Withdraw", entered))
    assert await labels(ann, "tournament") == ["Enter the tournament", "League table"]


async def test_an_owners_table_from_its_card(server):
    server = await server(table=False)
    ann = server.ann
    await server.boss.slash("admin casino", key="owned_tables", value="anywhere")
    assert await labels(ann, "own") == ["Open", "Deposit"]
    await ann.fill(await ann.press("Open", await card(ann, "own")), deposit="700")
    assert await labels(ann, "own") == ["Close", "Limits", "Deposit", "Withdraw", "Status"]
    assert await labels(server.bob, "own") == []
    assert "Bank 800" in await ann.slash("own", action="deposit", value="100")
    assert "Bank 750" in await ann.fill(await ann.slash("own", action="withdraw"), amount="50")
    await ann.press("Close", await card(ann, "own"))
    await ann.press("Open", await card(ann, "own"))
    assert "The table is free" in server.table_text()


async def test_no_button_on_a_card_is_refused(server, monkeypatch):
    monkeypatch.setattr(runner, "COMMANDS_PER_MINUTE", 1000)
    server = await server(" ".join([NINETEEN] * 3))
    refused, handle = [], server.service.handle

    async def watch_replies(request):
        reply = await handle(request)
        if not reply.ok and not server.service.command(request.invocation).opens_card:
            refused.append((request.invocation.command, str(reply.text)))
        return reply

    monkeypatch.setattr(server.service, "handle", watch_replies)

    async def press_all(guest, **place):
        rows = [row for row in words.cards.TITLES if not (place and row == "own")]
        for row in rows:
            # A press may change what the card lists, so each is made on a new card.
            for label in await labels(guest, row, **place):
                fresh = await card(guest, row, **place)
                if label in read.buttons(fresh) and label not in ("Quit", "Share"):
                    button = read.buttons(fresh)[label]["custom_id"]
                    actor = guest.member.user if place else guest.member
                    await guest.answered(actor.click(fresh, custom_id=button))

    lobby = server.guild.create_text_channel("lobby")
    await press_all(server.guest("stranger"), in_dm=True)
    await press_all(server.guest("newcomer", channel=lobby))
    await press_all(server.bob)
    cy = server.guest("cy", channel=lobby)
    await cy.slash("blackjack", amount="10")
    await press_all(cy)
    await server.ann.slash("join")
    await press_all(server.ann)
    await press_all(server.ann, in_dm=True)
    await server.ann.slash("quit")
    await server.boss.slash("admin tournament", action="open")
    entrants = [server.guest(name) for name in ("dee", "eve", "flo", "gus")]
    for guest in entrants:
        await guest.slash("enter")
    await press_all(entrants[0])
    await server.boss.slash("admin tournament", action="start")
    assert "Withdraw" in await labels(entrants[1], "tournament")
    await press_all(entrants[1])
    await press_all(server.guest("onlooker"))
    await server.boss.slash("admin tournament", action="cancel")
    await server.boss.slash("admin close")
    await press_all(server.guest("latecomer"))
    # The way to be forgotten is never hidden. It tells someone who is seated to leave first.
    assert [why for name, why in refused if name != "forget"] == []
