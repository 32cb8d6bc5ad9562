"""Tournaments: following one, entering it, and an admin's part."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import cast

from msgspec.structs import replace

from bot.api.commands import Arg, ArgKind
from bot.api.phrase import Phrase
from bot.api.replies import Link, Offer, Reply, Sheet
from bot.api.views.updates import Weight
from bot.casino.play import seating
from bot.casino.refusal import Refusal
from bot.casino.seasons import ranked_runs
from bot.casino.state.table import Table
from bot.casino.stored.tournament import Tournament
from bot.casino.tournaments import endings, signup, stages
from bot.casino.tournaments.stages import describe
from bot.commands import hooks, rights, typed_times
from bot.commands.call import Call
from bot.commands.declaring import ADMIN, CommandGroup, always
from bot.commands.leaderboards import Chosen, Listing
from bot.engine.rules import MOST_SEATS, ORDINARY_SEATS
from bot.persistence.queries import tournaments
from bot.render import figures, words
from bot.render import tournament as render

GROUP = CommandGroup("tournaments", under="tournament", heard=always, never_private=True)
ADMIN_GROUP = CommandGroup("admin", ADMIN, about_table=True)


def _meant(call: Call) -> tuple[Table, Tournament] | None:
    """Find this table's tournament, or else the one in the casino that starts soonest."""
    table = call.table_if_any
    if table and table.tournament:
        return table, table.tournament
    return next(iter(signup.scheduled(call.casino)), None)


def _none(call: Call) -> Phrase:
    if start := signup.next_weekly(call.casino):
        return words.tournaments.NEXT_WEEKLY(left=_until(call, start))
    return (
        words.tournaments.NONE_BUT_ANYONE()
        if call.casino.settings.member_tournaments
        else words.tournaments.NONE()
    )


def _how_to_withdraw(call: Call, table: Table) -> str:
    """In another channel, a typed `leave` may be taken to be for another bot."""
    return "leave" if call.where.channel in (None, *table.places) else "tournament withdraw"


def _until(call: Call, start: float) -> Phrase:
    return figures.duration(start - call.casino.clock.now())


@GROUP.command(
    "tournament",
    "The next tournament, or how the running one stands",
    Arg(
        "action",
        "Open one at an idle table, where members may, or withdraw from yours",
        choices=("open", "withdraw"),
    ),
    Arg("confirm", "Say confirm to withdraw", choices=("confirm",)),
    synonyms="leave tournament=withdraw, quit tournament=withdraw, tournament leave=withdraw",
)
def follow(call: Call) -> Reply:
    if call.args.get("action") == "withdraw":
        return _withdraw(call)
    if "action" in call.args:
        return _open_for_fun(call)
    reply = _standing(call)
    if not call.hidden:
        return reply
    sheet = reply.sheet or Sheet(
        words.cards.TITLES["tournament"](), (reply.text,) if reply.text else ()
    )
    return replace(reply, sheet=replace(sheet, links=tuple(map(Link, _other_offers(call)))))


def _other_offers(call: Call) -> Iterator[Offer]:
    """What else the sender could do about a tournament just now."""
    with suppress(Refusal):
        _entry(call)
        yield words.tournaments.OFFER_WITHDRAW
    with suppress(Refusal):
        _check_open_for_fun(call)
        yield words.tournaments.OFFER_OPEN
    yield words.tournaments.OFFER_LEAGUE


def _standing(call: Call) -> Reply:
    if (found := _meant(call)) is None:
        return Reply(_none(call))
    (table, tournament), player = found, call.player_id
    if tournament.contest is None:
        left, entered = _until(call, tournament.starts_at), player in tournament.entries
        when = words.tournaments.NEXT(table=table.name, left=left, count=len(tournament.entries))
        is_in = words.tournaments.YOU_ARE_IN(leave=_how_to_withdraw(call, table))
        how = is_in if entered else words.tournaments.HOW_TO_ENTER()
        paused = words.tournaments.PAUSE_HOLDS_TOURNAMENT() if table.paused else None
        note = words.general.WORDS(words=[how, paused, signup.why_held(call.casino)])
        offers = () if entered else (words.tournaments.OFFER_ENTER,)
        sheet = render.sign_up_sheet(table.name, left, len(tournament.entries), note)
        return Reply(words.general.WORDS(words=[when, note]), offers=offers, sheet=sheet)
    view = describe(table, tournament)
    mine = view.stack_of(player)
    own = words.tournaments.OWN_PLACE(place=mine.rank, stack=mine.stack) if mine else None
    text = words.general.LINES(lines=[render.standings(view), own])
    return Reply(text, sheet=render.sheet(table.name, view, player))


def _entry(call: Call) -> tuple[Table, Tournament]:
    """The tournament that the sender has entered and is not yet out of."""
    found = signup.entered_at(call.casino, call.player_id)
    if found is None or (found[1].contest and call.player_id not in found[1].contest.left()):
        raise Refusal(words.tournaments.NOT_AN_ENTRANT())
    return found


def _withdraw(call: Call) -> Reply:
    """Withdraw the sender once they confirm. Unlike `leave`, this never frees an ordinary seat."""
    (table, tournament), player = _entry(call), call.player_id
    if "confirm" not in call.args:
        return Reply(
            words.tournaments.ASK_TO_WITHDRAW(), offers=(words.tournaments.OFFER_CONFIRM_WITHDRAW,)
        )
    _take_out(table, tournament, player)
    return Reply(words.tournaments.WITHDRAWN())


