"""The live message: what it costs, when it is posted afresh, and what goes out beside it."""

import asyncio

import pytest

from bot.adapters.discord_support.sending.outbox import QUEUE_LIMIT
from bot.api.phrase import Template
from bot.api.plan import Plan, SharedCasino, TablePlan
from bot.api.requests import Request, Where, Who
from tests.rigs import discord_messages as read

# ann has 5 and bob 18; the dealer has 2♠ 4♦, and low cards follow.
LOW = "2D TS 2S 3C 8H 4D 2H 3H 4H 5H 6H"


async def quiet_players(server, *guests):
    for guest in guests:
        await guest.slash("join")
        await guest.slash("bell", switch="off")
    for guest in guests:
        await guest.press("Bet 5")


async def test_a_click_is_answered_with_the_redraw_and_costs_nothing_more(server):
    server = await server(LOW)
    await quiet_players(server, server.ann, server.bob)
    server.requests()
    await server.ann.press("Hit")
    assert "ann to play: 7" in server.table_text()
    assert server.counted() == []


async def test_a_click_in_a_dm_redraws_the_table_with_an_earlier_clicks_token(server):
    server = await server(LOW)
    await server.ann.slash("dm", switch="on")
    await quiet_players(server, server.ann, server.bob)
    server.requests()
    await server.ann.press("Hit", server.ann.dm_hand())
    assert "ann to play: 7" in read.text(server.ann.dm_hand())
    assert "ann to play: 7" in server.table_text() and server.counted() == []


async def test_two_clicks_on_one_prompt_draw_one_card(server):
    server = await server(LOW)
    await server.deal(server.ann, server.bob)
    hit = read.buttons(server.table())["Hit"]
    answers = await server.ann.press_stale(hit, hit)
    assert ["earlier prompt" in answer for answer in answers] == [False, True]
    assert "ann to play: 7" in server.table_text()


async def test_an_onlooker_or_an_old_button_gets_a_private_explanation(server):
    server = await server(LOW)
    await server.ann.slash("join")
    old_bet = read.buttons(server.table())["Bet 5"]
    await server.deal(server.ann, server.bob)
    before, said = server.table_text(), server.said()
    assert "You have no seat" in await server.boss.press("Hit")
    assert "not your turn" in await server.bob.press("Stand")
    (late,) = await server.ann.press_stale(old_bet)
    assert "That round has been dealt" in late
    assert (server.table_text(), server.said()) == (before, said)


@pytest.mark.parametrize("custom_id", ["x", "do:1:1:fly", "add:99::500", "warp:1::", "do:-1:x:hit"])
async def test_a_button_that_means_nothing_is_answered(server, custom_id):
    server = await server()
    (answer,) = await server.ann.press_stale({"custom_id": custom_id})
    assert "out of date" in answer


async def test_the_dealer_draws_one_card_at_a_time_and_the_clock_waits(server):
    server = await server(LOW, deal_delay=2)
    await quiet_players(server, server.ann, server.bob)
    await server.ann.press("Stand")
    await server.bob.press("Stand")
    for cards in ("2♠ 4♦ 6", "2♠ 4♦ 2♥ 8", "2♠ 4♦ 2♥ 3♥ 11", "2♠ 4♦ 2♥ 3♥ 4♥ 15"):
        assert f"Dealer {cards}\n" in server.table_text()
        assert "loses" not in server.table_text() and read.buttons(server.table()) == {}
        await server.wait(2)
    assert "dealer 2♠ 4♦ 2♥ 3♥ 4♥ 5♥ 20" in server.table_text()
    await server.wait(39)
    assert "Place your bets" in server.table_text()
    await server.wait(1)
    assert "The table is free" in server.table_text()


async def test_a_new_deal_cuts_the_reveal_short(server):
    server = await server(LOW + " TS TD 9H 7C", deal_delay=2)
    await server.deal(server.ann)
    await server.ann.press("Stand")
    assert "The dealer draws" in server.table_text()
    await server.ann.slash("bet")
    dealt = server.table_text()
    await server.wait(10)
    assert "ann to play" in dealt and server.table_text() == dealt


async def test_a_message_that_a_crash_left_undeleted_goes_after_the_restart(server, monkeypatch):
    server = await server(LOW, solo_seconds=3600)
    await server.deal(server.ann)
    for _ in range(6):
        await server.bob.type("nice hand")

    async def cut_off(*_):
        raise asyncio.CancelledError

    monkeypatch.setattr(server.adapter.connection, "delete", cut_off)
    await server.ann.press("Hit")
    assert sum(map(read.has_layout, server.messages())) == 2
    await server.restart()
    assert [each.id for each in server.messages() if read.has_layout(each)] == [server.table().id]


