"""Joining a table, sitting out, watching and leaving."""

from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Offer, Reply
from bot.api.requests import Request
from bot.api.views.updates import Weight
from bot.casino import ways_to_play
from bot.casino.play import seating, waiting
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.table import Departure, Visitor
from bot.commands import hooks
from bot.commands.call import Call, Resources, whole_number
from bot.commands.declaring import (
    AT_TABLE,
    Answer,
    CommandGroup,
    an_open_table,
    if_hidden,
    is_seated,
    is_visiting,
    other_people,
)
from bot.render import words

GROUP = CommandGroup("seats", AT_TABLE, never_private=True, needs=(an_open_table,))


def read_seat(table: Table, text: str | None) -> int | None:
    if text is None:
        return None
    number = whole_number(text)
    if number is None or not 1 <= number <= table.rules.seats:
        raise Refusal(words.seats.NO_SUCH_SEAT(seats=table.rules.seats))
    return number


def take_seat(call: Call, number: int | None, bet: str | None = None) -> Reply:
    """Seat the sender or, at a full table, put them in its line and keep `bet` for later."""
    casino, table, channel, player = call.casino, call.table, call.channel, call.sender()
    seating.check_welcome(casino, table, player)
    if len(mine := table.seats_of(player.id)) >= table.rules.seats_per_player:
        raise Refusal(words.seats.ALREADY_SEATED(seats=mine, count=len(mine)))
    if waiting.must_wait(table, player.id):
        return _wait(call, bet)
    seating.check_sitting(casino, table, player, number)
    player = call.enrol()
    asks_about_dm = not (player.welcomed or call.who.takes_private or table.shows_own_views)
    visitor = seating.admit(casino, table, player, call.who, channel)
    sit = seating.sit if bet else waiting.sit_with_kept_bet  # the caller places a new bet
    text = sit(casino, table, visitor, number)
    return Reply(text, offers=(words.offers.DM,) if asks_about_dm and player.dm is None else ())


def _wait(call: Call, bet: str | None) -> Reply:
    table, player = call.table, call.sender()
    if table.seats_of(player.id):
        raise Refusal(words.seats.NO_SPARE_SEAT())
    if not waiting.has_room(table, player.id):
        text, offers = with_alternative(call, words.seats.LINE_FULL())
        raise Refusal(text, *offers)
    table.mode.check_sitting(player)
    text = waiting.wait(table, _admit(call), bet)
    text, offers = (text, ()) if table.free_seats() else with_alternative(call, text)
    return Reply(text, offers=offers)


def with_alternative(call: Call, text: Phrase) -> tuple[Phrase, tuple[Offer, ...]]:
    return hooks.while_kept_waiting.first(call, text) or (text, ())


def _admit(call: Call) -> Visitor:
    table, channel = call.table, call.channel
    if not table.open:
        raise ways_to_play.instead(call.casino, call.who.identity, words.seats.CLOSED())
    seating.check_welcome(call.casino, table, call.sender())
    visitor = seating.admit(call.casino, table, call.enrol(), call.who, channel)
    table.touch()
    return visitor


def play_without_table(call: Call, amount: str | None) -> Reply | None:
    """Answer someone who asks to play where no table is open. None if one is."""
    table = call.table_if_any
    if table and table.open:
        return None
    if table and (call.names_table or table.seats_of(call.player_id)):
        raise ways_to_play.instead(call.casino, call.who.identity, words.seats.CLOSED())
    return hooks.instead_of_a_table.first(call, amount)


def _is_about_a_seat(resources: Resources, request: Request) -> bool:
    """Typed with anything but a seat's number, as in `join #music`, it is for another bot."""
    return request.hidden or whole_number(request.invocation.args.get("seat", "1")) is not None


@GROUP.command(
    "join",
    "Take a seat, or queue for one",
    Arg("seat", "A seat's number, as in j4"),
    aliases="j",
    tells_rank=True,
    synonyms="sit, sit down",
    attached=r"\d",
    heard=_is_about_a_seat,
    for_strangers=True,
)
def join(call: Call) -> Reply:
    if reply := play_without_table(call, None) or hooks.instead_of_joining.first(call):
        return reply
    table = call.table
    number = read_seat(table, call.args.get("seat"))
    visitor = table.visitors.get(call.player_id)
    resting = visitor and (visitor.sitting_out or visitor.leaving or visitor.away)
    if resting and table.seats_of(call.player_id):
        seating.come_back(table, _admit(call))
        return Reply(words.seats.BACK_IN())
    return take_seat(call, number)


