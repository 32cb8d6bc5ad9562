"""The process that does the coach's calculations, and the bot's handle on it.

The process is spawned and not forked, so it inherits none of the bot's locks or sockets. It ends
when its pipe closes, even if the bot was killed. A `ProcessPoolExecutor` would not do, because its
worker outlives a killed bot, and it cannot stop a job that is stuck.
"""

import asyncio
import contextlib
import logging
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

log = logging.getLogger(__name__)

TIME_LIMIT = 30
"""The seconds that one job may take. The longest needs about one, or more on a busy machine."""
_NICENESS = 10


class Job(NamedTuple):
    function: str
    """The name of a function in `bot.coach.analysis`."""
    arguments: tuple[object, ...]


class WorkerLost(Exception):
    pass


class Worker:
    """Runs one job at a time. Its process starts with the first job, and is replaced if it dies."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False
        # In asyncio's shared pool, a hint would wait for whatever else had filled the pool.
        self._thread = ThreadPoolExecutor(1, "coach")

    async def run(self, job: Job) -> Any:
        for _ in range(2):  # The process may have died since the last job.
            if self._closed:
                break
            try:
                _, pipe = self._running = self._running or _start()
                answer = await asyncio.wrap_future(self._thread.submit(_exchange, pipe, job))
            except TimeoutError:
                log.warning("The coach took over %g s for an answer, and is restarted.", TIME_LIMIT)
                self._stop()
                break
            except (OSError, EOFError):
                self._stop()
            else:
                if isinstance(answer, Exception):
                    raise answer
                return answer
        raise WorkerLost("the coach's process gave no answer")

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _stop(self) -> None:
        if self._running:
            (process, _), self._running = self._running, None
            process.kill()
            process.join()


def _exchange(pipe: "Connection", job: Job) -> Any:
    pipe.send(job)
    if not pipe.poll(TIME_LIMIT):
        raise TimeoutError
    return pipe.recv()


def _start() -> "tuple[BaseProcess, Connection]":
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