async def test_it_is_posted_afresh_when_buried_old_deleted_or_asked_for(server):
    server = await server(LOW, solo_seconds=3600)
    await server.deal(server.ann)
    posts = [server.table().id]

    def moved():
        assert sum(map(read.has_layout, server.messages())) == 1
        posts.append(server.table().id)
        return posts[-1] != posts[-2]

    await server.ann.press("Hit")
    assert not moved()
    for _ in range(6):
        await server.bob.type("nice hand")
    assert not moved()
    await server.ann.press("Hit")
    assert moved()
    await server.wait(51 * 60)
    await server.ann.press("Hit")
    assert moved()
    server.backend.delete_message(server.channel.id, server.table().id)
    await server.settle()
    assert moved()
    await server.bob.slash("table")
    assert moved()
    assert "ann to play: 18" in server.table_text()


async def test_one_deleted_while_the_bot_was_down_is_posted_again(server):
    server = await server(LOW)
    await server.deal(server.ann, server.bob)
    await server.restart(
        lambda: server.backend.delete_message(server.channel.id, server.table().id)
    )
    assert "ann to play" in server.table_text()


async def test_the_bell_pings_one_player_and_is_tidied_away(server):
    server = await server(LOW)
    await server.ann.slash("bell", switch="on")
    await server.deal(server.ann, server.bob)
    assert server.pinged() == [server.ann.id]
    await server.wait(35)
    assert server.pinged() == [server.ann.id] and "5s left" in server.said()[-1]
    await server.ann.press("Stand")
    assert server.pinged() == [server.bob.id]
    await server.bob.press("Stand")
    assert server.pinged() == []


async def test_closed_dms_are_mentioned_once_and_play_goes_on(server):
    server = await server(LOW)
    dms = f"/channels/{server.ann.member.user.dm_channel.id}/messages"
    server.env.inject_error("POST", dms, status=403, code=50007, times=None)
    await server.ann.slash("dm", switch="on")
    await server.deal(server.ann)
    await server.ann.press("Hit")
    await server.ann.press("Hit")
    assert server.table_text().count("ann cannot be reached privately") == 1
    assert "ann to play: 16" in server.table_text()
    assert server.requests().count(("POST", dms)) == 1


async def test_a_flood_of_news_keeps_only_the_latest(server):
    server = await server()
    for number in range(100):
        server.adapter.tables.announce(server.key, Template("news {n}")(n=number))
    await server.settle()
    assert server.said()[1:] == [f"news {number}" for number in range(100 - QUEUE_LIMIT, 100)]


async def test_cards_are_text_until_the_faces_are_uploaded_once(server):
    server = await server(LOW, lounge={"faces": False})
    assert len(server.backend.application_emojis) == 53
    await server.deal(server.ann)
    assert "<:hc_back:" in read.markdown(server.table())

    server.backend.delete_application_emoji(next(iter(server.backend.application_emojis)))
    server.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008)
    await server.restart()
    assert "`??` `3♣" in read.markdown(server.table())
    server.requests()
    await server.restart()
    assert sum(method == "POST" for method, _ in server.requests()) == 1


async def test_players_from_irc_are_drawn_but_never_pinged_or_sent_a_dm(server):
    server = await server(LOW, table=False)
    irc = Where("irc:home", "irc:home/#cards")
    shared = TablePlan("main", (irc.channel, server.key), {"gather_seconds": "0"})
    server.plan = Plan((shared,), shared=(SharedCasino((irc.realm, server.realm)),))
    await server.restart()
    server.service.connected(irc.channel)
    namesake = Who("irc:home/account:ann", "ann", takes_private=True)

    async def on_irc(words):
        assert (await server.service.handle(Request(namesake, irc, server.service.parse(words)))).ok
        await server.settle()

    await on_irc("join")
    await server.ann.slash("bet", amount="5")
    await on_irc("bet 10")
    await on_irc(f"say @everyone {server.ann.mention}")
    assert "ann@irc to play" in server.table_text() and "2 ann@discord" in server.table_text()
    assert server.said()[-1].endswith(f"ann@irc says: @everyone {server.ann.mention}")
    assert server.pinged() == [] and server.backend.dm_channels == {}
