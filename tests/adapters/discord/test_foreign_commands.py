"""An application that another bot uses too, and Holecard's own commands from other versions."""

import asyncio
import json
from dataclasses import replace
from pathlib import Path

import pytest

from bot.adapters import discord_adapter
from bot.adapters.discord_adapter import DiscordAdapter, preflight
from bot.adapters.discord_support.receiving import ownership
from bot.api.phrase import Template
from bot.api.ports import PlatformError
from bot.config import DiscordSettings
from bot.render.words.general import STOPPING
from bot.table_service import TableService
from tests.rigs.discord_evening import running
from tests.rigs.discord_program import program
from tests.rigs.discord_stand_in import TOKEN, Fault, until

COMMANDS = "/applications/*/commands"
RELEASED = Path(__file__).with_name("released")
WEATHER = {"name": "weather", "description": "Rain?"}
HELP = {"name": "help", "description": "Shows this message"}
LAUNCH = {
    "id": "77",
    "type": 4,
    "name": "launch",
    "name_localizations": {"de": "starten"},
    "description": "Launch an activity",
    "handler": 2,
    "contexts": [0, 1, 2],
    "integration_types": [0, 1],
}


def listed(discord):
    return {name: each["description"] for (name, _), each in discord.backend.commands[None].items()}


def todays_names():
    return {command.under or command.name.split()[0] for command in TableService.commands}


def add(discord, command):
    """Another program registers one command, which replaces any of that name and type."""
    before = discord.backend.commands.get(None, {})
    discord.backend.register_commands(None, [command])
    discord.backend.commands[None] = before | discord.backend.commands[None]


def writes(discord):
    return [(each.method, each.path) for each in discord.exchanges if each.method != "GET"]


async def start(discord, folder, **settings):
    """Start the bot and stop it again. A new folder stands for a new database."""
    folder.mkdir(exist_ok=True)
    async with running(discord, folder, **settings):
        pass


async def refusal(discord, folder, meanwhile=None):
    """Why the bot does not start. It must have neither written nor opened the gateway."""
    before = writes(discord), len(discord.identified)
    service = await TableService.open(folder / "db")
    adapter = DiscordAdapter(service, DiscordSettings(token=TOKEN))
    try:
        with pytest.raises(PlatformError) as stopped:
            async with asyncio.timeout(60):
                await asyncio.gather(adapter.run(), *([meanwhile(adapter)] if meanwhile else []))
    finally:
        await adapter.close(STOPPING())
        await service.close()
    assert (writes(discord), len(discord.identified)) == before
    return str(stopped.value)


async def checked(discord, **settings):
    """What `holecard check --connect` finds about the commands."""
    channel = f"discord:{discord.channel.id}"
    return (await preflight(DiscordSettings(token=TOKEN, **settings), [channel]))[2]


@pytest.mark.parametrize(
    ("command", "named"),
    [
        (WEATHER, "/weather"),
        (HELP, "/help"),
        (HELP | {"name_localizations": dict.fromkeys(["bg", "cs", "de", "fr"], "help")}, "/help"),
        ({"name": "balance", "type": 2}, 'the user command "balance"'),
        ({"name": "Quote\x1b this", "type": 3}, 'the message command "Quote'),
    ],
)
async def test_a_start_and_the_check_name_it_and_change_nothing(discord, tmp_path, command, named):
    add(discord, command)
    said, finding = await refusal(discord, tmp_path), await checked(discord)
    assert named in said and "new application" in said and "replace_commands = true" in said
    assert not finding.ok and finding.text in said and finding.remedy in said
    assert said.isprintable() and writes(discord) == discord.identified == []


async def test_the_program_exits_with_1(discord, tmp_path):
    discord.backend.register_commands(None, [WEATHER, HELP])
    async with program(discord, tmp_path) as process:
        assert await asyncio.wait_for(process.wait(), 120) == 1
    log = (tmp_path / "log").read_text()
    assert "not Holecard's: /help, /weather." in log and "Traceback" not in log
    assert writes(discord) == []


@pytest.mark.parametrize("command", [WEATHER, HELP])
async def test_one_that_is_added_later_stops_a_later_start(discord, tmp_path, command):
    async with running(discord, tmp_path) as bot:
        await bot.deal()
    add(discord, command)
    assert f"not Holecard's: /{command['name']}. " in await refusal(discord, tmp_path)


async def test_one_of_ours_that_another_program_has_rewritten_is_theirs(discord, tmp_path):
    await start(discord, tmp_path)
    theirs = {"description": "Shows this message", "description_localizations": None}
    discord.backend.commands[None]["help", 1] |= theirs
    assert "not Holecard's: /help. " in await refusal(discord, tmp_path)


