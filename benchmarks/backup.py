"""How long a move waits while another casino's million postings are backed up.

The daily backup is made and checked, and an expired one is deleted.
"""

import asyncio
import os
import time

from benchmarks.support import large_casino
from benchmarks.support.driver import TABLES_A_CASINO, Driver
from benchmarks.support.measuring import longest_wait, report, timed
from bot.api.ports import Clock
from bot.persistence.audit import audit
from bot.persistence.backups import DAY, DAYS_KEPT, Backups
from bot.tools.backups import DailyBackups

TINY = {"players": 40}


def flush(path):
    """Write a new file out now, so that the wait for that is not blamed on the backup."""
    with path.open("rb") as file:
        os.fsync(file)


async def measure(folder, *, players=20_000):
    path = folder / "holecard.db"
    await large_casino.build(path, players)
    backups = Backups(path, folder / "backups")
    expired = backups.make(time.time() - DAYS_KEPT * DAY)
    for file in (path, expired):
        flush(file)
    async with Driver.at(path) as driver:
        [theirs] = await driver.open_tables([TABLES_A_CASINO])
        await driver.play_round(theirs)
        daily = DailyBackups(backups, Clock())
        async with daily.running():
            working = asyncio.create_task(timed(daily.idle()))
            during = await longest_wait(lambda: driver.move(theirs), working)
        took = await working
        without = await longest_wait(lambda: driver.move(theirs), asyncio.sleep(took))
    [made] = backups.daily()
    books = audit(made)
    if made == expired or books.problems:
        raise RuntimeError("no sound backup was made")
    report("postings", books.postings)
    report("size of the backup", made.stat().st_size / 1e6, "MB")
    report("time to back up", took, "s")
    report("longest move during the backup", during, "ms")
    report("longest move in as long a time without one", without, "ms")
