"""Finding the sender a seat and placing their bet, for each command that does so."""

from msgspec.structs import replace

from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino.play import betting, seating, waiting
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.table import Visitor
from bot.commands.call import Call, whole_number
from bot.engine.rules import Rules
from bot.render import words

AMOUNT = Arg(
    "amount",
    "10, 1.5k, half, 50%, min, max or all; none repeats the last",
    suggested=True,
    any_length=True,
)


def read_seat(table: Table, text: str | None) -> int | None:
    if text is None:
        return None
    number = whole_number(text)
    if number is None or not 1 <= number <= table.rules.seats:
        raise Refusal(words.seats.NO_SUCH_SEAT(seats=table.rules.seats))
    return number


def take_seat(call: Call, number: int | None, bet: str | None = None) -> Reply:
    """Seat the sender or, at a full table, put them in its line and keep `bet` for later."""
    casino, table, channel, player = call.casino, call.table, call.channel, call.sender()
    seating.check_welcome(casino, table, player)
    if len(mine := table.seats_of(player.id)) >= table.rules.seats_per_player:
        raise Refusal(words.seats.ALREADY_SEATED(seats=mine, count=len(mine)))
    if waiting.must_wait(table, player.id):
        return _wait(call, bet)
    seating.check_sitting(casino, table, player, number)
    player = call.enrol()
    asks_about_dm = not (player.welcomed or call.who.takes_private or table.shows_own_views)
    visitor = seating.admit(casino, table, player, call.who, channel)
    sit = seating.sit if bet else waiting.sit_with_kept_bet  # the caller places a new bet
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
    text = waiting.wait(table, admit(call), bet)
    return Reply(text) if table.free_seats() else Reply(_with_solo(call, text), offers=solo)


def _with_solo(call: Call, text: Phrase) -> Phrase:
    low = call.table.rules.min_bet
    return words.seats.MEANWHILE(waiting=text, low=low) if call.casino.settings.solo else text


def admit(call: Call) -> Visitor:
    table, channel = call.table, call.channel
    seating.check_welcome(call.casino, table, call.sender())
    visitor = seating.admit(call.casino, table, call.enrol(), call.who, channel)
    table.touch()
    return visitor


def check_dealing(table: Table) -> None:
    """Refuse if the table will not start a round now."""
    if table.paused:
        raise Refusal(words.admin.PAUSED())
    if table.season_ending:
        raise Refusal(words.seasons.SEASON_ENDING())


def check_bet(table: Table, text: str) -> None:
    check_dealing(table)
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
        if borrow and (loan := _lend_for(call, text)):
            seated = replace(seated, text=loan)
        try:
            amount = betting.amount_for(table, player.id, text, mine)
            betting.place(table, table.visitors[player.id], amount, mine)
        except Refusal as short:  # they keep the seat, at which they can borrow more
            both = words.general.WORDS(words=[seated.text, short.text])
            return Reply(both, ok=False, offers=short.offers + seated.offers)
    return seated


def _lend_for(call: Call, text: str) -> Phrase | None:
    table, player = call.table, call.sender()
    chips = table.chips(player.id)
    short = betting.wanted(table.rules, text, chips) > chips
    return table.mode.lend(player) if short and table.mode.lends(chips) else None


def not_an_amount(rules: Rules) -> Refusal:
    return Refusal(
        words.play.NOT_AN_AMOUNT(low=rules.min_bet, high=rules.max_bet, step=rules.bet_step)
    )
