"""A member's attempt as a reply. Nothing about a question's answer is in it until it is given."""

from collections.abc import Awaitable
from datetime import date

from bot.api.phrase import Phrase
from bot.api.replies import Offer, Reply
from bot.api.views.puzzle import Graded, PuzzleView, Question, Result
from bot.casino import days, streaks
from bot.casino.puzzle.desk import Step
from bot.casino.state.casino import Casino
from bot.casino.stored.puzzle import Attempt, Puzzle
from bot.coach.problems import Problem
from bot.commands import play_channels
from bot.commands.call import Call
from bot.commands.declaring import an_open_table, other_people
from bot.commands.puzzle import recap
from bot.engine.moves import Move
from bot.render import puzzle as wording
from bot.render import words
from bot.render.puzzle_reasons import why

SHARE = "share"
START = words.puzzle.PLAY.command


def answers(problem: Problem) -> dict[Move, str]:
    return {move: f"{START} {move.value}" for move in problem.moves}


def coming(casino: Casino) -> Phrase:
    return words.puzzle.NEXT(left=days.time_left(casino))


def show(
    call: Call,
    puzzle: Puzzle,
    attempt: Attempt,
    *,
    chosen: Move | None = None,
    above: Phrase | None = None,
    note: Phrase | None = None,
    offers: tuple[Offer, ...] = (),
) -> Awaitable[Reply]:
    """The open question or the result, after the mark for a move that was just `chosen`."""
    casino, marks = call.casino, attempt.right
    step = Step.of(casino, puzzle.day, len(marks))
    now: Question | Result
    if attempt.is_over:
        streak = streaks.days(casino, call.player)
        now = Result(streak, days.ends_at(casino), f"{START} {SHARE}", coming(casino))
        offers = _ways_on(call)
    else:
        now = _question(puzzle, puzzle.problems[len(marks)])
    view = PuzzleView(
        day=date.fromisoformat(puzzle.day),
        marks=marks + (None,) * (len(puzzle.problems) - len(marks)),
        now=now,
        serial=step.serial,
        graded=_graded(puzzle.problems[len(marks) - 1], chosen) if chosen else None,
        above=above,
        notes=(note,) if note else (),
        source=None if call.where.channel else casino.title,
    )
    text = wording.in_words(view, may_share=other_people(call))
    reply = Reply(text, secret=True, puzzle=view, offers=offers)

    async def once_saved() -> Reply:
        call.resources.puzzles.shown[call.who.identity] = step
        call.resources.puzzles.shown_at[call.who.identity] = casino.clock.now()
        return await recap.below_result(call, reply) if attempt.is_over else reply

    return once_saved()


def _question(puzzle: Puzzle, problem: Problem) -> Question:
    rules = wording.rules_that_matter(puzzle.rules, problem.moves)
    return Question(problem.hand, problem.up, problem.seen, rules, answers(problem))


def _graded(problem: Problem, chosen: Move) -> Graded:
    return Graded(problem.hand, problem.up, problem.seen, chosen, problem.values, why(problem))


def _ways_on(call: Call) -> tuple[Offer, ...]:
    casino = call.casino
    has_game = casino.settings.solo or (call.where.channel and an_open_table(call))
    is_free = not (
        casino.seated_at(call.player_id) or play_channels.pointer(casino, call.where.channel)
    )
    play = (words.offers.PLAY,) if has_game and is_free else ()
    return (*play, words.puzzle_results.BOARD) if other_people(call) else play