async def test_nothing_is_sent_while_the_listing_is_awaited(discord, tmp_path):
    add(discord, WEATHER)
    answer = discord.holds[COMMANDS] = asyncio.Event()

    async def whisper(adapter):
        await until(lambda: any(each.path.endswith("/commands") for each in discord.exchanges))
        adapter.tables.tell(f"discord:{discord.member('ann')}", Template("psst")())
        with pytest.raises(ConnectionError):
            await adapter.connection.wait_to_send()
        answer.set()

    assert "/weather" in await refusal(discord, tmp_path, whisper)


async def test_the_check_does_not_advise_clearing_another_bots_url(discord):
    add(discord, WEATHER)
    discord.interactions_endpoint_url = "https://example.org/interactions"
    assert "new application" in (await checked(discord)).remedy


async def test_replace_commands_deletes_them(discord, tmp_path, caplog):
    discord.backend.register_commands(None, [WEATHER, HELP, {"name": "Quote", "type": 3}])
    finding = await checked(discord, replace_commands=True)
    assert finding.ok and "next start deletes them" in finding.text and "weather" in listed(discord)
    await start(discord, tmp_path, replace_commands=True)
    assert set(listed(discord)) == todays_names() and listed(discord)["help"] != HELP["description"]
    assert '/help, /weather, the message command "Quote". Deleting' in caplog.text


@pytest.mark.parametrize("status", [403, 503])
async def test_a_failed_listing_is_tried_again(discord, tmp_path, monkeypatch, status):
    monkeypatch.setattr(discord_adapter, "_FIRST_WAIT", 0)
    add(discord, WEATHER)
    discord.faults += [Fault("GET", COMMANDS, status), Fault("GET", COMMANDS, status)]
    assert "/weather" in await refusal(discord, tmp_path) and discord.faults == []


async def test_nor_does_replace_commands_overwrite_without_a_listing(discord, tmp_path):
    discord.faults.append(Fault("GET", COMMANDS, 503))
    async with running(discord, tmp_path, replace_commands=True) as bot:
        assert writes(discord) == []
        await bot.wait(60)
        assert set(listed(discord)) == todays_names()


async def test_one_that_is_added_before_a_second_attempt_is_kept(discord, tmp_path, caplog):
    discord.faults.append(Fault("PUT", COMMANDS, 503))
    async with running(discord, tmp_path) as bot:
        add(discord, WEATHER)
        await bot.wait(120)
    assert list(listed(discord)) == ["weather"] and "not Holecard's: /weather" in caplog.text


@pytest.mark.parametrize("replace_commands", [False, True])
async def test_an_entry_point_is_carried_along(discord, tmp_path, replace_commands):
    read_only = {"application_id": "1", "version": "2", "nsfw": False, "dm_permission": True}
    discord.entry_point = LAUNCH | read_only | {"default_member_permissions": "0"}
    for _ in range(2):
        await start(discord, tmp_path, replace_commands=replace_commands)
    assert discord.entry_point == LAUNCH | {"default_member_permissions": 0}
    assert set(listed(discord)) == todays_names() and len(writes(discord)) == 1
    assert "are registered" in (await checked(discord)).text


@pytest.mark.parametrize("emptied", [False, True])
async def test_ours_are_sent_again_only_if_they_have_gone(discord, tmp_path, emptied):
    await start(discord, tmp_path)
    if emptied:
        discord.backend.register_commands(None, [])
    await start(discord, tmp_path)
    assert set(listed(discord)) == todays_names() and len(writes(discord)) == 1 + emptied


@pytest.mark.parametrize(
    ("release", "reworded"),
    [("f2cbfbd", False), ("49205b3", False), ("49205b3", True), ("7fc4d12", False)],
)
async def test_an_upgrade_is_not_stopped(discord, tmp_path, monkeypatch, release, reworded):
    commands = json.loads((RELEASED / f"{release}.json").read_bytes())
    if reworded:  # by the operator's en.po
        commands = [each | {"description": "In our own words"} for each in commands]
    discord.backend.register_commands(None, commands)
    monkeypatch.setattr(TableService, "commands", TableService.commands[:2])
    assert (await checked(discord)).ok
    await start(discord, tmp_path)
    assert set(listed(discord)) == todays_names()


async def test_another_versions_commands_are_ours_with_any_database(discord, tmp_path, monkeypatch):
    await start(discord, tmp_path / "backup")
    today, first = listed(discord), TableService.commands[0]
    later = (replace(first, about="New words"), replace(first, name="poker", about="Play poker"))
    for database in ("backup", "fresh"):
        with monkeypatch.context() as patch:
            patch.setattr(TableService, "commands", later)
            await start(discord, tmp_path / "later")
        assert listed(discord) == {first.name: "New words", "poker": "Play poker"}
        assert (await checked(discord)).ok
        await start(discord, tmp_path / database)
        assert listed(discord) == today


def test_the_mark_is_the_same_in_every_version():
    mark = ownership.marked({"name": "hit", "description": "Take a card"})["name_localizations"]
    assert mark == dict.fromkeys(["th", "ro", "fi", "vi"], "hit")
