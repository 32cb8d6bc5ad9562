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
from bot.casino.tournaments import signup, stages
from bot.casino.tournaments.mode import late_stack
from bot.casino.tournaments.stages import describe
from bot.commands.call import Call
from bot.commands.declaring import CommandGroup, always
from bot.commands.tournaments import latecomers, opening
from bot.engine.rules import ORDINARY_SEATS
from bot.render import figures, words
from bot.render import tournament as render

GROUP = CommandGroup("tournaments", under="tournament", heard=always, never_private=True)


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
        _entry(call)
        yield words.tournaments.OFFER_WITHDRAW
    with suppress(Refusal):
        opening.check_open_for_fun(call)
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
    may_enter = view.late_stack and player not in tournament.entries
    offers = (words.tournaments.OFFER_ENTER,) if may_enter else ()
    return Reply(text, sheet=render.sheet(table.name, view, player), offers=offers)


def _entry(call: Call) -> tuple[Table, Tournament]:
    """The tournament that the sender has entered and is not yet out of."""
    found = signup.entered_at(call.casino, call.player_id)
    if found is None or (found[1].contest and not stages.is_playing(*found, call.player_id)):
        raise Refusal(words.tournaments.NOT_AN_ENTRANT())
    return found


def _withdraw(call: Call) -> Reply:
    """Withdraw the sender once they confirm. Unlike `leave`, this never frees an ordinary seat."""
    (table, tournament), player = _entry(call), call.player_id
    if "confirm" not in call.args:
        return Reply(
            words.tournaments.ASK_TO_WITHDRAW(), offers=(words.tournaments.OFFER_CONFIRM_WITHDRAW,)
        )
    take_out(table, tournament, player)
    return Reply(words.tournaments.WITHDRAWN())


def take_out(table: Table, tournament: Tournament, player: int) -> None:
    if tournament.contest is None:
        signup.withdraw(table, tournament, player)
    elif player in tournament.to_call:
        stages.stop_calling(table, tournament, player)
    else:
        seating.leave(table, player, "quit")


def _takes_entries(call: Call) -> bool:
    found = _meant(call)
    is_open = found and (not found[1].contest or late_stack(found[0]))
    return bool(is_open and not signup.entered_at(call.casino, call.player_id))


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
    if tournament.contest:
        return latecomers.arrive(call, table)
    if earlier := signup.entered_at(casino, player.id):
        raise Refusal(words.tournaments.ALREADY_ENTERED(table=earlier[0].name))
    latecomers.check_entrant(call, table, tournament)
    call.table_if_any = table
    channel, player = call.channel, call.enrol()
    ranked_runs.claim_host(casino, player)
    signup.enter(table, tournament, player, call.who, channel)
    number, left = len(tournament.entries), _until(call, tournament.starts_at)
    text = words.tournaments.ENTERED(number=number, left=left, leave=_how_to_withdraw(call, table))
    return Reply(text, secret=number > ORDINARY_SEATS)
