"""The part of a request that changes things: its handler, and what follows from any command."""

import logging
from collections.abc import Awaitable
from typing import NamedTuple

from msgspec.structs import replace

from bot.api.commands import ArgKind, Command, Role
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import flow, guest_records, news_queue
from bot.casino.play import presence
from bot.casino.refusal import Refusal
from bot.casino.stored.history import AdminAct
from bot.casino.stored.players import Player
from bot.commands.call import Call
from bot.commands.declaring import Declared
from bot.service.news import Newsroom
from bot.settings.values import SettingError

log = logging.getLogger(__name__)

_RECORDED = (Role.ADMIN, Role.OPERATOR)


class Related(NamedTuple):
    """Other players' records that may belong to the sender of a command."""

    sharer: Player | None
    """The record with which the sender shares one `daily`."""
    namesake: Player | None
    """A guest's record under the sender's name, which the sender may have lost."""


def apply(
    call: Call, declared: Declared, related: Related, newsroom: Newsroom
) -> Reply | Awaitable[Reply]:
    """Run the handler and move play on. Nothing is awaited, so no other request comes between."""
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
    return _follow_related(call, related, reply)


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


def _follow_related(
    call: Call, related: Related, reply: Reply | Awaitable[Reply]
) -> Reply | Awaitable[Reply]:
    """Pass on a `daily` that was just claimed, and tell the sender how to get a lost record back.

    This follows the handler, because a merge needs a record that the handler may have just made.
    """
    casino, player, (sharer, namesake) = call.casino, call.player, related
    if not (player and player.name):
        return reply
    if sharer:
        guest_records.share_daily(casino, player, sharer)
    text = namesake and guest_records.name_merge(casino, namesake, player, by_name=True)
    if text and (call.where.channel or call.who.channels):
        casino.journal.tell(call.who.identity, text)
    elif text:  # Someone in none of the bot's channels can be reached only by a reply.
        return _with_note(reply, text)
    return reply


async def _with_note(reply: Reply | Awaitable[Reply], note: Phrase) -> Reply:
    done = reply if isinstance(reply, Reply) else await reply
    return done.with_notes(note) if done.text else replace(done, text=note)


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
