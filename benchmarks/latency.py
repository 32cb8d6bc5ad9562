"""How long the program takes to answer over IRC on loopback, with pacing off.

Two bare figures show what the machine itself needs: a line that a second client echoes, and a
durable commit of one row.
"""

import contextlib
import sqlite3
from collections import defaultdict

from benchmarks.support.irc_table import IrcTable
from benchmarks.support.measuring import report_waits, timed
from tests.rigs.irc_client import IrcClient

TINY = {"samples": 5}


async def measure(folder, *, samples=1000):
    async with IrcTable.at(folder) as table:
        # The echo crosses the server twice, as a command and its answer do.
        caller = await IrcClient("caller", "#echo", dealer="echo").connect(table.server)
        echo = await IrcClient("echo", "#echo", dealer="caller").connect(table.server)
        echo.on_dealer = echo.say

        async def round_trip():
            caller.say("!balance")
            await caller.hears()

        async def commit():
            db.execute("INSERT INTO bare VALUES (1)")

        actions = {
            "bare round trip": round_trip,
            "bare commit": commit,
            "!balance": lambda: table.ask("!balance"),
            "bet or move": table.move,
        }
        waits = defaultdict(list)
        with contextlib.closing(sqlite3.connect(folder / "bare.db", isolation_level=None)) as db:
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE bare (x)"
            )
            for _ in range(samples):  # They take turns, so that all meet the same conditions.
                for name, action in actions.items():
                    waits[name].append(await timed(action()))
        await caller.close()
        await echo.close()
    for name, seconds in waits.items():
        report_waits(name, seconds)
