"""The part of a request that changes memory: its handler, and what follows from it."""

import logging
from collections.abc import Awaitable

from bot.api.commands import ArgKind, Command, Role
from bot.api.replies import Reply
from bot.casino import flow, news_queue
from bot.casino.play import presence
from bot.casino.refusal import Refusal
from bot.casino.stored.history import AdminAct
from bot.commands.call import Call
from bot.commands.declaring import Declared
from bot.service.news import Newsroom
from bot.settings.values import SettingError

log = logging.getLogger(__name__)

_RECORDED = (Role.ADMIN, Role.OPERATOR)


def apply(call: Call, declared: Declared, newsroom: Newsroom) -> Reply | Awaitable[Reply]:
    """Run the handler and move play on. Nothing is awaited, so no request comes between."""
    journal, command = call.casino.journal, declared.command
    revision, log_channel = journal.revision, call.casino.settings.log_channel
    try:
        reply = declared.handler(call)
        if command.role in _RECORDED and journal.revision != revision:
            remark = " ".join(call.args.get(arg.name, "") for arg in command.args if arg.logged)
            news_queue.log(call.casino, _record(call, command), remark, log_channel)
        if command.role is Role.ADMIN and isinstance(reply, Reply):
            reply = reply.with_notes(*news_queue.take_troubles(call.casino))
        _note_presence(call)
        _note_name_and_role(call)
        if isinstance(reply, Reply):
            reply = newsroom.with_notice(reply, call, declared)
    except (Refusal, SettingError):
        if journal.revision != revision:
            log.error("%s was refused after it had changed something", command.name)
        raise
    except Exception:
        if call.table_if_any:
            call.table_if_any.touch()  # `proceed` then finds out whether the table is stuck
        raise
    finally:
        flow.proceed(call.casino)
    return reply


def _note_presence(call: Call) -> None:
    """Whoever gives a command in their table's channel has not dropped out of it."""
    table = call.table_if_any
    visitor = table.visitors.get(call.player.id) if table and call.player else None
    here = call.who.identity, call.where.channel
    if visitor and visitor.away and (visitor.identity, visitor.channel) == here:
        presence.drop_in(call.table, visitor)


def _note_name_and_role(call: Call) -> None:
    """Store the sender's present name and role. A message from no realm does not show them."""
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
    """Store what an admin did. It gives players by number, so forgetting one leaves no name."""
    words = [command.name]
    for arg in command.args:
        if arg.kind is ArgKind.PERSON:
            found = call.candidates[arg.name]
            if len(found) == 1 and found[0] is not call.target:
                words.append(f"#{found[0].id}")
            elif not (found or call.target):  # the argument names no player, but perhaps a mask
                words.append(call.args[arg.name])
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
