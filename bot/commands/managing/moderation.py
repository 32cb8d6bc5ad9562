"""Keeping order at one table: pauses and kicks."""

from bot.api.commands import Arg, ArgKind, Role
from bot.api.replies import Reply
from bot.api.views.updates import Weight
from bot.casino import lifecycle
from bot.casino.play import seating
from bot.casino.refusal import Refusal
from bot.commands import hooks, rights
from bot.commands.call import Call
from bot.commands.declaring import ADMIN, CommandGroup, Traits
from bot.render import words

GROUP = CommandGroup("admin", **ADMIN | Traits(moderators=True))


@GROUP.command("admin pause", "Deal no more rounds here for now; seats are kept", about_table=True)
def pause(call: Call) -> Reply:
    table = call.table
    if not table.open:
        raise Refusal(words.admin.ALREADY_CLOSED())
    if table.paused:
        raise Refusal(words.admin.ALREADY_PAUSED())
    reply = call.tell_table(words.admin.PAUSES(admin=call.who.name))
    lifecycle.set_paused(table, True)
    return reply.with_notes(*hooks.notes_on_pause.all(table))


@GROUP.command("admin resume", "Deal again after a pause", about_table=True)
def resume(call: Call) -> Reply:
    table = call.table
    if not table.paused:
        raise Refusal(words.admin.NOT_PAUSED())
    reply = call.tell_table(words.admin.RESUMES(admin=call.who.name))
    lifecycle.set_paused(table, False)
    return reply


@GROUP.command(
    "admin kick",
    "Send someone from the table for five minutes; their hand stands and is paid",
    Arg("player", "A name or a seat", ArgKind.PERSON, required=True),
    role=Role.OPERATOR,
)
def kick(call: Call) -> Reply:
    player = call.present("player")
    table = call.casino.tables_of(player.id)[-1]
    if table.visitors[player.id].channel != call.where.channel and not rights.may_moderate(call):
        raise Refusal(words.admin.OPERATORS_OWN_CHANNEL())
    text = words.admin.KICKED(who=table.label(player.id), admin=call.who.name)
    table.note(text, Weight.NEWS, call.heard_in)
    seating.kick(table, player)
    return Reply(text)
