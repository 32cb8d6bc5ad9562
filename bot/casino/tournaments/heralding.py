"""What is said ahead of a tournament: its sign-up, the role's ping and the entrants' reminder.

Each goes into the casino's news in the same commit as the mark that says so. A restart therefore
neither loses it nor queues it again.
"""

from collections import defaultdict

from bot.api.keys import goes_by_nicks, platform_of
from bot.casino import news_queue
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.tournament import Tournament
from bot.casino.stored.untold_news import Reminder, SignUp, TournamentOver
from bot.casino.tournaments import lineup

REMINDER_SECONDS = 600
_NICKS, _MENTIONS = 20, 75
"""How many entrants one reminder names. It is about one message, so a crash repeats no more."""


def follow(casino: Casino, table: Table, tournament: Tournament) -> float:
    """Queue what is due for a tournament whose start is still ahead. Returns when to look again."""
    near = lineup.is_near(casino, tournament)
    _announce(casino, table, tournament, near=near)
    if not near:
        return tournament.starts_at - lineup.NEAR_SECONDS
    if not tournament.shown_near:  # Its table gives it more room from now on.
        tournament.shown_near = True
        table.touch()
    if casino.clock.now() < tournament.starts_at - REMINDER_SECONDS:
        return tournament.starts_at - REMINDER_SECONDS
    if not tournament.reminded:
        _remind(casino, table, tournament)
    return tournament.starts_at


def _announce(casino: Casino, table: Table, tournament: Tournament, *, near: bool) -> None:
    """Post the sign-up, and with it the role's ping if both are due.

    Those of a weekly one wait while the casino is `quiet`, and so may never be posted.
    """
    pings = _role_channels(casino, table) if near and tournament.for_points else []
    if tournament.role_pinged:
        pings = []
    if tournament.unannounced and not pings and _is_named_in_result(casino, table, tournament):
        tournament.unannounced = False
        table.touch()
    if (tournament.weekly and casino.sign_ups.quiet) or not (pings or tournament.unannounced):
        return
    story = SignUp(table.id, tournament.starts_at, tournament.sign_up, tuple(pings))
    news_queue.add(casino, story, None if tournament.unannounced else pings)
    tournament.unannounced = False
    tournament.role_pinged |= bool(pings)
    table.touch()


def _is_named_in_result(casino: Casino, table: Table, tournament: Tournament) -> bool:
    """Whether a result is about to be posted at its table. That ends with the next tournament."""
    unheard = (each.story for each in casino.news.untold if not each.heard_in)
    is_coming = any(isinstance(s, TournamentOver) and s.table == table.id for s in unheard)
    return is_coming and lineup.next_for_points(casino) is tournament


def _role_channels(casino: Casino, table: Table) -> list[str]:
    """Where `tournament_role` is pinged: the news channel, or else one in each of the realms."""
    if casino.settings.tournament_role == "none":
        return []
    if platform_of(casino.settings.news_channel).has_roles:
        return [casino.settings.news_channel]
    return [place for place in table.first_places().values() if platform_of(place).has_roles]


def _remind(casino: Casino, table: Table, tournament: Tournament) -> None:
    entered_in = defaultdict(list)
    for player, entry in tournament.entries.items():
        entered_in[entry.channel].append(player)
    for channel, players in entered_in.items():
        most = _NICKS if goes_by_nicks(channel) else _MENTIONS
        for first in range(0, len(players), most):
            some = tuple(players[first : first + most])
            story = Reminder(table.id, tournament.starts_at, tournament.sign_up, some)
            news_queue.add(casino, story, [channel])
    tournament.reminded = True
    table.touch()
