"""What play costs of the bot's limit on requests."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.adapters.discord_support.sending import outbox
from bot.adapters.discord_support.tables.live_table import WATCHED_SECONDS
from bot.api.phrase import Template
from tests.rigs import discord_messages as read
from tests.rigs.discord_stand_in import until

ROUND = "2S " * 7 + "TS " + "3H " * 7 + "6D " + "4C " * 7 + "5S "
MOVE_SECONDS = 1.4
"""Twenty-one of them make a round of half a minute."""


@pytest.mark.parametrize(
    ("bell", "dm", "by", "counted"),
    [
        ("off", "off", "table", 0),
        ("off", "off", "hand", 0),
        ("off", "off", "hand alone", 8),
        ("on", "off", "table", 14),
        ("off", "on", "table", 14),
        ("off", "on", "dm", 14),
        ("off", "off", "slash", 8),
    ],
)
async def test_the_requests_of_a_full_round(server, bell, dm, by, counted):
    """Seven players each bet, hit and stand, and the dealer draws one card. The docs quote this."""
    server = await server(ROUND * 2, deal_delay=1, decks=8)
    guests = [server.guest(f"player {number}") for number in range(7)]
    for guest in guests:
        await (guest.slash("join") if by == "slash" else guest.press("Play blackjack: 5-100"))
        await guest.slash("bell", switch=bell)
        await guest.slash("dm", switch=dm)

    def own(guest):
        return next(each for each in guest.sees()[::-1] if each.ephemeral and read.has_layout(each))

    async def act(guest, label, command, **options):
        if by == "slash":
            await guest.slash(command, **options)
        elif by == "hand alone" and command == "bet":
            again = "Bet 5 again" in read.buttons(own(guest))
            for each in ("Bet 5 again",) if again else ("+5", "Bet 5"):
                await guest.press(each, own(guest))
        elif by == "table" or (not guest.dm_hand() and command == "bet"):
            await guest.press(label)
        elif by == "dm":
            await guest.press(label, guest.dm_hand())
        else:
            await guest.press(
                label, next(m for m in guest.sees()[::-1] if label in read.buttons(m))
            )
        await server.wait(MOVE_SECONDS)

    for _ in range(2):
        server.requests()
        for guest in guests:
            await act(guest, "Bet 5", "bet", amount="5")
        for guest in guests:
            await act(guest, "Hit", "hit")
            await act(guest, "Stand", "stand")
    assert len(server.counted()) == counted
    await server.wait(WATCHED_SECONDS)
    assert "Round 2" in server.table_text()


async def seven_at_their_first_move(server):
    server = await server(ROUND, decks=8)
    guests = [server.guest(f"player{number}") for number in range(7)]
    for guest in guests:
        await guest.press("Play blackjack: 5-100")
    await guests[0].press("Bet 5")  # whose token makes the table's edits free
    for guest in guests:
        await guest.slash("bet", amount="5")
    assert "player0 to play: 5" in server.table_text()
    return server, guests


async def test_moves_in_own_messages_share_an_edit_of_a_busy_table_but_results_do_not(server):
    server, guests = await seven_at_their_first_move(server)
    await guests[0].slash("hit")
    await guests[0].slash("stand")
    assert "player0 to play: 5" in server.table_text()
    await server.wait(WATCHED_SECONDS)
    assert "player1 to play: 5" in server.table_text()
    for guest in guests[1:]:
        await guest.slash("stand")
    assert "Round 1" in server.table_text()


async def test_a_busy_table_follows_every_move_while_someone_plays_on_it(server):
    server, guests = await seven_at_their_first_move(server)
    await guests[0].press("Stand")
    await guests[1].slash("stand")
    assert "player2 to play: 5" in server.table_text()


async def test_a_table_is_edited_by_the_bot_again_once_the_last_clicks_token_is_spent(server):
    server = await server("2D TS 3C 7H 2H 2S", solo_seconds=3600)
    await server.ann.press("Play blackjack: 5-100")
    await server.ann.press("Bet 5")
    for wait, total, counted in ((60, 7, 0), (900, 9, 1)):
        await server.wait(wait)
        server.requests()
        await server.ann.slash("hit")
        assert f"ann to play: {total}" in server.table_text() and len(server.counted()) == counted


async def test_a_prompt_by_dm_is_taken_down_when_it_is_answered_in_the_channel(server):
    server = await server("2D TS 3C 7H 2H 2S")
    ann = server.ann
    await ann.slash("dm", switch="on")
    await server.deal(ann)
    await ann.press("Hit")
    assert ann.dms() == []
    await ann.dm("hit")
    assert "9 against" in read.text(ann.dm_hand())


async def test_news_for_many_tables_leaves_requests_for_other_servers(server, monkeypatch):
    """A server's share is refilled by the simulated clock, and a wait for it ends when told."""
    server = await server()
    monkeypatch.setattr(outbox, "time", SimpleNamespace(perf_counter=server.clock.steady))
    elsewhere = server.env.create_guild("Elsewhere")
    channels = [elsewhere.create_text_channel(f"cards-{number}") for number in range(12)]
    for channel in channels:
        admin = server.guest(channel.name, guild=elsewhere, channel=channel, manage_guild=True)
        await admin.slash("admin open")
    await server.wait(1)
    waits, waited = [], asyncio.Event()

    async def sleep(seconds):
        waits.append(seconds)
        await waited.wait()

    def posts():
        return [each.path for each in server.env.http_requests if each.method == "POST"]

    monkeypatch.setattr(outbox, "asyncio", SimpleNamespace(sleep=sleep))
    server.requests()
    for channel in channels:
        server.adapter.tables.announce(f"discord:{channel.id}", Template("news")())
    server.adapter.tables.live[server.channel.id].refresh(repost=True)
    await until(lambda: len(posts()) + len(waits) == 13)
    assert len(posts()) == 11 and f"/channels/{server.channel.id}/messages" in posts()
    assert waits == pytest.approx([0.05, 0.1])
    waited.set()
    await server.settle()
    assert len(posts()) == 13
