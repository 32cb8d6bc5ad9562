"""The line for a seat at a full table.

A free seat is offered to the first few in line and, if they let it pass, to the next few. It goes
to the earliest who answers: at once if nobody ahead may still answer, and otherwise just before the
next deal or when the offer runs out. Nobody is overtaken or dropped without having been asked.
"""

from bot.api.amounts import decimal
from bot.api.phrase import Phrase
from bot.api.views.updates import Reason, Weight
from bot.casino.play import betting, seating
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.table import Visitor
from bot.engine.rules import MOST_SEATS
from bot.render import words

MAX_WAITING = 100
MAX_PASSES = 2
LONG_LINE = 3
SPARE_OFFERS = 2
"""How many more players are asked than there are free seats, as some will be away."""
MAX_PRIVATE_OFFERS = 5
"""The most players who are offered a seat privately at once. More are told in the channel."""


def _position(table: Table, player: int) -> int:
    return table.waiting.index(player) if player in table.waiting else len(table.waiting)


def must_wait(table: Table, player: int) -> bool:
    return len(table.free_seats()) <= _position(table, player)


def has_room(table: Table, player: int) -> bool:
    return _position(table, player) < MAX_WAITING


def _queue(table: Table, visitor: Visitor) -> None:
    table.waiting.append(visitor.player)
    visitor.offer = None


def wait(table: Table, visitor: Visitor, bet: str | None) -> Phrase:
    """Join the line, or answer an offer. A bet counts as an answer until the next deal."""
    if visitor.player not in table.waiting:
        _queue(table, visitor)
    visitor.kept_bet = bet or visitor.kept_bet
    visitor.wants_seat = bool(visitor.kept_bet or table.free_seats())
    visitor.offers_passed = 0
    table.touch()
    if len(table.waiting) >= LONG_LINE and not table.told_to_open_up:
        table.told_to_open_up = True
        if table.rules.seats < MOST_SEATS:
            table.note(words.seats.OPEN_UP(count=len(table.waiting), seats=MOST_SEATS), Weight.NEWS)
    position = _position(table, visitor.player)
    if free := table.free_seats():
        ahead = [table.visitors[player] for player in table.waiting[:position]]
        if sum(map(_is_unasked, ahead)) < len(free):
            return words.seats.YOURS_AT_THE_DEAL()
        return words.seats.OTHERS_ARE_ASKED_FIRST(place=position + 1)
    template = words.seats.WAITING_WITH_BET if visitor.kept_bet else words.seats.WAITING
    return template(place=position + 1)


def give_seats(casino: Casino, table: Table, *, last_chance: bool) -> None:
    """Seat waiting players who have answered the offer.

    A seat is kept free for each player ahead who has not been asked yet and, until the
    `last_chance`, for each who may still answer.
    """
    if not table.open or table.mode.why_held():
        return
    silent: list[Visitor] = []
    kept_free = 0
    for visitor in [table.visitors[player] for player in table.waiting]:
        if len(table.free_seats()) <= kept_free:
            break
        if visitor.away or not (visitor.wants_seat and _seat(casino, table, visitor)):
            silent.append(visitor)
            kept_free += _is_unasked(visitor) or (visitor.offer == "open" and not last_chance)
    if last_chance and table.seat_offer and not table.free_seats():
        _end_offer(table, silent)


def _is_unasked(visitor: Visitor) -> bool:
    return not (visitor.offer or visitor.wants_seat)


def _seat(casino: Casino, table: Table, visitor: Visitor) -> bool:
    try:
        seating.check_sitting(casino, table, casino.players[visitor.player], None)
    except Refusal:
        return False
    table.ping(visitor.player, sit_with_kept_bet(casino, table, visitor), Reason.SEATED)
    return True


