"""Whether a casino can do without memory for a while, and when it is next needed."""

from bot.casino.features import FEATURES
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table


def is_in_play(casino: Casino) -> bool:
    """Whether anyone or anything in the casino is waiting for what happens next."""
    if casino.ending or casino.taken_over or casino.changed_tables:
        return True
    return any(map(_is_in_play, casino.tables.values()))


def next_due(casino: Casino) -> float | None:
    """When a casino that is not in play has something to do, if ever."""
    if casino.calendar is None:
        return casino.clock.now()
    planned = zip(FEATURES, casino.calendar, strict=True)
    moments = [feature.wake_at(casino, moment) for feature, moment in planned if moment]
    return min(filter(None, [*moments, casino.belongings_due]), default=None)


def _is_in_play(table: Table) -> bool:
    return bool(table.seats or table.waiting or table.round or table.fault or table.is_booked)
