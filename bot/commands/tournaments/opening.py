"""Opening a tournament, which a member may do for fun, and an admin's other commands for one."""

from typing import cast

from bot.api.commands import Arg, ArgKind
from bot.api.replies import Reply
from bot.casino.play import seating
from bot.casino.refusal import Refusal
from bot.casino.stored.tournament import Tournament
from bot.casino.tournaments import endings, lineup, signup
from bot.commands import typed_times
from bot.commands.call import Call
from bot.commands.declaring import ADMIN, CommandGroup
from bot.commands.tournaments import choosing
from bot.render import words

GROUP = CommandGroup("admin", ADMIN, about_table=True)


def _check_table_free(call: Call, start: float) -> None:
    table = call.table
    if not signup.may_hold(table):
        raise Refusal(words.tournaments.CANNOT_HOST())
    if other := signup.in_the_way(table, start):
        moment = typed_times.shown(call.casino, other.starts_at)
        raise Refusal(words.sign_up.TOO_CLOSE(moment=moment))
    if len(table.tournaments) >= signup.MOST_AT_A_TABLE:
        raise Refusal(words.sign_up.TOO_MANY(count=signup.MOST_AT_A_TABLE))


def check_open_for_fun(call: Call) -> None:
    casino, player = call.casino, call.sender()
    if not casino.settings.member_tournaments:
        raise Refusal(words.tournaments.MEMBERS_MAY_NOT())
    table = call.table
    _check_table_free(call, casino.clock.now() + signup.SIGNUP_SECONDS)
    seating.check_allowed(casino, table, player)
    if table.round or any(seat.player != player.id for seat in table.seats.values()):
        raise Refusal(words.tournaments.NOT_IDLE())


def open_for_fun(call: Call) -> Reply:
    check_open_for_fun(call)
    if choosing.NUMBER.name in call.args:
        raise Refusal(words.sign_up.MEMBERS_NAME_NO_TIME())
    start = call.casino.clock.now() + signup.SIGNUP_SECONDS
    return _opened(call, signup.begin(call.casino, call.table, start, for_points=False))


def _opened(call: Call, tournament: Tournament) -> Reply:
    text = words.tournaments.OPENED_FOR(moment=typed_times.shown(call.casino, tournament.starts_at))
    if call.table.paused and lineup.is_near(call.casino, tournament):
        return Reply(text).with_notes(words.tournaments.PAUSE_HOLDS_TOURNAMENT())
    return Reply(text, offers=(choosing.offer_to_enter(tournament),) if call.hidden else ())


async def _read_start(call: Call) -> None:
    if call.args.get("action") == "open" and (text := call.args.get("when", "").strip()):
        call.prepared = await typed_times.readings(call, text, days_ahead=signup.MOST_DAYS)


@GROUP.command(
    "admin tournament",
    "Open a tournament's sign-up at this table, start it early, or cancel it",
    Arg("action", "What to do", required=True, choices=("open", "start", "cancel")),
    Arg(
        "when",
        "A start (20:00, fri 8pm, 30m; ten minutes if left out), or which one to start or cancel",
        ArgKind.TEXT,
    ),
    before_its_turn=_read_start,
)
def manage(call: Call) -> Reply:
    casino, table, action = call.casino, call.table, call.args["action"]
    if action == "open":
        _check_table_free(call, start := _start(call))
        return _opened(call, signup.begin(casino, table, start, for_points=True))
    tournament = table.tournament
    if named := choosing.numbered(casino, call.args.get("when")):
        at, tournament = named
        if at is not table:
            raise Refusal(words.sign_up.AT_ANOTHER_TABLE(table=at.name))
    elif tournament and table.later_tournaments and not lineup.is_near(casino, tournament):
        # None is plainly meant, and neither a start nor a cancellation can be taken back.
        choices = {f"admin tournament {action} {t.sign_up}": t.starts_at for t in table.tournaments}
        raise typed_times.which_of(casino, choices)
    if tournament is None:
        raise Refusal(words.tournaments.HAS_NONE())
    return _cancel(call, tournament) if action == "cancel" else _start_early(call, tournament)


def _cancel(call: Call, tournament: Tournament) -> Reply:
    casino, table, admin = call.casino, call.table, call.who.name
    text = words.tournaments.CANCELLED(admin=admin)
    if tournament is not table.tournament or not lineup.is_near(casino, tournament):
        moment = typed_times.shown(casino, tournament.starts_at)
        text = words.sign_up.CANCELLED_AHEAD(admin=admin, moment=moment)
    if tournament.contest:
        endings.cancel(casino, table, text)
    else:
        signup.cancel(casino, table, tournament, text)
    return Reply(None if call.heard_in else text)


def _start_early(call: Call, tournament: Tournament) -> Reply:
    casino, table = call.casino, call.table
    if tournament.contest:
        raise Refusal(words.tournaments.STARTED_ALREADY())
    if len(tournament.entries) < 2:
        raise Refusal(words.tournaments.NEEDS_TWO(number=len(tournament.entries)))
    was_due = tournament.due
    signup.start_now(casino, table, tournament)
    if held := signup.why_held(casino):  # the table is told when the tournament falls due
        return Reply(held if was_due or not call.heard_in else None)
    if table.paused:
        return Reply(words.tournaments.PAUSE_HOLDS_TOURNAMENT())
    if tournament is not table.tournament:
        return Reply(words.sign_up.ANOTHER_FIRST())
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