@GROUP.command(
    "leave",
    "Give up your seat and watch; a hand in play stands first",
    Arg("seat", "Just this seat, if you have several"),
    aliases="end e",
    synonyms="cash out",
    heard=if_hidden,
    never_private=False,
    needs=(),
)
def leave(call: Call) -> Answer:
    return hooks.instead_of_leaving.first(call) or leave_table(call)


def leave_table(call: Call) -> Answer:
    table, player = _whereabouts(call), call.player_id
    if player in table.watchers():  # they mean the table at which they play, if there is one
        call.table_if_any = table = call.casino.tables_of(player)[0]
    number, mine = read_seat(table, call.args.get("seat")), table.seats_of(player)
    if number is not None and mine and mine != [number]:
        if number not in mine:
            raise Refusal(words.seats.NOT_YOUR_SEAT(seats=mine, count=len(mine)))
        seating.leave_seat(table, player, number)
        return Reply()
    return _go(call, table, "watch")


def _may_sit_out(call: Call) -> bool:
    try:
        call.table.mode.check_stepping_out("sit out")
    except Refusal:
        return False
    return is_seated(call)


@GROUP.command(
    "sitout",
    "Keep your seat without betting",
    synonyms="sit out",
    under="table",
    ready=_may_sit_out,
)
def sitout(call: Call) -> Reply:
    table, visitor = call.table, call.seat()
    table.mode.check_stepping_out("sit out")
    seating.sit_out(table, visitor)
    sits_out = words.seats.SITS_OUT(who=table.label(visitor.player))
    table.note_about(visitor.player, sits_out, Weight.MINOR, call.heard_in)
    return Reply(words.seats.SITTING_OUT())


@GROUP.command(
    "watch",
    "Be listed at the table without a seat",
    needs=(an_open_table, other_people),
    under="table",
    ready=lambda call: not is_visiting(call),
)
def watch(call: Call) -> Answer:
    if call.table.seats_of(call.player_id):
        call.table.mode.check_stepping_out("move")
    _admit(call)
    return _go(call, call.table, "watch")


@GROUP.command(
    "quit",
    "Leave your seat, the waiting list and the watchers",
    aliases="q",
    quits=True,
    heard=if_hidden,
    under="table",
    ready=is_visiting,
    never_private=False,
    needs=(),
)
def quit_table(call: Call) -> Answer:
    at_a_table = call.casino.tables_of(call.player_id)
    if not at_a_table and (reply := hooks.instead_of_leaving.first(call)):
        return reply
    return _go(call, _whereabouts(call), "quit")


def _whereabouts(call: Call) -> Table:
    """Find the sender's table from wherever they speak, so that a muted channel traps nobody."""
    tables = call.casino.tables_of(call.player_id)
    if not tables:
        raise Refusal(words.seats.NOT_HERE())
    if call.table_if_any not in tables:
        call.table_if_any = tables[0]
    return call.table


def _go(call: Call, table: Table, then: Departure) -> Answer:
    player = call.player_id
    if resigned := table.mode.resign(player, then):
        return resigned
    notes = hooks.notes_on_leaving.all(call)
    if funds := seating.leave(table, player, then, call.heard_in):
        if table.mode.seasonal:
            score = words.money.YOUR_SCORE(score=call.casino.standing(call.sender()).score)
            funds = words.general.WORDS(words=[funds, score])
        again = hooks.offer_to_return.first(table) or words.offers.JOIN
        return Reply(words.seats.LEFT(funds=funds), offers=(again,)).with_notes(*notes)
    if table.in_round(player):
        return _leaving(table, player, notes)
    text = words.seats.WATCHING() if then == "watch" else words.seats.GONE()
    return Reply(text).with_notes(*notes)


async def _leaving(table: Table, player: int, notes: list[Phrase]) -> Reply:
    """Promise to cash out after the round, unless the hand's standing has already ended it."""
    return Reply(words.seats.LEAVING() if table.in_round(player) else None).with_notes(*notes)