def _take_out(table: Table, tournament: Tournament, player: int) -> None:
    if tournament.contest is None:
        signup.withdraw(table, tournament, player)
    elif player in tournament.to_call:
        stages.stop_calling(table, tournament, player)
    else:
        seating.leave(table, player, "quit")


def _takes_entries(call: Call) -> bool:
    found = _meant(call)
    return bool(found and not (found[1].contest or signup.entered_at(call.casino, call.player_id)))


@GROUP.command(
    "enter",
    "Sign up for the next tournament",
    needs_channels=True,
    ready=_takes_entries,
    synonyms="join tournament, tournament join, tournament enter",
)
def enter(call: Call) -> Reply:
    casino, player = call.casino, call.sender()
    if (found := _meant(call)) is None:
        raise Refusal(_none(call))
    table, tournament = found
    if tournament.contest and player.id not in tournament.contest.left():
        raise Refusal(words.tournaments.TOO_LATE_TO_ENTER())
    if earlier := signup.entered_at(casino, player.id):
        raise Refusal(words.tournaments.ALREADY_ENTERED(table=earlier[0].name))
    if len(tournament.entries) >= MOST_SEATS:
        raise Refusal(words.tournaments.FULL(count=MOST_SEATS))
    # Entering must not get the sender into a channel that they may not see.
    if table is not call.table_if_any and call.who.channels.isdisjoint(table.places):
        raise Refusal(words.tournaments.OUT_OF_REACH(table=table.name))
    if why := ranked_runs.why_unranked(casino, call.player, call.who):
        raise Refusal(words.tournaments.NOT_ELIGIBLE(why=why))
    seating.check_allowed(casino, table, player)
    call.table_if_any = table
    channel, player = call.channel, call.enrol()
    ranked_runs.claim_host(casino, player)
    signup.enter(table, tournament, player, call.who, channel)
    number, left = len(tournament.entries), _until(call, tournament.starts_at)
    text = words.tournaments.ENTERED(number=number, left=left, leave=_how_to_withdraw(call, table))
    return Reply(text, secret=number > ORDINARY_SEATS)


def _check_table_free(table: Table) -> None:
    if table.tournament:
        raise Refusal(words.tournaments.HAS_ONE())
    if not signup.may_hold(table):
        raise Refusal(words.tournaments.CANNOT_HOST())


def _check_open_for_fun(call: Call) -> None:
    casino, player = call.casino, call.sender()
    if not casino.settings.member_tournaments:
        raise Refusal(words.tournaments.MEMBERS_MAY_NOT())
    table = call.table
    _check_table_free(table)
    seating.check_allowed(casino, table, player)
    if table.round or any(seat.player != player.id for seat in table.seats.values()):
        raise Refusal(words.tournaments.NOT_IDLE())


def _open_for_fun(call: Call) -> Reply:
    _check_open_for_fun(call)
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


@ADMIN_GROUP.command(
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


@hooks.notes_on_settings.add
def _first_weekly(call: Call, keys: Collection[str]) -> Phrase | None:
    """Show how weekly times were read, and in which zone."""
    changed = "tournament_times" in keys or "time_zone" in keys
    start = signup.next_weekly(call.casino) if changed else None
    if start is None:
        return None
    return words.tournaments.FIRST_WEEKLY(moment=typed_times.shown(call.casino, start))


@hooks.instead_of_leaving.add
def _leave_sign_up(call: Call) -> Reply | None:
    """Withdraw from a sign-up. None if there is none, or a seat or a line to leave first."""
    casino, player = call.casino, call.player_id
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


@hooks.instead_of_kicking.add
def _remove_entry(call: Call) -> Reply | None:
    """Take out an entrant who is at no shared table. Like any kick, it lasts five minutes."""
    casino, candidates = call.casino, call.candidates["player"]
    expected = {
        each.id: (table, tournament)
        for table, tournament in signup.scheduled(casino)
        for each in candidates
        if each.id in (tournament.to_call if tournament.contest else tournament.entries)
        and all(at.private for at in casino.tables_of(each.id))
    }
    if not expected:
        return None
    call.candidates["player"] = [
        each for each in candidates if each.id in expected or casino.table_of(each.id)
    ]
    player = call.known("player")
    table, tournament = expected[player.id]
    if tournament.entries[player.id].channel != call.where.channel and not rights.may_moderate(
        call
    ):
        raise Refusal(words.admin.OPERATORS_OWN_CHANNEL())
    seating.keep_out(table, player)
    _take_out(table, tournament, player.id)
    text = words.tournaments.ENTRY_REMOVED(who=player.name, admin=call.who.name)
    table.note(text, Weight.NEWS, call.heard_in)
    return Reply(text)


@hooks.notes_on_leaving.add
def _still_entered(call: Call) -> Phrase | None:
    """Remind someone who leaves a table that they remain signed up."""
    found = signup.entered_at(call.casino, call.player_id)
    return words.tournaments.STILL_ENTERED() if found and not found[1].contest else None


@hooks.notes_on_pause.add
def _held_by_pause(table: Table) -> Phrase | None:
    """Warn an admin who pauses a table that its tournament waits too."""
    return words.tournaments.PAUSE_HOLDS_TOURNAMENT() if table.tournament else None


def as_points(points: int) -> Phrase:
    return words.tournaments.POINTS(count=points)


async def _league(call: Call) -> Chosen:
    board = tournaments.LeagueBoard(call.casino.id, call.casino.season.id)
    return Chosen(board, words.boards.NAMES["league"](), as_points)


LEAGUE = Listing(_league, lambda casino: casino.tournaments > 0)
