"""The live message: what it costs, when it is posted afresh, and what goes out beside it."""

from collections import Counter

import pytest

from bot.adapters.discord_support.letters import QUEUE_LIMIT
from bot.api.phrase import Template
from bot.api.plan import Plan, SharedCasino, TablePlan
from bot.api.requests import Request, Where, Who
from tests.rigs import discord_messages as read

# ann has 5 and bob 18; the dealer has 2♠ 4♦, and low cards follow.
LOW = "2D TS 2S 3C 8H 4D 2H 3H 4H 5H 6H"


async def quiet_players(club, *guests):
    for guest in guests:
        await guest.slash("join")
        await guest.slash("bell", switch="off")
    for guest in guests:
        await guest.press("Bet 5")


async def test_a_click_is_answered_with_the_redraw_and_costs_nothing_more(club):
    club = await club(LOW)
    await quiet_players(club, club.ann, club.bob)
    club.requests()
    await club.ann.press("Hit")
    assert "ann to play: 7" in club.table_text()
    assert club.requests() == []


async def test_a_click_in_a_dm_costs_one_edit_of_the_table(club):
    club = await club(LOW)
    await club.ann.slash("dm", switch="on")
    await quiet_players(club, club.ann, club.bob)
    club.requests()
    await club.ann.press("Hit", club.ann.hand())
    assert "ann to play: 7" in read.text(club.ann.hand())
    assert club.requests() == [("PATCH", f"/channels/{club.channel.id}/messages/{club.table().id}")]


async def test_two_clicks_on_one_prompt_draw_one_card(club):
    club = await club(LOW)
    await club.deal(club.ann, club.bob)
    hit = read.buttons(club.table())["Hit"]
    answers = await club.ann.press_stale(hit, hit)
    assert ["earlier prompt" in answer for answer in answers] == [False, True]
    assert "ann to play: 7" in club.table_text()


async def test_an_onlooker_or_an_old_button_gets_a_private_explanation(club):
    club = await club(LOW)
    await club.ann.slash("join")
    old_bet = read.buttons(club.table())["Bet 5"]
    await club.deal(club.ann, club.bob)
    before, said = club.table_text(), club.said()
    assert "You have no seat" in await club.boss.press("Hit")
    assert "not your turn" in await club.bob.press("Stand")
    (late,) = await club.ann.press_stale(old_bet)
    assert "That round has been dealt" in late
    assert (club.table_text(), club.said()) == (before, said)


@pytest.mark.parametrize("custom_id", ["x", "do:1:1:fly", "add:99::500", "warp:1::", "do:-1:x:hit"])
async def test_a_button_that_means_nothing_is_answered(club, custom_id):
    club = await club()
    (answer,) = await club.ann.press_stale({"custom_id": custom_id})
    assert "out of date" in answer


async def test_the_dealer_draws_one_card_at_a_time_and_the_clock_waits(club):
    club = await club(LOW, deal_delay=2)
    await quiet_players(club, club.ann, club.bob)
    await club.ann.press("Stand")
    await club.bob.press("Stand")
    for cards in ("2♠ 4♦ 6", "2♠ 4♦ 2♥ 8", "2♠ 4♦ 2♥ 3♥ 11", "2♠ 4♦ 2♥ 3♥ 4♥ 15"):
        assert f"Dealer {cards}\n" in club.table_text()
        assert "loses" not in club.table_text() and read.buttons(club.table()) == {}
        await club.wait(2)
    assert "dealer 2♠ 4♦ 2♥ 3♥ 4♥ 5♥ 20" in club.table_text()
    await club.wait(39)
    assert "Place your bets" in club.table_text()
    await club.wait(1)
    assert "The table is free" in club.table_text()


async def test_a_new_deal_cuts_the_reveal_short(club):
    club = await club(LOW + " TS TD 9H 7C", deal_delay=2)
    await club.deal(club.ann)
    await club.ann.press("Stand")
    assert "The dealer draws" in club.table_text()
    await club.ann.slash("bet")
    dealt = club.table_text()
    await club.wait(10)
    assert "ann to play" in dealt and club.table_text() == dealt


async def test_it_is_posted_afresh_when_buried_old_deleted_or_asked_for(club):
    club = await club(LOW, solo_seconds=3600)
    await club.deal(club.ann)
    posts = [club.table().id]

    def moved():
        assert sum(map(read.is_board, club.messages())) == 1
        posts.append(club.table().id)
        return posts[-1] != posts[-2]

    await club.ann.press("Hit")
    assert not moved()
    for _ in range(6):
        await club.bob.type("nice hand")
    assert not moved()
    await club.ann.press("Hit")
    assert moved()
    await club.wait(51 * 60)
    await club.ann.press("Hit")
    assert moved()
    club.backend.delete_message(club.channel.id, club.table().id)
    await club.settle()
    assert moved()
    await club.bob.slash("table")
    assert moved()
    assert "ann to play: 18" in club.table_text()


