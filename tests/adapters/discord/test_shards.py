"""Processes that divide the shards, and with them Discord's limits and the jobs done once."""

import time
from contextlib import AsyncExitStack

import pytest

from bot.adapters.discord_support.client import sharding
from bot.adapters.discord_support.images import card_emojis
from bot.api.plan import TablePlan
from bot.api.ports import PlatformError
from bot.persistence.audit import audit
from tests.rigs.discord_shards import Casinos, plan_for, sharded
from tests.rigs.discord_stand_in import Fault, until
from tests.rigs.postgres import sql

pytestmark = pytest.mark.usefixtures("quick_logins")


async def test_shards_of_one_bucket_identify_in_turn(discord, postgres_url, monkeypatch):
    monkeypatch.setattr(sharding, "IDENTIFY_SECONDS", 2)
    discord.faults.append(Fault("GET", "/applications/*/emojis", 403, lasting=True))
    discord.gateway.max_concurrency, identifies = 2, discord.gateway.identifies
    began = time.monotonic()
    async with (
        sharded(postgres_url, plan_for((0, 1), 3), ready=False),
        sharded(postgres_url, plan_for((2,), 3), ready=False),
    ):
        await until(lambda: len(identifies) == 3)
    assert sorted((each.shard, each.count) for each in identifies) == [(0, 3), (1, 3), (2, 3)]
    assert max(each.at for each in identifies if each.shard != 1) > began + 2
    assert sorted(sql(postgres_url, "SELECT name FROM turns")) == [("discord 0",), ("discord 1",)]


async def test_only_shard_0_sets_up_the_application_and_the_others_get_its_emojis(
    discord, postgres_url, monkeypatch
):
    monkeypatch.setattr(card_emojis, "_LOOK_AGAIN_SECONDS", (0.2, 0.2))

    def writes():
        return [e.method for e in discord.exchanges if "/applications/" in e.path and e.body]

    async with sharded(postgres_url, plan_for((1,), 2)) as second:
        await until(lambda: sum(each.path.endswith("/emojis") for each in discord.exchanges) > 2)
        assert writes() == []
        async with sharded(postgres_url, plan_for((0,), 2)):
            await until(lambda: second._context.emojis.faces)
    assert sorted(writes()) == ["POST"] * 53 + ["PUT"]


async def test_a_process_keeps_to_its_share_of_the_requests(discord, postgres_url):
    async with sharded(postgres_url, plan_for((1,), 9)) as adapter:
        began = time.perf_counter()
        for _ in range(2 * 5 + 1):
            await adapter.connection.wait_to_send()
        assert time.perf_counter() - began > 1.99


async def test_too_few_shards_stop_the_adapter_with_the_remedy(discord, tmp_path):
    discord.gateway.fewest_shards = 2
    async with sharded(tmp_path / "db", plan_for((0,), 1)) as adapter:
        with pytest.raises(PlatformError, match="Raise `shard_count`"):
            await adapter.running
    assert len(discord.gateway.identifies) == 1


async def test_an_invalid_shard_stops_the_adapter_with_the_remedy(discord, tmp_path):
    async with sharded(tmp_path / "db", plan_for((1,), 1)) as adapter:
        with pytest.raises(PlatformError, match="Check `shards` and `shard_count`"):
            await adapter.running


async def test_a_table_in_a_shared_file_is_opened_by_the_process_that_has_its_server(
    discord, postgres_url, caplog
):
    casinos = Casinos(discord)
    channels = casinos.east, casinos.west
    settings = {"gather_seconds": "0", "deal_delay": "0"}
    tables = tuple(TablePlan(f"t{c.id}", (f"discord:{c.id}",), settings) for c in channels)
    for _ in range(2):
        async with (
            sharded(postgres_url, plan_for((0,), 2, tables=tables)) as first,
            sharded(postgres_url, plan_for((1,), 2, tables=tables)) as second,
        ):
            for channel, adapter in zip(channels, (first, second), strict=True):
                await until(lambda adapter=adapter: adapter.service.status().channels_connected)
                await discord.shows("The table is free", channel)
                assert len(discord.messages(channel)) == 1
                status = adapter.service.status()
                assert (status.tables, status.channels_cut_off) == (1, 0)
    assert [each.message for each in caplog.records if each.levelname == "ERROR"] == []


async def test_a_restart_with_another_count_loses_no_hand(discord, postgres_url):
    casinos = Casinos(discord)
    async with sharded(postgres_url, plan_for((0,), 1)):
        await casinos.open_tables()
        await casinos.bet(casinos.east)
        await casinos.bet(casinos.west)
    for layout, total in (([(0,), (1,)], 7), ([(0, 3), (1, 2)], 9), ([(0,)], 11)):
        async with AsyncExitStack() as running:
            for ids in layout:
                plan = plan_for(ids, sum(map(len, layout)))
                await running.enter_async_context(sharded(postgres_url, plan))
            for channel in (casinos.east, casinos.west):
                discord.click(casinos.ann, "Hit", discord.table(channel))
                await discord.shows(f"ann to play: {total}", channel)
    assert audit(postgres_url).problems == []
