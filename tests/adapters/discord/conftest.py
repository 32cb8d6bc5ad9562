import pytest

from tests.rigs.discord_evening import running
from tests.rigs.discord_server import ServerWithPlayers
from tests.rigs.discord_shards import quick_logins  # noqa: F401
from tests.rigs.discord_stand_in import StandIn


@pytest.fixture
async def discord(monkeypatch):
    """The stand-in on loopback, with this process's discord.py pointed at it."""
    async with StandIn() as stand_in:
        stand_in.aim(monkeypatch)
        yield stand_in


@pytest.fixture
async def bot(discord, tmp_path, caplog):
    """The adapter, connected to the stand-in. An error in the log fails the test."""
    async with running(discord, tmp_path) as evening:
        yield evening
    assert [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"] == []


@pytest.fixture
async def server(tmp_path):
    """Call it with the cards on top of the shoe and the table's settings."""
    servers = []

    async def start(cards="", *, table=True, lounge=None, **settings):
        servers.append(ServerWithPlayers(tmp_path / "holecard.db", cards, **(lounge or {})))
        await servers[-1].start()
        if table:
            await servers[-1].open_table(**settings)
        return servers[-1]

    yield start
    for each in servers:
        await each.stop()
