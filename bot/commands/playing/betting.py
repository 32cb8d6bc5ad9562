"""The commands that place a bet, and find a seat for it: at a table, or in a private hand."""

from collections.abc import Awaitable

from msgspec.structs import replace

from bot.api.amounts import decimal, format_money, parse_money
from bot.api.commands import Arg
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import private_hands
from bot.casino.play import betting, seating, waiting
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.table import Visitor
from bot.commands.call import Call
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
from bot.commands.playing.amounts import bet_arguments, not_an_amount
from bot.commands.reading.parsing import is_amount, without_courtesies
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
_AMOUNT = Arg(
    "amount",
    "10, 1.5k, half, 50%, min, max or all; none repeats the last",
    suggested=True,
    any_length=True,
)


@GROUP.command(
    "bet",
    "Bet on the next round, taking a seat if you need one",
    _AMOUNT,
    Arg("seat", "Just this seat, if you have several; or secret, in a final", any_length=True),
    aliases="b bj",
    awaited=_yet_to_bet,
    answers="bet",
    synonyms=("wager", "all in=all"),
    attached=".+",
    completions={"amount": _amounts},
    needs=(an_open_table,),
)
def bet(call: Call) -> Reply | Awaitable[Reply]:
    table, secret = call.table, _takes_secret(call)
    call.args = bet_arguments(call)
    if _is_zero(call.args.get("amount", "")):
        return _bet_nothing(call)
    if call.seen is not None and call.seen < table.dealt_at:
        raise Refusal(words.play.OLD_BET_BUTTON())
    if table.private:
        if seat.read_seat(table, call.args.get("seat")) not in (None, 1):
            raise Refusal(words.seats.NOT_YOUR_SEAT(seats=[1], count=1))
        return solo(call)
    text = call.args.get("amount")
    if text is None:
        text = decimal(table.last_bet(call.player)) if call.player else ""
    return _bet(call, text, secret=secret)


def _takes_secret(call: Call) -> bool:
    """Whether it is a secret bet: by the word, which is taken off, or by being typed in private."""
    terms = " ".join(call.args.values()).split()
    rest = [word for word in terms if word.lower() not in ("secret", "secretly")]
    if rest == terms:
        seated = call.player and call.table.seats_of(call.player.id)
        in_private = call.where.channel is None and call.seen is None
        return bool(seated and in_private and call.table.mode.may_bet_in_secret(call.sender().id))
    if not (call.player and call.table.mode.closed_field):
        raise Refusal(words.tournaments.ONE_SECRET_BET())
    if not call.hidden:
        raise Refusal(words.tournaments.SECRET_IN_PUBLIC())
    call.args = {"amount": " ".join(rest)} if rest else {}
    return True


def _bet_nothing(call: Call) -> Reply | Awaitable[Reply]:
    """It gives up a seat, but never a place in a tournament, to which there is no way back."""
    seated_at = call.casino.seated_at(call.sender().id)
    if seated_at and seated_at.mode.closed_field:
        raise betting.limits(seated_at.rules)
    return seat.leave_table(replace(call, args={k: v for k, v in call.args.items() if k == "seat"}))


def _is_zero(text: str) -> bool:
    try:
        return parse_money(text) == 0
    except ValueError:
        return False


def _check(table: Table, text: str) -> None:
    if table.paused:
        raise Refusal(words.admin.PAUSED())
    if table.season_ending:
        raise Refusal(words.seasons.SEASON_ENDING())
    betting.check_amount(table.rules, text)


