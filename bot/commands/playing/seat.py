from collections.abc import Awaitable

from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.views.updates import Weight
from bot.casino.play import seating, waiting
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.table import Departure, Visitor
from bot.casino.tournaments import signup
from bot.commands.call import Call, whole_number
from bot.commands.declaring import (
    AT_TABLE,
    CommandGroup,
    an_open_table,
    other_people,
)
from bot.render import words

GROUP = CommandGroup("seats", **AT_TABLE)


def read_seat(table: Table, text: str | None) -> int | None:
    if text is None:
        return None
    number = whole_number(text)
    if number is None or not 1 <= number <= table.rules.seats:
        raise Refusal(words.seats.NO_SUCH_SEAT(seats=table.rules.seats))
    return number


def take_seat(call: Call, number: int | None, bet: str | None = None) -> Reply:
    """Or, at a full table, a place in its line, where the bet is kept."""
    casino, table, channel, player = call.casino, call.table, call.channel, call.sender()
    seating.check_welcome(casino, table, player)
    if len(mine := table.seats_of(player.id)) >= table.rules.seats_per_player:
        raise Refusal(words.seats.ALREADY_SEATED(seats=mine, count=len(mine)))
    if waiting.must_wait(table, player.id):
        return _wait(call, bet)
    seating.check_sitting(casino, table, player, number)
    player = call.enrol()
    asks_about_dm = not (
        player.welcomed or call.who.takes_private or table.private or table.crowded
    )
    visitor = seating.admit(casino, table, player, call.who, channel)
    sit = seating.sit if bet else waiting.sit_with_kept_bet  # a new bet is the caller's to place
    text = sit(casino, table, visitor, number)
    return Reply(text, offers=(words.offers.DM,) if asks_about_dm and player.dm is None else ())


def _wait(call: Call, bet: str | None) -> Reply:
    casino, table, player = call.casino, call.table, call.sender()
    if table.seats_of(player.id):
        raise Refusal(words.seats.NO_SPARE_SEAT())
    solo = (words.private_hands.OFFER_SOLO,) if casino.settings.solo else ()
    if not waiting.has_room(table, player.id):
        raise Refusal(_with_solo(call, words.seats.LINE_FULL()), *solo)
    table.mode.check_sitting(player)
    text = waiting.wait(table, _admit(call), bet)
    return Reply(text) if table.free_seats() else Reply(_with_solo(call, text), offers=solo)


def _with_solo(call: Call, text: Phrase) -> Phrase:
    low = call.table.rules.min_bet
    return words.seats.MEANWHILE(waiting=text, low=low) if call.casino.settings.solo else text


@GROUP.command(
    "join",
    "Take a seat, or queue for one",
    Arg("seat", "A seat's number, as in j4"),
    aliases="j",
    tells_rank=True,
    never_private=True,
    synonyms=("sit", "sit down"),
    attached=r"\d",
    needs=(an_open_table,),
)
def join(call: Call) -> Reply:
    table = call.table
    number = read_seat(table, call.args.get("seat"))
    visitor = table.visitors.get(call.player.id) if call.player else None
    resting = visitor and (visitor.sitting_out or visitor.leaving or visitor.away)
    if visitor and resting and table.seats_of(visitor.player):
        seating.come_back(table, _admit(call))
        return Reply(words.seats.BACK_IN())
    return take_seat(call, number)


@GROUP.command(
    "leave",
    "Cash out and watch; a hand in play stands first",
    Arg("seat", "Just this seat, if you have several"),
    aliases="end e",
    synonyms=("cash out",),
)
def leave(call: Call) -> Reply | Awaitable[Reply]:
    return _withdraw(call) or leave_table(call)


