"""The process that does the coach's calculations.

The process is spawned and not forked, so it inherits none of the bot's locks or sockets. It ends
when its pipe closes, even if the bot was killed. A `ProcessPoolExecutor` would not do, because its
worker outlives a killed bot, and it cannot stop a job that is stuck.

The process imports this module, which therefore leaves asyncio and its memory to `desk`.
"""

import contextlib
import os
import signal
import sys
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

TIME_LIMIT = 30
"""The seconds that one job may take. The longest needs about one, or more on a busy machine."""
_NICENESS = 10


class Job(NamedTuple):
    function: str
    """The name of a function in `bot.coach.analysis`."""
    arguments: tuple[object, ...]


def exchange(pipe: "Connection", job: Job) -> Any:
    """Send a job and wait for its answer. This blocks, for TIME_LIMIT at most."""
    pipe.send(job)
    if not pipe.poll(TIME_LIMIT):
        raise TimeoutError
    return pipe.recv()


def start() -> "tuple[BaseProcess, Connection]":
    import multiprocessing  # A bot that never asks the coach saves 2 MiB by not loading it.

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), name="coach", daemon=True)
    # A spawned process first runs the main script again. A program that hosts tables need not
    # guard its script against that, so the script is hidden while the process starts.
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        process.start()
    finally:
        sys.modules["__main__"] = main
        theirs.close()
    return process, ours


def _serve(pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then ends this.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    from bot.coach import analysis

    with contextlib.suppress(EOFError, OSError):  # The bot has gone.
        while True:
            job = pipe.recv()
            try:
                answer = getattr(analysis, job.function)(*job.arguments)
            except Exception as error:
                answer = error
            pipe.send(answer)
