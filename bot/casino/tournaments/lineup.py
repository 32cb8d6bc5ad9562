"""Which tournaments a casino has, and who has entered them.

Only `Table.tournament` can start. Any others wait behind it in `Table.later_tournaments`, and take
entries meanwhile, so that Friday's sign-up keeps nobody from holding a tournament tonight.
"""

from typing import NamedTuple

from bot.casino.state.casino import Casino
from bot.casino.state.casino_core import CasinoCore
from bot.casino.state.table import Table
from bot.casino.stored.tournament import Tournament

NEAR_SECONDS = 3600
"""A tournament stays in the background of its table until its start is this near."""


class Booking(NamedTuple):
    table: Table
    tournament: Tournament


def scheduled(casino: Casino) -> list[Booking]:
    """All of the casino's tournaments, the soonest first."""
    tables = (table for table in casino.tables.values() if table.tournament)
    found = [Booking(table, each) for table in tables for each in table.tournaments]
    return sorted(found, key=lambda each: _turn(each.tournament))


def numbered(casino: Casino, sign_up: int) -> Booking | None:
    return next((each for each in scheduled(casino) if each.tournament.sign_up == sign_up), None)


def next_for_points(casino: Casino) -> Tournament | None:
    return next((each for _, each in scheduled(casino) if each.for_points and not each.due), None)


def entered_by(casino: Casino, player: int) -> list[Booking]:
    """The tournaments that the player has entered, even if they are out, the soonest first."""
    return [each for each in scheduled(casino) if player in each.tournament.entries]


def signed_up_for(casino: Casino, player: int) -> list[Booking]:
    """Those of them that have yet to start."""
    return [each for each in entered_by(casino, player) if not each.tournament.contest]


def plays_in_another(casino: Casino, tournament: Tournament, player: int) -> bool:
    others = (each for _, each in entered_by(casino, player) if each is not tournament)
    return any(each.contest and player in each.contest.left() for each in others)


def is_near(casino: CasinoCore, tournament: Tournament) -> bool:
    return tournament.due or casino.clock.now() >= tournament.starts_at - NEAR_SECONDS


def put(casino: Casino, table: Table, tournament: Tournament) -> None:
    """Give a new tournament its turn at the table, or one whose start has changed."""
    _arrange(casino, table, [*_without(table, tournament), tournament])


def remove(casino: Casino, table: Table, tournament: Tournament) -> None:
    for player in tournament.entries:
        casino.players.unpin(player)
    _arrange(casino, table, _without(table, tournament))


def _without(table: Table, tournament: Tournament) -> list[Tournament]:
    return [each for each in table.tournaments if each is not tournament]


def _arrange(casino: Casino, table: Table, tournaments: list[Tournament]) -> None:
    tournaments.sort(key=_turn)
    table.tournament, table.later_tournaments = next(iter(tournaments), None), tournaments[1:]
    table.touch()
    casino.calendar_due = True
    casino.save()


def _turn(tournament: Tournament) -> tuple[bool, bool, float]:
    """One that is running or due keeps its turn, even if the clock has been set back."""
    return tournament.contest is None, not tournament.due, tournament.starts_at
