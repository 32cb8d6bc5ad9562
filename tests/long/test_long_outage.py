"""Leaders without a standby come back whole after PostgreSQL has been away for over a minute."""

import asyncio
import re
import time

import pytest

from benchmarks.support.discord_program import UNHURRIED
from benchmarks.support.trial.fleet import HALVES
from benchmarks.support.trial.run import Trial
from tests.rigs import postgres

OUTAGE_SECONDS = 70
"""It outlasts every clock at the tables."""


@pytest.mark.parametrize("outage", ["stopped", "hanging"])
async def test_nobody_loses_a_turn_a_seat_or_a_connection(
    tmp_path, irc_server, monkeypatch, outage
):
    postgres.require()
    irc_server()  # This skips the test where no IRC server is installed.
    for clock in ("bet_seconds", "turn_seconds"):
        monkeypatch.setitem(UNHURRIED, clock, 30)
    async with Trial.set_up(tmp_path, servers=2, shards=2) as trial:
        server, identifies = trial.server, trial.discord.gateway.identifies
        for half in HALVES:
            _, standby = await trial.fleet.pair(half)
            trial.fleet.kill(standby)
        logins, began = len(identifies), time.monotonic()
        await asyncio.to_thread(server.stop if outage == "stopped" else server.freeze)
        await asyncio.sleep(OUTAGE_SECONDS)
        await asyncio.to_thread(server.start if outage == "stopped" else server.thaw)
        for _ in range(2):
            await trial.all_play_on()
        ended = time.monotonic()
        for table in trial.tables:
            await table.end_season()  # The trial's checks expect this.
        await trial.all_play_on()
        assert trial.problems() == []
    for table in trial.tables:
        shown = "\n".join(each.text for each in table.shown if began < each.at < ended)
        assert "Play is paused" in shown and "Saving works again" in shown, table.name
        assert not re.search("out of time|no bet in time|leaves|takes seat", shown), table.name
    assert len(identifies) == logins
    assert len({each.by for each in trial.tables[0].shown}) == 1
