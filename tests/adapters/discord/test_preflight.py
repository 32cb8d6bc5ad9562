"""Discord's half of `holecard check --connect`, against the stand-in."""

import asyncio
import logging

import pytest

from bot.adapters.discord_adapter import preflight
from bot.adapters.discord_support import preflight as steps
from bot.adapters.discord_support.receiving import slash
from bot.api.phrase import Style
from bot.config import DiscordSettings
from bot.table_service import TableService
from tests.rigs.discord_stand_in import TOKEN, Fault

POSTS, SAMPLE = "/channels/*/messages", "/channels/*/messages/*"


async def check(discord, *channels, token=TOKEN):
    keys = [f"discord:{each}" for each in channels or [discord.channel.id]]
    findings = await preflight(DiscordSettings(token=token), keys)
    assert all(each.ok or each.remedy for each in findings) and TOKEN not in repr(findings)
    return findings


def failure(findings):
    """The only one, with its remedy."""
    (failed,) = (each for each in findings if not each.ok)
    return f"{failed.text}. {failed.remedy}"


async def test_all_is_well_and_nothing_is_left_behind(discord, caplog):
    findings = await check(discord)
    assert all(each.ok for each in findings)
    assert [each.text.removeprefix("#blackjack in The Lounge: ") for each in findings[4:]] == [
        "The gateway is connected, and the bot is in 1 server",
        "the bot has every permission that it needs",
        "a sample of the largest table was posted",
        "a sample of the largest table was edited",
        "a sample of the largest table was deleted",
    ]
    assert "intent is on" in findings[1].text and "next start registers" in findings[2].text
    assert "privacy_url is not set" in findings[3].text
    posted, edited, deleted = (each for each in discord.exchanges if each.method != "GET")
    assert (posted.method, edited.method, deleted.method) == ("POST", "PATCH", "DELETE")
    for sample in (posted, edited):
        texts = (part.get("content", "") for part in sample.body["components"][0]["components"])
        assert 3400 < sum(map(len, texts)) <= 4000
    assert discord.messages() == []
    assert [each for each in caplog.records if each.levelno >= logging.WARNING] == []


@pytest.mark.parametrize("token", ["wrong.token", "clé"])
async def test_a_bad_token(discord, token):
    findings = await check(discord, token=token)
    assert len(findings) == 1 and "refused DISCORD_TOKEN" in failure(findings)


async def test_without_the_intent_it_passes_and_says_what_is_lost(discord):
    discord.message_content = False
    findings = await check(discord)
    assert all(each.ok for each in findings) and "only in DMs" in findings[1].text


async def test_commands_that_are_there_already(discord):
    discord.backend.register_commands(None, slash.payload(TableService.commands, Style()))
    assert "slash commands are registered" in (await check(discord))[2].text


async def test_interactions_that_go_elsewhere(discord):
    discord.interactions_endpoint_url = "https://example.org/interactions"
    assert "Clear that URL" in failure(await check(discord))


async def test_a_bot_in_no_server_is_given_its_invite_link(discord):
    discord.backend.remove_guild(discord.guild.id)
    assert "scope=bot" in failure(await preflight(DiscordSettings(token=TOKEN), []))


@pytest.mark.parametrize(
    ("flag", "name", "tried"),
    [("send_messages", "Send Messages", False), ("attach_files", "Attach Files", True)],
)
async def test_a_missing_permission(discord, flag, name, tried):
    discord.forbid(flag)
    assert f"the bot lacks {name}" in failure(await check(discord))
    assert any(each.method == "POST" for each in discord.exchanges) == tried


async def test_a_wrong_channel_does_not_keep_the_next_from_being_tried(discord):
    findings = await check(discord, 404, discord.channel.id)
    assert "Copy Channel ID" in failure(findings) and "was deleted" in findings[-1].text


async def test_a_category_is_no_place_for_a_table(discord):
    category = discord.backend.create_channel(discord.guild.id, "games", type=4)
    assert "text channel" in failure(await check(discord, category.id))


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        (Fault("GET", "/users/@me", 503), "Discord cannot be reached (HTTP 503"),
        (Fault("GET", "/gateway/bot", 503), "The gateway cannot be reached"),
        (Fault("GET", "/applications/*/commands", 503), "commands cannot be read"),
        (Fault("POST", POSTS, 403, 50001), "private thread"),
        (Fault("POST", POSTS, 400, 50035, faulty_field="components"), "In components: Not allowed"),
        (Fault("POST", POSTS, 429, retry_after=900), "rate limited for 900 s"),
        (Fault("PATCH", SAMPLE, 400, 50035), "could not be edited"),
        (Fault("DELETE", SAMPLE, 403, 50013), "could not be deleted"),
    ],
)
async def test_a_request_that_fails(discord, fault, said):
    discord.faults.append(fault)
    assert said in failure(await check(discord))
    assert len(discord.messages()) == (fault.method == "DELETE")


async def test_it_does_not_wait_for_ever(discord, monkeypatch):
    monkeypatch.setattr(steps, "PATIENCE_SECONDS", 0.1)
    discord.holds["/users/@me"] = asyncio.Event()
    assert "cannot be reached (TimeoutError)" in failure(await check(discord))
