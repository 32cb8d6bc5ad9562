"""The stand-in's gateway divides servers and events among shards as Discord does."""

import asyncio

import aiohttp
import pytest
from discord.gateway import DiscordWebSocket

from tests.rigs.discord_gateway import INVALID_SHARD, SHARDING_REQUIRED


@pytest.fixture
async def identify(discord):
    async with aiohttp.ClientSession() as client:

        async def identify(shard, count):
            socket = await client.ws_connect(DiscordWebSocket.DEFAULT_GATEWAY)
            await socket.receive_json()
            await socket.send_json({"op": 2, "d": {"shard": [shard, count], "intents": 1}})
            return socket

        yield identify


async def next_event(socket, name):
    async with asyncio.timeout(60):
        while (frame := await socket.receive_json())["t"] != name:
            pass
    return frame["d"]


async def test_a_shard_hears_only_its_servers_and_only_shard_0_hears_dms(discord, identify):
    channels = [discord.server(shard, 2) for shard in (0, 1)]
    members = [discord.member("ann", channel) for channel in channels]
    sockets = [await identify(shard, 2) for shard in (0, 1)]
    for socket, own, other in zip(sockets, channels, reversed(channels), strict=True):
        listed = [int(guild["id"]) for guild in (await next_event(socket, "READY"))["guilds"]]
        assert own.guild_id in listed and other.guild_id not in listed

    discord.say(members[1], "in a DM", discord.dm(members[1]))
    discord.say(members[1], "on 1", channels[1])
    discord.say(members[0], "on 0", channels[0])
    for shard, words in ((0, "in a DM"), (0, "on 0"), (1, "on 1")):
        assert (await next_event(sockets[shard], "MESSAGE_CREATE"))["content"] == words


async def test_a_session_that_reads_nothing_holds_up_no_other_on_its_shard(discord, identify):
    frozen, lively = await identify(0, 1), await identify(0, 1)
    await next_event(frozen, "READY")
    await next_event(lively, "READY")
    for number in range(100):
        discord.dispatch("BULK", {"number": number, "padding": "x" * 200_000})
        assert (await next_event(lively, "BULK"))["number"] == number
    assert (await next_event(frozen, "BULK"))["number"] == 0


@pytest.mark.parametrize(
    ("shard", "count", "code"), [(2, 2, INVALID_SHARD), (0, 1, SHARDING_REQUIRED)]
)
async def test_a_wrong_shard_is_closed_with_discords_code(discord, identify, shard, count, code):
    discord.gateway.fewest_shards = 2
    socket = await identify(shard, count)
    assert (await socket.receive()).data == code
    assert [(each.shard, each.count) for each in discord.gateway.identifies] == [(shard, count)]
