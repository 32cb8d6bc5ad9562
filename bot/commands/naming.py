"""Which players a typed name could mean."""

import re
from collections.abc import Iterable

from bot.api.commands import Arg, ArgKind
from bot.api.keys import platform_of
from bot.casino.stored.players import Player
from bot.commands.call import Call, whole_number
from bot.commands.parsing import without_courtesies
from bot.engine.keyboard import END_PUNCTUATION, bare, plain

_NUMBERED = re.compile(r"(.*)#([0-9]{1,9})", re.DOTALL)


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
