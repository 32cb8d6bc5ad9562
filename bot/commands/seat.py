from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Offer, Reply
from bot.api.views import Weight
from bot.casino import flow, seating
from bot.casino.refusal import Refusal
from bot.casino.table import Exit, Table
from bot.commands.call import Call, whole_number
from bot.commands.declaring import Group
from bot.render.words import offers
from bot.render.words import seats as say

GROUP = Group("seat", about_table=True)


def read_seat(table: Table, text: str | None) -> int | None:
    if text is None:
        return None
    number = whole_number(text)
    if number is None or not 1 <= number <= table.rules.seats:
        raise Refusal(say.NO_SUCH_SEAT(seats=table.rules.seats))
    return number


def take_seat(call: Call, number: int | None) -> tuple[Phrase, tuple[Offer, ...]]:
    table, channel, player = call.table, call.channel, call.enrol()
    first_visit = not player.welcomed
    text = seating.sit(table, player, call.who, channel, number)
    ask_about_dm = first_visit and player.dm is None and not call.who.takes_private
    return text, (offers.DM,) if ask_about_dm else ()


@GROUP.command(
    "join",
    "Take a seat, or queue for one",
    Arg("seat", "A seat's number, as in j4"),
    aliases="j",
    tells_place=True,
)
def join(call: Call) -> Reply:
    table = call.table
    number = read_seat(table, call.args.get("seat"))
    visitor = table.visitors.get(call.player.id) if call.player else None
    if visitor and (visitor.sitting_out or visitor.leaving or visitor.away):
        player = call.enrol()
        if table.seats_of(player.id):
            seating.require_welcome(table, player)
            seating.come_back(table, seating.admit(table, player, call.who, call.channel))
            return Reply(say.BACK_IN())
    text, next_steps = take_seat(call, number)
    return Reply(text, offers=next_steps)


@GROUP.command(
    "leave",
    "Cash out and watch; a hand in play stands first",
    Arg("seat", "Just this seat, if you have several"),
    aliases="end e",
)
def leave(call: Call) -> Reply:
    table, player = _whereabouts(call)
    number, mine = read_seat(table, call.args.get("seat")), table.seats_of(player)
    if number is not None and mine and mine != [number]:
        if number not in mine:
            raise Refusal(say.NOT_YOUR_SEAT(seats=mine))
        seating.leave_seat(table, player, number)
        return Reply()
    return _go(call, table, player, "watch")


@GROUP.command("sitout", "Keep your seat without betting")
def sitout(call: Call) -> Reply:
    table = call.table
    visitor = seating.require_seat(table, call.player)
    seating.sit_out(table, visitor)
    table.note(say.SITS_OUT(who=table.label(visitor.player)), Weight.MINOR, call.heard_in)
    return Reply(say.SITTING_OUT())


@GROUP.command("watch", "Be listed at the table without a seat")
def watch(call: Call) -> Reply:
    table, channel, player = call.table, call.channel, call.enrol()
    seating.require_welcome(table, player)
    seating.admit(table, player, call.who, channel)
    return _go(call, table, player.id, "watch")


@GROUP.command("quit", "Leave your seat, the waiting list and the watchers", aliases="q")
def quit_table(call: Call) -> Reply:
    return _go(call, *_whereabouts(call), "quit")


def _whereabouts(call: Call) -> tuple[Table, int]:
    """Leaving works from anywhere, so that a silenced channel traps nobody."""
    if call.player is None or call.player.id not in call.casino.whereabouts:
        raise Refusal(say.NOT_HERE())
    call.meant = call.casino.whereabouts[call.player.id]
    return call.meant, call.player.id


def _go(call: Call, table: Table, player: int, then: Exit) -> Reply:
    if funds := seating.leave(table, player, then, call.heard_in):
        return Reply(say.LEFT(funds=funds), offers=(offers.JOIN,))
    if table.in_round(player):
        flow.proceed(call.casino)
        return Reply(say.LEAVING() if table.in_round(player) else None)
    return Reply(say.WATCHING() if then == "watch" else say.GONE())
