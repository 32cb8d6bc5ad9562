"""Nothing is sent to Discord while another process may have taken over."""

import asyncio
import contextlib
import math

import pytest

from bot.adapters.discord_adapter import DiscordAdapter
from bot.api.plan import Plan, TablePlan
from bot.config import DiscordSettings
from bot.render.words.general import STOPPING
from bot.table_service import TableService
from tests.rigs.discord_stand_in import TOKEN, until
from tests.rigs.shoes import stacked


@pytest.fixture
async def unsure(discord, tmp_path):
    """A dealer who has committed ann's hit, with a lease that has run out as after a SIGSTOP."""
    settings = {"gather_seconds": "0", "deal_delay": "0"}
    plan = Plan((TablePlan("main", (f"discord:{discord.channel.id}",), settings),))
    service = await TableService.open(tmp_path / "db", plan, shuffle=stacked("2D TS 3C 7H 2H"))
    adapter, ann = DiscordAdapter(service, DiscordSettings(token=TOKEN)), discord.member("ann")
    running = asyncio.create_task(adapter.run())
    await discord.shows("The table is free")
    discord.slash(ann, "bet", amount="10")
    await discord.shows("ann to play: 5")
    await until(lambda: not adapter.connection.tasks)

    service.lease.confirm(until=0)
    discord.exchanges.clear()
    commits = service.status().commits
    discord.click(ann, "Hit")
    await until(lambda: service.status().commits > commits)
    await asyncio.sleep(0.3)
    yield service.lease, adapter
    await adapter.close(STOPPING())
    running.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await running
    await service.close()


async def test_requests_wait_until_the_lease_is_confirmed_again(discord, unsure):
    lease, _ = unsure
    assert discord.exchanges == []
    lease.confirm(until=math.inf)
    await discord.shows("ann to play: 7")


async def test_a_replaced_dealer_sends_no_answer_edit_or_farewell(discord, unsure):
    lease, adapter = unsure
    lease.lose()
    await adapter.close(STOPPING())
    assert discord.exchanges == []
