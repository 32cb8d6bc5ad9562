"""`holecard audit`: check the books, and list what each player holds."""

import functools
import json
import sys

from bot.api.address import Address
from bot.api.phrase import printable
from bot.persistence.audit import STEPS, Audit, audit
from bot.persistence.snapshot import reading
from bot.render import words

LARGE = 10_000_000
"""The audit of a database with fewer bytes than this is over too soon for a progress line."""
_AMOUNTS = ("bank", "chips", "staked", "score", "purse", "cash", "cash_score")


def main(database: Address, as_json: bool) -> int:
    books = checked(database)
    print(json.dumps({"ok": not books.problems, **vars(books)}) if as_json else _describe(books))
    return 1 if books.problems else 0


def checked(database: Address) -> Audit:
    """Audit everything, with a progress line if there is a terminal and it may take a while."""
    if sys.stderr.isatty():
        with reading(database) as db:
            large = db.size() > LARGE
        if large:
            return _audit_with_progress(database)
    return audit(database)


def _audit_with_progress(database: Address) -> Audit:
    from rich.console import Console
    from rich.progress import Progress, TimeElapsedColumn

    text = f"Checking {{task.description}} ({{task.completed}}/{len(STEPS)})"
    with Progress(text, TimeElapsedColumn(), console=Console(stderr=True), transient=True) as line:
        task = line.add_task(STEPS[0], total=None)
        show = functools.partial(line.update, task, advance=1, refresh=True)
        return audit(database, on_step=lambda step: show(description=step))


def _describe(books: Audit) -> str:
    rows = [" ".join(f"{key:>10}" for key in _AMOUNTS) + "  player"] if books.players else []
    for player in books.players:
        amounts = " ".join(f"{player[key]:>10}" for key in _AMOUNTS)
        rows.append(printable(f"{amounts}  {player['name']}#{player['id']} ({player['casino']})"))
    return "\n".join([*rows, *books.problems, f"{verdict(books)}."])


def verdict(books: Audit) -> str:
    return f"The books {'do NOT ' if books.problems else ''}balance: {counts(books)}"


def counts(books: Audit) -> str:
    postings = words.admin.POSTINGS(count=books.postings)
    return f"{postings}, {words.admin.PLAYERS(count=len(books.players))}"
