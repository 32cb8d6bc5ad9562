"""Which casino and table a request is about."""

from bot.api.commands import Role
from bot.api.keys import outlet_of, realm_in
from bot.api.replies import Reply
from bot.api.requests import Invocation, Request
from bot.casino import ways_to_play
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.state.directory import own_realm
from bot.casino.state.table import Table
from bot.commands import play_channels, rights
from bot.commands.call import Call, Resources
from bot.commands.declaring import Declared
from bot.render import words
from bot.service import claims
from bot.service.residency import Residency


def is_heard(resources: Resources, request: Request, declared: Declared | None) -> bool:
    """Whether to answer a request at all.

    In a channel without a table, the bot hears only commands that need none, buttons, and
    players who have a private hand. `play_channels` may keep it from hearing even those.
    """
    channel = request.where.channel
    if channel is None or resources.directory.table_at(channel):
        return True
    if declared is None or not _works_without_table(resources, request, declared):
        return False
    # The config file's defaults apply to a community that has no casino yet.
    directory = resources.directory
    casino = directory.realms.get(request.where.realm or "") or directory.no_casino()
    return not play_channels.silences(casino, request, declared.command)


def _works_without_table(resources: Resources, request: Request, declared: Declared) -> bool:
    if declared.heard and declared.heard(resources, request):
        return True
    casino = resources.directory.realms.get(request.where.realm or "")
    player = casino.players.with_identity(request.who.identity) if casino else None
    in_private = bool(casino and player and casino.private_table(player.id))
    return (in_private or request.invocation.seen is not None) and not declared.never_private


def unheard(resources: Resources, request: Request, declared: Declared | None) -> Reply:
    """The answer to a request that is not heard, for a platform that has to give one.

    Someone who plays in the wrong channel is told where their seat is, on any platform.
    """
    if declared and declared.why_unheard:
        return Reply(declared.why_unheard, ok=False, unheard=True)
    directory = resources.directory
    casino = directory.realms.get(request.where.realm or "") or directory.no_casino()
    if elsewhere := play_channels.pointer(casino, request.where.channel):
        return Reply(elsewhere, ok=False, unheard=True)
    identity = request.who.identity
    way = ways_to_play.instead(casino, identity, words.private_hands.NO_TABLE())
    is_astray = declared and declared.command.about_hand and ways_to_play.seat_of(casino, identity)
    return Reply(way.text, ok=False, unheard=not is_astray, offers=way.offers)


async def choose_casino(
    resources: Resources, residency: Residency, request: Request, declared: Declared
) -> Casino:
    """Choose a casino, of those that know the sender, for a private message from no realm."""
    identity, invocation = request.who.identity, request.invocation
    directory, store = resources.directory, resources.store
    if puzzling := resources.puzzles.unfinished_in(identity, directory.runtime.clock.now()):
        await residency.casino(puzzling)  # A move that is refused elsewhere is pointed there.
    known = await store.players.casinos_of(identity)
    numbers = claims.ranked(known, [claims.claim(resources, request, declared, known)], invocation)
    if invocation.table is not None:
        table = directory.tables.by_id.get(invocation.table)
        holder = table.casino_id if table else await store.casinos.with_table(invocation.table)
        numbers = [number for number in numbers if number == holder]
    for number in numbers:
        casino = await residency.casino(number)
        if casino and outlet_of(identity) in map(outlet_of, casino.realms):
            return casino
    # Someone whose key names a realm belongs to that realm's casino, and gets none of their own.
    may_be_alone = declared.for_strangers and invocation.table is None and not realm_in(identity)
    if may_be_alone and directory.ownership.covers(own_realm(identity)):
        await residency.wake(own_realm(identity))
        return directory.casino_for_stranger(identity)
    return directory.no_casino()


def table_for(call: Call, invocation: Invocation, declared: Declared) -> Table | None:
    casino, channel, number = call.casino, call.where.channel, invocation.table
    if (private := _private_table(call, invocation, declared)) is not None:
        return private
    if channel is not None:
        table = casino.index.by_place.get(channel)
        is_another = number is not None and (table is None or table.id != number)
        if is_another or (table and table.casino is not casino):
            raise _table_gone(call)
        return table
    tables = {table.id: table for table in casino.public_tables() if _may_reach(call, table)}
    if number is not None:
        if number not in tables:
            raise _table_gone(call)
        return tables[number]
    if player := call.player:
        if declared.command.role is Role.OWNER:
            return next((table for table in tables.values() if table.mode.owner == player.id), None)
        if table := tables.get(casino.whereabouts.get(player.id) or player.last_table or 0):
            return table
    return next(iter(tables.values())) if len(tables) == 1 else None


def _table_gone(call: Call) -> Refusal:
    if elsewhere := play_channels.pointer(call.casino, call.where.channel):
        return Refusal(elsewhere)
    return ways_to_play.instead(call.casino, call.who.identity, words.general.TABLE_GONE())


def _private_table(call: Call, invocation: Invocation, declared: Declared) -> Table | None:
    """The table of the sender's private hand, if the command is meant for it."""
    table = call.casino.private_table(call.player.id) if call.player else None
    if table is None or declared.never_private or declared.command.role is not Role.ANYONE:
        return None
    if invocation.table is not None:
        return table if invocation.table == table.id else None
    at_a_table = call.where.channel in call.casino.index.by_place
    return table if declared.prefers_private or not at_a_table else None


def _may_reach(call: Call, table: Table) -> bool:
    """Whether the sender may use a table in private, which must not get them past a locked door."""
    player, channels = call.player, call.who.channels
    if rights.is_admin(call) or (player and player.id in table.player_ids()):
        return True
    return not channels.isdisjoint(table.places)
