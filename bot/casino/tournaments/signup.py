"""A tournament until its start: opening it, entering it, and keeping its time."""

from bot.api.phrase import Phrase
from bot.api.requests import Who
from bot.api.views.updates import Weight
from bot.casino import news_queue, times
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.players import Player
from bot.casino.stored.tournament import Entry, Tournament
from bot.casino.stored.untold_news import SignUp
from bot.casino.tournaments import endings
from bot.render import words

SIGNUP_SECONDS = 600
WEEKLY_SIGNUP_SECONDS = 3600
PATIENCE_SECONDS = 3600
"""How long a tournament waits while the bot is down or cut off."""
MOST_DAYS = 31
"""How far ahead a tournament may be scheduled."""
_RENEW_SECONDS = 600


def scheduled(casino: Casino) -> list[tuple[Table, Tournament]]:
    """The tables that have a tournament, the soonest first."""
    found = [(table, table.tournament) for table in casino.tables.values() if table.tournament]
    return sorted(found, key=lambda each: each[1].starts_at)


def entered_at(casino: Casino, player: int) -> tuple[Table, Tournament] | None:
    """The tournament that the player has entered, with its table. They can be in only one."""
    return next((each for each in scheduled(casino) if player in each[1].entries), None)


def may_hold(table: Table) -> bool:
    return table.open and table.open_to_others and not (table.mode.needs_owner or table.tournament)


def begin(casino: Casino, table: Table, starts_at: float, *, for_points: bool) -> None:
    table.tournament = Tournament(starts_at, for_points)
    table.touch()
    casino.calendar_due = True
    news_queue.add(casino, SignUp(table.id, starts_at))


def enter(table: Table, tournament: Tournament, player: Player, who: Who, channel: str) -> None:
    tournament.entries[player.id] = Entry(who.identity, channel, who.takes_private)
    table.casino.players.pin(player.id)
    table.casino.mark_used()
    table.touch()


def withdraw(table: Table, tournament: Tournament, player: int) -> None:
    del tournament.entries[player]
    table.casino.players.unpin(player)
    table.touch()


def start_now(casino: Casino, table: Table, tournament: Tournament) -> None:
    tournament.starts_at = casino.clock.now()
    casino.calendar_due = True
    table.touch()


def why_held(casino: Casino) -> Phrase | None:
    """Why a tournament that is due cannot start, if the season's end is waiting for another one.

    None starts meanwhile, because overlapping tournaments could keep the season from ever ending.
    """
    if casino.ending and casino.taken_over:
        return words.tournaments.TOURNAMENT_AWAITS_SEASON(season=casino.season.number)
    return None


def next_weekly(casino: Casino) -> float | None:
    """The start of the next weekly tournament whose sign-up has not been opened."""
    after = casino.clock.now()
    if not casino.is_ahead(casino.last_weekly):
        after = max(after, casino.last_weekly)
    return times.next_weekly(casino.settings.tournament_times, casino.local_time(after))


def follow_calendar(casino: Casino) -> float | None:
    """Open, start or give up what is due. Returns the seconds until there is more to do."""
    now = casino.clock.now()
    moments = [_open_weekly(casino, now)]
    moments += [_keep_time(casino, table, event, now) for table, event in scheduled(casino)]
    return min((moment - now for moment in moments if moment), default=None)


def _open_weekly(casino: Casino, now: float) -> float | None:
    start = next_weekly(casino)
    if start is None or now < start - WEEKLY_SIGNUP_SECONDS:
        return start and start - WEEKLY_SIGNUP_SECONDS
    for table, tournament in scheduled(casino):
        if not tournament.due and casino.is_ahead(tournament.starts_at - MOST_DAYS * 24 * 3600):
            endings.cancel(casino, table, words.tournaments.SET_BY_WRONG_CLOCK())
    free = next(filter(may_hold, casino.tables.values()), None)
    if free is None:
        return now + 60
    casino.last_weekly = start
    casino.save()
    begin(casino, free, start, for_points=True)
    return None


def _keep_time(casino: Casino, table: Table, tournament: Tournament, now: float) -> float | None:
    if now < tournament.starts_at and not tournament.due:
        return tournament.starts_at
    last_moment = max(tournament.starts_at, tournament.alive_at) + PATIENCE_SECONDS
    if now >= last_moment:
        endings.cancel(casino, table, words.tournaments.WAITED_TOO_LONG())
        return None
    if tournament.to_call and now < tournament.calling_until:
        return tournament.calling_until
    if not tournament.due and (why := why_held(casino)):
        table.note(why, Weight.NEWS)
    if tournament.to_call or not tournament.contest:
        tournament.due = True
        table.touch()
    # Waiting for the season's end does not count towards `PATIENCE_SECONDS`.
    if casino.ending and not tournament.contest:
        tournament.alive_at = now
        return now + _RENEW_SECONDS
    return last_moment
