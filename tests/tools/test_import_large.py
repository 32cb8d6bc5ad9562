"""Large imports stay small in memory, and take effect whole or not at all."""

import json
import os
import signal
import subprocess
import sys

import pytest

from bot.persistence.audit import audit
from tests.rigs.importing import HERE, SERVER

IDS = range(261674810914897931, 261674810914897931 + 700_000, 7)

# Linux counts the memory of the parent in a child's `ru_maxrss`, but not in `VmHWM`.
MEASURED = """
import re, sys
from bot.cli import main
main(sys.argv[1:])
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""
KILLED_AT_THE_THIRD_BATCH = """
import itertools, os, signal, sys
from bot.cli import main
from bot.persistence.store import Store
save, calls = Store.commit, itertools.count(1)
async def fatal(*args):
    await save(*args)
    if next(calls) == 3:
        os.kill(os.getpid(), signal.SIGKILL)
Store.commit = fatal
main(sys.argv[1:])
"""


def run(program, folder, *words):
    flags = ["--casino", SERVER, "--db", folder / "new.db"]
    command = [sys.executable, "-c", program, "import", *words, *flags]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.skipif(not os.path.exists("/proc/self/status"), reason="needs Linux")
def test_the_most_balances_are_written_in_under_200_mib(tmp_path):
    members = {who: {"name": "🎲 Ann", "wallet": 1, "bank": 2, "xp": 3} for who in IDS}
    (tmp_path / "big").write_text(json.dumps({HERE: members}, ensure_ascii=False), "utf-8")
    said = run(MEASURED, tmp_path, tmp_path / "big").stdout
    assert "Imported 300,000 cash for 100,000 players" in said
    assert int(said.split()[-1]) < 200 * 1024


@pytest.mark.parametrize(
    ("start", "row", "end", "place"),
    [
        ("", "a,1\n", "", "line 100001"),
        ("[", "[1,1],", "[]]", "entry 100,001"),
        ("", '{"id":1,"cash":1}\n', "", "entry 100,001"),
    ],
)
def test_reading_stops_at_the_first_row_over_the_limit(run_import, start, row, end, place):
    unreadable = row.replace("1", "1 1 ,,") * 10
    said = run_import(start + row * 100_010 + unreadable + end, "--casino", SERVER, status=1)
    assert f"at {place} it is over the limit of 100,000" in said


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_an_import_or_an_undo_that_is_killed_changes_nothing(run_import, tmp_path):
    def postings():
        result = audit(tmp_path / "new.db")
        assert result.problems == []
        return result.postings

    rows = "".join(f"{who},5\n" for who in IDS[:2000])
    (tmp_path / "big").write_text(rows)
    assert run(KILLED_AT_THE_THIRD_BATCH, tmp_path, tmp_path / "big").returncode == -signal.SIGKILL
    assert postings() == 0
    run_import(rows, "--casino", SERVER)
    assert run(KILLED_AT_THE_THIRD_BATCH, tmp_path, "--undo").returncode == -signal.SIGKILL
    assert postings() == 4000
