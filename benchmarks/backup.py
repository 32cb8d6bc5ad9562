"""Another casino's longest wait while a million postings are backed up and old backups deleted.

python -m benchmarks.backup
"""

import asyncio
import os
import time

from benchmarks import archive
from benchmarks.crowd import TABLES_A_CASINO, Crowd
from benchmarks.measures import longest_wait, run, timed
from bot.api.ports import SystemClock
from bot.persistence.audit import audit
from bot.persistence.backups import DAY, DAYS_KEPT, Backups
from bot.tools.daily_backups import DailyBackups

PLAYERS = 20_000


async def main(folder, report):
    path = folder / "holecard.db"
    await archive.build(path, PLAYERS)
    backups = Backups(path, folder / "backups")
    expired = backups.make(time.time() - DAYS_KEPT * DAY)
    os.sync()  # or writing out the new file would be blamed on the backup
    async with Crowd.at(path) as crowd:
        [theirs] = await crowd.open_tables([TABLES_A_CASINO])
        await crowd.play_round(theirs)
        daily = DailyBackups(backups, SystemClock())
        async with daily.running():
            working = asyncio.create_task(timed(daily.idle()))
            during = await longest_wait(lambda: timed(crowd.move(theirs)), working)
        took = await working
        without = await longest_wait(lambda: timed(crowd.move(theirs)), asyncio.sleep(took))
    [made] = backups.daily()
    books = audit(made)
    if made == expired or books.problems:
        raise RuntimeError("no sound backup was made")
    print(f"{books.postings:,} postings, {made.stat().st_size / 1e6:,.0f} MB, in {took:.1f} s")
    report.at_most("another casino's longest move meanwhile", during, 100, "ms")
    print(f"that is {during / without:.1f} times its longest in as long a time without a backup")


if __name__ == "__main__":
    run(main)
