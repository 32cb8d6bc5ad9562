"""A player's one attempt at the day's puzzle.

The attempt is part of the player's record, so an answer saves that record alone. Whenever a person
gets another record, the attempt goes with them, as they have already been shown its answers.
"""

from msgspec.structs import replace

from bot.casino import days, streaks
from bot.casino.puzzle import results
from bot.casino.state.casino import Casino
from bot.casino.stored.players import Player
from bot.casino.stored.puzzle import Attempt, Puzzle
from bot.engine.moves import Move


def todays_puzzle(casino: Casino) -> Puzzle | None:
    """None until someone has begun it."""
    puzzle = casino.puzzle
    return puzzle if puzzle and puzzle.day == days.today(casino) else None


def is_open(casino: Casino) -> bool:
    """Whether today has a puzzle. A day that comes again, as the clock was set back, has none."""
    latest = casino.latest_day(casino.puzzle.day) if casino.puzzle else ""
    today = days.today(casino)
    return casino.settings.puzzle and latest <= today and not results.is_closed(casino, today)


def of_today(casino: Casino, player: Player | None) -> Attempt | None:
    attempt = player.attempt if player else None
    return attempt if attempt and attempt.day == days.today(casino) else None


def is_waiting(casino: Casino, player: Player | None) -> bool:
    """Whether today's puzzle has a question that the player has yet to answer."""
    attempt = of_today(casino, player)
    return is_open(casino) and not (attempt and attempt.is_over)


def begin(casino: Casino, player: Player, puzzle: Puzzle) -> Attempt:
    """Start or resume an attempt. The day's first stores the puzzle, which then cannot change."""
    if casino.puzzle is not puzzle:
        casino.puzzle = puzzle
        casino.save()
    if not (attempt := of_today(casino, player)):
        player.attempt = attempt = Attempt(puzzle.day)
        casino.players.save(player)
    return attempt


def answer(casino: Casino, player: Player, move: Move) -> streaks.Kept | None:
    """Answer the open question. The last answer records the result, and returns the streak."""
    puzzle, attempt = casino.puzzle, player.attempt
    assert puzzle
    assert attempt
    is_best = move is puzzle.problems[len(attempt.right)].best
    player.attempt = attempt = replace(attempt, right=(*attempt.right, is_best))
    casino.players.save(player)
    if not attempt.is_over:
        return None
    return results.record(casino, player, puzzle.day, puzzle.problems, attempt.right)


def share(casino: Casino, one: Player, other: Player) -> None:
    """Give two records of one person the attempt that has got furthest today."""
    begun = filter(None, (of_today(casino, other), of_today(casino, one)))
    furthest = max(begun, key=lambda each: (len(each.right), not each.elsewhere), default=None)
    for player in (one, other):
        if furthest and player.attempt != furthest:
            player.attempt = furthest
            casino.players.save(player)