def leave_table(call: Call) -> Reply | Awaitable[Reply]:
    table, player = _whereabouts(call)
    if player in table.watchers() and (private := call.casino.private_table(player)):
        call.table_if_any = table = private  # the only seat that they have to leave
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
    synonyms=("sit out",),
    needs=(an_open_table,),
)
def sitout(call: Call) -> Reply:
    table = call.table
    visitor = call.seat()
    if table.mode.closed_field:
        raise Refusal(words.tournaments.NO_SITTING_OUT())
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
    if call.table.mode.closed_field and call.player and call.table.seats_of(call.player.id):
        raise Refusal(words.tournaments.FINISH_FIRST())
    return _go(call, call.table, _admit(call).player, "watch")


@GROUP.command(
    "quit", "Leave your seat, the waiting list and the watchers", aliases="q", quits=True
)
def quit_table(call: Call) -> Reply | Awaitable[Reply]:
    if call.player and call.casino.tables_of(call.player.id):  # a watcher keeps their entry
        return _go(call, *_whereabouts(call), "quit")
    return _withdraw(call) or _go(call, *_whereabouts(call), "quit")


def _withdraw(call: Call) -> Reply | None:
    """From a tournament's sign-up, unless there is a seat or a line to leave first."""
    casino, player = call.casino, call.player.id if call.player else 0
    found = signup.entered_at(casino, player)
    if found is None or found[1].contest:
        return None
    if any(t.seats_of(player) or player in t.waiting for t in casino.tables_of(player)):
        return None
    signup.withdraw(*found, player)
    text = words.general.WORDS(
        words=[words.tournaments.WITHDRAWN(), words.tournaments.ENTER_AGAIN()]
    )
    return Reply(text, offers=(words.tournaments.OFFER_ENTER,))


def _admit(call: Call) -> Visitor:
    table, channel = call.table, call.channel
    seating.check_welcome(call.casino, table, call.sender())
    visitor = seating.admit(call.casino, table, call.enrol(), call.who, channel)
    table.touch()
    return visitor


def _whereabouts(call: Call) -> tuple[Table, int]:
    """Leaving works from anywhere, so that a silenced channel traps nobody."""
    tables = call.casino.tables_of(call.player.id) if call.player else []
    if call.player is None or not tables:
        raise Refusal(words.seats.NOT_HERE())
    if call.table_if_any not in tables:
        call.table_if_any = tables[0]
    return call.table, call.player.id


def _go(call: Call, table: Table, player: int, then: Departure) -> Reply | Awaitable[Reply]:
    if table.mode.closed_field and table.seats_of(player):
        return _give_up_place(table, player, then)
    found = signup.entered_at(call.casino, player)
    entered = words.tournaments.STILL_ENTERED() if found and not found[1].contest else None
    if funds := seating.leave(table, player, then, call.heard_in):
        if table.mode.seasonal:
            score = words.money.YOUR_SCORE(score=call.casino.books.score(player))
            funds = words.general.WORDS(words=[funds, score])
        again = words.private_hands.OFFER_SOLO if table.private else words.offers.JOIN
        return Reply(words.seats.LEFT(funds=funds), offers=(again,)).with_notes(entered)
    if table.in_round(player):
        return _leaving(table, player, entered)
    return Reply(words.seats.WATCHING() if then == "watch" else words.seats.GONE()).with_notes(
        entered
    )


async def _leaving(table: Table, player: int, entered: Phrase | None) -> Reply:
    """If standing has ended the round, the table has said it all."""
    return (
        Reply(words.seats.LEAVING()).with_notes(entered)
        if table.in_round(player)
        else Reply(entered)
    )


def _give_up_place(table: Table, player: int, then: Departure) -> Reply:
    """There is no way back, so whoever may mean the seat that they had before is asked first."""
    tournament = table.tournament
    assert tournament
    assert tournament.contest
    if tournament.entries[player].was_seated and not tournament.contest.all_hands:
        return Reply(
            words.tournaments.ASK_TO_WITHDRAW(), offers=(words.tournaments.OFFER_CONFIRM_WITHDRAW,)
        )
    if funds := seating.leave(table, player, then):
        text = words.general.WORDS(words=[words.tournaments.WITHDRAWN(), funds])
        return Reply(text, offers=(words.private_hands.OFFER_SOLO,))
    return Reply(words.tournaments.OUT_AFTER_HAND())
