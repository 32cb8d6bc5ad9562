"""`holecard copy`: move everything to PostgreSQL, or back to a file."""

import contextlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from bot.api.address import Address
from bot.api.phrase import printable
from bot.api.plan import StartError
from bot.persistence.errors import InUse
from bot.persistence.transfer import Report, transfer
from bot.tools.audit import verdict


def main(source: Address, target: Address) -> int:
    try:
        with _progress() as report:
            rows, books = transfer(source, target, report)
    except InUse as error:
        raise StartError(f"{error}. Stop it, and any standby, before you copy") from None
    setting = str(target.resolve() if isinstance(target, Path) else target)
    lines = [
        f"Copied {rows:,} rows from {source} to {target}.",
        *books.problems,
        f"{verdict(books)}." + " The original has the same faults." * bool(books.problems),
        "To play on the copy, put this in the config file, and start Holecard:",
        f"  database = {json.dumps(setting, ensure_ascii=False)}",
        "The original is unchanged. If you ever go back to it, run `holecard restored` first.",
    ]
    if not isinstance(target, Path):
        lines.append("Holecard makes no backups of PostgreSQL, so schedule pg_dump.")
    print(*map(printable, lines), sep="\n")
    return 1 if books.problems else 0


@contextlib.contextmanager
def _progress() -> Iterator[Report]:
    if not sys.stderr.isatty():
        yield lambda step, done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = "{task.description:<24}", BarColumn(), "{task.completed:,} rows", TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as line:
        task = line.add_task("Opening the databases", total=None)

        def report(step: str, done: int, total: int) -> None:
            # The checks count as one more row, so that the clock runs on while they are made.
            is_new = step != line.tasks[0].description
            line.update(task, description=step, completed=done, total=total + 1, refresh=is_new)

        yield report
