"""`holecard restore`."""

from collections.abc import Iterator
from pathlib import Path

from bot.persistence import restoring
from bot.persistence.backups import DAYS_KEPT
from bot.render import words


def restore(backup: Path, database: Path) -> Iterator[str]:
    """Yields the lines to print."""
    books, replaced = restoring.restore(backup, database)
    postings = words.admin.POSTINGS(count=books.postings)
    counts = f"{postings}, {words.admin.PLAYERS(count=len(books.players))}"
    yield f"Restored {database} from {backup}: {counts}, and the books balance."
    if replaced:
        yield f"What it replaced is kept for {DAYS_KEPT} days as {replaced}."
    yield "At the next start, every table gets a new shoe and a round under way is called off."
    yield "Whatever `forget` or `purge` has erased since the backup is back, so erase it again."
