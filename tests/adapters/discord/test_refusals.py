"""No hand is lost unseen: each way in which Discord stops taking a table, over real sockets."""

import asyncio

import pytest
from simcord.backend import serializers

from bot.adapters.discord_support.sending import outbox
from bot.adapters.discord_support.sending.live_message import OVERDUE_SECONDS
from bot.adapters.discord_support.sending.responder import DEFER_SECONDS
from bot.limits import Backoff
from bot.persistence.store import Store
from tests.rigs import discord_messages as read
from tests.rigs.discord_evening import running
from tests.rigs.discord_stand_in import Fault, until

POSTS, EDITS = "/channels/*/messages", "/channels/*/messages/*"
PRIVATE_THREAD = 12


def sent(discord, method):
    return [
        each for each in discord.exchanges if each.method == method and "/channels/" in each.path
    ]


@pytest.mark.parametrize(
    ("status", "code"),
    [(400, 50035), (400, 200000), (401, 0), (403, 50013), (404, 0), (413, 40005)],
)
async def test_a_lasting_refusal_stops_the_clocks_and_is_logged_once(
    discord, bot, caplog, status, code
):
    await bot.deal()
    discord.faults.append(Fault("PATCH", EDITS, status, code, True, faulty_field="components"))
    await bot.play(bot.ann, "stand")
    await bot.wait(200)
    assert bot.clocks_stopped and bot.holds_cards(bot.bob)
    assert caplog.text.count(f"HTTP {status}, code {code}: Fault In components: Not allowed.") == 1
    assert "clocks are stopped" in await discord.ask(bot.bob, "balance")

    discord.faults.clear()
    assert "clocks are stopped" not in await discord.ask(bot.bob, "balance")
    await discord.shows("bob to play")
    await bot.wait(39)
    assert bot.holds_cards(bot.bob)
    await bot.wait(2)
    assert not bot.holds_cards(bot.bob)


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (403, 50013)])
async def test_no_hand_is_dealt_at_a_table_that_cannot_be_shown(discord, bot, status, code):
    await bot.play(bot.boss, "admin open")
    await bot.play(bot.boss, "admin set", key="gather_seconds", value="0")
    await bot.settle()
    discord.faults.append(Fault("PATCH", EDITS, status, code, lasting=True))
    await bot.play(bot.ann, "join")
    await bot.settle()
    assert "No bets are taken" in await discord.ask(bot.ann, "bet", amount="10")
    assert not bot.holds_cards(bot.ann)
    discord.faults.clear()
    await bot.play(bot.ann, "bet", amount="10")
    await discord.shows("ann to play")


async def test_a_rejection_that_passes_needs_nobodys_command(discord, bot):
    await bot.deal()
    discord.faults.append(Fault("PATCH", EDITS, 400, 50035))
    await bot.play(bot.ann, "stand")
    await bot.wait(1)
    assert "bob to play" in read.text(discord.table()) and not bot.clocks_stopped


async def test_a_table_with_one_state_that_discord_rejects_comes_back_after_that_round(
    discord, bot
):
    await bot.deal()
    discord.faults.append(Fault("PATCH", EDITS, 400, 50035, lasting=True, if_it_says="bob to play"))
    await bot.play(bot.ann, "stand")
    for _ in range(2):
        await bot.wait(200)
        await bot.play(bot.boss, "balance")
    assert not bot.holds_cards(bot.bob)
    await discord.shows("bob loses 10")
    await bot.settle()
    assert not bot.clocks_stopped


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        (Fault("POST", POSTS, 400, 50035, True), "Discord rejects the table's message"),
        (Fault("POST", POSTS, 403, 50013, True), "I cannot post in this channel"),
        (Fault("POST", POSTS, 400, 160005, True), "This thread is locked"),
        (Fault("POST", POSTS, 503, 0, True), "not taking the table's updates"),
        (Fault("POST", POSTS, 429, 0, True, retry_after=40), "not taking the table's updates"),
    ],
)
async def test_opening_a_table_that_cannot_be_posted_says_so(discord, bot, fault, said):
    discord.faults.append(fault)
    for _ in range(2):
        answer = await discord.ask(bot.boss, "admin open")
        assert said in answer and "all work here" not in answer
        await bot.settle()
        assert bot.clocks_stopped
        await bot.play(bot.boss, "admin close")
    discord.faults.clear()
    await bot.wait(40)
    assert "all work here" in await discord.ask(bot.boss, "admin open")
    await discord.shows("The table is free")


async def test_a_table_closed_while_rejected_leaves_no_live_looking_message(discord, bot):
    await bot.deal()
    discord.faults.append(Fault("PATCH", EDITS, 400, 50035))
    await bot.play(bot.ann, "stand")
    await bot.settle()
    discord.faults.append(Fault("PATCH", EDITS, 400, 50035))
    await bot.play(bot.boss, "admin close")
    await bot.wait(30)
    assert discord.table() is None and bot.adapter.tables.live == {}


