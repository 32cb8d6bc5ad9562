"""The sentence that says why a problem's best move is the best."""

from bot.api.phrase import Phrase
from bot.coach.problems import Problem
from bot.render import figures
from bot.render.words import puzzle_reasons


def why(problem: Problem) -> Phrase:
    return puzzle_reasons.LEADS(move=figures.move(problem.best), lead=problem.lead)
