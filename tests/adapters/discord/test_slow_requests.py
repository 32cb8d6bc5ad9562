"""A request that is rate limited or hangs holds up no click, over real sockets."""

import asyncio
from fnmatch import fnmatch

import pytest

from bot.adapters.discord_support.sending.live_message import OVERDUE_SECONDS
from tests.rigs import discord_messages as read
from tests.rigs.discord_evening import running
from tests.rigs.discord_stand_in import Fault, until

FOLLOW_UPS = "/webhooks/*"
TIME_LIMIT = 5


def follow_ups(discord):
    posts = (each for each in discord.exchanges if each.method == "POST")
    return [each for each in posts if each.path.startswith("/webhooks/")]


def own_messages(discord, user):
    stored = discord.backend.messages[discord.channel.id].values()
    own = (each for each in stored if each.is_ephemeral and each.visible_to(user))
    return list(filter(read.has_layout, own))


def own_text(discord, user):
    return read.text(discord.hand(user))


def last_token(discord, user):
    newest_first = reversed(discord.backend.interactions.values())
    return next(each.token for each in newest_first if each.user_id == user)


async def hang(discord, pattern, cause):
    """Have `cause` make a request that gets no answer until the returned event is set."""
    released = discord.holds[pattern] = asyncio.Event()
    await cause
    await until(lambda: any(fnmatch(e.path, pattern) and not e.status for e in discord.exchanges))
    del discord.holds[pattern]
    return released


async def hang_an_edit_of_the_table(discord, bot):
    return await hang(discord, "/channels/*/messages/*", bot.play(bot.boss, "join"))


async def deal_with_talk_below(discord, bot):
    """When bob's turn comes, his message is to move to the foot of the channel."""
    await bot.deal()
    discord.say(bot.ann, "good luck")
    await bot.heard()


async def test_a_rate_limit_on_a_follow_up_does_not_freeze_a_players_message(discord, bot):
    await deal_with_talk_below(discord, bot)
    discord.faults.append(Fault("POST", FOLLOW_UPS, 429, retry_after=3600))
    await bot.play(bot.ann, "stand")
    await until(lambda: "Your move" in own_text(discord, bot.bob))
    await bot.press(bot.bob, "Stand", discord.hand(bot.bob))
    assert "You lose 10" in own_text(discord, bot.bob)
    assert [each.status for each in follow_ups(discord)] == [429]


async def test_a_follow_up_that_hangs_is_given_up_for_an_edit(discord, bot):
    await deal_with_talk_below(discord, bot)
    token = last_token(discord, bot.bob)
    await hang(discord, f"/webhooks/*/{token}", bot.play(bot.ann, "stand"))
    await bot.skip(TIME_LIMIT)
    await until(lambda: "Your move" in own_text(discord, bot.bob))
    assert bot.holds_cards(bot.bob)


@pytest.mark.parametrize("stuck", ["", "/messages/@original"], ids=["follow-up", "edit"])
async def test_a_click_on_a_players_message_overtakes_an_earlier_request(discord, bot, stuck):
    await (bot.deal() if stuck else deal_with_talk_below(discord, bot))
    token = last_token(discord, bot.bob)
    released = await hang(discord, f"/webhooks/*/{token}{stuck}", bot.play(bot.ann, "stand"))
    await bot.press(bot.bob, "Refresh", discord.hand(bot.bob))
    await bot.press(bot.bob, "Stand", discord.hand(bot.bob))
    assert "You lose 10" in own_text(discord, bot.bob)

    released.set()
    await bot.settle()
    (message,) = own_messages(discord, bot.bob)
    assert "You lose 10" in read.text(message)


async def test_a_players_message_follows_again_after_a_rate_limit_on_its_edit(discord, bot):
    await bot.deal()
    discord.faults.append(Fault("PATCH", FOLLOW_UPS, 429, retry_after=8, if_it_says="Your move"))
    await bot.play(bot.ann, "stand")
    await bot.wait(7)
    assert "Your move" not in own_text(discord, bot.bob)
    await bot.wait(1)
    assert "Your move" in own_text(discord, bot.bob)


@pytest.mark.parametrize("overdue", [False, True])
async def test_a_click_on_the_table_overtakes_an_earlier_edit(discord, bot, overdue):
    await bot.deal()
    released = await hang_an_edit_of_the_table(discord, bot)
    await bot.skip(OVERDUE_SECONDS * overdue)
    click = await bot.press(bot.ann, "Stand")
    assert "bob to play" in read.text(discord.table()) and not click.deferred

    released.set()
    await bot.settle()
    assert "bob to play" in read.text(discord.table()) and not bot.clocks_stopped


async def test_the_clocks_stop_again_while_the_overtaken_edit_still_hangs(discord, bot):
    await bot.deal()
    await hang_an_edit_of_the_table(discord, bot)
    await bot.skip(OVERDUE_SECONDS)
    await bot.press(bot.ann, "Stand")
    await until(lambda: not bot.clocks_stopped)
    await bot.skip(200)
    assert bot.clocks_stopped and bot.holds_cards(bot.bob)


async def test_a_table_whose_token_is_rate_limited_is_edited_by_the_bot(discord, bot):
    await bot.deal()
    click = await bot.press(bot.ann, "Stand")
    await bot.settle()
    discord.faults.append(Fault("PATCH", f"/webhooks/*/{click.token}/*", 429, retry_after=3600))
    await bot.play(bot.bob, "stand")
    await discord.shows("bob loses 10")
    assert discord.statuses()[429] == 1 and not bot.clocks_stopped


@pytest.mark.parametrize(
    ("tournament", "label", "answer", "shown"),
    [
        (True, "Enter", "You are entrant", "40 players have"),
        (False, "Play", "Your bet", "player 6"),
    ],
)
async def test_the_first_response_carries_the_private_answer(
    discord, tmp_path, tournament, label, answer, shown
):
    players = [discord.member(f"player {number}") for number in range(40 if tournament else 7)]
    async with running(discord, tmp_path) as bot:
        await bot.play(bot.boss, "admin open")
        if tournament:
            await bot.play(bot.boss, "admin tournament", action="open")
        await bot.settle()
        label = next(each for each in read.buttons(discord.table()) if each.startswith(label))
        clicks = [await bot.press(player, label) for player in players]
        await bot.settle()
        assert follow_ups(discord) == []
        assert all(answer in discord.answer(click) for click in clicks)
        assert shown in read.text(discord.table())
