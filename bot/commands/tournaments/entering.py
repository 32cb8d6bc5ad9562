"""A member's part in a tournament: following it, entering it and withdrawing."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Link, Offer, Reply, Sheet
from bot.casino.play import seating
from bot.casino.refusal import Refusal
from bot.casino.seasons import ranked_runs
from bot.casino.state.table import Table
from bot.casino.stored.tournament import Tournament
from bot.casino.tournaments import lineup, signup, stages, weekly
from bot.casino.tournaments.lineup import Booking
from bot.casino.tournaments.stages import describe
from bot.commands import typed_times
from bot.commands.call import Call
from bot.commands.declaring import CommandGroup, always
from bot.commands.tournaments import choosing, latecomers, opening
from bot.engine.rules import ORDINARY_SEATS
from bot.render import figures, words
from bot.render import tournament as render

GROUP = CommandGroup("tournaments", under="tournament", heard=always, never_private=True)
_MOST_OTHERS = 3


def _none(call: Call) -> Phrase:
    if start := weekly.next_start(call.casino):
        return words.sign_up.WEEKLY_NOT_OPEN(moment=typed_times.shown(call.casino, start))
    return (
        words.tournaments.NONE_BUT_ANYONE()
        if call.casino.settings.member_tournaments
        else words.tournaments.NONE()
    )


@GROUP.command(
    "tournament",
    "The next tournament, or how the running one stands",
    Arg(
        "action",
        "Open one at an idle table, where members may, or withdraw from yours",
        choices=("open", "withdraw"),
    ),
    Arg("confirm", "Say confirm to withdraw", choices=("confirm",)),
    choosing.NUMBER,
    synonyms="leave tournament=withdraw, quit tournament=withdraw, tournament leave=withdraw",
)
def follow(call: Call) -> Reply:
    if call.args.get("action") == "withdraw":
        return _withdraw(call)
    if "action" in call.args:
        return opening.open_for_fun(call)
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
        command = choosing.withdraw_command(_entry(call).tournament)
        yield Offer(words.tournaments.OFFER_WITHDRAW.label, command)
    with suppress(Refusal):
        opening.check_open_for_fun(call)
        yield words.tournaments.OFFER_OPEN
    yield words.tournaments.OFFER_LEAGUE


def _standing(call: Call) -> Reply:
    if (found := choosing.meant(call)) is None:
        return Reply(_none(call))
    reply = _running(call, *found) if found.tournament.contest else _signing_up(call, found)
    if not (others := _others(call, found.tournament)):
        return reply
    sheet = reply.sheet and replace(reply.sheet, notes=(*reply.sheet.notes, *others))
    return replace(reply, text=words.general.LINES(lines=[reply.text, *others]), sheet=sheet)


def _others(call: Call, shown: Tournament) -> list[Phrase]:
    """A line for each of the next few sign-ups besides the tournament that is shown."""
    lines = []
    for table, each in lineup.scheduled(call.casino):
        if each is not shown and not each.contest:
            start, enter = choosing.start_of(call.casino, each), choosing.enter_command(each)
            leave = choosing.withdraw_command(each)
            lines.append(
                words.sign_up.ANOTHER_ENTERED(table=table.name, start=start, leave=leave)
                if call.player_id in each.entries
                else words.sign_up.ANOTHER(table=table.name, start=start, enter=enter)
            )
    return lines[:_MOST_OTHERS]


def _signing_up(call: Call, found: Booking) -> Reply:
    casino, (table, tournament) = call.casino, found
    start, count = choosing.start_of(casino, tournament), len(tournament.entries)
    if entered := call.player_id in tournament.entries:
        how = words.tournaments.YOU_ARE_IN(leave=choosing.how_to_withdraw(call, found))
    else:
        is_alone = len(lineup.scheduled(casino)) == 1
        enter = "enter" if is_alone else choosing.enter_command(tournament)
        how = words.sign_up.HOW_TO_ENTER(enter=enter)
    notes = [how, choosing.prizes_of(casino, tournament)]
    if lineup.is_near(casino, tournament):
        paused = words.tournaments.PAUSE_HOLDS_TOURNAMENT() if table.paused else None
        notes += [paused, signup.why_held(casino)]
    when = words.sign_up.NEXT(table=table.name, start=start, count=count)
    return Reply(
        words.general.WORDS(words=[when, *notes]),
        offers=() if entered else (choosing.offer_to_enter(tournament),),
        sheet=render.sign_up_sheet(table.name, start, count, list(filter(None, notes))),
    )


def _running(call: Call, table: Table, tournament: Tournament) -> Reply:
    player = call.player_id
    view = describe(table, tournament)
    mine = view.stack_of(player)
    own = words.tournaments.OWN_PLACE(place=mine.rank, stack=mine.stack) if mine else None
    text = words.general.LINES(lines=[render.standings(view), own])
    may_enter = view.late_stack and player not in tournament.entries
    offers = (choosing.offer_to_enter(tournament),) if may_enter else ()
    return Reply(text, sheet=render.sheet(table.name, view, player), offers=offers)


def _entry(call: Call) -> Booking:
    """The tournament that the sender is still in: the soonest, unless they gave a number."""
    casino, player = call.casino, call.player_id
    named = choosing.numbered(casino, call.args.get(choosing.NUMBER.name))
    for found in [named] if named else lineup.scheduled(casino):
        is_entered = player in found.tournament.entries
        if is_entered and (not found.tournament.contest or stages.is_playing(*found, player)):
            return found
    raise Refusal(words.tournaments.NOT_AN_ENTRANT())


def _withdraw(call: Call) -> Reply:
    """Withdraw the sender once they confirm. Unlike `leave`, this never frees an ordinary seat."""
    found = _entry(call)
    if "confirm" not in call.args:
        return ask_to_withdraw(call, found)
    take_out(*found, call.player_id)
    return Reply(words.tournaments.WITHDRAWN())


def ask_to_withdraw(call: Call, found: Booking) -> Reply:
    confirm = choosing.offer_to_confirm(found.tournament)
    if found.tournament.contest:
        return Reply(words.tournaments.ASK_TO_WITHDRAW(), offers=(confirm,))
    moment = typed_times.shown(call.casino, found.tournament.starts_at)
    text = words.sign_up.ASK_TO_WITHDRAW(moment=moment, confirm=confirm.command)
    return Reply(text, offers=(confirm,))


def take_out(table: Table, tournament: Tournament, player: int) -> None:
    if tournament.contest is None:
        signup.withdraw(table, tournament, player)
    elif player in tournament.to_call:
        stages.stop_calling(table, tournament, player)
    else:
        seating.leave(table, player, "quit")


def _takes_entries(call: Call) -> bool:
    found = choosing.meant_by_enter(call)
    return bool(
        found and choosing.takes_entries(found) and call.player_id not in found.tournament.entries
    )


@GROUP.command(
    "enter",
    "Sign up for the next tournament",
    choosing.NUMBER,
    needs_channels=True,
    ready=_takes_entries,
    synonyms="join tournament, tournament join, tournament enter",
)
def enter(call: Call) -> Reply:
    casino, player = call.casino, call.sender()
    if (found := choosing.meant_by_enter(call)) is None:
        raise Refusal(_none(call))
    table, tournament = found
    if tournament.contest:
        return _enter_late(call, found)
    if player.id in tournament.entries:
        raise Refusal(words.tournaments.ALREADY_ENTERED(table=table.name))
    latecomers.check_entrant(call, table, tournament)
    call.table_if_any = table
    channel, player = call.channel, call.enrol()
    ranked_runs.claim_host(casino, player)
    signup.enter(table, tournament, player, call.who, channel)
    return Reply(_welcome(call, found), secret=len(tournament.entries) > ORDINARY_SEATS)


def _enter_late(call: Call, found: Booking) -> Reply:
    """Someone who is turned away also learns of the next sign-up."""
    try:
        return latecomers.arrive(call, found.table)
    except Refusal as refusal:
        text = words.general.LINES(lines=[refusal.text, *_others(call, found.tournament)[:1]])
        raise Refusal(text, *refusal.offers) from None


def _welcome(call: Call, found: Booking) -> Phrase:
    casino, (table, tournament) = call.casino, found
    number, leave = len(tournament.entries), choosing.how_to_withdraw(call, found)
    if tournament is table.tournament and lineup.is_near(casino, tournament):
        left = figures.duration(tournament.starts_at - casino.clock.now())
        return words.tournaments.ENTERED(number=number, left=left, leave=leave)
    is_next = tournament is table.tournament
    template = words.sign_up.ENTERED_AHEAD if is_next else words.sign_up.ENTERED_LATER
    return template(number=number, start=choosing.start_of(casino, tournament), leave=leave)
