"""What docs/contributing/api.md promises to a program."""

import importlib
import operator
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_name_on_the_page_exists():
    page = (ROOT / "docs" / "contributing" / "api.md").read_text("utf-8")
    rows = re.findall(r"^\| `(bot\S+)` \| (.+?) \|", page, re.M)
    assert rows
    for module, names in rows:
        operator.attrgetter(*re.findall(r"`(.+?)`", names))(importlib.import_module(module))


def test_the_program_of_the_first_release_plays_a_hand_unchanged(tmp_path):
    program = Path(__file__).with_name("released_program.txt")
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    run = subprocess.run(
        [sys.executable, program], cwd=tmp_path, env=environment, capture_output=True, timeout=60
    )
    assert (run.returncode, run.stderr) == (0, b"")
    assert re.search(rb"ann .*(wins|loses|pushes)", run.stdout), run.stdout
