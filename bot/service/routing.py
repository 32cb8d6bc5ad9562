"""Which casino, table and players a request is about."""

import re
from collections.abc import Iterable

from bot.api.commands import Arg, ArgKind, Role
from bot.api.keys import outlet_of, platform_of, realm_in
from bot.api.replies import Offer
from bot.api.requests import Invocation, Request
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.players import Player
from bot.commands import rights
from bot.commands.call import Call, Resources, whole_number
from bot.commands.declaring import Declared
from bot.commands.parsing import without_courtesies
from bot.engine.keyboard import END_PUNCTUATION, bare, plain
from bot.render import words

_NUMBERED = re.compile(r"(.*)#([0-9]{1,9})", re.DOTALL)


def is_heard(resources: Resources, request: Request, declared: Declared | None) -> bool:
    """Whether to answer a request at all.

    In a channel without a table, the bot hears only commands that find or open one, buttons,
    and players who have a private hand.
    """
    channel = request.where.channel
    table = resources.directory.table_at(channel)
    if channel is None or (table and (table.open or table.seats or table.mode.needs_owner)):
        return True
    if declared is None:
        return False
    if declared.heard and declared.heard(resources, request):
        return True
    casino = resources.directory.realms.get(request.where.realm or "")
    player = casino.players.with_identity(request.who.identity) if casino else None
    in_private = bool(casino and player and casino.private_table(player.id))
    return (in_private or request.invocation.seen is not None) and not declared.never_private


async def choose_casino(resources: Resources, request: Request, declared: Declared) -> Casino:
    """Choose a casino, of those that know the sender, for a private message from no realm."""
    identity, invocation = request.who.identity, request.invocation
    directory = resources.directory
    known = [directory.casinos[n] for n in await resources.store.players.casinos_of(identity)]
    for arg in declared.command.args:
        if arg.kind is ArgKind.LINK_CODE:
            issued = resources.issuer_of(invocation.args.get(arg.name, ""))
            known = [issued[0], *known] if issued else known
    known = [casino for casino in known if outlet_of(identity) in map(outlet_of, casino.realms)]
    if invocation.table is not None:
        known = [casino for casino in known if invocation.table in casino.tables]
    elif awaited := declared.awaited:
        seated = [
            (table, player.id)
            for casino in known
            if (player := casino.find_player(identity)) and (table := casino.seated_at(player.id))
        ]
        awaiting = [table for table, player in seated if awaited(table, table.visitors[player])]
        if len(awaiting) > 1:
            typed = " ".join([invocation.command, *invocation.args.values()])
            raise _which_table(typed, awaiting)
        tables = awaiting or [table for table, _ in seated]
        known = list(map(directory.casino_with, tables)) or known
    # Someone whose key names a realm belongs to that realm's casino, and gets none of their own.
    stranger = not (known or realm_in(identity))
    if stranger and declared.for_strangers and invocation.table is None:
        return directory.casino_for_stranger(identity)
    return known[0] if known else directory.no_casino()


def _which_table(typed: str, tables: list[Table]) -> Refusal:
    choice, number = words.general.TABLE_CHOICE, words.general.TABLE_NUMBER
    choices = [choice(command=typed, id=t.id, table=t.name, casino=t.casino.title) for t in tables]
    buttons = [Offer(number(id=table.id), f"{typed} @{table.id}") for table in tables[:5]]
    return Refusal(words.general.WHICH_TABLE(tables=choices), *buttons)


def table_for(call: Call, invocation: Invocation, declared: Declared) -> Table | None:
    casino, channel, number = call.casino, call.where.channel, invocation.table
    if (private := _private_table(call, invocation, declared)) is not None:
        return private
    if channel is not None:
        table = casino.index.by_place.get(channel)
        is_another = number is not None and (table is None or table.id != number)
        if is_another or (table and table.casino is not casino):
            raise Refusal(words.general.TABLE_GONE())
        return table
    tables = {table.id: table for table in casino.public_tables() if _may_reach(call, table)}
    if number is not None:
        if number not in tables:
            raise Refusal(words.general.TABLE_GONE())
        return tables[number]
    if player := call.player:
        if declared.command.role is Role.OWNER:
            return next((table for table in tables.values() if table.mode.owner == player.id), None)
        if table := tables.get(casino.whereabouts.get(player.id) or player.last_table or 0):
            return table
    return next(iter(tables.values())) if len(tables) == 1 else None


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


async def named_by(call: Call, arg: Arg) -> list[Player]:
    """The players whom an argument could mean."""
    casino, text = call.casino, call.args.get(arg.name, "")
    if arg.kind is ArgKind.LINK_CODE:
        issued = call.resources.issuer_of(text)
        return await _candidates(call, issued[1]) if issued and issued[0] is casino else []
    found: list[Player] = []
    for form in _forms(text) if casino.realms else ():
        if found := await _candidates(call, form):
            break
    seats = call.table_if_any.seats if call.table_if_any else {}
    if seat := seats.get(whole_number(bare(text)) or 0):
        seated = casino.players[seat.player]
        return found if seated in found else [*found, seated]
    return found


def _forms(text: str) -> Iterable[str]:
    """The ways to read a name: as typed, then without punctuation, courtesies and prefixes."""
    short = without_courtesies(text)
    forms = [text, text[:-1] if text[-1:] in END_PUNCTUATION else text, short, plain(short)]
    forms += [short.rstrip(END_PUNCTUATION), bare(short), bare(short).strip("\"'<>+%~&")]
    return dict.fromkeys(filter(None, forms))


async def _candidates(call: Call, text: str) -> list[Player]:
    """The players whom an identity, `account:ann`, `ann#12`, `ann` or `ann@irc` could mean."""
    store, casino = call.resources.store, call.casino
    for identity in (text, f"{call.where.realm}/{text.lower()}") if ":" in text else ():
        if player := await store.players.find(casino, identity):
            return [player]
    platforms = {platform_of(realm).name for realm in casino.realms}
    if ":" in text and text.partition(":")[0] in (*platforms, "account"):
        return []  # or a member could pose as someone by taking that identity as a name
    if numbered := _NUMBERED.fullmatch(text):
        player = await store.players.numbered(casino, int(numbered[2]))
        return [player] if player and numbered[1].casefold() in ("", player.name.casefold()) else []
    name = text.removeprefix("@").casefold()
    short, _, platform = name.rpartition("@")
    if not short or platform not in platforms:
        return await _called(call, name)
    return [
        player
        for player in await _called(call, short)
        if any(platform_of(identity).name == platform for identity in player.identities)
    ]


async def _called(call: Call, name: str) -> list[Player]:
    casino = call.casino
    stored = await call.resources.store.players.named(casino, name)
    found = {player.id: player for player in stored if player.name.casefold() == name}
    for player, table in casino.whereabouts.items():
        if casino.tables[table].visitors[player].name.casefold() == name:
            found[player] = casino.players[player]
    if call.player and call.player.name and call.who.name.casefold() == name:
        found[call.player.id] = call.player  # this command may be the first under a new name
    return list(found.values())