def sit_with_kept_bet(
    casino: Casino, table: Table, visitor: Visitor, number: int | None = None
) -> Phrase:
    bet = visitor.kept_bet
    seated = seating.sit(casino, table, visitor, number)
    if not bet:
        return seated
    numbers = table.seats_of(visitor.player)
    try:
        amount = betting.amount_for(table, visitor.player, bet, numbers)
    except Refusal as refusal:
        return words.seats.SEATED_WITHOUT_BET(seated=seated, why=refusal.text)
    betting.place(table, visitor, amount, numbers)
    return words.seats.SEATED_WITH_BET(seated=seated, amount=amount)


def keep_offer(table: Table) -> None:
    free = len(table.free_seats()) if table.waiting and table.open else 0
    if not free:
        table.seat_offer = 0
        for player in table.waiting:
            table.visitors[player].offer = None
        return
    silent = _silent(table)
    asked = sum(visitor.offer == "open" for visitor in silent)
    in_turn = [visitor for visitor in silent if not visitor.offer]
    if table.seat_offer and (asked >= free or not in_turn):
        return
    # Once the offer has been down the whole line, it starts again at the front.
    in_turn = in_turn or [visitor for visitor in silent if visitor.offer == "passed"]
    table.seat_offer = table.next_serial()
    _ask(table, in_turn[: max(0, free + SPARE_OFFERS - asked)])


def _ask(table: Table, visitors: list[Visitor]) -> None:
    seconds = table.rules.bet_seconds
    for visitor in visitors:
        visitor.offer = "open"
        if len(visitors) <= MAX_PRIVATE_OFFERS and table.takes_private(visitor):
            text = words.seats.SEAT_FREE_AT(table=table.name, seconds=seconds)
            table.runtime.journal.tell(visitor.identity, text)
        else:
            table.ping(visitor.player, words.seats.SEAT_FREE(seconds=seconds), Reason.SEAT)


def offer_runs_out(casino: Casino, table: Table) -> None:
    give_seats(casino, table, last_chance=True)
    if table.seat_offer:
        # Anyone who has answered and is still waiting was refused the seat, or is too far back.
        for player in table.waiting:
            table.visitors[player].wants_seat = False
        _end_offer(table, _silent(table))


def _silent(table: Table) -> list[Visitor]:
    return [table.visitors[p] for p in table.waiting if not table.visitors[p].wants_seat]


def _end_offer(table: Table, silent: list[Visitor]) -> None:
    table.seat_offer = 0
    passed = [visitor for visitor in silent if visitor.offer == "open"]
    for visitor in passed:
        visitor.offer = "passed"
        visitor.offers_passed += 1
    if gone := [visitor.player for visitor in passed if visitor.offers_passed >= MAX_PASSES]:
        names = [table.label(player) for player in gone]
        table.note(words.seats.OFFERS_LAPSED(who=names, count=len(names)), Weight.NOTICE)
        for player in gone:
            seating.leave(table, player, "watch")


def count_deal(table: Table) -> None:
    """Note a deal. Those who wait must answer again, since they may have left the keyboard."""
    for player in table.waiting:
        table.visitors[player].wants_seat = False
    for visitor in table.seated() if table.waiting else ():
        visitor.rounds_ahead += table.in_round(visitor.player)


def rotate(table: Table) -> None:
    """Send players who have had their share of rounds to the line, the longest seated first.

    Call this only once after a round, or those sent to the line would push out the others in turn.
    """
    limit = table.rules.rotate_rounds
    if not (limit and table.waiting and table.open):
        return
    due = [visitor for visitor in table.seated() if visitor.rounds_ahead >= limit]
    due.sort(key=lambda visitor: -visitor.rounds_ahead)
    for visitor in due[: max(0, len(table.waiting) - len(table.free_seats()))]:
        bet = table.seats[table.seats_of(visitor.player)[0]].bet
        seating.send_away(table, [visitor], words.seats.ROTATED)
        _queue(table, visitor)
        visitor.kept_bet = decimal(bet) if bet else ""
