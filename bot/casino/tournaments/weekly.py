"""Keeping the weekly tournaments in step with `tournament_times` and the time zone.

Each moment of that timetable is a *slot*. A slot is opened only once, so a tournament that is
cancelled, or started early, does not come back.
"""

from bot.casino import times
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.tournament import Tournament
from bot.casino.tournaments import lineup, signup
from bot.render import words

_DAY = 24 * 3600


def next_start(casino: Casino) -> float | None:
    """When the next weekly tournament starts, whether or not its sign-up is open."""
    starts = [
        each.starts_at
        for _, each in lineup.scheduled(casino)
        if each.weekly and not each.due and _is_slot(casino, each.weekly)
    ]
    return min(filter(None, [*starts, _free_slot(casino)]), default=None)


def follow(casino: Casino) -> float | None:
    """Move, cancel or open what the timetable calls for. Returns when to look again."""
    _adopt_older_file(casino)
    for table, tournament in lineup.scheduled(casino):
        if tournament.weekly and not tournament.due and not _is_slot(casino, tournament.weekly):
            _reschedule(casino, table, tournament)
    while slot := _free_slot(casino):
        follows = any(0 < each.weekly < slot for _, each in lineup.scheduled(casino))
        opens_at = slot - (lineup.NEAR_SECONDS if follows else signup.MOST_DAYS * _DAY)
        if casino.clock.now() < opens_at:
            return opens_at
        if not _open(casino, slot):
            return slot
    return None


def release(casino: Casino, tournament: Tournament) -> None:
    """Let the tournament's slot be opened again, as nobody has chosen to skip it."""
    casino.sign_ups.slots = [slot for slot in casino.sign_ups.slots if slot != tournament.weekly]
    casino.save()


def _open(casino: Casino, slot: float) -> bool:
    """Open a sign-up at the oldest table that is free then. False if no table is fit for one."""
    if not (tables := list(filter(signup.may_hold, casino.tables.values()))):
        return False
    table = min(tables, key=lambda table: signup.in_the_way(table, slot) is not None)
    _take(casino, slot)
    signup.begin(casino, table, slot, for_points=True, weekly=slot)
    return True


def _reschedule(casino: Casino, table: Table, tournament: Tournament) -> None:
    release(casino, tournament)
    if slot := _free_slot(casino):
        _take(casino, slot)
        tournament.weekly = slot
        signup.move(casino, table, tournament, slot)
    else:
        signup.give_up(casino, table, tournament, words.sign_up.NO_MORE_WEEKLY())


def _take(casino: Casino, slot: float) -> None:
    """Note that a slot has been opened. Past ones are kept a while, as clocks get set back."""
    since = casino.clock.now() - 7 * _DAY
    casino.sign_ups.slots = [*(each for each in casino.sign_ups.slots if each > since), slot]
    casino.save()


def _free_slot(casino: Casino) -> float | None:
    slot = _slot_after(casino, casino.clock.now())
    while slot and slot in casino.sign_ups.slots:
        slot = _slot_after(casino, slot)
    return slot


def _is_slot(casino: Casino, moment: float) -> bool:
    return _slot_after(casino, moment - 1) == moment


def _slot_after(casino: Casino, moment: float) -> float | None:
    return times.next_weekly(casino.settings.tournament_times, casino.local_time(moment))


def _adopt_older_file(casino: Casino) -> None:
    """Before 0.5, sign-ups had no number, and only `last_weekly` told which was the weekly one."""
    for table, tournament in lineup.scheduled(casino):
        if not tournament.sign_up:
            signup.give_number(casino, table, tournament)
            if tournament.for_points and tournament.starts_at == casino.last_weekly:
                tournament.weekly = casino.last_weekly
    if casino.last_weekly:
        _take(casino, casino.last_weekly)
        casino.last_weekly = 0
