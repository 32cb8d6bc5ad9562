"""Several of the bot's processes as tasks of one, each with its own shards, client and store."""

import asyncio
from contextlib import asynccontextmanager

from bot.adapters.discord_adapter import DiscordAdapter
from bot.api.ownership import Ownership, Shards
from bot.api.plan import Plan
from bot.config import DiscordSettings
from bot.render.words.general import STOPPING
from bot.table_service import TableService
from tests.rigs.discord_stand_in import TOKEN, until
from tests.rigs.shoes import stacked

LOW_CARDS = "2D TS 3C 7H 2H 2S 2C 3H"
"""A player who is alone has 2♦ 3♣, and can hit four times."""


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
