"""`holecard audit`."""

import sys
from pathlib import Path
from typing import Any

from bot.api.phrase import printable
from bot.persistence.audit import STEPS, audit
from bot.render import words
from bot.tools import progress

LARGE = 10_000_000
"""Bytes. The audit of a smaller file is over before progress could be read."""
_AMOUNTS = ("bank", "chips", "staked", "score", "purse", "cash")


def report(database: Path) -> dict[str, Any]:
    if sys.stderr.isatty() and database.is_file() and database.stat().st_size > LARGE:
        with progress.showing("Checking", STEPS) as begin:
            result = audit(database, on_step=begin)
    else:
        result = audit(database)
    return {"ok": not result.problems, **vars(result)}


def describe(report: dict[str, Any]) -> str:
    players = report["players"]
    rows = [" ".join(f"{key:>10}" for key in _AMOUNTS) + "  player"] if players else []
    for player in players:
        amounts = " ".join(f"{player[key]:>10}" for key in _AMOUNTS)
        rows.append(printable(f"{amounts}  {player['name']}#{player['id']} ({player['casino']})"))
    verdict = "The books balance" if report["ok"] else "The books do NOT balance"
    postings = words.admin.POSTINGS(count=report["postings"])
    counts = f"{postings}, {words.admin.PLAYERS(count=len(players))}"
    return "\n".join([*rows, *report["problems"], f"{verdict}: {counts}."])
