"""The one list of features. The rest of the casino reaches them only through `hooks.Feature`."""

from bot.casino import lifecycle
from bot.casino.hooks import Feature
from bot.casino.modes.base import TableMode
from bot.casino.modes.registry import mode_for
from bot.casino.private_hands import PrivateHands, class_for
from bot.casino.seasons import Seasons
from bot.casino.state.casino import Casino
from bot.casino.stored.settings import CasinoSettings, Layers
from bot.casino.stored.table import SavedTable
from bot.casino.tournaments import Tournaments
from bot.engine.rules import Rules

FEATURES: tuple[Feature, ...] = (Seasons(), Tournaments(), PrivateHands())
"""Each hook is called on them in this order."""

_IMPOSED = {funding: mode for feature in FEATURES for funding, mode in feature.modes.items()}


def mode_in_force(rules: Rules) -> type[TableMode]:
    """The mode of a table that is playing by these rules, which a feature may have imposed."""
    return _IMPOSED.get(rules.funding) or mode_for(rules)


def load_table(casino: Casino, saved: SavedTable) -> None:
    """Bring a table into memory. Its players must be there already."""
    table = class_for(saved)(casino, saved)
    table.mode = mode_in_force(table.rules)(casino, table)
    lifecycle.register(casino, table)
    for feature in FEATURES:
        feature.table_loaded(casino, table)


def configure(casino: Casino, layers: Layers) -> None:
    """Give the casino new settings. Raises SettingError if they make no sense."""
    before, casino.settings = casino.settings, CasinoSettings.read(layers.current)
    casino.layers, casino.calendar_due = layers, True
    for feature in FEATURES:
        feature.settings_changed(casino, before)
    casino.save()
