"""What follows when a player's connection drops, their name changes or they block DMs."""

from bot.api.views.updates import Weight
from bot.casino.play import seating
from bot.casino.state.table import Table
from bot.casino.stored.table import Visitor
from bot.render import words


def drop_out(table: Table, visitor: Visitor) -> None:
    """The visitor's connection has gone. Their seat or their turn in the line is held a while."""
    if visitor.player in table.watchers():
        seating.dismiss(table, visitor.player)
    elif table.mode.casual and not visitor.away:
        visitor.away = True
        visitor.absences += 1
        weight = Weight.NOTICE if table.in_round(visitor.player) else Weight.MINOR
        dropped = words.seats.DROPPED(who=table.label(visitor.player))
        table.note_about(visitor.player, dropped, weight)
        table.touch()


def drop_in(table: Table, visitor: Visitor) -> None:
    if visitor.away:
        visitor.away = False
        visitor.active_since = table.next_serial()
        if visitor.ask and not table.crowded:
            table.redraw(visitor.channel)
        table.touch()


def rename(table: Table, visitor: Visitor, name: str) -> None:
    player = table.casino.players[visitor.player]
    if not visitor.name == player.name == name:
        visitor.name = player.name = name
        table.casino.players.save(player)
        table.visitors_changed()
        table.touch()


def stop_private(table: Table, visitor: Visitor) -> None:
    player = table.casino.players[visitor.player]
    if player.dm is not False:
        player.dm = False
        table.casino.players.save(player)
        bounced = words.personal.DM_BOUNCED(who=table.label(player.id))
        table.note_about(player.id, bounced, Weight.NOTICE)
