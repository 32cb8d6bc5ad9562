"""Cloudflare blocks the bot's IP address, over real sockets."""

import pytest

from bot.api.phrase import Template
from tests.rigs import discord_messages as read
from tests.rigs.discord_evening import running
from tests.rigs.discord_stand_in import until

HOUR = {"Retry-After": "3600"}


async def meet_block(discord, bot, headers=HOUR):
    """The answer to a look-up meets it. The stand-in then lifts it, so any request would show."""
    discord.block = headers
    discord.slash(bot.boss, "balance")
    await until(lambda: discord.statuses()[429])
    await bot.settle()
    discord.block = None
    discord.exchanges.clear()


async def test_nothing_is_sent_and_no_hand_is_lost_until_the_block_ends(discord, bot, caplog):
    await bot.deal()
    await meet_block(discord, bot)
    assert bot.clocks_stopped and "blocks this IP address for 3600 s" in caplog.text
    discord.click(bot.ann, "Stand")
    discord.say(bot.ann, "!stand")
    discord.forbid()  # news of the channel's permissions must not start the clocks
    await bot.heard()
    await bot.wait(3599)
    assert discord.exchanges == [] and bot.clocks_stopped and bot.holds_cards(bot.ann)

    await bot.wait(1 + 39)
    assert "ann to play" in read.text(discord.table()) and not bot.clocks_stopped
    await bot.wait(2)
    assert "bob to play" in read.text(discord.table())


async def test_a_private_hand_waits_for_the_block_to_end(discord, tmp_path):
    async with running(discord, tmp_path, "TS 9H TD TC") as bot:
        await discord.ask(bot.ann, "solo", amount="10")
        await meet_block(discord, bot)
        await bot.wait(3600)
        await bot.press(bot.ann, "Stand", discord.hand(bot.ann))
        assert "You win 10" in read.text(discord.hand(bot.ann))


async def test_what_met_the_block_is_shown_after_it(discord, bot):
    await bot.deal()
    discord.block = {"Retry-After": "600"}  # which a click's token outlasts
    discord.say(bot.ann, "!stand")
    await until(lambda: bot.clocks_stopped)
    await bot.settle()
    discord.block = None
    await bot.wait(600)
    assert "bob to play" in read.text(discord.table())
    assert "Your move" in read.text(discord.hand(bot.bob))


async def test_a_queued_message_waits_for_the_block_to_end(discord, bot):
    await bot.deal()
    await meet_block(discord, bot)
    bot.adapter.tables.announce(f"discord:{discord.channel.id}", Template("Last orders")())
    await bot.skip(3599)
    await bot.heard()
    assert discord.exchanges == []
    await bot.skip(1)
    await bot.settle()
    assert [each.content for each in discord.messages()].count("Last orders") == 1


@pytest.mark.parametrize("asked", [None, "soon", "nan", "-5", "0"])
async def test_a_block_of_no_stated_length_lasts_a_minute(discord, bot, asked):
    await bot.deal()
    await meet_block(discord, bot, {"Retry-After": asked} if asked else {})
    await bot.wait(59)
    assert bot.clocks_stopped
    await bot.wait(1)
    assert not bot.clocks_stopped


async def test_a_table_that_is_still_cut_off_after_the_block_is_given_up_as_usual(discord, bot):
    await bot.deal()
    await meet_block(discord, bot)
    discord.forbid("send_messages")
    await bot.heard()
    await bot.wait(3600 + 299)
    assert bot.holds_cards(bot.ann)
    await bot.wait(2)
    assert not bot.holds_cards(bot.ann)


async def test_a_login_waits_for_the_block_to_end(discord, tmp_path, caplog):
    discord.block = HOUR
    async with running(discord, tmp_path, logs_in=False) as bot:
        await until(lambda: "No connection to Discord" in caplog.text)
        assert "blocks this IP address" in caplog.text
        discord.block = None
        await bot.skip(3599)
        assert len(discord.exchanges) == 1
        await bot.skip(1)
        await until(lambda: discord.identified)
