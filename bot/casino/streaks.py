"""A member's one streak, which `daily` and the puzzle both keep.

It counts the days on which it was kept. One missed day in any seven is forgiven, and a second ends
it. A day of under 24 hours is never counted as missed, as a daily habit can step right over it.
"""

from typing import NamedTuple

from bot.casino import days as calendar
from bot.casino.state.casino_core import CasinoCore
from bot.casino.stored.days import Streak
from bot.casino.stored.players import Player

WEEK = 7


class Kept(NamedTuple):
    days: int
    forgiven: bool
    """True if a missed day has just been forgiven, which the player should be told."""


def keep(casino: CasinoCore, player: Player) -> Kept:
    """Count today for the player. Doing so again on the same day changes nothing."""
    before = player.streak
    player.streak = streak = kept_on(casino, before, calendar.today(casino))
    casino.players.save(player)
    return Kept(streak.days, streak.forgiven not in ("", before.forgiven))


def days(casino: CasinoCore, player: Player | None) -> int:
    """The length of the player's streak, or 0 if it is too late to keep it."""
    return _length(casino, player.streak) if player else 0


def days_tomorrow(casino: CasinoCore, player: Player) -> int:
    """How long the player's streak will be if they keep it tomorrow."""
    return kept_on(casino, player.streak, calendar.after(calendar.today(casino))).days


def joined(casino: CasinoCore, one: Streak, other: Streak) -> Streak:
    """The better of one person's two streaks. The last day of either counts for both."""
    if not (last := casino.latest_day(one.last, other.last)):
        return Streak()
    both = sorted((kept_on(casino, each, last) for each in (one, other)), key=lambda s: s.forgiven)
    return max(both, key=lambda each: (_length(casino, each), each.days))


def kept_on(casino: CasinoCore, streak: Streak, day: str) -> Streak:
    """What a streak becomes when it is kept on that day."""
    return _continued(casino, streak, day) or Streak(1, day)


def _length(casino: CasinoCore, streak: Streak) -> int:
    return streak.days if _continued(casino, streak, calendar.today(casino)) else 0


def _continued(casino: CasinoCore, streak: Streak, day: str) -> Streak | None:
    """The streak with that day added, or None if it has ended before."""
    if not casino.latest_day(streak.last):
        return None
    if streak.last >= day:
        return streak
    forgiven, missed = streak.forgiven, streak.last
    while (missed := calendar.after(missed)) < day:
        if calendar.is_short(casino, missed):
            continue
        if forgiven and missed < calendar.after(forgiven, WEEK):
            return None
        forgiven = missed
    return Streak(streak.days + 1, day, forgiven)
