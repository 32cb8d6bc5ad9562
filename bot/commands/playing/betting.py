"""The `bet` command, and the checks that come before any bet."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.api.amounts import decimal, format_money, money_named, parse_money
from bot.api.commands import Arg
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.casino.play import betting, seating
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.table import Visitor
from bot.commands import hooks
from bot.commands.call import Call, Resources, whole_number
from bot.commands.declaring import PLAY, Answer, CommandGroup, Unfinished, an_open_table
from bot.commands.parsing import is_amount, without_courtesies
from bot.commands.playing.seat import (
    leave_table,
    play_without_table,
    read_seat,
    take_seat,
    with_alternative,
)
from bot.engine.rules import Rules
from bot.render import figures, words

GROUP = CommandGroup("moves", PLAY, tells_rank=True)
AMOUNT = Arg(
    "amount",
    "10, 1.5k, half, 50%, min, max or all; none repeats the last",
    suggested=True,
    any_length=True,
)


def _yet_to_bet(table: Table, visitor: Visitor) -> bool:
    return table.round is None and visitor in table.yet_to_bet()


def _amounts(typed: Unfinished) -> list[str]:
    if typed.table is None:
        return []
    low, high = typed.table.rules.min_bet, typed.table.rules.max_bet
    amounts = {low * times for times in (1, 2, 5, 10) if low * times < high} | {high}
    return [*map(format_money, sorted(amounts)), "half", "all"]


def _is_a_wager(resources: Resources, request: Request) -> bool:
    """Typed with anything but an amount, as in `b eve` or `bet 5 red`, it is for another bot."""
    typed = without_courtesies(" ".join(request.invocation.args.values()))
    return request.hidden or not typed or is_amount(typed)


@GROUP.command(
    "bet",
    "Bet on the next round, taking a seat if you need one",
    AMOUNT,
    Arg("seat", "Just this seat, if you have several; or secret, in a final", any_length=True),
    aliases="b bj",
    awaited=_yet_to_bet,
    answers="bet",
    synonyms="wager, all in=all",
    attached=".+",
    completions={"amount": _amounts},
    heard=_is_a_wager,
    for_strangers=True,
    needs=(an_open_table,),
)
def bet(call: Call) -> Answer:
    if dealt := play_without_table(call, " ".join(call.args.values()) or None):
        return dealt
    table, secret = call.table, _takes_secret(call)
    call.args = _arguments(call)
    if _is_zero(call.args.get("amount", "")):
        return _bet_nothing(call)
    if call.seen is not None and call.seen < table.dealt_at:
        raise Refusal(words.play.OLD_BET_BUTTON())
    if dealt := hooks.instead_of_betting.first(call):
        return dealt
    text = call.args.get("amount")
    if text is None:
        text = decimal(table.mode.last_bet(call.player)) if call.player else ""
    if not table.seats_of(call.sender().id) and (refusal := table.mode.no_new_seats()):
        raise refusal
    if table.paused and not table.seats_of(call.player_id):
        paused, offers = with_alternative(call, words.admin.PAUSED())
        raise Refusal(paused, *offers)
    check_bet(table, text)
    # For a bet in the channel itself, the adapter knows better whether it can show the table.
    if call.where.channel is None and not table.reaches(call.channel):
        raise Refusal(words.play.NO_BETS())
    return place_bet(call, text, secret=secret)


def _arguments(call: Call) -> Mapping[str, str]:
    """Decide whether a bet's second word is a seat or more of the amount, as in `10 000`."""
    table, amount, seat = call.table, call.args.get("amount"), call.args.get("seat")
    if not amount:
        return call.args
    amount = without_courtesies(amount) or amount  # the parser never saw a form's field
    number = whole_number(seat) if seat and not seat.startswith("0") else None
    together = f"{amount} {seat}" if seat else amount
    if number is None or not is_amount(amount) or number > table.rules.seats:
        if is_amount(together):
            return {"amount": together}
        if number and is_amount(amount):
            return call.args  # `read_seat` will say that there is no such seat
    elif not is_amount(together) or number in table.seats_of(call.player_id):
        return call.args
    # What is left is no amount or, like `1 200` at a table of 500 seats, could mean two things.
    raise not_an_amount(table.rules)


def _takes_secret(call: Call) -> bool:
    """Whether the bet is secret: it says so (the word is then removed), or was typed in private."""
    typed = " ".join(call.args.values()).split()
    rest = [word for word in typed if word.lower() not in ("secret", "secretly")]
    if rest == typed:
        seated = call.table.seats_of(call.player_id)
        in_private = call.where.channel is None and call.seen is None
        return bool(seated and in_private and call.table.mode.may_bet_in_secret(call.sender().id))
    call.table.mode.check_secret_word(call.player, hidden=call.hidden)
    call.args = {"amount": " ".join(rest)} if rest else {}
    return True


def _bet_nothing(call: Call) -> Answer:
    """Take a bet of zero to mean `leave`, where the table's mode allows that."""
    if table := call.casino.seated_at(call.sender().id):
        table.mode.check_stepping_out("bet zero")
    return leave_table(replace(call, args={k: v for k, v in call.args.items() if k == "seat"}))


def _is_zero(text: str) -> bool:
    try:
        return parse_money(text) == 0
    except ValueError:
        return False


def check_dealing(table: Table) -> None:
    """Refuse if the table will not start a round now."""
    if table.paused:
        raise Refusal(words.admin.PAUSED())
    if why := hooks.why_not_dealing.first(table):
        raise Refusal(why)


def check_bet(table: Table, text: str) -> None:
    check_dealing(table)
    unit, named = table.mode.unit, money_named(text)
    if named and (named == "cash") != (unit.kind == "cash"):
        raise Refusal(words.money_change.BET_IN_OTHER(money=figures.unit_name(unit)))
    betting.check_amount(table.rules, text)


def place_bet(call: Call, text: str, *, secret: bool = False, borrow: bool = False) -> Reply:
    """Bet on the sender's seats, or first find them one. Call `check_bet` before this.

    With `borrow`, someone who sits down short of chips is lent more without having to ask.
    """
    table, player = call.table, call.sender()
    number = read_seat(table, call.args.get("seat"))
    seating.check_welcome(call.casino, table, player)
    if mine := table.seats_of(player.id):
        if number and number not in mine:
            raise Refusal(words.seats.NOT_YOUR_SEAT(seats=mine, count=len(mine)))
        numbers, channel = [number] if number else mine, call.channel
        table.mode.check_bet(player.id, secret=secret)
        amount = betting.amount_for(table, player.id, text, numbers)
        visitor = seating.admit(call.casino, table, call.enrol(), call.who, channel)
        placed = betting.place(table, visitor, amount, numbers, secret=secret)
        return Reply(placed, secret=True) if placed else Reply()
    seated = take_seat(call, number, text)
    if mine := table.seats_of(player.id):
        chips = table.chips(player.id)
        if borrow and betting.wanted(table.rules, text, chips) > chips and table.mode.lends(chips):
            seated = replace(seated, text=table.mode.lend(call.sender()))
        try:
            amount = betting.amount_for(table, player.id, text, mine, just_sat=True)
            betting.place(table, table.visitors[player.id], amount, mine)
        except Refusal as short:  # they keep the seat, at which they can borrow more
            both = words.general.WORDS(words=[seated.text, short.text])
            return Reply(both, ok=False, offers=short.offers + seated.offers)
    return seated


def not_an_amount(rules: Rules) -> Refusal:
    text = words.play.NOT_AN_AMOUNT(low=rules.min_bet, high=rules.max_bet, step=rules.bet_step)
    return Refusal(text)
