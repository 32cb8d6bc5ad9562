"""What happens to a table between rounds: new rules take effect, and closing is completed."""

from bot.api.views import Weight
from bot.casino import ownership, seating, shoes
from bot.casino.settings import Layers
from bot.casino.table import Table
from bot.engine.rules import Rules, build_rules
from bot.render.words import play as say


def change_settings(table: Table, layers: Layers) -> None:
    """Take new settings, for the next round. Raises SettingError if they make no sense."""
    rules = build_rules(layers.current)
    table.layers = layers
    table.next_rules = None if rules == table.rules else rules
    table.touch()


def close(table: Table) -> None:
    """Stand all hands, pay everyone and give an owner their bank back."""
    table.open, table.evicting = False, True
    seating.clear(table)
    table.touch()


def drop_channel(table: Table, channel: str, *, closing: bool = True) -> None:
    """Take a channel from a table. With `closing`, the last one takes the table with it."""
    if closing and len(table.channels) == 1:
        table.planned = False
        close(table)
    else:
        seating.clear(table, channel)
    del table.channels[channel], table.floor.channels[channel]
    table.touch()


def between_rounds(table: Table) -> None:
    if table.next_rules:
        _switch(table, table.next_rules)
    if table.rules.funding == "owner":
        ownership.close_if_short(table)
    if table.open or table.gone:
        return
    seating.clear(table)
    shoes.put_away(table)
    table.idle = True
    if table.evicting or not ownership.bank(table):
        table.evicting = False
        ownership.release(table)
        if not table.planned:
            table.floor.remove_table(table)


def _switch(table: Table, rules: Rules) -> None:
    if rules.funding != table.rules.funding:
        seating.clear(table)
        ownership.release(table)
        table.open = rules.funding != "owner" and (table.open or table.rules.funding == "owner")
    for visitor in table.seated():
        mine = table.seats_of(visitor.player)
        kept = [number for number in mine if number <= rules.seats][: rules.seats_per_player]
        if not kept:
            seating.leave(table, visitor.player, "watch")
            continue
        for number in mine:
            bet = table.seats[number].bet
            if number not in kept:
                seating.leave_seat(table, visitor.player, number)
            elif bet and not rules.allows_bet(bet):
                seating.return_bets(table, [number])
                who = table.label(visitor.player)
                table.note(say.BET_RETURNED(who=who, amount=bet), Weight.NOTICE)
    table.rules, table.next_rules, table.window = rules, None, None
    shoes.reshuffle_if_due(table)
