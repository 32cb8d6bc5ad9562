"""A table from its making to its removal: its places, its rules, and whether it is open.

    made -> open <-> closing (a round is still to be settled) -> closed -> gone

A closed table is kept while it is in the config file or holds its owner's money.
"""

from bot.api.phrase import Phrase
from bot.api.views.updates import Weight
from bot.casino import money, settlement
from bot.casino.modes.base import TableMode
from bot.casino.modes.registry import mode_for
from bot.casino.play import betting, seating, shoes
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.settings import Layers
from bot.casino.stored.table import SavedTable
from bot.engine.rules import Rules
from bot.render import words
from bot.settings.fields import with_cash_defaults


def create(casino: Casino, name: str, places: dict[str, str], layers: Layers) -> Table:
    return add(casino, draft(casino, name, places, layers))


def draft(
    casino: Casino, name: str, places: dict[str, str], layers: Layers, kind: type[Table] = Table
) -> Table:
    """A new table that is not stored until `add`, so that a command can still be refused."""
    rules = money.rules_for(casino, layers.current)
    mode, secret = mode_for(rules), casino.runtime.shoe_secret()
    saved = SavedTable(casino.index.ids.upcoming(), casino.id, name, places, layers, rules, secret)
    saved.mode_state, saved.open = mode.state_type(), not mode.needs_owner
    table = kind(casino, saved)
    table.mode = mode(casino, table)
    return table


def add(casino: Casino, table: Table) -> Table:
    _register(casino, table)
    casino.index.ids.use(table.id)
    casino.journal.changing().placed_tables[table.id] = casino.id
    _decide_money(table)
    casino.calendar_due = True
    casino.save()
    table.touch()
    return table


def _decide_money(table: Table) -> None:
    """The first table that is for chips or for cash settles the casino's money."""
    money.decide(table.casino, table.casino.decided_money or money.of_rules(table.own_rules))


def load(casino: Casino, table: Table, imposed: type[TableMode] | None) -> None:
    """Bring a stored table into play, in its usual mode or in one that a feature has imposed."""
    table.mode = (imposed or mode_for(table.rules))(casino, table)
    _register(casino, table)
    if imposed:
        casino.taken_over.add(table.id)
        # Early files of format 2 did not store a table's own rules while a mode was imposed.
        if table.own_rules is table.rules:
            table.own_rules = money.rules_for(casino, table.layers.current)
    # Releases before 0.4 stored cash tables with a shoe that lasts.
    table.own_rules = with_cash_defaults(table.own_rules, table.layers.current)


def _register(casino: Casino, table: Table) -> None:
    """Enter the table and its visitors in the casino's indexes."""
    index = casino.index
    index.by_id[table.id] = casino.tables[table.id] = table
    index.by_place.update(dict.fromkeys(table.places, table))
    table.whereabouts.update(dict.fromkeys(table.visitors, table.id))
    for player in table.player_ids():
        casino.players.pin(player)


def hand_over(table: Table, old: Casino, new: Casino) -> None:
    """Move a table to another casino. Nobody has sat down in the old one."""
    seating.clear(table)
    new.tables[table.id] = old.tables.pop(table.id)
    table.casino, table.casino_id = new, new.id
    new.journal.changing().placed_tables[table.id] = new.id
    table.mode = mode_for(table.rules)(new, table)
    change_settings(table, table.layers)  # its preset may mean another money there


def adopt(table: Table, name: str) -> None:
    """Mark the table as the one of that name in the config file."""
    if (table.name, table.planned) != (name, True):
        table.name, table.planned = name, True
        table.touch()


def rename(table: Table, name: str) -> None:
    table.name = name
    table.touch()


def reopen(table: Table) -> None:
    table.open, table.casino.calendar_due = True, True
    table.touch()


def set_paused(table: Table, paused: bool) -> None:
    table.paused = paused
    table.touch()


def close_after_round(table: Table, why: Phrase) -> None:
    """Close the table once its round has been played out. An owner keeps the table and its bank."""
    table.open = False
    table.note(why, Weight.NEWS)


