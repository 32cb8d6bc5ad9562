"""What is kept of finished attempts at the daily puzzle, and of the days that may get a recap."""

from msgspec import Struct

from bot.casino.stored.days import Streak
from bot.coach.problems import Problem


class PuzzleResult(Struct, frozen=True, gc=False):
    casino: int
    player: int
    day: str
    season: int
    at: float
    score: int
    missed: int
    """Bit N is set if hand N, counting from 0, was answered wrongly."""


class PlayedDay(Struct):
    """A day on which somebody finished the puzzle."""

    day: str
    problems: tuple[Problem, ...]
    streak: Streak
    """The community's, which anybody's finished attempt keeps."""
    several: bool = False
    """True once a second attempt has been finished."""


class Recaps(Struct, omit_defaults=True):
    played: list[PlayedDay] = []
    """The last two, oldest first, as a day's play may begin before the last day's recap is told."""
    told: str = ""
    """The last day whose recap has gone to the news, or been passed over."""
    closed: str = ""
    """The last day of which a recap may have shown an answer."""
