"""Several of the bot's processes as tasks of one, each with its own shards, client and store."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.adapters.discord_adapter import DiscordAdapter
from bot.adapters.discord_support.client import sharding
from bot.api.ownership import Ownership, Shards
from bot.api.plan import Plan
from bot.config import DiscordSettings
from bot.render.words.general import STOPPING
from bot.table_service import TableService
from tests.rigs import discord_messages as read
from tests.rigs.discord_stand_in import TOKEN, Fault, until
from tests.rigs.postgres import sql
from tests.rigs.shoes import stacked

LOW_CARDS = "2D TS 3C 7H 2H 2S 2C 3H"
"""A player who is alone has 2♦ 3♣, and can hit four times."""


@pytest.fixture
def quick_logins(monkeypatch):
    monkeypatch.setattr(sharding, "IDENTIFY_SECONDS", 0.05)


def plan_for(ids, total, outlets=("discord",), **more):
    outlets = frozenset(outlets)
    return Plan(outlets=outlets, ownership=Ownership(outlets, Shards(ids, total)), **more)


@asynccontextmanager
async def sharded(url, plan, *, ready=True):
    """Run an adapter, and yield it with its service as `.service` and its task as `.running`."""
    service = await TableService.open(url, plan, shuffle=stacked(LOW_CARDS))
    adapter = DiscordAdapter(service, DiscordSettings(token=TOKEN))
    adapter.service, adapter.running = service, asyncio.create_task(adapter.run())
    try:
        if ready:
            await until(lambda: adapter.connection.client.is_ready() or adapter.running.done())
        yield adapter
    finally:
        await adapter.close(STOPPING())
        adapter.running.cancel()
        await asyncio.wait([adapter.running])
        await service.close()


class Casinos:
    """Ann is in two servers: East on shard 0 of 2, and West on shard 1."""

    def __init__(self, discord):
        self._discord = discord
        # Cards are then text, which spares each test the upload of a deck.
        discord.faults.append(Fault("GET", "/applications/*/emojis", 403, lasting=True))
        self.east, self.west = discord.server(0, 2, "East"), discord.server(1, 2, "West")
        self.ann = discord.member("ann", self.east)
        discord.backend.add_member(self.west.guild_id, self.ann)

    async def open_tables(self):
        discord = self._discord
        await until(lambda: discord.backend.commands)
        for channel in (self.east, self.west):
            owner = discord.backend.guilds[channel.guild_id].owner_id
            await discord.ask(owner, "admin open", channel)
            await discord.ask(
                owner, "admin set", channel, key="deal_delay", value="0 gather_seconds 0"
            )
            await discord.shows("The table is free", channel)

    async def bet(self, channel):
        self._discord.slash(self.ann, "bet", channel, amount="10")
        await self._discord.shows("ann to play: 5", channel)

    async def dm_shows(self, words):
        """The bot's first message in Ann's DMs that has these words."""
        discord, dms = self._discord, self._discord.dm(self.ann)

        def found():
            own = (each for each in discord.messages(dms) if each.author_id != self.ann)
            return next((each for each in own if words in read.text(each)), None)

        return await until(found)

    def realms_of_ann(self, url):
        joined = "identities JOIN realms USING (casino) WHERE key = %s AND outlet = 'discord'"
        return [
            realm for (realm,) in sql(url, f"SELECT realm FROM {joined}", [f"discord:{self.ann}"])
        ]
