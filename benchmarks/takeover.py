"""Two leaders and their standbys play on PostgreSQL, through kills, freezes and its restarts.

Each leader has half of the shards, and one is on a real IRC server too. In every server one player
clicks at the table and another in his DMs, and all seasons end in the middle. Afterwards all that
the players were shown is held against the database. Any breach is listed, and fails the run.

A table's wait is counted from the fault until the standby has drawn it. After a restart of
PostgreSQL, the wait is counted from its return. A wait longer than `--within` seconds is a breach,
and so is exceeding Discord's limits on requests and logins. With `--within 0`, none of these is.
"""

import statistics
import sys

from benchmarks.support.measuring import report
from benchmarks.support.trial import checks
from benchmarks.support.trial.run import Trial

TINY = {"servers": 4, "faults": 4, "within": 0.0}
REQUESTS_A_SECOND, IDENTIFY_SECONDS = 50, 5
"""Discord's limits for a bot, over all its processes."""


def report_play(trial):
    places, hands = trial.sightings().values(), trial.books.hands()
    seen = [each for place in places for each in place]
    results = {(each.player, each.number) for each in seen if each.number}
    report("hands and results shown", len(seen))
    crossed = sum(checks.crossings(place, hands) for place in places)
    report("hands that went back for a moment, as two edits crossed", crossed)
    report("different results shown on Discord", len(results))
    report("results shown on IRC", sum(each.ended and not each.number for each in seen))
    for half, name in (("a", "that has shard 0"), ("b", "that has not")):
        clicks = (c for table in trial.tables if table.half == half for c in table.dm_clicks)
        report(f"clicks in DMs answered for the half {name}", sum(c.responded for c in clicks))
    doubled = sum(table.is_doubled() for table in trial.tables[1:])
    report("servers left with an outdated second table message", doubled)
    report("seasons ended", sum(ended for _, ended, _ in trial.books.seasons()))
    report("takeovers", sum(each.casino is None for each in trial.books.writes()))
    for kind, count in trial.faults.items():
        report(f"faults, {kind}", count)


def report_pace(trial, within):
    """Returns the breaches, which a busy machine can cause too."""
    for (kind, where), waits in trial.waits.items():
        report(f"{kind}, {where}, median wait", statistics.median(waits), "s", digits=1)
        report(f"{kind}, {where}, longest wait", max(waits), "s", digits=1)
    counted = trial.discord.arrivals
    report("requests that count against Discord's limit", len(counted))
    report("most of them in one second", most := checks.most_in_a_second(counted))
    identifies = [each.at for each in trial.discord.gateway.identifies]
    report("identifies", len(identifies))
    report("least time between two", gap := checks.least_gap(identifies), "s")
    found = {
        f"a table waited more than {within:g} s": max(map(max, trial.waits.values())) > within,
        f"Discord got more than {REQUESTS_A_SECOND} requests in a second": most > REQUESTS_A_SECOND,
        f"two shards identified within {IDENTIFY_SECONDS} s": gap < IDENTIFY_SECONDS,
    }
    return [breach for breach, happened in found.items() if happened and within]


async def measure(folder, *, servers=100, faults=52, shards=2, within=15.0):
    async with Trial.set_up(folder, servers, shards) as trial:
        await trial.go_through(faults)
        problems = trial.problems()
        report_play(trial)
        problems += report_pace(trial, within)
    report("breaches", len(problems))
    if problems:
        sys.exit("\n".join(problems[:40]))
