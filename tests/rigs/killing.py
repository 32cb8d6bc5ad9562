"""Running a `holecard` command and killing it with SIGKILL at each of its steps on the disk."""

import itertools
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

_PROGRAM = """
import os, signal, sys
{before}
from bot import cli
from bot.tools import backups

backups.FINISH_SECONDS = 100  # a busy machine must not cut the backup short

steps = iter(range({steps} - 1, -10**6, -1))
WATCHED = ("fsync", "rename", "replace", "backup", "executescript")

def count(frame, event, called):
    in_storage = "persistence" in frame.f_code.co_filename or "pathlib" in frame.f_code.co_filename
    on_disk = event == "c_return" and called.__name__ in WATCHED and in_storage
    if on_disk and not isinstance(called.__self__, str) and next(steps) == 0:
        os.kill(os.getpid(), signal.SIGKILL)

import threading
threading.setprofile(count)
sys.setprofile(count)
sys.exit(cli.main(sys.argv[1:]))
"""


def run_in(folder, *words, before="", killed_after=0):
    """Returns whether it was killed. If it was not, it must succeed."""
    program = _PROGRAM.format(before=before, steps=killed_after)
    command = [sys.executable, "-c", program, *map(str, words)]
    done = subprocess.run(command, cwd=folder, env={}, input=b"", capture_output=True, timeout=120)
    assert done.returncode in (0, -signal.SIGKILL), done.stderr.decode()
    return done.returncode != 0


def each_kill(original, *words, before=""):
    """Yields a copy of the folder for each step, as the command left it when killed there."""
    for step in itertools.count(1):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(shutil.copytree(original, Path(scratch, "copy")))
            if not run_in(folder, *words, before=before, killed_after=step):
                assert step > 3, "the steps were not noticed"
                return
            yield folder