def close(table: Table) -> None:
    """Stand all hands, pay everyone and give an owner their bank back."""
    table.open, table.evicting = False, True
    seating.clear(table)
    table.touch()


def add_place(casino: Casino, table: Table, place: str, realm: str) -> None:
    table.places[place], casino.index.by_place[place] = realm, table
    table.redraw(place)


def rename_place(casino: Casino, table: Table, old: str, new: str) -> None:
    table.places[new] = table.places.pop(old)
    casino.index.by_place[new] = casino.index.by_place.pop(old)
    table.touch()


def drop_place(casino: Casino, table: Table, place: str, *, closing: bool = True) -> None:
    """Stop showing the table in a place. With `closing`, losing its last place closes it."""
    if closing and len(table.places) == 1:
        table.planned = False
        close(table)
    else:
        seating.clear(table, place)
    del table.places[place], casino.index.by_place[place]
    table.touch()


def change_settings(table: Table, layers: Layers) -> None:
    """Take new settings, for the next round. Raises SettingError if they make no sense."""
    rules = money.rules_for(table.casino, layers.current)
    table.layers = layers
    table.own_rules = table.rules if rules == table.rules else rules
    _decide_money(table)
    table.touch()


def between_rounds(casino: Casino, table: Table) -> None:
    """Do what had to wait for the round's end. Each step follows from state, so it can be rerun."""
    seating.release_leavers(table)
    # An imposed mode keeps the rules that it began with, whatever happens to the table's settings.
    if table.own_rules is not table.rules and table.id not in casino.taken_over:
        put_in_force(casino, table, table.own_rules)
        seating.release_leavers(table)
    if not (table.open_to_others or table.seats):
        table.open = False
    if table.open and (why := table.mode.reason_to_close()):
        close_after_round(table, why)
        if table.mode.owner:
            casino.tell_if_welcome(casino.players[table.mode.owner], why)
    if table.open:
        shoes.reshuffle_if_due(table)
    else:
        _finish_closing(casino, table)


def put_in_force(
    casino: Casino, table: Table, rules: Rules, imposed: type[TableMode] | None = None
) -> None:
    """Between rounds, have the table play by these rules, in their usual mode or an imposed one."""
    mode = imposed or mode_for(rules)
    if imposed:
        casino.taken_over.add(table.id)
    else:
        casino.taken_over.discard(table.id)
    if mode is not type(table.mode):
        seating.clear(table)
        table.mode.wind_up()
        # A table that was only waiting for an owner opens when it no longer needs one.
        table.open = not mode.needs_owner and (table.open or table.mode.needs_owner)
        table.mode, table.mode_state = mode(casino, table), mode.state_type()
        casino.calendar_due = True
    seating.fit_to(table, rules)
    table.rules = rules
    betting.reopen_window(table)


def _finish_closing(casino: Casino, table: Table) -> None:
    seating.clear(table)
    shoes.put_away(table)
    betting.become_idle(table)
    table.paused = False
    if table.evicting or not table.mode.holds_money():
        table.mode.wind_up()
        table.evicting = False
        if table.planned:
            return
        table.gone = True
        del casino.index.by_id[table.id], casino.tables[table.id]
        for place in table.places:
            # A new table may have taken over the place already.
            if casino.index.by_place[place] is table:
                del casino.index.by_place[place]
        table.touch()


def replace_cards(casino: Casino) -> None:
    """Call off every round and replace every shoe, after a backup has been restored.

    Players may have seen the cards to come, and even the secret of the shoe that was next.
    """
    casino.restored = False
    casino.save()
    for table in casino.tables.values():
        if table.round:
            settlement.void(table)
            table.note(words.general.RESTORED_IN_A_ROUND(), Weight.NOTICE)
        elif table.seats:
            table.note(words.general.RESTORED(), Weight.NOTICE)
        shoes.discard(table)
        table.touch()
