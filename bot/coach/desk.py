"""How the bot asks the coach: queues and caches in front of the worker process."""

import asyncio
import contextlib
import logging
import pickle
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, cast

from cachetools import LRUCache

from bot.coach import worker
from bot.coach.questions import Odds, Question, Strategy, Unseen, Values, full_shoe
from bot.coach.worker import Job
from bot.engine.moves import Spot
from bot.engine.rules import Rules
from bot.sharing import asking_casino

log = logging.getLogger(__name__)


class CoachBusy(Exception):
    """The coach cannot answer now, as too many questions are waiting or its worker is gone."""


class _Kind(NamedTuple):
    """Each kind of job has its own limits, so that none can crowd out another."""

    priority: int
    """Jobs with the lowest number go first."""
    max_waiting: int
    """How many jobs of this kind one casino may have waiting."""
    cache_size: int
    gives_way: bool = False
    """True if it also waits for the hints of other casinos, whoever's turn it is."""


_KINDS = {
    "values": _Kind(priority=0, max_waiting=128, cache_size=512),
    "strategy": _Kind(priority=1, max_waiting=32, cache_size=128),
    "edge": _Kind(priority=2, max_waiting=16, cache_size=512),
    "column": _Kind(priority=3, max_waiting=16, cache_size=160, gives_way=True),
    "study": _Kind(priority=3, max_waiting=16, cache_size=16, gives_way=True),
}


@dataclass
class _Queue:
    """One casino's jobs, each with a future for everyone who waits for it."""

    seconds_used: float
    jobs: dict[Job, set[asyncio.Future[Any]]] = field(default_factory=dict)

    def next_job(self) -> Job:
        return min(self.jobs, key=lambda job: _KINDS[job.function].priority)

    def next_kind(self) -> _Kind:
        return _KINDS[self.next_job().function]

    def position(self) -> tuple[float, int]:
        """The queue for which this is least is served next."""
        return self.seconds_used, self.next_kind().priority


class Worker:
    """Runs one job at a time. Its process starts with the first job, and is replaced if it dies."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        # In asyncio's shared pool, a hint would wait for whatever else had filled the pool.
        self._thread = ThreadPoolExecutor(1, "coach")

    async def run(self, job: Job) -> Any:
        for _ in range(2):  # The process may have died since the last job.
            if self._closed:
                break
            try:
                self._process = self._process or worker.start()
                pending = self._thread.submit(worker.exchange, self._process, job)
                answer = await asyncio.wait_for(asyncio.wrap_future(pending), worker.TIME_LIMIT)
            except TimeoutError:
                log.warning("The coach took too long over one answer, and is restarted.")
                self._stop()
                break
            except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                self._stop()
            else:
                if isinstance(answer, Exception):
                    raise answer
                return answer
        raise CoachBusy("the coach's process gave no answer")

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes, which fails if a job is stuck in one.
            with contextlib.suppress(OSError), process:
                process.kill()


class Coach:
    """The casino that has had the least of the worker's time is served next."""

    def __init__(self) -> None:
        self._queues: dict[int | None, _Queue] = {}
        self._answers = {name: LRUCache[Job, Any](kind.cache_size) for name, kind in _KINDS.items()}
        self._worker = Worker()
        self._serving: asyncio.Task[None] | None = None

    async def values(self, question: Question) -> Values:
        rules, hand = question.rules.card_rules(), tuple(sorted(question.hand))
        return dict(await self._ask("values", replace(question, rules=rules, hand=hand)))

    async def strategy(self, rules: Rules) -> Strategy:
        return cast(Strategy, await self._ask("strategy", rules.card_rules()))

    async def edge(self, rules: Rules, unseen: Unseen | None = None) -> float:
        """The house's edge on a round dealt from `unseen`, or from a full shoe."""
        if unseen is None or unseen == full_shoe(rules.decks):
            return (await self.strategy(rules)).edge
        return float(await self._ask("edge", rules.card_rules(), unseen))

    async def column(self, rules: Rules, up: int) -> dict[Spot, Values]:
        """The strategy against one up card: a short job of low priority, for making a puzzle."""
        return dict(await self._ask("column", rules.card_rules(), up))

    async def study(self, question: Question) -> tuple[Values, Odds]:
        """Like `values`, but with the odds, at low priority and apart from the hints' cache."""
        values, odds = await self._ask("study", question)
        return dict(values), odds

    def close(self) -> None:
        """End the worker. Whoever is still waiting gets CoachBusy."""
        self._worker.close()

    async def _ask(self, function: str, *arguments: object) -> Any:
        job, casino = Job(function, arguments), asking_casino.get()
        if job in self._answers[function]:
            return self._answers[function][job]
        if casino not in self._queues:
            # A new queue starts level with the others. From zero, it would keep them all waiting.
            least = min((queue.seconds_used for queue in self._queues.values()), default=0)
            self._queues[casino] = _Queue(least)
        jobs = self._queues[casino].jobs
        waiting = sum(other.function == function for other in jobs)
        if job not in jobs and waiting >= _KINDS[function].max_waiting:
            raise CoachBusy("too many questions are waiting")
        future = asyncio.get_running_loop().create_future()
        futures = jobs.setdefault(job, set())
        futures.add(future)
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        try:
            return await future
        finally:
            futures.remove(future)
            if not futures and jobs.get(job) is futures:  # Nobody waits for this job any more.
                del jobs[job]

    async def _serve(self) -> None:
        while queue := self._next_queue():
            job, began = queue.next_job(), time.perf_counter()
            try:
                answer = self._answers[job.function][job] = await self._worker.run(job)
            except Exception as error:
                answer = error
            queue.seconds_used += time.perf_counter() - began
            for each in self._queues.values():
                for future in each.jobs.pop(job, ()):
                    if future.cancelled():
                        continue
                    if isinstance(answer, Exception):
                        future.set_exception(answer)
                    else:
                        future.set_result(answer)

    def _next_queue(self) -> _Queue | None:
        self._queues = {casino: queue for casino, queue in self._queues.items() if queue.jobs}
        queues = list(self._queues.values())
        if any(queue.next_kind() is _KINDS["values"] for queue in queues):
            queues = [queue for queue in queues if not queue.next_kind().gives_way]
        return min(queues, key=_Queue.position, default=None)
