"""The benchmark `takeover` finds the breaches that are made here on purpose."""

import asyncio
import subprocess

import pytest

from benchmarks.clicks import copy_this_tree
from benchmarks.support.trial import checks
from benchmarks.support.trial.run import FREEZE, Trial
from tests.rigs import postgres

NEVER_IN_DOUBT = """
_confirm = Lease.confirm
Lease.confirm = lambda self, until: _confirm(self, float("inf"))
Lease.doubt = Lease.lose = lambda self: None
"""
NO_LEASE_ENDS = """
CREATE FUNCTION keep() RETURNS TRIGGER LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
CREATE TRIGGER keep BEFORE DELETE ON leases FOR EACH ROW EXECUTE FUNCTION keep();
"""


@pytest.fixture(autouse=True)
def servers(irc_server):
    postgres.require()
    irc_server()  # This skips the test where no IRC server is installed.


async def test_it_finds_commits_that_the_server_has_lost(tmp_path):
    async with Trial.set_up(tmp_path, servers=2, shards=2) as trial:
        server = trial.server
        data, earlier = server.folder / "data", server.folder / "earlier"
        await asyncio.to_thread(server.stop)
        subprocess.run(["cp", "-a", data, earlier], check=True)
        await asyncio.to_thread(server.start)
        for _ in range(2):
            await trial.all_play_on()
        trial.fleet.kill_all()
        server.stop()
        data.rename(server.folder / "later")
        earlier.rename(data)
        server.start()
        problems = "\n".join(trial.problems())
    for place in ("IRC", "server 0", "server 1", "a DM of server 1"):
        assert f"\n{place} showed" in f"\n{problems}"


async def test_it_finds_a_leader_that_plays_on_after_a_takeover(tmp_path):
    tree = copy_this_tree(tmp_path / "unfenced")
    with (tree / "bot/api/lease.py").open("a") as source:
        source.write(NEVER_IN_DOUBT)
    async with Trial.set_up(tmp_path, servers=2, shards=2, tree=tree) as trial:
        postgres.sql(trial.server.url(), NO_LEASE_ENDS)
        await trial.depose(FREEZE, *await trial.fleet.pair("a"))
        async with asyncio.timeout(120):
            while not (
                any(checks.second_writers(writes := trial.books.writes()))
                and any(checks.late_words_on_discord(trial.discord.exchanges, writes))
                and any(checks.late_words_on_irc(trial.tables[0].shown))
            ):
                await asyncio.sleep(1)
        problems = "\n".join(trial.problems())
    assert "after a2 had taken over" in problems and "after a2 had spoken" in problems
    assert "an old connection spoke" in problems
