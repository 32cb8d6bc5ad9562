"""What the puzzle needs only in memory: puzzles being made, and what each person was last shown."""

import asyncio
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from cachetools import LRUCache, TTLCache

from bot.casino import days
from bot.casino.puzzle import attempts
from bot.casino.state.casino import Casino
from bot.casino.state.runtime import keyed_hash
from bot.casino.stored.puzzle import Puzzle
from bot.coach import puzzles
from bot.coach.desk import Coach
from bot.engine.rules import Rules
from bot.limits import MAX_TRACKED, RateLimit, Time

_DAY_SECONDS = 24 * 3600
_UNSTORED_SECONDS = 600
"""How long a puzzle that has been made is kept for someone to begin it."""


class Step(NamedTuple):
    """A question of one casino's puzzle. Its `serial` is in buttons that are already posted.

    >>> step = Step(12, date(2026, 3, 1).toordinal(), 4)
    >>> step.serial, Step.read(step.serial) == step
    (1207396764, True)
    """

    casino: int
    day: int
    """The date's ordinal."""
    answered: int
    """How many questions come before it. After the last, it stands for the result."""

    @classmethod
    def of(cls, casino: Casino, day: str, answered: int) -> "Step":
        return cls(casino.id, date.fromisoformat(day).toordinal(), answered)

    @classmethod
    def read(cls, serial: int) -> "Step":
        casino, rest = divmod(serial, 10**8)
        return cls(casino, *divmod(rest, 10))

    @property
    def serial(self) -> int:
        return self.casino * 10**8 + self.day * 10 + self.answered


class PuzzleDesk:
    def __init__(self, time: Time) -> None:
        self._making = TTLCache[tuple[int, str, int], asyncio.Task[Puzzle]](
            MAX_TRACKED, _UNSTORED_SECONDS, time
        )
        self.shown = LRUCache[str, Step](MAX_TRACKED)
        """What each identity was last shown, which is all that a typed answer can be meant for.

        It is not stored, because a crash may come between saving an answer and showing the next
        question. The answer, typed again, must not count for that one.
        """
        self.shown_at = LRUCache[str, float](MAX_TRACKED)
        """When that was, since another process may have shown them a question too."""
        self.mentions = RateLimit(1, 7 * _DAY_SECONDS, time)

    def meant(self, identity: str, serial: int | None) -> Step | None:
        """The question that a button with this `serial` is for, or else a typed answer."""
        return self.shown.get(identity) if serial is None else Step.read(serial)

    def unfinished_in(self, identity: str, now: float) -> int | None:
        """The id of the casino whose question someone may still be about to answer."""
        step = self.shown.get(identity)
        is_recent = now - self.shown_at.get(identity, 0) < _DAY_SECONDS
        return step.casino if step and is_recent and step.answered < puzzles.LENGTH else None

    def withhold(self, identity: str) -> Callable[[], None]:
        """Take no typed answer to what was last shown, until the result is called."""
        withheld = {identity: self.shown.pop(identity)} if identity in self.shown else {}
        return lambda: self.shown.update(withheld)

    async def todays(self, coach: Coach, casino: Casino, rules: Rules) -> Puzzle:
        """The stored puzzle, or else one that is made once for all who ask. Raises CoachBusy."""
        while not (puzzle := attempts.todays_puzzle(casino)):
            day, number = days.today(casino), casino.puzzle.number + 1 if casino.puzzle else 1
            key = casino.id, day, number
            task = self._making.get(key)
            if task is None or (task.done() and (task.cancelled() or task.exception())):
                making = _make(coach, casino.address_key, day, number, rules)
                task = self._making[key] = asyncio.create_task(making)
            made = await asyncio.shield(task)
            if made.day == days.today(casino):  # Midnight may have passed meanwhile.
                return made
        return puzzle


async def _make(coach: Coach, secret: str, day: str, number: int, rules: Rules) -> Puzzle:
    # With its number in the seed, no puzzle is dealt twice, however far the clock is set back.
    seed = bytes.fromhex(keyed_hash(secret, f"puzzle {number} of {day}"))
    return Puzzle(day, number, rules.card_rules(), await puzzles.make(coach, rules, seed, number))
