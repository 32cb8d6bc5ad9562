"""`holecard audit`: check the books, and list what each player holds."""

import sys
from pathlib import Path
from typing import Any

from bot.api.phrase import printable
from bot.persistence.audit import STEPS, Audit, audit
from bot.render import words

LARGE = 10_000_000
"""The audit of a file with fewer bytes than this is over too soon for a progress line."""
_AMOUNTS = ("bank", "chips", "staked", "score", "purse", "cash")


def report(database: Path) -> dict[str, Any]:
    large = database.is_file() and database.stat().st_size > LARGE
    result = _audit_with_progress(database) if large and sys.stderr.isatty() else audit(database)
    return {"ok": not result.problems, **vars(result)}


def _audit_with_progress(database: Path) -> Audit:
    from rich.console import Console
    from rich.progress import Progress, TimeElapsedColumn

    text = f"Checking {{task.description}} ({{task.completed}}/{len(STEPS)})"
    with Progress(text, TimeElapsedColumn(), console=Console(stderr=True), transient=True) as line:
        task = line.add_task(STEPS[0], total=None)
        return audit(
            database,
            on_step=lambda step: line.update(task, description=step, advance=1, refresh=True),
        )


def describe(report: dict[str, Any]) -> str:
    players = report["players"]
    rows = [" ".join(f"{key:>10}" for key in _AMOUNTS) + "  player"] if players else []
    for player in players:
        amounts = " ".join(f"{player[key]:>10}" for key in _AMOUNTS)
        rows.append(printable(f"{amounts}  {player['name']}#{player['id']} ({player['casino']})"))
    verdict = "The books balance" if report["ok"] else "The books do NOT balance"
    checked = counts(report["postings"], len(players))
    return "\n".join([*rows, *report["problems"], f"{verdict}: {checked}."])


def counts(postings: int, players: int) -> str:
    return f"{words.admin.POSTINGS(count=postings)}, {words.admin.PLAYERS(count=players)}"
