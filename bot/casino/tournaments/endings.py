"""A tournament's end, with ranks or without, after which its table plays as before."""

from bot.api.phrase import Phrase
from bot.api.views.updates import Weight
from bot.casino import lifecycle, news_queue, prizes, settlement
from bot.casino.play import seating
from bot.casino.seasons import season_end
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.tournament import PastTournament, Tournament
from bot.casino.stored.untold_news import TournamentOver
from bot.casino.tournaments import lineup, places
from bot.engine.contest import Contest
from bot.render import words


def finish(casino: Casino, table: Table, tournament: Tournament, contest: Contest) -> None:
    finishes = tuple(
        each if tournament.for_points else each._replace(points=0) for each in contest.finishes()
    )
    if not finishes:
        _clear_away(casino, table, tournament)
        table.note(words.tournaments.NOBODY_PLAYED(), Weight.NEWS)
        return
    _clear_away(casino, table, tournament)  # First, so that trying again after a fault pays once.
    casino.tournaments += 1
    if tournament.for_points:
        prizes.pay(casino, "tournament", casino.tournaments, {f.player: f.rank for f in finishes})
    casino.season.played |= tournament.for_points
    casino.season.has_league |= tournament.for_points
    casino.save()
    now = int(casino.clock.now())
    past = PastTournament(casino.id, casino.tournaments, casino.season.id, now, finishes)
    casino.journal.changing().tournaments.append(past)
    news_queue.add(casino, TournamentOver(table.id, casino.tournaments))


def cancel(casino: Casino, table: Table, why: Phrase) -> None:
    """Call off the tournament that is being played at the table."""
    tournament = table.tournament
    assert tournament and tournament.contest
    if table.round:
        settlement.void(table)
    places.take_back(casino, table, tournament)
    _clear_away(casino, table, tournament)
    table.note(why, Weight.NEWS)


def empty_seats(table: Table) -> None:
    """Take everyone off the table without a word, since tournament chips are not cashed out."""
    for visitor in table.seated():
        seating.unseat(table, visitor)
        seating.dismiss(table, visitor.player)


def _clear_away(casino: Casino, table: Table, tournament: Tournament) -> None:
    empty_seats(table)
    lifecycle.put_in_force(casino, table, table.own_rules)
    lineup.remove(casino, table, tournament)
    if casino.ending:
        season_end.hold_tables(casino)
