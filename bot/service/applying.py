"""The part of a request that changes things: its handler, and what follows from any command."""

import logging
from collections.abc import Awaitable

from msgspec.structs import replace

from bot.api.commands import ArgKind, Command, Role
from bot.api.replies import Reply
from bot.casino import flow, news_queue
from bot.casino.play import presence
from bot.casino.refusal import Refusal
from bot.casino.seasons import ranked_runs
from bot.casino.stored.history import AdminAct
from bot.commands.call import Call
from bot.commands.declaring import Declared
from bot.settings.values import SettingError

log = logging.getLogger(__name__)

_RECORDED = (Role.ADMIN, Role.OPERATOR)


def apply(call: Call, declared: Declared) -> Reply | Awaitable[Reply]:
    """It runs without a pause."""
    journal, command = call.casino.journal, declared.command
    revision, log_channel = journal.revision, call.casino.settings.log_channel
    try:
        reply = declared.handler(call)
        if command.role in _RECORDED and journal.revision != revision:
            news_queue.log(call.casino, _record(call, command), log_channel)
        if command.role is Role.ADMIN and isinstance(reply, Reply):
            reply = reply.with_notes(*news_queue.take_troubles(call.casino))
        _note_presence(call)
        _note_name_and_role(call)
        if isinstance(reply, Reply) and declared.tells_place and declared.at_table:
            reply = _with_notice(call, reply)
        return reply
    except (Refusal, SettingError):
        if journal.revision != revision:
            log.error("%s was refused after it had changed something", command.name)
        raise
    except Exception:
        if call.table_if_any:
            call.table_if_any.touch()  # to find out whether the fault has left it stuck
        raise
    finally:
        flow.proceed(call.casino)


def _with_notice(call: Call, reply: Reply) -> Reply:
    """Tell someone who sits down or bets that it will not count, as privately as can be done."""
    table, player = call.table_if_any, call.player
    if not (table and player and table.mode.seasonal and table.seats_of(player.id)):
        return reply
    if not call.hidden:
        ranked_runs.tell_privately(table, player)
    if (call.hidden or not table.crowded) and (
        notice := ranked_runs.take_notice(call.casino, player)
    ):
        return replace(reply.with_notes(notice), secret=reply.secret or call.hidden)
    return reply


def _note_presence(call: Call) -> None:
    """Whoever gives a command in their table's channel has not dropped out of it."""
    visitor = (
        call.table_if_any.visitors.get(call.player.id)
        if call.table_if_any and call.player
        else None
    )
    here = call.who.identity, call.where.channel
    if visitor and visitor.away and (visitor.identity, visitor.channel) == here:
        presence.drop_in(call.table, visitor)


def _note_name_and_role(call: Call) -> None:
    """Follow a change of either. A message from no community shows neither as it is there."""
    player, who = call.player, call.who
    if not (player and player.name and who.identity in player.identities and call.where.realm):
        return
    call.casino.note_role(player, who)
    table = call.casino.table_of(player.id)
    if table and table.visitors[player.id].identity == who.identity:
        presence.rename(table, table.visitors[player.id], who.name)
    elif table is None and player.name != who.name:
        call.enrol(even_if_banned=True)


def _record(call: Call, command: Command) -> AdminAct:
    """Players go in by number, so that forgetting one leaves no name behind."""
    words = [command.name]
    for arg in command.args:
        if arg.kind is ArgKind.PERSON:
            found = call.candidates[arg.name]
            words += [f"#{found[0].id}"] if len(found) == 1 and found[0] is not call.target else []
            words += [] if found or call.target else [call.args[arg.name]]  # such as a mask
        elif arg.name in call.args and arg.recorded:
            words.append(call.args[arg.name])
    admin = call.enrol(even_if_banned=True)
    act = AdminAct(
        casino=call.casino.id,
        at=int(call.casino.clock.now()),
        admin=admin.id,
        act=" ".join(words),
        target=call.target.id if call.target else None,
        table=call.table_if_any.id if call.table_if_any else None,
    )
    call.casino.journal.changing().acts.append(act)
    return act
