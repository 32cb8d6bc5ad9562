"""Opening a tournament, which a member may do for fun, and an admin's other commands for one."""

from typing import cast

from bot.api.commands import Arg, ArgKind
from bot.api.replies import Reply
from bot.casino.play import seating
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.tournaments import endings, signup
from bot.commands import typed_times
from bot.commands.call import Call
from bot.commands.declaring import ADMIN, CommandGroup
from bot.render import words

GROUP = CommandGroup("admin", ADMIN, about_table=True)


def _check_table_free(table: Table) -> None:
    if table.tournament:
        raise Refusal(words.tournaments.HAS_ONE())
    if not signup.may_hold(table):
        raise Refusal(words.tournaments.CANNOT_HOST())


def check_open_for_fun(call: Call) -> None:
    casino, player = call.casino, call.sender()
    if not casino.settings.member_tournaments:
        raise Refusal(words.tournaments.MEMBERS_MAY_NOT())
    table = call.table
    _check_table_free(table)
    seating.check_allowed(casino, table, player)
    if table.round or any(seat.player != player.id for seat in table.seats.values()):
        raise Refusal(words.tournaments.NOT_IDLE())


def open_for_fun(call: Call) -> Reply:
    check_open_for_fun(call)
    start = call.casino.clock.now() + signup.SIGNUP_SECONDS
    signup.begin(call.casino, call.table, start, for_points=False)
    return _opened(call, start)


def _opened(call: Call, start: float) -> Reply:
    text = words.tournaments.OPENED_FOR(moment=typed_times.shown(call.casino, start))
    if call.table.paused:
        return Reply(text).with_notes(words.tournaments.PAUSE_HOLDS_TOURNAMENT())
    return Reply(text, offers=(words.tournaments.OFFER_ENTER,) if call.hidden else ())


async def _read_start(call: Call) -> None:
    if text := call.args.get("when", "").strip():
        call.prepared = await typed_times.readings(call, text, days_ahead=signup.MOST_DAYS)


@GROUP.command(
    "admin tournament",
    "Open a tournament's sign-up at this table, start it early, or cancel it",
    Arg("action", "What to do", required=True, choices=("open", "start", "cancel")),
    Arg("when", "Its start: 20:00, fri 8pm or 30m; in ten minutes if left out", ArgKind.TEXT),
    before_its_turn=_read_start,
)
def manage(call: Call) -> Reply:
    casino, table, action = call.casino, call.table, call.args["action"]
    if action == "open":
        _check_table_free(table)
        signup.begin(casino, table, start := _start(call), for_points=True)
        return _opened(call, start)
    if table.tournament is None:
        raise Refusal(words.tournaments.HAS_NONE())
    if action == "cancel":
        endings.cancel(casino, table, text := words.tournaments.CANCELLED(admin=call.who.name))
        return Reply(None if call.heard_in else text)
    if table.tournament.contest:
        raise Refusal(words.tournaments.STARTED_ALREADY())
    if len(table.tournament.entries) < 2:
        raise Refusal(words.tournaments.NEEDS_TWO(number=len(table.tournament.entries)))
    was_due = table.tournament.due
    signup.start_now(casino, table, table.tournament)
    if held := signup.why_held(casino):  # the table is told when the tournament falls due
        return Reply(held if was_due or not call.heard_in else None)
    if table.paused:
        return Reply(words.tournaments.PAUSE_HOLDS_TOURNAMENT())
    return Reply(words.tournaments.STARTS_NOW() if table.round or call.hidden else None)


def _start(call: Call) -> float:
    casino, now = call.casino, call.casino.clock.now()
    if not call.args.get("when"):
        return now + signup.SIGNUP_SECONDS
    readings = cast(list[float], call.prepared)
    if len(readings) == 1:
        return readings[0]
    if readings:
        raise typed_times.which_moment(casino, "admin tournament open", readings)
    raise Refusal(
        words.tournaments.BAD_TIME(count=signup.MOST_DAYS, zone=casino.settings.time_zone)
    )
