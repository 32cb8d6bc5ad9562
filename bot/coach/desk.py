"""The bot's door to the coach: a queue and caches in front of the worker process."""

import asyncio
from collections import deque
from dataclasses import replace
from typing import Any

from cachetools import LRUCache

from bot.coach.questions import Question, Strategy, Unseen, full_shoe
from bot.coach.worker import Job, Worker, WorkerLost
from bot.engine.moves import Move
from bot.engine.rules import Rules


class CoachBusy(Exception):
    """No answer for now: too many are waiting for one, or the worker is gone."""


class _Line:
    """Jobs of one kind. Each kind has its own bounds, so that none can crowd out another."""

    def __init__(self, places: int, remembers: int) -> None:
        self.places = places
        self.waiting: deque[Job] = deque()
        self.answers: LRUCache[Job, Any] = LRUCache(remembers)


class Coach:
    def __init__(self) -> None:
        self._lines = {  # the most urgent first
            "values": _Line(places=128, remembers=512),
            "strategy": _Line(places=32, remembers=128),
            "edge": _Line(places=16, remembers=512),
        }
        self._asked: dict[Job, list[asyncio.Future[Any]]] = {}
        self._worker = Worker()
        self._serving: asyncio.Task[None] | None = None

    async def values(self, question: Question) -> dict[Move, float]:
        """The expected value of each move on offer, in first bets."""
        question = replace(
            question, rules=question.rules.card_rules(), hand=tuple(sorted(question.hand))
        )
        return dict(await self._ask("values", question))

    async def strategy(self, rules: Rules) -> Strategy:
        strategy: Strategy = await self._ask("strategy", rules.card_rules())
        return strategy

    async def edge(self, rules: Rules, unseen: Unseen | None = None) -> float:
        """The house's edge on a round dealt from `unseen`, or from a full shoe."""
        if unseen is None or unseen == full_shoe(rules.decks):
            return (await self.strategy(rules)).edge
        return float(await self._ask("edge", rules.card_rules(), unseen))

    def close(self) -> None:
        """End the worker. Whoever is still waiting gets CoachBusy."""
        self._worker.close()

    async def _ask(self, function: str, *arguments: object) -> Any:
        line, job = self._lines[function], Job(function, arguments)
        if job in line.answers:
            return line.answers[job]
        if job not in self._asked:
            if len(line.waiting) >= line.places:
                raise CoachBusy("too many questions are waiting")
            line.waiting.append(job)
        # A future each, so that one who gives up cancels nothing for the others.
        future = asyncio.get_running_loop().create_future()
        self._asked.setdefault(job, []).append(future)
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        return await future

    async def _serve(self) -> None:
        while line := next((line for line in self._lines.values() if line.waiting), None):
            job = line.waiting.popleft()
            try:
                answer = await asyncio.to_thread(self._worker.run, job)
            except WorkerLost as error:
                answer = CoachBusy(str(error))
            except Exception as error:
                answer = error
            else:
                line.answers[job] = answer
            for future in self._asked.pop(job):
                if future.cancelled():
                    continue
                if isinstance(answer, Exception):
                    future.set_exception(answer)
                else:
                    future.set_result(answer)
