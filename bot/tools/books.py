"""`holecard audit`."""

from pathlib import Path
from typing import Any

from bot.api.phrase import printable
from bot.persistence.audit import audit
from bot.render.figures import counted

_AMOUNTS = ("bank", "chips", "staked", "score", "purse", "cash")


def report(database: Path) -> dict[str, Any]:
    result = audit(database)
    return {"ok": not result.problems, **vars(result)}


def describe(report: dict[str, Any]) -> str:
    players = report["players"]
    rows = [" ".join(f"{key:>10}" for key in _AMOUNTS) + "  player"] if players else []
    for player in players:
        amounts = " ".join(f"{player[key]:>10}" for key in _AMOUNTS)
        rows.append(printable(f"{amounts}  {player['name']}#{player['id']} ({player['casino']})"))
    verdict = "The books balance" if report["ok"] else "The books do NOT balance"
    counts = f"{counted(report['postings'], 'posting')}, {counted(len(players), 'player')}"
    return "\n".join([*rows, *report["problems"], f"{verdict}: {counts}."])
