"""Which of a casino's tournaments a command means, and how a reply names one.

A command without a number means the soonest. A button on a message that stays carries its sign-up's
number, so that it never comes to mean another tournament.
"""

from collections.abc import Iterable

from bot.api.commands import Arg
from bot.api.phrase import Moment, Phrase
from bot.api.replies import Offer
from bot.casino import prizes
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.stored.tournament import Tournament
from bot.casino.tournaments import lineup, stages
from bot.casino.tournaments.lineup import Booking
from bot.casino.tournaments.mode import late_stack
from bot.commands import typed_times
from bot.commands.call import Call
from bot.render import figures, words

NUMBER = Arg("number", "Which one, if several are planned; the soonest if left out")


def takes_entries(found: Booking) -> bool:
    return found.tournament.contest is None or late_stack(found.table) is not None


def numbered(casino: Casino, typed: str | None) -> Booking | None:
    """The tournament whose number was typed, if one was.

    Other words, as in `enter me`, are passed over while there is no choice to be made.
    """
    if typed and typed.isascii() and typed.isdecimal():
        if found := lineup.numbered(casino, int(typed)):
            return found
        raise Refusal(words.sign_up.NO_SUCH())
    if typed and len(lineup.scheduled(casino)) > 1:
        raise Refusal(words.sign_up.WHICH_ONE())
    return None


def meant(call: Call) -> Booking | None:
    """The one named, or the table's next, or the casino's. One that is near goes first."""
    return _first(call, lineup.scheduled(call.casino))


def meant_by_enter(call: Call) -> Booking | None:
    """As `meant`, but a tournament at another table that has no room for the sender comes last."""

    def is_of_use(found: Booking) -> bool:
        if found.table is call.table_if_any:
            return True
        if found.tournament.contest and call.player_id in found.tournament.entries:
            return stages.is_playing(*found, call.player_id)
        return takes_entries(found)

    return _first(call, filter(is_of_use, lineup.scheduled(call.casino))) or meant(call)


def _first(call: Call, among: Iterable[Booking]) -> Booking | None:
    casino, table = call.casino, call.table_if_any
    return numbered(casino, call.args.get(NUMBER.name)) or min(
        among,
        key=lambda each: (not lineup.is_near(casino, each.tournament), each.table is not table),
        default=None,
    )


def start_of(casino: Casino, tournament: Tournament) -> Moment:
    start = tournament.starts_at
    left = figures.duration(start - casino.clock.now())
    return Moment(start, words.sign_up.WHEN(moment=typed_times.shown(casino, start), left=left))


def prizes_of(casino: Casino, tournament: Tournament) -> Phrase | None:
    return prizes.on_offer(casino, "tournament") if tournament.for_points else None


def enter_command(tournament: Tournament) -> str:
    return f"enter {tournament.sign_up}"


def how_to_enter(casino: Casino, tournament: Tournament) -> str:
    """A bare `enter` if that means this tournament, at its table and where there is none."""
    is_soonest = lineup.scheduled(casino)[0].tournament is tournament
    return "enter" if is_soonest else enter_command(tournament)


def offer_to_enter(tournament: Tournament) -> Offer:
    return Offer(words.tournaments.OFFER_ENTER.label, enter_command(tournament))


def withdraw_command(tournament: Tournament) -> str:
    return f"tournament withdraw {tournament.sign_up}"


def how_to_withdraw(call: Call, found: Booking) -> str:
    """`leave` withdraws only near the start, and in another channel may be for another bot."""
    table, tournament = found
    if lineup.entered_by(call.casino, call.player_id)[0].tournament is not tournament:
        return withdraw_command(tournament)
    is_here = call.where.channel in (None, *table.places)
    return "leave" if is_here and lineup.is_near(call.casino, tournament) else "tournament withdraw"


def offer_to_confirm(tournament: Tournament) -> Offer:
    plain = words.tournaments.OFFER_CONFIRM_WITHDRAW
    return Offer(plain.label, f"{plain.command} {tournament.sign_up}")
