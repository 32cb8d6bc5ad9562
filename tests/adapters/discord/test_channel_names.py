"""A table goes by its channel's name, which Discord hides from a bot that cannot see it."""

import pytest

from tests.rigs.discord_evening import running

HIDDEN = "___hidden___"


def name(discord, bot):
    return bot.adapter.tables.live[discord.channel.id].view.name


async def show_channel(discord, bot, name):
    """Give the channel a name as the gateway reports it, with or without the bot's access."""
    discord.channel.name = name
    discord.forbid(*["view_channel"] * (name == HIDDEN))
    await bot.heard()
    await bot.settle()


async def test_a_table_opened_in_a_hidden_channel_is_named_once_the_bot_sees_it(discord, bot):
    await show_channel(discord, bot, HIDDEN)
    assert "View Channel" in await discord.ask(bot.boss, "admin open")
    await show_channel(discord, bot, "vip")
    assert name(discord, bot) == "#vip"


@pytest.mark.parametrize("stored", ["hidden", "id"])
async def test_a_stored_table_without_a_real_name_gets_it_when_it_is_next_loaded(
    discord, tmp_path, stored
):
    async with running(discord, tmp_path) as bot:
        await discord.ask(bot.boss, "admin open")
        title = f"#{HIDDEN if stored == 'hidden' else discord.channel.id}"
        bot.service.channel_renamed(f"discord:{discord.channel.id}", "#blackjack", title)
        await bot.settle()
        assert name(discord, bot) == title
    async with running(discord, tmp_path) as bot:
        await discord.ask(bot.ann, "balance")
        await bot.settle()
        assert name(discord, bot) == "#blackjack"


async def test_a_table_follows_a_new_name_but_not_a_hidden_one(discord, bot):
    await discord.ask(bot.boss, "admin open")
    for shown in ("cards", HIDDEN, "cards"):
        await show_channel(discord, bot, shown)
        assert name(discord, bot) == "#cards"


async def test_a_table_follows_its_threads_new_name(discord, bot):
    thread = discord.backend.create_thread(discord.channel.id, "early", bot.boss)
    await discord.ask(bot.boss, "admin open", thread)
    discord.backend.edit_channel(thread.id, {"name": "late"})
    await bot.heard()
    await bot.settle()
    assert bot.adapter.tables.live[thread.id].view.name == "#late"
