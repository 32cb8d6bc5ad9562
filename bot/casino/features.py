"""The one list of features. The rest of the casino reaches them only through this module."""

import functools
from collections.abc import Callable

from bot.api.views.table import Person
from bot.casino import days, lifecycle, money
from bot.casino.hooks import Feature
from bot.casino.modes.base import TableMode
from bot.casino.modes.registry import mode_for
from bot.casino.notices import Notices
from bot.casino.private_hands import PrivateHand, PrivateHands
from bot.casino.puzzle import Puzzles
from bot.casino.seasons import Seasons, hold_ranking, season_end
from bot.casino.shop import Shopping
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.players import Player
from bot.casino.stored.settings import CasinoSettings, Layers
from bot.casino.stored.table import SavedTable
from bot.casino.tournaments import Tournaments
from bot.casino.tournaments.mode import TournamentMode
from bot.engine.rules import Rules

FEATURES: tuple[Feature, ...] = (
    Seasons(),
    Tournaments(),
    PrivateHands(),
    Notices(),
    Shopping(),
    Puzzles(),
)
"""Each hook is called on them in this order."""

_IMPOSED = {"tournament": TournamentMode}
"""The modes that a feature can impose on a table, by the `funding` of their rules."""


@functools.cache
def having(hook: Callable[..., object]) -> tuple[Feature, ...]:
    """The features that do something in a hook, for the hooks that every move passes."""
    return tuple(each for each in FEATURES if getattr(type(each), hook.__name__) is not hook)


def mode_in_force(rules: Rules) -> type[TableMode]:
    """The mode of a table that is playing by these rules, which a feature may have imposed."""
    return _IMPOSED.get(rules.funding) or mode_for(rules)


def expected(casino: Casino) -> list[Person]:
    return [person for feature in FEATURES for person in feature.expected(casino)]


def is_expected(casino: Casino, player: Player) -> bool:
    return any(person.player == player.id for person in expected(casino))


def load_table(casino: Casino, saved: SavedTable) -> None:
    """Bring a table into memory. Its players must be there already."""
    table = (PrivateHand if saved.private else Table)(casino, saved)
    lifecycle.load(casino, table, _IMPOSED.get(table.rules.funding))


def configure(casino: Casino, layers: Layers, *, confirmed: bool = False) -> None:
    """Give the casino new settings. Raises SettingError if they make no sense.

    A change of `money` ends the season. If that has begun, the change waits for its usual end,
    unless an admin has `confirmed` it.
    """
    before, settings = casino.settings, CasinoSettings.read(layers.current)
    days.prepare_for_zone(casino, settings.time_zone)
    casino.settings, casino.layers, casino.calendar_due = settings, layers, True
    hold_ranking(casino, before)
    if casino.next_money == casino.money:
        season_end.take_back_change(casino)
    elif confirmed or not money.season_has_begun(casino):
        season_end.begin_end(casino, for_money=True)
    casino.save()
