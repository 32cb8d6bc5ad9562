"""A tournament until its start: opening it, entering it, moving it and calling it off."""

from bot.api.phrase import Phrase
from bot.api.requests import Who
from bot.api.views.updates import Weight
from bot.casino import notices
from bot.casino.modes.registry import mode_for
from bot.casino.state.casino import Casino
from bot.casino.state.casino_core import CasinoCore
from bot.casino.state.table import Table
from bot.casino.stored.notices import Notice, TournamentCancelled, TournamentMoved
from bot.casino.stored.players import Player
from bot.casino.stored.tournament import Entry, Tournament
from bot.casino.tournaments import lineup
from bot.render import words

SIGNUP_SECONDS = 600
MOST_DAYS = 31
"""How far ahead a tournament may be scheduled."""
MOST_AT_A_TABLE = 5
SPACING_SECONDS = 1800
"""The least time between two starts at one table, which is about what a tournament takes."""


def may_hold(table: Table) -> bool:
    return table.open and table.open_to_others and not mode_for(table.own_rules).needs_owner


def in_the_way(table: Table, starts_at: float) -> Tournament | None:
    """A tournament that would need the table at the same time as one with this start."""
    now = table.runtime.clock.now()
    for each in table.tournaments:
        if abs((now if each.due else each.starts_at) - starts_at) < SPACING_SECONDS:
            return each
    return None


def begin(
    casino: Casino, table: Table, starts_at: float, *, for_points: bool, weekly: float = 0
) -> Tournament:
    now = casino.clock.now()
    tournament = Tournament(starts_at, for_points, weekly=weekly, opened_at=now, unannounced=True)
    give_number(casino, table, tournament)
    lineup.put(casino, table, tournament)
    return tournament


def give_number(casino: Casino, table: Table, tournament: Tournament) -> None:
    casino.sign_ups.count += 1
    tournament.sign_up = casino.sign_ups.count
    casino.save()
    table.touch()


def enter(table: Table, tournament: Tournament, player: Player, who: Who, channel: str) -> None:
    tournament.entries[player.id] = Entry(who.identity, channel, who.takes_private)
    table.casino.players.pin(player.id)
    table.casino.mark_used()
    end_quiet(table.casino)
    table.touch()


def end_quiet(casino: CasinoCore) -> None:
    """Someone has played or entered, so whatever was held back from a quiet casino is now said."""
    if casino.sign_ups.quiet:
        casino.sign_ups.quiet, casino.calendar_due = False, True
        casino.save()


def pass_entry(table: Table, tournament: Tournament, old: int, new: int) -> None:
    """Give an entry to another record of the same person, unless that has its own."""
    if new not in tournament.entries:
        tournament.entries[new] = tournament.entries[old]
        table.casino.players.pin(new)
    withdraw(table, tournament, old)


def withdraw(table: Table, tournament: Tournament, player: int) -> None:
    del tournament.entries[player]
    table.casino.players.unpin(player)
    table.touch()


def start_now(casino: Casino, table: Table, tournament: Tournament) -> None:
    tournament.starts_at = casino.clock.now()
    lineup.put(casino, table, tournament)


def move(casino: Casino, table: Table, tournament: Tournament, starts_at: float) -> None:
    """Give the tournament another start, which is announced afresh. Its entries stay."""
    tournament.starts_at, tournament.unannounced = starts_at, True
    tournament.shown_near = tournament.reminded = False
    tournament.role_pinged &= lineup.is_near(casino, tournament)
    lineup.put(casino, table, tournament)
    _tell_entrants(casino, tournament, TournamentMoved(starts_at))


def cancel(casino: Casino, table: Table, tournament: Tournament, why: Phrase | None) -> None:
    """Call off a tournament that has not started, and tell its table `why`, if there is a reason.

    Those who entered long ago may not be reading the channel, so they also get a notice.
    """
    lasted = max(tournament.starts_at, casino.clock.now()) - tournament.opened_at
    if lasted > lineup.NEAR_SECONDS:
        _tell_entrants(casino, tournament, TournamentCancelled(tournament.starts_at))
    lineup.remove(casino, table, tournament)
    if why:
        table.note(why, Weight.NEWS)


def give_up(casino: Casino, table: Table, tournament: Tournament, why: Phrase) -> None:
    """Like `cancel`, but a weekly tournament that nobody has entered goes without a word."""
    cancel(casino, table, tournament, why if tournament.entries or not tournament.weekly else None)


def why_held(casino: Casino) -> Phrase | None:
    """Why a tournament that is due cannot start, if the season's end is waiting for another one.

    None starts meanwhile, because overlapping tournaments could keep the season from ever ending.
    """
    if casino.ending and casino.taken_over:
        return words.tournaments.TOURNAMENT_AWAITS_SEASON(season=casino.season.number)
    return None


def _tell_entrants(casino: Casino, tournament: Tournament, notice: Notice) -> None:
    for player in tournament.entries:
        notices.leave(casino, casino.players[player], notice)
