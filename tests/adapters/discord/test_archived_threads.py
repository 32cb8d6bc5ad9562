"""News, the log and the standings in a thread that Discord has archived, over real sockets."""

from dataclasses import replace

import pytest

from tests.rigs import discord_messages as read
from tests.rigs.discord_evening import running
from tests.rigs.discord_stand_in import Fault


def posts(discord, thread, words):
    return [each for each in discord.messages(thread) if words in read.text(each)]


async def configure(discord, bot, key, value):
    answer = await discord.ask(bot.boss, "admin casino", key=key, value=value)
    await bot.settle()
    return answer


async def archived_thread_as(key, discord, bot):
    thread = discord.backend.create_thread(discord.channel.id, "records", bot.boss)
    await configure(discord, bot, key, f"<#{thread.id}>")
    discord.archive(thread)
    await bot.heard()
    return thread


async def troubles(discord, bot):
    answer = await discord.ask(bot.boss, "admin casino", key="solo")
    return [line for line in answer.splitlines() if "⚠" in line]


async def test_the_log_reopens_its_thread(discord, bot):
    thread = await archived_thread_as("log_channel", discord, bot)
    await configure(discord, bot, "solo", "false")
    assert len(posts(discord, thread, "solo")) == 1 and await troubles(discord, bot) == []


async def test_news_reopens_a_thread_that_was_archived_before_the_start(discord, tmp_path):
    async with running(discord, tmp_path) as bot:
        thread = await archived_thread_as("news_channel", discord, bot)
    async with running(discord, tmp_path) as bot:
        await discord.ask(bot.boss, "admin open")
        await discord.ask(bot.boss, "admin tournament", action="open")
        await bot.settle()
        assert len(posts(discord, thread, "A tournament starts")) == 1
        assert await troubles(discord, bot) == []


async def test_the_standings_are_posted_and_pinned_anew(discord, bot):
    await bot.deal()
    thread = await archived_thread_as("news_channel", discord, bot)
    for player in (bot.ann, bot.bob):
        await bot.play(player, "stand")
    await bot.wait(60)
    (standings,) = posts(discord, thread, "standings")
    assert "ann" in read.text(standings) and standings.pinned
    assert await troubles(discord, bot) == []


@pytest.mark.parametrize("key", ["log_channel", "news_channel"])
@pytest.mark.parametrize(
    "fault",
    [
        Fault("GET", "/channels/*", 404, 10003, lasting=True),
        Fault("GET", "/channels/*", 403, 50001, lasting=True),
        Fault("POST", "/channels/*/messages", 403, 160005, lasting=True),
    ],
    ids=["deleted", "hidden", "locked"],
)
async def test_an_admin_is_told_of_a_thread_that_cannot_be_reopened(discord, bot, key, fault):
    await discord.ask(bot.boss, "admin open")
    thread = await archived_thread_as(key, discord, bot)
    discord.faults.append(replace(fault, path=fault.path.replace("*", str(thread.id))))
    await discord.ask(bot.boss, "admin tournament", action="open")
    await bot.wait(299)
    assert discord.statuses()[fault.status] <= 2
    (trouble,) = await troubles(discord, bot)
    assert f"I cannot post in <#{thread.id}>" in trouble

    discord.faults.clear()
    await bot.wait(1)
    assert posts(discord, thread, "tournament")


async def test_a_look_up_that_fails_for_now_is_nothing_for_an_admin_to_mend(discord, bot):
    thread = await archived_thread_as("log_channel", discord, bot)
    discord.faults.append(Fault("GET", f"/channels/{thread.id}", 503))
    await configure(discord, bot, "solo", "false")
    assert await troubles(discord, bot) == []
    await bot.wait(300)
    assert len(posts(discord, thread, "solo")) == 1


async def test_another_servers_archived_thread_is_refused(discord, bot):
    elsewhere = discord.backend.create_guild("Elsewhere")
    channel = discord.backend.create_channel(elsewhere.id, "general")
    thread = discord.backend.create_thread(channel.id, "theirs", elsewhere.owner_id)
    discord.archive(thread)
    for _ in range(2):
        answer = await configure(discord, bot, "log_channel", f"<#{thread.id}>")
        assert "one channel of this server" in answer
    assert discord.messages(thread) == []
