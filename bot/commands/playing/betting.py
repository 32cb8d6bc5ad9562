"""The `bet` and `blackjack` commands."""

from collections.abc import Awaitable, Mapping

from msgspec.structs import replace

from bot.api.amounts import decimal, format_money, parse_money
from bot.api.commands import Arg
from bot.api.replies import Reply
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.table import Visitor
from bot.commands import private_hands
from bot.commands.call import Call, whole_number
from bot.commands.declaring import (
    PLAY,
    CommandGroup,
    Traits,
    Unfinished,
    always,
    an_open_table,
    other_people,
)
from bot.commands.playing import seat
from bot.commands.reading.parsing import is_amount, without_courtesies
from bot.commands.sitting_down import AMOUNT, check_bet, not_an_amount, place_bet, take_seat
from bot.render import words


def _yet_to_bet(table: Table, visitor: Visitor) -> bool:
    return table.round is None and visitor in table.yet_to_bet()


def _amounts(typed: Unfinished) -> list[str]:
    if typed.table is None:
        return []
    low, high = typed.table.rules.min_bet, typed.table.rules.max_bet
    amounts = {low * times for times in (1, 2, 5, 10) if low * times < high} | {high}
    return [*map(format_money, sorted(amounts)), "half", "all"]


GROUP = CommandGroup("moves", **PLAY | Traits(tells_rank=True))
LAST_GROUP = CommandGroup("moves", **PLAY | Traits(tells_rank=True))
"""`blackjack` has a group of its own only to keep its position in the list of commands."""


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
    needs=(an_open_table,),
)
def bet(call: Call) -> Reply | Awaitable[Reply]:
    table, secret = call.table, _takes_secret(call)
    call.args = _arguments(call)
    if _is_zero(call.args.get("amount", "")):
        return _bet_nothing(call)
    if call.seen is not None and call.seen < table.dealt_at:
        raise Refusal(words.play.OLD_BET_BUTTON())
    if dealt := private_hands.bet_again(call):
        return dealt
    text = call.args.get("amount")
    if text is None:
        text = decimal(table.mode.last_bet(call.player)) if call.player else ""
    player = call.sender()
    if not table.seats_of(player.id) and (refusal := table.mode.no_new_seats()):
        raise refusal
    check_bet(table, text)
    # For a bet in the channel itself, the adapter knows better whether it can show the table.
    if call.where.channel is None and not table.runtime.reaches(call.channel):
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
    elif not is_amount(together) or (call.player and number in table.seats_of(call.player.id)):
        return call.args
    # What is left is no amount or, like `1 200` at a table of 500 seats, could mean two things.
    raise not_an_amount(table.rules)


def _takes_secret(call: Call) -> bool:
    """Whether the bet is secret: it says so (the word is then removed), or was typed in private."""
    typed = " ".join(call.args.values()).split()
    rest = [word for word in typed if word.lower() not in ("secret", "secretly")]
    if rest == typed:
        seated = call.player and call.table.seats_of(call.player.id)
        in_private = call.where.channel is None and call.seen is None
        return bool(seated and in_private and call.table.mode.may_bet_in_secret(call.sender().id))
    call.table.mode.check_secret_word(call.player, hidden=call.hidden)
    call.args = {"amount": " ".join(rest)} if rest else {}
    return True


def _bet_nothing(call: Call) -> Reply | Awaitable[Reply]:
    """Take a bet of zero to mean `leave`, where the table's mode allows that."""
    if table := call.casino.seated_at(call.sender().id):
        table.mode.check_zero_bet()
    return seat.leave_table(replace(call, args={k: v for k, v in call.args.items() if k == "seat"}))


def _is_zero(text: str) -> bool:
    try:
        return parse_money(text) == 0
    except ValueError:
        return False


@LAST_GROUP.command(
    "blackjack",
    "Play blackjack: at this table, or else in private",
    AMOUNT,
    heard=always,
    for_strangers=True,
    fallback="solo",
    needs=(other_people, lambda call: call.casino.settings.solo or an_open_table(call)),
)
def blackjack(call: Call) -> Reply | Awaitable[Reply]:
    if dealt := private_hands.instead_of_table(call):
        return dealt
    player = call.sender()
    seated = bool(call.table.seats_of(player.id))
    if "amount" not in call.args and not seated and (call.hidden or not player.last_bet):
        return take_seat(call, None)
    # When typed, `blackjack` stands for `bet`, so a seat may follow the amount.
    typed = call.args.get("amount", "").split(maxsplit=1)
    call.args = dict(zip(("amount", "seat"), typed, strict=False))
    return bet(call)
