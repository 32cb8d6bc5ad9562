"""Finished attempts at the daily puzzle, and when a day's recap is told.

A recap gives away an answer, so it exists only on the day after its puzzle, which then takes no
more answers. It goes to the news in the morning: at midnight it would wake some members, and be
buried before the others could press its button. A day that passes unseen gets no recap later.
"""

from collections.abc import Sequence

from bot.casino import days, news_queue, streaks
from bot.casino.state.casino import Casino
from bot.casino.stored.days import Streak
from bot.casino.stored.players import Player
from bot.casino.stored.puzzle_results import PlayedDay, PuzzleResult
from bot.casino.stored.untold_news import PuzzleRecap
from bot.coach.problems import Problem

RECAP_HOUR = 9


def record(
    casino: Casino, player: Player, day: str, problems: tuple[Problem, ...], right: Sequence[bool]
) -> streaks.Kept:
    """Store a finished attempt, which keeps the player's streak and the community's."""
    missed = sum(1 << number for number, is_right in enumerate(right) if not is_right)
    when = day, casino.season.id, casino.clock.now()
    result = PuzzleResult(casino.id, player.id, *when, sum(right), missed)
    casino.journal.changing().puzzle_results.append(result)
    _count(casino, day, problems)
    return streaks.keep(casino, player)


def _count(casino: Casino, day: str, problems: tuple[Problem, ...]) -> None:
    """Only a day's first two results change the casino's record, however many follow."""
    recaps = casino.news.recaps
    played = [each for each in recaps.played if each.day <= day]
    if not played or played[-1].day != day:
        streak = streaks.kept_on(casino, played[-1].streak if played else Streak(), day)
        recaps.played = [*played[-1:], PlayedDay(day, problems, streak)]
        casino.mark_used()
    elif not played[-1].several:
        played[-1].several = casino.calendar_due = True
        casino.save()


def yesterday(casino: Casino) -> PlayedDay | None:
    """The day that has a recap now, if any. Call `close` before showing its answer."""
    over = [each for each in _worth_a_recap(casino) if days.is_yesterday(casino, each.day)]
    return over[-1] if over else None


def close(casino: Casino, played: PlayedDay) -> None:
    if casino.news.recaps.closed != played.day:
        casino.news.recaps.closed = played.day
        casino.save()


def is_closed(casino: Casino, day: str) -> bool:
    """Whether a day's answers may be out. It can be today only if the clock has been set back."""
    return day <= casino.latest_day(casino.news.recaps.closed)


def follow_calendar(casino: Casino) -> float | None:
    """Tell a recap that is due, and return the seconds until the next step towards one."""
    now = casino.clock.now()
    if (played := yesterday(casino)) and played.day != casino.news.recaps.told:
        morning = days.moment(days.today(casino), days.zone(casino), RECAP_HOUR)
        if now < morning:
            return morning - now
        _tell(casino, played)
    is_coming = any(each.day == days.today(casino) for each in _worth_a_recap(casino))
    return days.ends_at(casino) - now if is_coming else None


def _worth_a_recap(casino: Casino) -> list[PlayedDay]:
    return [each for each in casino.news.recaps.played if each.several and casino.settings.puzzle]


def _tell(casino: Casino, played: PlayedDay) -> None:
    """Queue the recap, in place of any older one that a channel has yet to take."""
    news = casino.news
    news.untold = [each for each in news.untold if not isinstance(each.story, PuzzleRecap)]
    news_queue.add(casino, PuzzleRecap(played.day))
    close(casino, played)
    news.recaps.told = played.day
    casino.save()
