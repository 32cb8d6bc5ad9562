"""`holecard backup` and `holecard restore`."""

from pathlib import Path

from bot.api.phrase import printable
from bot.persistence import copying, restoring
from bot.persistence.backups import DAYS_KEPT
from bot.tools.audit import counts


def back_up(database: Path, copy: Path) -> None:
    copying.back_up(database, copy)
    print(f"Copied {database} to {copy}. It holds shoe secrets, so keep it private.")


def restore(database: Path, backup: Path) -> None:
    books, replaced = restoring.restore(backup, database)
    print(printable(f"Restored {database} from {backup}: {counts(books)}, and the books balance."))
    if replaced:
        print(printable(f"What it replaced is kept for {DAYS_KEPT} days as {replaced}."))
    print("At the next start, every table gets a new shoe and a round under way is called off.")
    print("Whatever `forget` or `purge` has erased since the backup is back, so erase it again.")
