"""DMs arrive on shard 0, and must be played as if one process held every casino."""

import asyncio
import logging
import signal
from contextlib import AsyncExitStack, suppress
from functools import partial

import pytest

from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.api.plan import SharedCasino
from bot.api.requests import Invocation, Request, Where, Who
from bot.persistence.postgres.peers import PostgresPeers
from bot.service import handover
from tests.rigs import discord_messages as read
from tests.rigs.discord_program import program
from tests.rigs.discord_shards import Casinos, plan_for, sharded
from tests.rigs.discord_stand_in import until
from tests.rigs.postgres import shared, sql

pytestmark = pytest.mark.usefixtures("quick_logins")
BUSY = "Try again in a moment"


@pytest.fixture
async def two(discord, postgres_url, monkeypatch, caplog):
    """Two processes, with a server each: East on shard 0, and West on shard 1."""
    monkeypatch.setattr(handover, "ASK_SECONDS", 30)  # The machine may be busy.
    casinos = Casinos(discord)
    casinos.url = postgres_url
    west = discord.backend.guilds[casinos.west.guild_id]
    shared_casino = SharedCasino((f"discord:{west.id}", "irc:home"), (f"discord:{west.owner_id}",))
    plans = plan_for((0,), 2), plan_for((1,), 2, ("discord", "irc:home"), shared=(shared_casino,))
    async with AsyncExitStack() as running:
        casinos.first, casinos.second = [
            await running.enter_async_context(sharded(postgres_url, plan)) for plan in plans
        ]
        await casinos.open_tables()
        yield casinos
    assert [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"] == []
    callbacks = [each.path for each in discord.exchanges if each.path.endswith("/callback")]
    assert len(callbacks) == len(set(callbacks))


async def test_a_hand_on_another_process_is_played_by_word_button_and_slash_command(discord, two):
    ann, dms = two.ann, discord.dm(two.ann)
    await two.bet(two.west)
    discord.say(ann, "hit", dms)
    await discord.shows("2♥", dms)
    await discord.shows("ann to play: 7", two.west)
    discord.click(ann, "Hit", discord.table(dms))
    await discord.shows("ann to play: 9", two.west)
    discord.slash(ann, "hit", dms)
    await discord.shows("ann to play: 11", two.west)
    assert two.realms_of_ann(two.url) == [f"discord:{two.west.guild_id}"]


async def test_one_persons_messages_keep_their_order_whatever_their_size(discord, two, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    await discord.ask(two.ann, "join", two.east)
    await two.bet(two.west)
    dms = discord.dm(two.ann)
    discord.say(two.ann, "sesame \0" + "🂡" * 1900, dms)
    await two.dm_shows("help")
    [table] = two.second.service.resources.directory.tables.by_id
    # The first waits until both processes have been asked, but the second names its table.
    discord.say(two.ann, "language de", dms)
    discord.say(two.ann, f"language es @{table}", dms)
    await two.dm_shows("Deutsch")
    await two.dm_shows("español")
    assert "español" in (await discord.ask(two.ann, "language", two.west)).lower().partition(".")[0]
    assert "sesame" not in caplog.text
    assert "sesame" not in (shared().folder / "log").read_text()


async def test_someone_awaited_on_both_processes_is_asked_which_table(discord, two):
    await two.bet(two.east)
    await two.bet(two.west)
    discord.say(two.ann, "hit", discord.dm(two.ann))
    question = await two.dm_shows("Which table?")
    assert "in West" in read.text(question) and "in East" in read.text(question)
    west, east = read.buttons(question)
    discord.click(two.ann, west, question)
    await discord.shows("ann to play: 7", two.west)
    discord.say(two.ann, f"stand {east}", discord.dm(two.ann))
    await discord.shows("ann loses 10", two.east)
    discord.say(two.ann, "hit", discord.dm(two.ann))
    await discord.shows("ann to play: 9", two.west)


async def test_a_private_hand_is_dealt_where_one_last_played_and_a_stranger_gets_their_own(
    discord, two
):
    await discord.ask(two.ann, "language", two.west, code="auto")
    for user in (two.ann, discord.member("bob", two.west)):
        dms = discord.dm(user)
        discord.say(user, "solo 10", dms)
        await until(lambda dms=dms: discord.table(dms))
        discord.click(user, "Hit", discord.table(dms))
        await discord.shows("2♥", dms)
    assert two.realms_of_ann(two.url) == [f"discord:{two.west.guild_id}"]
    assert (two.first.service.status().seated, two.second.service.status().seated) == (1, 1)


async def test_a_typed_answer_goes_to_the_puzzle_that_was_shown_last(discord, two):
    dms = discord.dm(two.ann)
    desks = [each.service.resources.puzzles for each in (two.first, two.second)]
    for channel, answered in ((two.west, [0, 1]), (two.east, [1, 1]), (two.west, [1, 2])):
        await discord.ask(two.ann, "puzzle", channel)
        await discord.ask(two.ann, "puzzle", dms, answer="stand")
        steps = [desk.shown.get(f"discord:{two.ann}") for desk in desks]
        assert [step.answered if step else 0 for step in steps] == answered


async def test_a_preference_and_forget_go_to_the_casino_last_played_in(discord, two):
    dms, east = discord.dm(two.ann), f"discord:{two.east.guild_id}"
    for channel in (two.east, two.west):
        await discord.ask(two.ann, "bell", channel)
    assert "West" in await discord.ask(two.ann, "language", dms, code="de")
    assert "Deutsch" in await discord.ask(two.ann, "language", two.west)
    assert "English" in (await discord.ask(two.ann, "language", two.east)).partition(".")[0]
    await discord.ask(two.ann, "forget", dms)
    discord.say(two.ann, "forget confirm", dms)
    await until(lambda: two.realms_of_ann(two.url) == [east])
    assert "East" in await discord.ask(two.ann, "forget", dms)


async def test_a_link_code_in_a_dialog_finds_a_casino_that_does_not_know_its_sender(discord, two):
    on_irc = Request(Who("irc:home/account:ann", "ann"), Where("irc:home"), Invocation("link"))
    await two.second.service.handle(on_irc)
    [code] = two.second.service.resources.link_codes
    field = {"type": 18, "component": {"type": 4, "custom_id": "code", "value": code}}
    data = {"custom_id": Action(ActionType.ASK, "link").custom_id, "components": [field]}
    _, submitted = read.interaction(discord.backend, 5, two.ann, discord.dm(two.ann).id, data)
    discord.dispatch("INTERACTION_CREATE", submitted)
    await until(lambda: two.realms_of_ann(two.url) == [f"discord:{two.west.guild_id}"])


async def test_dms_are_handed_over_again_after_the_connections_have_been_cut(discord, two):
    await two.bet(two.west)
    discord.say(two.ann, "hit", discord.dm(two.ann))
    await discord.shows("ann to play: 7", two.west)
    here = "FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()"
    sharing = "SELECT pid FROM pg_locks WHERE locktype = 'advisory' GROUP BY pid"
    listeners = f"SELECT pid {here} AND pid IN ({sharing} HAVING bool_and(mode = 'ShareLock'))"
    before = set(sql(two.url, listeners))
    cut = f"{here} AND (query ~ 'pg_notify' OR pid IN ({listeners}))"
    assert len(sql(two.url, f"SELECT pg_terminate_backend(pid) {cut}")) == 3
    await until(lambda: len(set(sql(two.url, listeners)) - before) == 2)
    discord.say(two.ann, "hit", discord.dm(two.ann))
    await discord.shows("ann to play: 9", two.west)


async def test_a_message_that_is_sent_again_after_a_broken_connection_is_played_once(
    discord, two, monkeypatch
):
    send = PostgresPeers.send

    async def twice(*arguments):
        await send(*arguments)
        # Any sooner, the copy would be refused as a move for a prompt that nobody has seen.
        await discord.shows("ann to play: 7", two.west)
        monkeypatch.setattr(PostgresPeers, "send", send)
        return await send(*arguments)

    await two.bet(two.west)
    monkeypatch.setattr(PostgresPeers, "send", twice)
    for move in ("hit", "stand"):
        discord.say(two.ann, move, discord.dm(two.ann))
    await discord.shows("ann loses 10", two.west)
    assert "2♦ 3♣ 2♥ 7" in read.text(discord.table(two.west))


async def test_shard_0_answers_for_an_owner_that_is_frozen_or_dead_and_nothing_is_played_later(
    discord, postgres_url, tmp_path, monkeypatch
):
    casinos = Casinos(discord)
    ann, dms = casinos.ann, discord.dm(casinos.ann)

    async def ask_until(words):
        """What is sent in the first seconds of a freeze gets no answer."""
        async with asyncio.timeout(60):
            while True:
                asked = discord.slash(ann, "language", dms)
                with suppress(TimeoutError):
                    if words in (answer := await until(partial(discord.answer, asked), 1)):
                        return answer

    monkeypatch.setenv("HOLECARD_SHARDS", "1")
    monkeypatch.setenv("HOLECARD_SHARD_COUNT", "2")
    async with (
        sharded(postgres_url, plan_for((0,), 2)),
        program(discord, tmp_path, name="west", arguments=["--db", postgres_url.url]) as owner,
    ):
        await until(lambda: discord.gateway.shards_of("west") and discord.backend.commands)
        await discord.ask(ann, "language", casinos.west, code="auto")
        await ask_until("West")
        owner.send_signal(signal.SIGSTOP)
        await ask_until(BUSY)
        discord.say(ann, "language de", dms)
        assert BUSY in await discord.ask(ann, "language", dms, code="de")
        await casinos.dm_shows(BUSY)
        owner.send_signal(signal.SIGCONT)
        assert "English" in (await ask_until("West")).partition(".")[0]
        owner.kill()
        await ask_until(BUSY)
    assert "runs the servers on Discord's shard 1 of 2" in (tmp_path / "log").read_text()
