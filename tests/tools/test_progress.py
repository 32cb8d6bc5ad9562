"""`holecard audit` on a large file."""

import contextlib
import sqlite3
import subprocess
import sys

from bot.persistence.audit import STEPS
from bot.tools.audit import LARGE
from tests.rigs.terminal import ROOT, Terminal


async def test_progress_shows_on_a_terminal_only_and_leaves_the_report_as_it_is(open_house):
    house = await open_house()
    await house.play("ann: bet 10, ann: stand")
    await house.stop()
    with contextlib.closing(sqlite3.connect(house.path)) as db, db:
        db.execute("INSERT INTO memos (key, value) VALUES ('padding', ?)", ("x" * LARGE,))
    command = [sys.executable, "-m", "bot", "audit", "--db", house.path]
    piped = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    with Terminal(command, ROOT, columns=120) as terminal:
        assert terminal.ends() == 0
    assert all(f"Checking {step}".encode() in terminal.output for step in STEPS)
    assert "\n".join(terminal.lines).rstrip() == piped.stdout.rstrip() and not piped.stderr
