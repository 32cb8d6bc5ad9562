"""The process that does the coach's calculations.

It is a fresh interpreter that takes pickled jobs on its standard input, so it inherits none of the
bot's locks or sockets, and ends when that pipe closes, even if the bot was killed.

`multiprocessing` would not do. Its child imports from the current folder, fails if it may not enter
that folder, and runs the host program's script again.
"""

import os
import pickle
import signal
import subprocess
import sys
from typing import Any, NamedTuple

TIME_LIMIT = 30
"""The seconds that one job may take. The longest needs about one, or more on a busy machine."""
_NICENESS = 10


class Job(NamedTuple):
    function: str
    """The name of a function in `bot.coach.analysis`."""
    arguments: tuple[object, ...]


def start() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )


def exchange(process: "subprocess.Popen[bytes]", job: Job) -> Any:
    """Send a job, and block until it is answered or the process has ended."""
    assert process.stdin and process.stdout
    process.stdin.write(pickle.dumps(tuple(job)))
    process.stdin.flush()
    return pickle.load(process.stdout)


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then ends this.
    if sys.platform != "win32":
        os.nice(_NICENESS)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # End quietly if the bot has gone.
    from bot.coach import analysis

    while True:
        try:
            function, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        try:
            answer = getattr(analysis, function)(*arguments)
        except Exception as error:
            answer = error
        sys.stdout.buffer.write(pickle.dumps(answer))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
