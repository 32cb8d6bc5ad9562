"""The adapter's own `run`, over real sockets to a stand-in for Discord."""

import asyncio
import logging
import signal
from contextlib import asynccontextmanager

import pytest

from bot.adapters.discord_adapter import DiscordAdapter
from bot.api.plan import Plan, TablePlan
from bot.api.ports import PlatformError
from bot.config import DiscordSettings
from bot.persistence.audit import audit
from bot.persistence.store import Store
from bot.render.words.general import STOPPING
from bot.table_service import TableService
from tests.rigs import discord_messages as read
from tests.rigs.discord_program import program
from tests.rigs.discord_stand_in import TOKEN, Fault, until
from tests.rigs.shoes import stacked

EDITS = "/channels/*/messages/*"
SETTINGS = {"gather_seconds": "0", "deal_delay": "0"}


@asynccontextmanager
async def hosting(discord, folder, *channels, token=TOKEN):
    """A table in each channel, at which a player alone has 2♦ 3♣ and then low cards."""
    tables = [TablePlan(each.name, (f"discord:{each.id}",), SETTINGS) for each in channels]
    shoe = stacked("2D TS 3C 7H 2H 2S 2C 3H")
    service = await TableService.open(folder / "db", Plan(tuple(tables)), shuffle=shoe)
    adapter = DiscordAdapter(service, DiscordSettings(token=token))
    running = asyncio.create_task(adapter.run())
    try:
        yield running
    finally:
        await adapter.close(STOPPING())
        running.cancel()
        await asyncio.wait([running])
        await service.close()


def errors(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]


async def test_a_stuck_edit_holds_up_no_other_table_and_only_the_newest_follows_it(
    discord, tmp_path, caplog
):
    side = discord.backend.create_channel(discord.guild.id, "side")
    ann, bob = discord.member("ann"), discord.member("bob")
    async with hosting(discord, tmp_path, discord.channel, side):
        await discord.shows("The table is free")
        await discord.shows("The table is free", side)
        path = f"/channels/{discord.channel.id}/messages/{discord.table().id}"
        stuck = discord.holds[path] = asyncio.Event()
        for name, options in (("bet", {"amount": "10"}), ("hit", {}), ("hit", {}), ("hit", {})):
            answer = discord.slash(ann, name, **options)
            await until(lambda answer=answer: answer.responded)
            await until(lambda: any(each.path == path for each in discord.exchanges))
        discord.slash(bob, "bet", side, amount="10")
        await discord.shows("bob to play", side)
        assert [each.status for each in discord.exchanges if each.path == path] == [0]

        stuck.set()
        await discord.shows("ann to play: 11")
        assert sum(each.path == path for each in discord.exchanges) == 2
    assert errors(caplog) == []


async def test_a_slow_disk_delays_the_move_but_not_the_answer(discord, tmp_path, monkeypatch):
    ann, disk, commit = discord.member("ann"), asyncio.Event(), Store.commit

    async def slow_commit(*args):
        await disk.wait()
        await commit(*args)

    async with hosting(discord, tmp_path, discord.channel):
        await discord.shows("The table is free")
        discord.slash(ann, "bet", amount="10")
        await discord.shows("ann to play: 5")
        monkeypatch.setattr(Store, "commit", slow_commit)
        click, question = discord.click(ann, "Hit"), discord.slash(ann, "balance")
        await until(lambda: click.deferred and question.deferred)
        assert "ann to play: 5" in read.text(discord.table())
        disk.set()
        await discord.shows("ann to play: 7")
        await until(lambda: not question.loading)


async def test_it_waits_out_a_failed_login_and_starts_without_the_intent(discord, tmp_path, caplog):
    discord.message_content = False
    discord.faults.append(Fault("GET", "/users/@me", 503))
    async with hosting(discord, tmp_path, discord.channel):
        await discord.shows("The table is free")
    (intents,) = discord.identified
    assert not (intents.message_content or intents.members or intents.presences)
    assert caplog.text.count("Message Content intent is off") == 1 and errors(caplog) == []


