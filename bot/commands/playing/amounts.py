"""The arguments of a bet, in which a second word may be a seat or more of the amount."""

from collections.abc import Mapping

from bot.casino.refusal import Refusal
from bot.commands.call import Call, whole_number
from bot.commands.reading.parsing import is_amount, without_courtesies
from bot.engine.rules import Rules
from bot.render import words


def bet_arguments(call: Call) -> Mapping[str, str]:
    """With `10 chips`, `all in` and `10 000` each as one amount. Refuses what is no amount."""
    table, amount, seat = call.table, call.args.get("amount"), call.args.get("seat")
    if not amount:
        return call.args
    amount = without_courtesies(amount) or amount  # a form's field comes as it was typed
    number = whole_number(seat) if seat and not seat.startswith("0") else None
    together = f"{amount} {seat}" if seat else amount
    if number is None or not is_amount(amount) or number > table.rules.seats:
        if is_amount(together):
            return {"amount": together}
        if number and is_amount(amount):
            return call.args  # to be told that there is no such seat
    elif not is_amount(together) or (call.player and number in table.seats_of(call.player.id)):
        return call.args
    # What is left is no amount or, like `1 200` at a table of 500 seats, could mean two things.
    raise not_an_amount(table.rules)


def not_an_amount(rules: Rules) -> Refusal:
    return Refusal(
        words.play.NOT_AN_AMOUNT(low=rules.min_bet, high=rules.max_bet, step=rules.bet_step)
    )
