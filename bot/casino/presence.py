"""What a platform reports of people: that they have dropped out, changed name or shut their DMs."""

from bot.api.views import Weight
from bot.casino import seating
from bot.casino.casino import Casino
from bot.casino.table import Table, Visitor
from bot.render.words import personal
from bot.render.words import seats as say


def find(casino: Casino, identity: str) -> tuple[Table, Visitor] | None:
    """Where someone sits, waits or watches under this identity."""
    player = casino.roster.find(identity) if casino.whereabouts else None
    if player and (table := casino.whereabouts.get(player.id)):
        visitor = table.visitors[player.id]
        return (table, visitor) if visitor.identity == identity else None
    return None


def drop_out(table: Table, visitor: Visitor) -> None:
    """The visitor's connection has gone. A seat or a place in the queue is held for a while."""
    if visitor.player in table.watchers():
        seating.dismiss(table, visitor.player)
    elif not visitor.away:
        visitor.away = True
        visitor.absences += 1
        weight = Weight.NOTICE if table.in_round(visitor.player) else Weight.MINOR
        table.note(say.DROPPED(who=table.label(visitor.player)), weight)


def drop_in(table: Table, visitor: Visitor) -> None:
    if visitor.away:
        visitor.away = False
        visitor.active_since = table.next_serial()
        if visitor.ask:
            table.redraws.add(visitor.channel)
        table.touch()


def rename(table: Table, visitor: Visitor, name: str) -> None:
    player = table.casino.roster[visitor.player]
    if not visitor.name == player.name == name:
        visitor.name = player.name = name
        table.casino.roster.save(player)
        table.visitors_changed()


def stop_private(table: Table, visitor: Visitor) -> None:
    player = table.casino.roster[visitor.player]
    if player.dm is not False:
        player.dm = False
        table.casino.roster.save(player)
        table.note(personal.DM_BOUNCED(who=table.label(player.id)), Weight.NOTICE)