async def test_an_intent_or_a_token_that_is_taken_away(discord, tmp_path):
    async with hosting(discord, tmp_path) as running:
        await until(lambda: discord.identified)
        await discord.drop_gateway(4014)
        await until(lambda: len(discord.identified) == 2)
        assert [each.message_content for each in discord.identified] == [True, False]
        await discord.drop_gateway(4004)
        with pytest.raises(PlatformError, match="DISCORD_TOKEN"):
            await running


@pytest.mark.parametrize("token", ["", "line\nbreak", "clé"])
async def test_a_token_that_cannot_be_one_is_never_sent(discord, tmp_path, token):
    async with hosting(discord, tmp_path, token=token) as running:
        with pytest.raises(PlatformError, match="DISCORD_TOKEN"):
            await running
    assert discord.exchanges == []


async def test_the_program_gives_one_line_for_a_bad_token(discord, tmp_path):
    async with program(discord, tmp_path, "wrong.token") as process:
        assert await process.wait() == 1
    log = (tmp_path / "log").read_text()
    (error,) = (line for line in log.splitlines() if " INFO " not in line)
    assert "Discord refused DISCORD_TOKEN" in error
    assert "Traceback" not in log and "wrong.token" not in log


async def test_the_program_plays_through_rate_limits_errors_and_a_resume(discord, tmp_path):
    boss, ann = discord.guild.owner_id, discord.member("ann")
    discord.limit = 2

    async def play_round(number):
        discord.slash(ann, "bet", amount="5")
        while f"Round {number}:" not in read.text(discord.table()):
            offered = read.buttons(discord.table())
            if move := next((label for label in ("Stand", "No insurance") if label in offered), 0):
                click = discord.click(ann, move)
                await until(lambda click=click: click.responded)
            await asyncio.sleep(0.02)

    async with asyncio.timeout(120), program(discord, tmp_path) as process:
        await until(lambda: discord.backend.commands.get(None))
        discord.slash(boss, "admin open")
        await discord.shows("The table is free")
        discord.slash(boss, "admin set", key="deal_delay", value="0 gather_seconds 0")
        await until(lambda: len(discord.messages()) == 2)
        for number in (1, 2, 3):
            await play_round(number)
        # discord.py kept to the headers, so the only 429 is the one that follows.
        assert discord.statuses()[429] == 0

        dead_token = Fault("PATCH", "/webhooks/*", 404, code=10015, lasting=True)
        discord.faults += [dead_token, Fault("PATCH", EDITS, 429), Fault("PATCH", EDITS, 503)]
        await play_round(4)
        assert discord.statuses()[429] == discord.statuses()[503] == 1

        discord.accepts_resume.clear()
        await discord.drop_gateway()
        discord.say(ann, "!balance")
        discord.accepts_resume.set()
        await until(lambda: any(m.content.startswith("**ann**") for m in discord.messages()))
        await play_round(5)
        assert (discord.resumes, len(discord.identified)) == (1, 1)
        await until(lambda: len(discord.backend.application_emojis) == 53)

        process.send_signal(signal.SIGTERM)
        assert await process.wait() == 0

    assert discord.messages()[-1].content == str(STOPPING())
    assert all(each.responded for each in discord.backend.interactions.values())
    books = audit(tmp_path / "holecard.db")
    (chips,) = (player["chips"] for player in books.players if player["name"] == "ann")
    assert books.problems == [] and f"ann · {chips.removesuffix('.00')} chips" in read.text(
        discord.table()
    )
    log = (tmp_path / "log").read_text()
    assert "permissions=274877942784" in log and "Traceback" not in log and TOKEN not in log


async def test_an_event_that_discord_py_cannot_parse_leads_to_a_new_login(discord, tmp_path):
    async with hosting(discord, tmp_path, discord.channel) as running:
        await discord.shows("The table is free")
        discord.dispatch("CHANNEL_UPDATE", {"id": "x", "guild_id": "1"})
        await until(lambda: len(discord.identified) == 2)
        assert not running.done()
