"""Which casino, table and players a request is about."""

import re

from bot.api.commands import Arg, ArgKind, Role
from bot.api.replies import Offer
from bot.api.requests import Invocation, Request, Where, outlet_of
from bot.casino.casino import Casino, SavedCasino
from bot.casino.floor import Floor
from bot.casino.players import Player
from bot.casino.records import Season
from bot.casino.refusal import Refusal
from bot.casino.table import Table
from bot.commands import rights
from bot.commands.call import Call
from bot.commands.registry import DECLARED
from bot.persistence import loading
from bot.persistence.database import Database
from bot.render.words import general as say

_NUMBERED = re.compile(r"(.*)#([0-9]{1,9})", re.DOTALL)
_IDENTITY = re.compile(r"(discord|irc|terminal):\S+")


def is_heard(floor: Floor, request: Request) -> bool:
    """In a channel without a table, only what finds or opens one is heard."""
    channel = request.where.channel
    table = floor.channels.get(channel or "")
    if channel is None or (table and (table.open or table.seats or table.rules.funding == "owner")):
        return True
    heard = DECLARED[request.invocation.command].heard
    return heard is not None and heard(floor, request)


async def casino_for_private(floor: Floor, db: Database, request: Request) -> Casino:
    """For a message that comes from no community. Only casinos that know the sender are open."""
    identity, invocation = request.who.identity, request.invocation
    known = [floor.casinos[number] for number in await loading.casinos_of(db, identity)]
    declared = DECLARED[invocation.command]
    for arg in declared.command.args:
        if arg.kind is ArgKind.LINK_CODE:
            issued = floor.issuer_of(invocation.args.get(arg.name, ""))
            known = [issued[0], *known] if issued else known
    known = [casino for casino in known if outlet_of(identity) in map(outlet_of, casino.realms)]
    if invocation.table is not None:
        known = [casino for casino in known if invocation.table in casino.tables]
    elif awaited := declared.awaited:
        seated = [
            (table, player.id)
            for casino in known
            if (player := casino.roster.find(identity)) and (table := casino.seated_at(player.id))
        ]
        awaiting = [table for table, player in seated if awaited(table, table.visitors[player])]
        if len(awaiting) > 1:
            typed = " ".join([invocation.command, *invocation.args.values()])
            raise _which_table(typed, awaiting)
        known = [table.casino for table in awaiting or [table for table, _ in seated]] or known
    return known[0] if known else _lobby(floor)


def _which_table(typed: str, tables: list[Table]) -> Refusal:
    choices = [
        say.TABLE_CHOICE(command=typed, id=table.id, table=table.name, casino=table.casino.title)
        for table in tables
    ]
    buttons = [Offer(f"@{table.id}", f"{typed} @{table.id}") for table in tables[:5]]
    return Refusal(say.WHICH_TABLE(tables=choices), *buttons)


def _lobby(floor: Floor) -> Casino:
    """A casino of no realm, in which nothing can be done but ask for help."""
    return Casino(floor, SavedCasino(0, [], "Holecard", Season(1, 1, floor.clock.now()), ""))


def table_for(call: Call, invocation: Invocation) -> Table | None:
    casino, channel, number = call.casino, call.where.channel, invocation.table
    if channel is not None:
        table = casino.floor.channels.get(channel)
        if table and table.casino is not casino:
            raise Refusal(say.TABLE_GONE())
        if number is not None and (table is None or table.id != number):
            raise Refusal(say.TABLE_GONE())
        return table
    tables = {key: table for key, table in casino.tables.items() if _may_reach(call, table)}
    if number is not None:
        if number not in tables:
            raise Refusal(say.TABLE_GONE())
        return tables[number]
    if player := call.player:
        if DECLARED[invocation.command].command.role is Role.OWNER:
            return next((table for table in tables.values() if table.owner == player.id), None)
        if table := casino.whereabouts.get(player.id) or tables.get(player.last_table or 0):
            return table
    return next(iter(tables.values())) if len(tables) == 1 else None


def _may_reach(call: Call, table: Table) -> bool:
    """A private message is no way into a channel that its sender may not enter."""
    player, channels = call.player, call.who.channels
    if rights.is_admin(call) or (player and player.id in table.players()):
        return True
    return not channels.isdisjoint(table.channels)


async def named_by(db: Database, call: Call, arg: Arg) -> list[Player]:
    """The players whom an argument could mean."""
    casino, text = call.casino, call.args.get(arg.name, "")
    if arg.kind is ArgKind.LINK_CODE:
        issued = casino.floor.issuer_of(text)
        text = issued[1] if issued and issued[0] is casino else ""
    return await _candidates(db, casino, call.where, text) if text and casino.realms else []


async def _candidates(db: Database, casino: Casino, where: Where, text: str) -> list[Player]:
    """The players whom `ann`, `ann@irc`, `ann#12`, `account:ann` or an identity could mean."""
    if text.startswith("account:"):
        text = f"{where.realm}/{text.lower()}"
    if _IDENTITY.fullmatch(text):
        player = await loading.find_player(db, casino, text)
        return [player] if player else []
    if numbered := _NUMBERED.fullmatch(text):
        players = await loading.find_named(db, casino, "", int(numbered[2]))
        return [p for p in players if numbered[1].casefold() in ("", p.name.casefold())]
    name, platform = text.removeprefix("@").casefold(), ""
    if name.endswith(("@irc", "@discord")):
        name, _, platform = name.rpartition("@")
    stored = await loading.find_named(db, casino, name, None)
    found = {player.id: player for player in stored if player.name.casefold() == name}
    for number, table in casino.whereabouts.items():
        if table.visitors[number].name.casefold() == name:
            found[number] = casino.roster[number]
    return [
        player
        for player in found.values()
        if any(identity.startswith(platform) for identity in player.identities)
    ]
