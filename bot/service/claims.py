"""Choosing a casino for a private message, from what each process has in memory of its sender."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from bot.api.commands import ArgKind
from bot.api.keys import outlet_of
from bot.api.replies import Offer
from bot.api.requests import Invocation, Request
from bot.casino.refusal import Refusal
from bot.commands.call import Resources
from bot.commands.declaring import Declared
from bot.render import words


class Seat(NamedTuple):
    casino: int
    casino_title: str
    table: int
    table_name: str
    is_awaited: bool


class Claim(Struct):
    """One process's reasons to think that a message is meant for a casino of its own."""

    issuer: int | None = None
    """The casino that issued the link code in the message."""
    meant: int | None = None
    """The casino that the command itself points to, as an answer does to its puzzle."""
    meant_at: float = 0
    seats: list[Seat] = []


def link_code(declared: Declared | None, invocation: Invocation) -> str:
    args = declared.command.args if declared else ()
    return next((invocation.args.get(a.name, "") for a in args if a.kind is ArgKind.LINK_CODE), "")


def claim(
    resources: Resources, request: Request, declared: Declared | None, known: Sequence[int]
) -> Claim:
    """What this process has to say. A message that is no command goes where its sender sits."""
    identity, found = request.who.identity, Claim()
    issued = resources.issuer_of(link_code(declared, request.invocation))
    issuer = resources.directory.casinos.get(issued[0]) if issued else None
    if issued and (issuer is None or outlet_of(identity) in map(outlet_of, issuer.realms)):
        found.issuer = issued[0]
    if declared and declared.casino_meant:
        found.meant = declared.casino_meant(resources, request)
        found.meant_at = resources.puzzles.shown_at.get(identity, 0)
    awaited = declared.awaited if declared else lambda table, visitor: False
    if awaited is None or request.invocation.table is not None:
        return found
    # A casino that is not in memory has nobody seated.
    for casino in filter(None, map(resources.directory.casinos.get, known)):
        if (player := casino.find_player(identity)) and (table := casino.seated_at(player.id)):
            is_awaited = bool(awaited(table, table.visitors[player.id]))
            found.seats.append(Seat(casino.id, casino.title, table.id, table.name, is_awaited))
    return found


def ranked(known: Sequence[int], claims: Sequence[Claim], invocation: Invocation) -> list[int]:
    """The casinos that a message may be for, likeliest first. `known` has the last played first.

    Raises a Refusal that asks which table is meant, if several await the sender.
    """
    seats = [seat for each in known for c in claims for seat in c.seats if seat.casino == each]
    awaiting = [seat for seat in seats if seat.is_awaited]
    if len(awaiting) > 1:
        raise _which_table(" ".join([invocation.command, *invocation.args.values()]), awaiting)
    newest_first = sorted(claims, key=lambda each: -each.meant_at)
    return [
        *(seat.casino for seat in awaiting or seats),
        *(each.meant for each in newest_first if each.meant and each.meant in known),
        *(each.issuer for each in claims if each.issuer),
        *known,
    ]


def _which_table(typed: str, seats: list[Seat]) -> Refusal:
    choice, number = words.general.TABLE_CHOICE, words.general.TABLE_NUMBER
    choices = [
        choice(command=typed, id=seat.table, table=seat.table_name, casino=seat.casino_title)
        for seat in seats
    ]
    buttons = [Offer(number(id=seat.table), f"{typed} @{seat.table}") for seat in seats[:5]]
    return Refusal(words.general.WHICH_TABLE(tables=choices), *buttons)