async def test_a_long_rate_limit_stops_the_clocks_and_is_waited_out(discord, bot, caplog):
    await bot.deal()
    discord.faults.append(Fault("PATCH", EDITS, 429, retry_after=200))
    await bot.play(bot.ann, "stand")
    await bot.settle()
    edits = len(sent(discord, "PATCH"))
    assert "not taking the table's updates" in await discord.ask(bot.bob, "balance")
    await bot.play(bot.boss, "admin open")
    await bot.wait(199)
    assert bot.clocks_stopped and len(sent(discord, "PATCH")) == edits
    assert "rate limited for 200 s" in caplog.text
    await bot.wait(1 + 39)
    assert "bob to play" in read.text(discord.table()) and bot.holds_cards(bot.bob)


async def test_an_edit_that_hangs_stops_the_clocks(discord, bot):
    """To the bot, a run of short rate limits looks the same: discord.py sleeps through them."""
    await bot.deal()
    hold = asyncio.Event()
    discord.holds[f"/channels/{discord.channel.id}/messages/{discord.table().id}"] = hold
    await bot.play(bot.ann, "stand")
    await until(lambda: discord.statuses()[0])
    for seconds in (OVERDUE_SECONDS, 200):
        end = bot.clock.steady() + seconds
        while bot.clock.step(end):
            await bot.service.quiet()
        assert "not taking the table's updates" in await discord.ask(bot.bob, "balance")
    hold.set()
    await bot.wait(39)
    assert "bob to play" in read.text(discord.table()) and bot.holds_cards(bot.bob)
    assert not bot.clocks_stopped


@pytest.mark.parametrize(("status", "code"), [(400, 50007), (403, 50007), (400, 50278)])
async def test_closed_dms_are_known_by_their_code(discord, bot, status, code):
    await bot.deal()
    await bot.play(bot.bob, "dm", switch="on")
    discord.faults.append(Fault("POST", "/users/@me/channels", status, code, lasting=True))
    discord.say(bot.ann, "!hint")
    await until(lambda: "I cannot DM you" in discord.messages()[-1].content)
    await bot.play(bot.ann, "stand")
    await bot.settle()
    assert "bob cannot be reached privately" in read.text(discord.table())


async def test_opening_dms_too_fast_is_not_taken_for_closed_ones(discord, bot, monkeypatch):
    monkeypatch.setattr(outbox, "retry_backoff", lambda: Backoff(0, 0))
    await bot.deal()
    discord.faults.append(Fault("POST", "/users/@me/channels", 403, 40003))
    discord.say(bot.ann, "!hint")
    await until(lambda: discord.backend.messages.get(discord.backend.dm_channels.get(bot.ann)))
    assert not any("cannot DM" in each.content for each in discord.messages())


async def test_a_server_that_has_the_commands_but_not_the_bot_is_given_the_link(discord, bot):
    listeners, discord.backend.subscribers = discord.backend.subscribers, []
    elsewhere = discord.backend.create_guild("Commands only")
    channel = discord.backend.create_channel(elsewhere.id, "cards")
    discord.backend.subscribers = listeners
    answer = await discord.ask(elsewhere.owner_id, "admin open", channel)
    assert "I am not a member" in answer and "scope=bot" in answer
    assert bot.service.channels("discord") == [] and sent(discord, "POST") == []


async def test_a_private_thread_is_named_and_the_table_appears_once_the_bot_is_let_in(discord, bot):
    backend = discord.backend
    thread = backend.create_thread(
        discord.channel.id, "back room", bot.boss, type=PRIVATE_THREAD, broadcast=False
    )
    discord.faults.append(Fault("POST", POSTS, 403, 50001, lasting=True))
    assert "This is a private thread. Mention me" in await discord.ask(
        bot.boss, "admin open", thread
    )
    discord.faults.clear()
    backend.add_thread_member(thread.id, backend.bot_user.id)
    backend.emit("THREAD_CREATE", serializers.channel_payload(backend, thread))
    await discord.shows("The table is free", thread)


@pytest.mark.parametrize("command", ["balance", "chart"])
async def test_a_slow_answer_replaces_the_deferral_and_is_no_follow_up(
    discord, bot, monkeypatch, command
):
    await bot.deal()
    disk, commit = asyncio.Event(), Store.commit

    async def slow_commit(*args):
        await disk.wait()
        await commit(*args)

    monkeypatch.setattr(Store, "commit", slow_commit)
    discord.slash(bot.ann, "stand")
    question = discord.slash(bot.bob, command)
    await bot.heard()
    bot.clock.advance(DEFER_SECONDS)
    await until(lambda: question.deferred)
    disk.set()
    await until(lambda: discord.answer(question))
    assert [each.method for each in discord.exchanges if question.token in each.path] == [
        "POST",  # the deferral
        "PATCH",
    ]
    answer = discord.backend.get_message(question.channel_id, question.message_id)
    assert answer.is_ephemeral and len(answer.attachments) == (command == "chart")


async def test_help_links_to_the_privacy_policy_wherever_it_is_asked(discord, tmp_path):
    url = "https://example.org/our_policy_(2026)"
    async with running(discord, tmp_path, privacy_url=url) as bot:
        assert f"[Privacy policy](<{url}>)" in await discord.ask(bot.ann, "help")
        await bot.play(bot.boss, "admin open")
        assert "Privacy" not in await discord.ask(bot.ann, "help", command="hit")
        discord.say(bot.ann, "!help")
        await until(lambda: any(f"(<{url}>)" in read.markdown(each) for each in discord.messages()))