async def test_one_deleted_while_the_bot_was_down_is_posted_again(club):
    club = await club(LOW)
    await club.deal(club.ann, club.bob)
    await club.restart(lambda: club.backend.delete_message(club.channel.id, club.table().id))
    assert "ann to play" in club.table_text()


async def test_the_bell_pings_one_player_and_is_tidied_away(club):
    club = await club(LOW)
    await club.deal(club.ann, club.bob)
    assert club.pinged() == [club.ann.id]
    await club.wait(35)
    assert club.pinged() == [club.ann.id] and "5s left" in club.said()[-1]
    await club.ann.press("Stand")
    assert club.pinged() == [club.bob.id]
    await club.bob.press("Stand")
    assert club.pinged() == []


async def test_closed_dms_are_mentioned_once_and_play_goes_on(club):
    club = await club(LOW)
    dms = f"/channels/{club.ann.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", dms, status=403, code=50007, times=None)
    await club.ann.slash("dm", switch="on")
    await club.deal(club.ann)
    await club.ann.press("Hit")
    await club.ann.press("Hit")
    assert club.table_text().count("ann cannot be reached privately") == 1
    assert "ann to play: 16" in club.table_text()
    assert club.requests().count(("POST", dms)) == 1


async def test_a_flood_of_news_keeps_only_the_latest(club):
    club = await club()
    for number in range(100):
        club.adapter.tables.announce(club.key, Template("news {n}")(n=number))
    await club.settle()
    assert club.said()[1:] == [f"news {number}" for number in range(100 - QUEUE_LIMIT, 100)]


async def test_cards_are_text_until_the_faces_are_uploaded_once(club):
    club = await club(LOW, lounge={"faces": False})
    assert len(club.backend.application_emojis) == 53
    await club.deal(club.ann)
    assert "<:hc_back:" in read.markdown(club.table())

    club.backend.delete_application_emoji(next(iter(club.backend.application_emojis)))
    club.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008)
    await club.restart()
    assert "`??` `3♣" in read.markdown(club.table())
    club.requests()
    await club.restart()
    assert sum(method == "POST" for method, _ in club.requests()) == 1


async def test_players_from_irc_are_drawn_but_never_pinged_or_sent_a_dm(club):
    club = await club(LOW, table=False)
    irc = Where("irc:home", "irc:home/#cards")
    shared = TablePlan("main", (irc.channel, club.key), {"gather_seconds": "0"})
    club.plan = Plan((shared,), shared=(SharedCasino((irc.realm, club.realm)),))
    await club.restart()
    club.service.connected(irc.channel)
    namesake = Who("irc:home/account:ann", "ann", takes_private=True)

    async def on_irc(words):
        assert (await club.service.handle(Request(namesake, irc, club.service.parse(words)))).ok
        await club.settle()

    await on_irc("join")
    await club.ann.slash("bet", amount="5")
    await on_irc("bet 10")
    await on_irc(f"say @everyone {club.ann.mention}")
    assert "ann@irc to play" in club.table_text() and "2 ann@discord" in club.table_text()
    assert club.said()[-1].endswith(f"ann@irc says: @everyone {club.ann.mention}")
    assert club.pinged() == [] and club.backend.dm_channels == {}


@pytest.mark.parametrize(
    ("bell", "dm", "by", "counted", "webhooks"),
    [
        ("off", "off", "button", 1, 0),
        ("on", "off", "button", 15, 0),
        ("off", "on", "button", 47, 0),
        ("off", "off", "slash", 22, 21),
    ],
)
async def test_the_requests_of_a_full_round(club, bell, dm, by, counted, webhooks):
    """Seven players each bet, hit and stand, and the dealer draws one card. The docs quote this."""
    one_round = "2S " * 7 + "TS " + "3H " * 7 + "6D " + "4C " * 7 + "5S "
    club = await club(one_round * 2, deal_delay=1, decks=8)
    guests = [club.guest(f"player {number}") for number in range(7)]
    for guest in guests:
        await guest.slash("join")
        await guest.slash("bell", switch=bell)
        await guest.slash("dm", switch=dm)

    async def act(guest, label, command, **options):
        await (guest.press(label) if by == "button" else guest.slash(command, **options))

    for _ in range(2):
        club.requests()
        for guest in guests:
            await act(guest, "Bet 5", "bet", amount="5")
        for guest in guests:
            await act(guest, "Hit", "hit")
            await act(guest, "Stand", "stand")
        await club.wait(1)
    assert "Round 2" in club.table_text()
    made = Counter(path.startswith("/webhooks/") for _, path in club.requests())
    assert (made[False], made[True]) == (counted, webhooks)
