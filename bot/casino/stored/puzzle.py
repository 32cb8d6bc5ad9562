"""What is kept of the daily puzzle: a casino's latest one, and each player's latest attempt."""

from msgspec import Struct

from bot.coach.problems import Problem
from bot.coach.puzzles import LENGTH
from bot.engine.rules import Rules


class Puzzle(Struct, frozen=True):
    day: str
    """An ISO date."""
    number: int
    """How many puzzles the casino has had, counting this one."""
    rules: Rules
    """The card rules that it was made under, which the casino may have changed since."""
    problems: tuple[Problem, ...]


class Attempt(Struct, frozen=True, omit_defaults=True):
    """It begins when the player asks for a day's first question."""

    day: str
    right: tuple[bool, ...] = ()
    """Whether each answer so far was the best move."""
    elsewhere: bool = False
    """True for a record that was unlinked from the one that has this day's attempt."""

    @property
    def is_over(self) -> bool:
        return self.elsewhere or len(self.right) == LENGTH
