"""The daily puzzle on Discord: one private message, five taps, and a result to share."""

import asyncio
import re

import pytest
from discord import Permissions
from simcord.backend.models import Overwrite

from bot.adapters.discord_support.sending.responder import DEFER_SECONDS
from bot.coach import puzzles
from tests.rigs import discord_messages as read
from tests.rigs.discord_puzzle import answer, label, problems
from tests.rigs.discord_stand_in import until

DAY = 24 * 3600
A_CARD = re.compile("[♠♥♦♣]")


@pytest.fixture
async def casino(server, one_puzzle):
    """A server with wallets and no table."""
    server = await server("TS TD 2H 7C 7D", table=False)
    await server.boss.slash("admin casino", key="money", value="wallet")
    close_discord(server)
    return server


def close_discord(server):
    for message in server.boss.sees():
        server.backend.delete_message(server.channel.id, message.id)


async def click_together(server, guest, message, *buttons):
    """Buttons that may have gone from the message, all at the same moment."""
    stored = server.backend.get_message(message.channel_id, message.id)
    for button in buttons:
        _, payload = read.click(server.backend, guest.id, stored, button)
        server.backend.emit("INTERACTION_CREATE", payload)
    await server.settle()


async def test_five_taps_rewrite_one_private_message(casino):
    ann = casino.ann
    first = await ann.slash("daily")
    assert first.text.index("1,100") < first.text.index("🟪⬜⬜⬜⬜\N{EN SPACE}1 of 5")
    card = await answer(casino, ann, "+")
    assert f"✅ {label(problems(casino)[0], '+')} is right" in read.text(card)
    assert "🟩🟪⬜⬜⬜\N{EN SPACE}2 of 5" in read.text(card) and "1,100" not in read.text(card)
    await answer(casino, ann, "-")
    assert f"❌ {label(problems(casino)[1], '+')} was better" in read.text(card)
    await answer(casino, ann, "+++")
    assert "4/5\n🟩🟥🟩🟩🟩\n🔥 1-day streak" in read.text(card)
    assert f"<t:{int(casino.clock.now()) + DAY // 2}:R>" in read.text(card)
    assert [each.id for each in ann.sees()] == [card.id] and casino.bob.sees() == []
    assert "Private hand" in await ann.press("Play blackjack", card)


async def test_answers_and_shares_make_no_request_but_their_own_responses(casino):
    casino.requests()
    for number in range(4):
        guest = casino.guest(f"member{number}")
        await guest.slash("daily")
        await guest.press("Share", await answer(casino, guest, "+-+-+"))
    assert len(casino.messages()) == 4 and casino.requests() == []


async def test_a_shared_result_holds_no_card_and_starts_a_readers_own_attempt(casino):
    ann, bob = casino.guest("@everyone **ann**"), casino.bob
    await ann.slash("daily")
    await ann.press("Share", await answer(casino, ann, "++-++"))
    [shared] = bob.sees()
    posted = read.markdown(shared)
    assert "@everyone **ann** · 4/5\n🟩🟩🟥🟩🟩\n🔥 1-day streak" in read.text(shared)
    assert not A_CARD.search(read.text(shared)) and casino.pinged() == []
    assert "1 of 5" in await bob.press("Try today's puzzle", shared)
    assert "5/5" in read.text(await answer(casino, bob, "+++++"))
    assert "4/5" in await ann.press("Try today's puzzle", shared)
    assert [read.markdown(each) for each in casino.messages()] == [posted]


async def test_share_posts_once_however_it_is_asked_for(casino):
    ann = casino.ann
    await ann.slash("daily")
    card = await answer(casino, ann, "+++++")
    await click_together(casino, ann, card, *[read.buttons(card)["Share"]] * 2)
    assert any("just shared" in read.text(each) for each in ann.sees())
    assert "just shared" in await ann.slash("puzzle", answer="share")
    assert len(casino.messages()) == 1


async def test_a_member_who_may_not_post_cannot_share(casino):
    ann = casino.ann
    await ann.slash("daily")
    card = await answer(casino, ann, "+++++")
    denied = Permissions(send_messages=True).value
    casino.backend.set_overwrite(casino.channel.id, Overwrite(ann.id, 1, allow=0, deny=denied))
    assert "You cannot post in this channel" in await ann.press("Share", card)
    assert casino.messages() == []


async def test_nothing_is_shared_outside_the_channels_for_play(casino):
    ann = casino.ann
    await ann.slash("daily")
    card = await answer(casino, ann, "+++++")
    elsewhere = casino.guild.create_text_channel("casino")
    await casino.boss.slash("admin casino", key="play_channels", value=elsewhere.mention)
    assert "You cannot share it here" in await ann.press("Share", card)
    assert "You cannot share it here" in await ann.slash("puzzle", answer="share")
    assert not any("5/5" in read.text(each) for each in casino.messages())


async def test_a_slash_share_that_was_deferred_is_still_posted(discord, bot, one_puzzle):
    for said in ({}, *[{"answer": "stand"}] * 5):
        asked = discord.slash(bot.ann, "puzzle", **said)
        await until(lambda asked=asked: discord.answer(asked))
    async with bot.service.directory.realms[f"discord:{discord.guild.id}"].request_lock:
        asked = discord.slash(bot.ann, "puzzle", answer="share")
        await bot.heard()
        await bot.skip(DEFER_SECONDS)
        await until(lambda: asked.responded)
        assert asked.loading
    [shared] = await until(discord.messages)
    assert "Try today's puzzle" in read.buttons(shared) and not shared.is_ephemeral


async def test_a_notice_does_not_go_out_with_a_shared_result(casino):
    ann, bob = casino.ann, casino.bob
    for guest in (ann, bob):
        await guest.slash("daily")
    card = await answer(casino, ann, "+++++")
    await bob.dm("give ann 77")
    assert "77" in await ann.press("Share", card)
    [shared] = casino.messages()
    assert "77" not in read.text(shared)


