"""Tournaments by the calendar: when each falls due, and when one has waited too long."""

from bot.api.views.updates import Weight
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.tournament import Tournament
from bot.casino.tournaments import endings, heralding, lineup, signup, weekly
from bot.render import words

PATIENCE_SECONDS = 3600
"""How long a tournament waits while the bot is down or cut off."""
_RENEW_SECONDS = 600


def follow_calendar(casino: Casino) -> float | None:
    """Open, start or give up what is due. Returns the seconds until there is more to do."""
    now = casino.clock.now()
    moments = [weekly.follow(casino)]
    moments += [_keep_time(casino, table, each, now) for table, each in lineup.scheduled(casino)]
    return min((moment - now for moment in moments if moment), default=None)


def _keep_time(casino: Casino, table: Table, tournament: Tournament, now: float) -> float | None:
    if now < tournament.starts_at and not tournament.due:
        if _was_set_by_wrong_clock(casino, tournament):
            weekly.release(casino, tournament)
            signup.give_up(casino, table, tournament, words.tournaments.SET_BY_WRONG_CLOCK())
            return None
        return heralding.follow(casino, table, tournament)
    if tournament.weekly and not tournament.entries:
        casino.sign_ups.quiet = True
        casino.save()
        signup.cancel(casino, table, tournament, None)
        return None
    last_moment = max(tournament.starts_at, tournament.alive_at) + PATIENCE_SECONDS
    if now >= last_moment:
        if tournament.contest:
            endings.cancel(casino, table, words.tournaments.WAITED_TOO_LONG())
        else:
            signup.cancel(casino, table, tournament, words.tournaments.WAITED_TOO_LONG())
        return None
    if tournament.to_call and now < tournament.calling_until:
        return tournament.calling_until
    if not tournament.due and (why := signup.why_held(casino)):
        table.note(why, Weight.NEWS)
    if tournament.to_call or not tournament.contest:
        tournament.due = True
        table.touch()
    # Waiting for the season's end does not count towards `PATIENCE_SECONDS`.
    if casino.ending and not tournament.contest:
        tournament.alive_at = now
        return now + _RENEW_SECONDS
    return last_moment


def _was_set_by_wrong_clock(casino: Casino, tournament: Tournament) -> bool:
    """Whether it is further off than any can be scheduled, and a weekly one is about to start.

    Until then it is left alone, because it may be the present clock that is wrong for a moment.
    """
    if not casino.is_ahead(tournament.starts_at - signup.MOST_DAYS * 24 * 3600):
        return False
    return any(each.weekly and lineup.is_near(casino, each) for _, each in lineup.scheduled(casino))
