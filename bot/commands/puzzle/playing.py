"""Starting, answering and sharing the daily puzzle."""

from contextlib import suppress
from datetime import date

from bot.api.keys import platform_of
from bot.api.phrase import Phrase
from bot.api.replies import Offer, Reply
from bot.api.views.puzzle import SharedResult
from bot.casino import days, streaks
from bot.casino.puzzle import attempts
from bot.casino.puzzle.desk import Step
from bot.casino.refusal import Refusal
from bot.casino.stored.puzzle import Attempt, Puzzle
from bot.coach.desk import CoachBusy
from bot.commands import hooks, play_channels
from bot.commands.call import Call
from bot.commands.declaring import Answer
from bot.commands.puzzle import views
from bot.engine.moves import INSURANCE_ANSWERS, Move
from bot.render import puzzle as wording
from bot.render import words

MOVES = tuple(move for move in Move if move not in INSURANCE_ANSWERS)


async def make_todays(call: Call) -> None:
    """Put today's puzzle in `call.prepared`, if the sender may have it and it can be made."""
    casino = call.casino
    if attempts.is_open(casino) and casino.realms and not casino.bans.covering(call.who):
        rules = hooks.rules_without_table.first(call) or call.rules
        with suppress(CoachBusy):
            call.prepared = await call.resources.puzzles.todays(call.resources.coach, casino, rules)


def _todays(call: Call) -> Puzzle:
    if not attempts.is_open(call.casino):
        raise Refusal(words.puzzle.CLOCK_SET_BACK())
    puzzle = attempts.todays_puzzle(call.casino) or call.prepared
    if not (isinstance(puzzle, Puzzle) and puzzle.day == days.today(call.casino)):
        raise _refusal(words.puzzle.NOT_READY())
    return puzzle


def _own_attempt(call: Call) -> Attempt | None:
    attempt = attempts.of_today(call.casino, call.player)
    if attempt and attempt.elsewhere:
        raise Refusal(
            words.general.WORDS(words=[words.puzzle.ELSEWHERE(), views.coming(call.casino)])
        )
    return attempt


def resume(call: Call, above: Phrase | None = None, offers: tuple[Offer, ...] = ()) -> Answer:
    puzzle = _todays(call)
    _own_attempt(call)
    attempt = attempts.begin(call.casino, call.enrol(), puzzle)
    return views.show(call, puzzle, attempt, above=above, offers=offers)


def answer(call: Call, move: Move) -> Answer:
    """Count an answer only for the very question that its sender was looking at."""
    casino, attempt = call.casino, _own_attempt(call)
    _check_button(call, words.puzzle.CLOSED())
    if attempt is None:
        last = call.player.attempt if call.player else None
        if last and call.seen is None and not last.is_over:
            raise _refusal(words.puzzle.CLOSED())
        return resume(call, words.puzzle.NOT_COUNTED())
    puzzle = _todays(call)
    if attempt.is_over:
        raise _refusal(
            words.general.WORDS(words=[words.puzzle.FINISHED(), views.coming(call.casino)])
        )
    step = Step.of(casino, puzzle.day, len(attempt.right))
    if call.seen and call.seen < step.serial:
        raise _refusal(words.puzzle.ANSWERED())
    if call.resources.puzzles.meant(call.who.identity, call.seen) != step:
        return resume(call, words.puzzle.NOT_COUNTED())
    problem = puzzle.problems[step.answered]
    if move is Move.SURRENDER and Move.REDEAL in problem.moves:
        move = Move.REDEAL  # as at a table with that rule
    if move not in problem.moves:
        raise _refusal(words.puzzle.NOT_ON_OFFER(answers=list(views.answers(problem).values())))
    player = call.enrol()
    kept = attempts.answer(casino, player, move)
    assert player.attempt
    note = words.puzzle_results.FORGIVEN() if kept and kept.forgiven else None
    return views.show(call, puzzle, player.attempt, chosen=move, note=note)


def _check_button(call: Call, closed: Phrase) -> None:
    if call.seen is None:
        return
    step = Step.read(call.seen)
    if step.casino != call.casino.id:
        raise _refusal(words.puzzle.OTHER_CASINO())
    if step != Step.of(call.casino, days.today(call.casino), step.answered):
        raise _refusal(closed)


def share(call: Call) -> Reply:
    _check_button(call, words.puzzle.CLOSED_TO_SHARING())
    casino, attempt = call.casino, _own_attempt(call)
    if attempt is None or not attempt.is_over:
        raise _refusal(words.puzzle.FINISH_FIRST())
    if elsewhere := play_channels.pointer(casino, call.where.channel):
        raise Refusal(words.puzzle.NOT_SHARED_HERE(elsewhere=elsewhere))
    result = SharedResult(
        name=call.who.name,
        day=date.fromisoformat(attempt.day),
        marks=attempt.right,
        streak=streaks.days(casino, call.player),
        start=views.START,
    )
    reply = Reply(wording.shared(result), puzzle=result)
    if call.where.channel or platform_of(call.who.identity).one_person:
        return reply
    return reply.with_notes(words.puzzle.SHARE_IN_A_CHANNEL())


def _refusal(why: Phrase) -> Refusal:
    return Refusal(why, words.puzzle.PLAY)
