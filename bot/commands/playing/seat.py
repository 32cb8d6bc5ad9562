"""Joining a table, sitting out, watching and leaving."""

from collections.abc import Awaitable

from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.views.updates import Weight
from bot.casino.play import seating
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.table import Departure
from bot.commands import private_hands, tournaments
from bot.commands.call import Call
from bot.commands.declaring import AT_TABLE, CommandGroup, an_open_table, other_people
from bot.commands.sitting_down import admit, read_seat, take_seat
from bot.render import words

GROUP = CommandGroup("seats", **AT_TABLE)


@GROUP.command(
    "join",
    "Take a seat, or queue for one",
    Arg("seat", "A seat's number, as in j4"),
    aliases="j",
    tells_rank=True,
    never_private=True,
    synonyms="sit, sit down",
    attached=r"\d",
    needs=(an_open_table,),
)
def join(call: Call) -> Reply:
    table = call.table
    number = read_seat(table, call.args.get("seat"))
    visitor = table.visitors.get(call.player.id) if call.player else None
    resting = visitor and (visitor.sitting_out or visitor.leaving or visitor.away)
    if visitor and resting and table.seats_of(visitor.player):
        seating.come_back(table, admit(call))
        return Reply(words.seats.BACK_IN())
    return take_seat(call, number)


@GROUP.command(
    "leave",
    "Cash out and watch; a hand in play stands first",
    Arg("seat", "Just this seat, if you have several"),
    aliases="end e",
    synonyms="cash out",
)
def leave(call: Call) -> Reply | Awaitable[Reply]:
    return tournaments.leave_sign_up(call) or leave_table(call)


def leave_table(call: Call) -> Reply | Awaitable[Reply]:
    table, player = _whereabouts(call)
    call.table_if_any = table = private_hands.table_to_leave(call, table, player)
    number, mine = read_seat(table, call.args.get("seat")), table.seats_of(player)
    if number is not None and mine and mine != [number]:
        if number not in mine:
            raise Refusal(words.seats.NOT_YOUR_SEAT(seats=mine, count=len(mine)))
        seating.leave_seat(table, player, number)
        return Reply()
    return _go(call, table, player, "watch")


@GROUP.command(
    "sitout",
    "Keep your seat without betting",
    never_private=True,
    synonyms="sit out",
    needs=(an_open_table,),
)
def sitout(call: Call) -> Reply:
    table = call.table
    visitor = call.seat()
    table.mode.check_sitting_out()
    seating.sit_out(table, visitor)
    sits_out = words.seats.SITS_OUT(who=table.label(visitor.player))
    table.note_about(visitor.player, sits_out, Weight.MINOR, call.heard_in)
    return Reply(words.seats.SITTING_OUT())


@GROUP.command(
    "watch",
    "Be listed at the table without a seat",
    never_private=True,
    needs=(an_open_table, other_people),
)
def watch(call: Call) -> Reply | Awaitable[Reply]:
    if call.player and call.table.seats_of(call.player.id):
        call.table.mode.check_moving()
    return _go(call, call.table, admit(call).player, "watch")


@GROUP.command(
    "quit", "Leave your seat, the waiting list and the watchers", aliases="q", quits=True
)
def quit_table(call: Call) -> Reply | Awaitable[Reply]:
    # Someone who is at a table leaves that first, and keeps any sign-up.
    if call.player and call.casino.tables_of(call.player.id):
        return _go(call, *_whereabouts(call), "quit")
    return tournaments.leave_sign_up(call) or _go(call, *_whereabouts(call), "quit")


def _whereabouts(call: Call) -> tuple[Table, int]:
    """Find the sender's table from wherever they speak, so that a muted channel traps nobody."""
    tables = call.casino.tables_of(call.player.id) if call.player else []
    if call.player is None or not tables:
        raise Refusal(words.seats.NOT_HERE())
    if call.table_if_any not in tables:
        call.table_if_any = tables[0]
    return call.table, call.player.id


def _go(call: Call, table: Table, player: int, then: Departure) -> Reply | Awaitable[Reply]:
    if resigned := table.mode.resign(player, then):
        return resigned
    entered = tournaments.still_entered(call.casino, player)
    if funds := seating.leave(table, player, then, call.heard_in):
        if table.mode.seasonal:
            score = words.money.YOUR_SCORE(score=call.casino.books.score(player))
            funds = words.general.WORDS(words=[funds, score])
        again = private_hands.offer_to_return(table)
        return Reply(words.seats.LEFT(funds=funds), offers=(again,)).with_notes(entered)
    if table.in_round(player):
        return _leaving(table, player, entered)
    return Reply(words.seats.WATCHING() if then == "watch" else words.seats.GONE()).with_notes(
        entered
    )


async def _leaving(table: Table, player: int, entered: Phrase | None) -> Reply:
    """Promise to cash out after the round, unless the hand's standing has already ended it."""
    return (
        Reply(words.seats.LEAVING()).with_notes(entered)
        if table.in_round(player)
        else Reply(entered)
    )
