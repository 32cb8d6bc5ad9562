"""`holecard check --connect`, as the installed program, on a real IRC server and the stand-in."""

import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.persistence.schema import APPLICATION_ID
from tests.rigs.discord_stand_in import TOKEN, StandIn
from tests.rigs.house import LOBBY, SIDE
from tests.rigs.irc_fixtures import irc_client, irc_server  # noqa: F401
from tests.rigs.irc_program import HOLECARD

# ruff: noqa: F811

FORMAT_1 = Path(__file__).parents[1] / "persistence" / "format_1.sql"


@pytest.fixture
def check(tmp_path):
    async def run(config, *flags, environ=None):
        (tmp_path / "config.toml").write_text(config)
        process = await asyncio.create_subprocess_exec(
            *(HOLECARD, "check", "--connect", *flags),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            cwd=tmp_path,
            env=environ or os.environ | {"DISCORD_TOKEN": ""},
        )
        out, err = await process.communicate()
        assert err == b"" and TOKEN not in out.decode()
        return process.returncode, out.decode()

    return run


def on_irc(server):
    return f"""
        [[irc]]
        name = "home"
        host = "{server.host}"
        port = {server.port}
        tls = false
        burst = 0
        [[table]]
        channels = ["irc:home/#blackjack"]
    """


async def test_irc_passes_and_then_fails_in_a_moderated_channel(
    check, irc_server, irc_client, tmp_path
):
    server = irc_server()
    ann = await irc_client(server, "ann")
    status, out = await check(on_irc(server))
    assert status == 0 and "  ok     IRC network home: joined #blackjack.\n" in out
    await ann.hears("This is a test")
    await ann.do("MODE #blackjack +m")
    status, out = await check(on_irc(server))
    [failure] = [line for line in out.splitlines() if "FAILED" in line]
    assert status == 1 and "moderated" in failure and "voiced" in failure
    assert not list(tmp_path.glob("*.db*"))


@pytest.mark.parametrize("seats", [7, 8])
async def test_missing_ops_are_named_only_for_a_large_table(check, irc_server, irc_client, seats):
    server = irc_server()
    await irc_client(server, "ann")
    status, out = await check(f"{on_irc(server)}seats = {seats}")
    assert status == 0 and ("has no ops to voice the players" in out) == (seats > 7)


async def test_tables_opened_from_chat_are_tried_while_the_bot_runs(check, irc_server, open_house):
    house = await open_house()
    await house.ask("boss", "admin open", SIDE)
    await house.play("boss: admin open, boss: admin close", LOBBY)
    status, out = await check(on_irc(irc_server()), "--db", house.path)
    assert status == 0 and "joined #side" in out and "joined #blackjack" in out
    assert "#lobby" not in out and "#main" not in out
    await house.play("ann: bet 10", SIDE)


async def test_an_older_database_is_left_as_it_is(check, irc_server, tmp_path):
    database = tmp_path / "holecard.db"
    with closing(sqlite3.connect(database)) as db:
        db.executescript(FORMAT_1.read_text("utf-8"))
        db.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1")
    before = database.read_bytes()
    status, out = await check(on_irc(irc_server()))
    assert status == 0 and "joined #lobby" in out
    assert database.read_bytes() == before and not list(tmp_path.glob("*.backup"))


async def test_discord_passes_with_a_pasted_token_and_fails_with_a_wrong_one(check, tmp_path):
    async with StandIn() as discord:
        config = f'[[table]]\nchannels = ["discord:{discord.channel.id}"]'
        environ = discord.environment(tmp_path, token="wrong.token")
        (tmp_path / ".env").write_text(f"DISCORD_TOKEN=“{TOKEN}”", "utf-8")
        status, out = await check(config, environ=environ)
        assert status == 1 and "  FAILED Discord refused DISCORD_TOKEN. In the Developer" in out

        del environ["DISCORD_TOKEN"]
        status, out = await check(config, environ=environ)
        assert status == 0 and "was deleted" in out and out.endswith("Every check passed.\n")
        assert discord.messages() == []


async def test_having_nothing_to_try_is_no_pass(check):
    status, out = await check("")
    assert status == 1 and "No platform is set up" in out
