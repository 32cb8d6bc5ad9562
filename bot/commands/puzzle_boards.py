"""The daily puzzle's boards."""

from datetime import date

from bot.casino.state.casino import Casino
from bot.persistence.queries.puzzles import PuzzleDay


def day_board(casino: Casino, day: str) -> PuzzleDay:
    banned = tuple(ban.player for ban in casino.bans.in_force() if ban.player)
    return PuzzleDay(casino.id, casino.ranking.guests, banned, date.fromisoformat(day))