async def test_a_notice_is_shown_on_the_puzzle(casino):
    for guest in (casino.ann, casino.bob):
        await guest.slash("daily")
    await casino.bob.dm("give ann 777")
    assert "777" in read.text(await answer(casino, casino.ann, "+"))


async def test_a_double_tap_answers_one_question(casino):
    ann = casino.ann
    await ann.slash("daily")
    card = ann.hand()
    await click_together(casino, ann, card, *[read.buttons(card)["Stand"]] * 2)
    assert "2 of 5" in read.text(card)
    assert "already answered" in read.text(ann.sees()[-1]) and casino.bob.sees() == []
    assert "2 of 5" in await ann.tap("Daily puzzle")


async def test_buttons_outlast_a_restart_but_not_the_day(casino):
    ann = casino.ann
    await ann.slash("daily")
    card, best = ann.sees()[-1], label(problems(casino)[0], "+")
    await casino.restart()
    await ann.press(best, card)
    assert "2 of 5" in read.text(card)
    await casino.wait(DAY)
    assert "That puzzle has closed" in await ann.press("Stand", card)
    assert "1 of 5" in await ann.tap("Daily puzzle")


async def test_yesterdays_share_button_posts_nothing(casino):
    ann = casino.ann
    await ann.slash("daily")
    card = await answer(casino, ann, "+++++")
    await casino.wait(DAY)
    await ann.slash("daily")
    await answer(casino, ann, "-----")
    assert "That puzzle has closed" in await ann.press("Share", card)
    assert casino.messages() == []


async def test_a_typed_command_is_answered_by_dm_and_shared_in_the_channel(casino):
    ann, dms = casino.ann, casino.ann.member.user.dm_channel
    await ann.type("!puzzle")
    card = await answer(casino, ann, "+++-+", dms)
    assert [each.id for each in ann.dms()] == [card.id] and casino.messages() == []
    assert "Share" not in read.buttons(card) and "/daily puzzle share" in read.text(card)
    await ann.type("!puzzle share")
    [shared] = casino.messages()
    assert "ann · 4/5" in read.text(shared) and "Try today's puzzle" in read.buttons(shared)


async def test_a_slash_command_in_a_dm(casino):
    ann = casino.ann
    await ann.slash("daily")
    await answer(casino, ann, "+")
    assert "2027-03-10 · The Lounge\n🟩🟪⬜⬜⬜" in str((await ann.slash_in_dm("daily")).text)
    assert "5/5" in read.text(await answer(casino, ann, "++++", ann.member.user.dm_channel))


async def test_daily_opens_it_for_a_stranger_in_a_dm(casino):
    assert "1 of 5" in await casino.bob.slash_in_dm("daily")
    card = await answer(casino, casino.bob, "", casino.bob.member.user.dm_channel)
    await casino.bob.press("Stand", card)
    assert "2 of 5" in read.text(card)


async def test_with_closed_dms_the_channel_gets_only_a_button(casino):
    ann = casino.ann
    dms = f"/channels/{ann.member.user.dm_channel.id}/messages"
    casino.env.inject_error("POST", dms, status=403, code=50007, times=None)
    await ann.type("!puzzle")
    await ann.type("!puzzle stand")
    await ann.type("!puzzle stand")
    [said] = casino.messages()
    assert "I cannot DM you" in read.text(said) and not A_CARD.search(read.text(said))
    assert "1 of 5" in await ann.press("Daily puzzle", said)


async def test_the_puzzle_and_a_private_hand_keep_their_own_messages(casino):
    ann = casino.ann
    await casino.boss.slash("admin casino", key="start_cash", value="100")
    await ann.slash("blackjack", amount="100")
    hand = ann.hand()
    await ann.press("Stand", hand)
    await ann.press("Claim daily cash", hand)
    assert "1 of 5" in await ann.press("Daily puzzle", hand)
    card = await answer(casino, ann, "+")
    await ann.press("Again for 100", hand)
    assert "Private hand" in read.text(hand) and "2 of 5" in read.text(card)


async def test_a_slow_coach_does_not_miss_discords_deadline(discord, bot, monkeypatch):
    ready, make = asyncio.Event(), puzzles.make

    async def make_late(*args):
        await ready.wait()
        return await make(*args)

    monkeypatch.setattr(puzzles, "make", make_late)
    asked = discord.slash(bot.ann, "daily")
    await bot.heard()
    await bot.skip(DEFER_SECONDS)
    await until(lambda: asked.responded)
    assert asked.loading
    ready.set()
    assert "1 of 5" in await until(lambda: discord.answer(asked))
    card = discord.backend.get_message(discord.channel.id, asked.message_id)
    await bot.press(bot.ann, "Stand", card)
    assert card.is_ephemeral and "2 of 5" in read.text(card) and discord.messages() == []


async def test_an_answer_is_no_move_at_a_table(server, one_puzzle):
    server = await server("TS TD 2H 7C 7D")
    ann = server.ann
    await server.deal(ann)
    on_turn = server.table_text()
    [card] = (await ann.slash("daily")).messages
    await ann.press("Hit", card)
    assert "2 of 5" in read.text(card) and server.table_text() == on_turn
    await ann.press("Hit")
    assert "19" in server.table_text() and "2 of 5" in read.text(card)


async def test_a_banned_members_buttons_do_nothing(casino):
    ann = casino.ann
    await ann.slash("daily")
    card = await answer(casino, ann, "+")
    await casino.boss.slash("admin ban", player="ann")
    assert "banned" in await ann.press("Stand", card)
    assert "2 of 5" in read.text(card)