def _bet(call: Call, text: str, *, secret: bool = False) -> Reply:
    table = call.table
    player = call.sender()
    if table.mode.closed_field and not table.seats_of(player.id):
        table.mode.check_sitting(player)
    _check(table, text)
    if call.where.channel is None and not (table.private or table.runtime.reaches(call.channel)):
        raise Refusal(
            words.play.NO_BETS()
        )  # in the channel itself, the adapter knows more and decides
    number = seat.read_seat(table, call.args.get("seat"))
    seating.check_welcome(call.casino, table, player)
    if mine := table.seats_of(player.id):
        if number and number not in mine:
            raise Refusal(words.seats.NOT_YOUR_SEAT(seats=mine, count=len(mine)))
        numbers, channel = [number] if number else mine, call.channel
        table.mode.check_bet(player.id, secret=secret)
        amount = betting.amount_for(table, player.id, text, numbers)
        visitor = seating.admit(call.casino, table, call.enrol(), call.who, channel)
        betting.place(table, visitor, amount, numbers, secret=secret)
        return (
            Reply(words.tournaments.SECRET_PLACED(amount=amount), secret=True)
            if secret
            else Reply()
        )
    seated = seat.take_seat(call, number, text)
    if mine := table.seats_of(player.id):
        if table.private and (loan := _lend_for(call, text)):
            seated = replace(seated, text=loan)
        try:
            amount = betting.amount_for(table, player.id, text, mine)
            betting.place(table, table.visitors[player.id], amount, mine)
        except Refusal as short:  # they keep the seat, at which they can borrow more
            both = words.general.WORDS(words=[seated.text, short.text])
            return Reply(both, ok=False, offers=short.offers + seated.offers)
    return seated


def _check_chips(old: Table, new: Table, player: int, text: str) -> None:
    """So that nobody gives up a seat for a bet that they cannot pay."""
    chips = old.chips(player) + old.staked(player)
    amount = betting.wanted(new.rules, text, chips)
    if amount > chips and not new.mode.lends(chips):
        raise new.mode.short(player, amount)


def _lend_for(call: Call, text: str) -> Phrase | None:
    """A private hand is dealt at once, also to someone who sat down with a small balance."""
    table, player = call.table, call.sender()
    chips = table.chips(player.id)
    short = betting.wanted(table.rules, text, chips) > chips
    return table.mode.lend(player) if short and table.mode.lends(chips) else None


@GROUP.command(
    "solo",
    "Play a hand that only you can see, at once",
    _AMOUNT,
    heard=always,
    for_strangers=True,
    deals_privately=True,
    attached=".+",
    needs=(other_people, lambda call: call.casino.settings.solo),
)
def solo(call: Call) -> Reply:
    casino, player = call.casino, call.sender()
    if (present := casino.seated_at(player.id)) and present.in_round(player.id):
        if not present.private:
            raise Refusal(words.private_hands.HOLDING_CARDS(table=present.name))
        call.table_if_any = present
        for place in present.places:
            present.redraw(place)
        return Reply(words.private_hands.STILL_PLAYING())
    if present and present.mode.closed_field:
        raise Refusal(words.tournaments.FINISH_FIRST())
    if not casino.settings.solo:
        raise Refusal(words.private_hands.SWITCHED_OFF())
    if not call.who.room_for_private_hand:
        raise Refusal(words.private_hands.NO_ROOM())
    table = private_hands.table_for(casino, call.table_if_any, player.id, call.who.identity)
    last = player.last_bet if table.rules.allows_bet(player.last_bet) else table.rules.min_bet
    text = call.args.get("amount") or decimal(last)
    if not is_amount(text := without_courtesies(text)):
        raise not_an_amount(table.rules)
    if table is not present:
        _check(table, text)
        table.mode.check_sitting(player)
        if present and present.mode.wallet is table.mode.wallet:
            _check_chips(present, table, player.id, text)
        private_hands.move_to(casino, table, player.id)
    call.table_if_any = table
    return _bet(call, text)


@GROUP.command(
    "blackjack",
    "Play blackjack: at this table, or else in private",
    _AMOUNT,
    heard=always,
    for_strangers=True,
    fallback="solo",
    needs=(other_people, lambda call: call.casino.settings.solo or an_open_table(call)),
)
def blackjack(call: Call) -> Reply | Awaitable[Reply]:
    table, player = call.table_if_any, call.sender()
    if table is None or table.private or not table.open:
        return solo(call)
    seated = bool(table.seats_of(player.id))
    if call.hidden and not seated and call.casino.settings.solo:
        in_private = (hand := call.casino.private_table(player.id)) and hand.round
        if in_private or table.mode.closed_field or waiting.must_wait(table, player.id):
            return solo(call)
    if "amount" not in call.args and not seated and (call.hidden or not player.last_bet):
        return seat.take_seat(call, None)
    # Typed, it is another word for `bet`, and so may name a seat after the amount.
    terms = call.args.get("amount", "").split(maxsplit=1)
    call.args = dict(zip(("amount", "seat"), terms, strict=False))
    return bet(call)
