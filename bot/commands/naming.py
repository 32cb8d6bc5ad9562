"""Which players a typed name could mean."""

import re
from collections.abc import Callable, Sequence

from bot.api.commands import Arg, ArgKind
from bot.api.keys import platform_of
from bot.casino.stored.players import Player
from bot.commands.call import Call, whole_number
from bot.commands.parsing import without_courtesies
from bot.engine.keyboard import END_PUNCTUATION, bare, plain, unmarked

Fold = Callable[[str], str]
"""Reduces a name to the form in which it is compared."""

_NUMBERED = re.compile(r"(.*)#([0-9]{1,9})", re.DOTALL)


async def named_by(call: Call, arg: Arg) -> list[Player]:
    """The players whom an argument could mean."""
    casino, text = call.casino, call.args.get(arg.name, "")
    if arg.kind is ArgKind.LINK_CODE:
        issued = call.resources.issuer_of(text)
        return await _first_found(call, [issued[1]]) if issued and issued[0] == casino.id else []
    found = await _first_found(call, _forms(text))
    seats = call.table_if_any.seats if call.table_if_any else {}
    if seat := seats.get(whole_number(bare(text)) or 0):
        seated = casino.players[seat.player]
        return found if seated in found else [*found, seated]
    return found


async def is_known(call: Call, text: str) -> bool:
    """Whether some player has this name, with no word more or less."""
    return bool(await _first_found(call, list(dict.fromkeys([text, bare(text)]))))


async def _first_found(call: Call, forms: Sequence[str]) -> list[Player]:
    """A name without its marks, as `ipek` for İpek, counts only if no name fits with them."""
    for fold in (str.casefold, unmarked) if call.casino.realms else ():
        for form in filter(None, forms):
            if found := await _candidates(call, form, fold):
                return found
    return []


def _forms(text: str) -> list[str]:
    """The ways to read a name: as typed, then without punctuation, courtesies and prefixes."""
    short = without_courtesies(text)
    forms = [text, text[:-1] if text[-1:] in END_PUNCTUATION else text, short, plain(short)]
    forms += [short.rstrip(END_PUNCTUATION), bare(short), bare(short).strip("\"'<>+%~&")]
    return list(dict.fromkeys(forms))


async def _candidates(call: Call, text: str, fold: Fold) -> list[Player]:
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
        return [player] if player and fold(numbered[1]) in ("", fold(player.name)) else []
    name = fold(text.removeprefix("@"))
    short, _, platform = name.rpartition("@")
    if not short or platform not in platforms:
        return await _called(call, name, fold)
    return [
        player
        for player in await _called(call, short, fold)
        if any(platform_of(identity).name == platform for identity in player.identities)
    ]


async def _called(call: Call, name: str, fold: Fold) -> list[Player]:
    casino, players = call.casino, call.store.players
    stored = await (players.named_roughly if fold is unmarked else players.named)(casino, name)
    found = {player.id: player for player in stored if fold(player.name) == name}
    for player, table in casino.whereabouts.items():
        if fold(casino.tables[table].visitors[player].name) == name:
            found[player] = casino.players[player]
    if call.player and call.player.name and fold(call.who.name) == name:
        found[call.player.id] = call.player  # this command may be the first under a new name
    return list(found.values())
