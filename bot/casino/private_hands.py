"""A table that only its one player sees. It has the rules of another, so its rounds count alike."""

from bot.api.keys import private_place
from bot.casino import lifecycle
from bot.casino.modes.registry import mode_for
from bot.casino.play import seating
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.settings import Layers
from bot.settings.fields import build_rules


def table_for(casino: Casino, asked_at: Table | None, player: int, identity: str) -> Table:
    """The player's private table if they can go on there, and otherwise the draft of a new one."""
    model = _model(casino, asked_at)
    settings = model.layers.current if model else _default_settings(casino)
    place, present = private_place(identity, casino.id), casino.private_table(player)
    if present and place in present.places and present.rules == build_rules(settings):
        return present
    name, number = (model.name, model.id) if model else (casino.title, 0)
    return lifecycle.draft(casino, name, {place: casino.realms[0]}, Layers(settings), number)


def _model(casino: Casino, asked_at: Table | None) -> Table | None:
    """The table to copy: the one asked at, or else the casino's oldest."""
    if asked_at and asked_at.private:
        asked_at = casino.tables.get(asked_at.copied_from or 0)
    if asked_at and _may_copy(asked_at):
        return asked_at
    return next(filter(_may_copy, casino.tables.values()), None)


def _may_copy(table: Table) -> bool:
    return table.open and not table.private and mode_for(table.own_rules).copied


def _default_settings(casino: Casino) -> dict[str, str]:
    settings = {"rules": casino.settings.default_rules}
    return settings if mode_for(build_rules(settings)).copied else {}


def move_to(casino: Casino, table: Table, player: int) -> None:
    """Open a drafted table. Its player gives up any seat for it, but keeps a place in a line."""
    if old := casino.seated_at(player):
        seating.leave(old, player, "quit")
    for other in casino.tables_of(player):
        other.visitors[player].wants_seat = False  # or a seat could come in the middle of a hand
        other.touch()
    lifecycle.add(casino, table)
