"""Arriving at a table, sitting down, waiting for a seat and leaving."""

from bot.api.phrase import Phrase
from bot.api.requests import Who
from bot.api.views import Reason, Weight
from bot.casino.players import Player
from bot.casino.refusal import Refusal
from bot.casino.table import Exit, Seat, Table, Visitor
from bot.render.words import offers
from bot.render.words import seats as say

MAX_WATCHERS = 20
MAX_WAITING = 20


def require_welcome(table: Table, player: Player) -> None:
    if not table.open:
        raise Refusal(say.CLOSED())
    elsewhere = table.casino.seated_at(player.id)
    if elsewhere and elsewhere is not table:
        raise Refusal(say.SEATED_ELSEWHERE(table=elsewhere.name))
    if elsewhere and table.visitors[player.id].leaving == "kicked":
        raise Refusal(say.KICKED())


def admit(table: Table, player: Player, who: Who, channel: str) -> Visitor:
    """Have the player at this table, playing from this channel. They sit at no other."""
    casino = table.casino
    elsewhere = casino.whereabouts.get(player.id)
    if elsewhere and elsewhere is not table:
        dismiss(elsewhere, player.id)
    visitor = table.visitors.get(player.id)
    if visitor is None:
        for watcher in table.watchers()[: -(MAX_WATCHERS - 1)]:
            dismiss(table, watcher)
        visitor = table.visitors[player.id] = Visitor(player.id, "", "", "")
        casino.whereabouts[player.id] = table
        casino.roster.pin(player.id)
    if (visitor.identity, visitor.name, visitor.channel) != (who.identity, who.name, channel):
        visitor.identity, visitor.name, visitor.channel = who.identity, who.name, channel
        visitor.takes_private = who.takes_private
        table.visitors_changed()
    return visitor


def dismiss(table: Table, player: int) -> None:
    """Take someone without a seat off the table's lists."""
    stop_waiting(table, player)
    del table.visitors[player], table.casino.whereabouts[player]
    table.casino.roster.unpin(player)
    table.visitors_changed()


def stop_waiting(table: Table, player: int) -> None:
    if player in table.waiting:
        table.waiting.remove(player)
        table.visitors[player].seat_offer = 0
        table.touch()


def sit(table: Table, player: Player, who: Who, channel: str, number: int | None) -> Phrase:
    """Take a seat or, at a full table, a place on the waiting list."""
    require_welcome(table, player)
    mine, free = table.seats_of(player.id), table.free_seats()
    place = table.waiting.index(player.id) if player.id in table.waiting else len(table.waiting)
    if len(mine) >= table.rules.seats_per_player:
        raise Refusal(say.ALREADY_SEATED(seats=mine))
    if len(free) <= place:
        if mine:
            raise Refusal(say.NO_SPARE_SEAT())
        if place >= MAX_WAITING:
            raise Refusal(say.WAITING_LIST_FULL())
        admit(table, player, who, channel)
        if place == len(table.waiting):
            table.waiting.append(player.id)
            table.touch()
        return say.WAITING(place=place + 1)
    if number is not None and number not in free:
        raise Refusal(say.SEAT_TAKEN(seat=number, free=free))
    funds = say.SAME_STACK() if mine else table.funding.sit(table, player)
    number = number or free[0]
    visitor = admit(table, player, who, channel)
    stop_waiting(table, player.id)
    table.seats[number] = Seat(player.id)
    come_back(table, visitor)
    visitor.active_since = table.next_serial()
    table.note(say.SITS(who=table.label(player.id), seat=number), Weight.MINOR, channel)
    player.last_table = table.id
    table.casino.roster.attach(player, who.identity)
    welcomed, player.welcomed = player.welcomed, True
    text = say.SEATED(seat=number, funds=funds)
    if not welcomed:
        text = say.WELCOME(seated=text, low=table.rules.min_bet, high=table.rules.max_bet)
    return say.IN_NEXT_ROUND(seated=text) if table.round else text


def come_back(table: Table, visitor: Visitor) -> None:
    if visitor.sitting_out or visitor.away:
        visitor.active_since = table.next_serial()
    visitor.sitting_out = visitor.away = False
    visitor.leaving = None
    table.touch()


def return_bets(table: Table, numbers: list[int]) -> None:
    for number in numbers:
        seat = table.seats[number]
        table.stake(seat.player, -seat.bet, "bet returned")
        seat.bet = 0
    table.touch()


def sit_out(table: Table, visitor: Visitor) -> None:
    return_bets(table, table.seats_of(visitor.player))
    visitor.sitting_out = True


def cash_out(table: Table, visitor: Visitor) -> Phrase:
    """Settle up with a seated player who holds no cards."""
    roster = table.casino.roster
    player = roster[visitor.player]
    return_bets(table, table.seats_of(player.id))
    for stats in (player.stats, roster.standing(player).stats):
        stats.add_session(visitor.net)
    visitor.net = 0
    roster.save(player)
    return table.funding.stand(table, player)


def unseat(table: Table, visitor: Visitor) -> Phrase:
    """Cash out a seated player who holds no cards. They stay on as a watcher."""
    funds = cash_out(table, visitor)
    for number in table.seats_of(visitor.player):
        del table.seats[number]
    visitor.sitting_out = visitor.late = False
    visitor.windows_out = 0
    visitor.leaving = None
    return funds


def leave(table: Table, player: int, then: Exit, answered_in: str | None = None) -> Phrase | None:
    """Give up seats and any place in the queue: now, or once the player's hands are settled.

    Returns the arithmetic of the cash-out, if there was one.
    """
    visitor, funds = table.visitors[player], None
    if table.in_round(player):
        return_bets(table, table.seats_of(player))
        if visitor.leaving != "kicked":
            visitor.leaving = then
        return None
    stop_waiting(table, player)
    if table.seats_of(player):
        funds = unseat(table, visitor)
        table.note(say.LEAVES(who=table.label(player), funds=funds), Weight.NOTICE, answered_in)
    if then != "watch" or visitor.away:
        dismiss(table, player)
    return funds


def leave_seat(table: Table, player: int, number: int) -> None:
    """Give up one seat of several."""
    if table.round and number in table.round.boxes:
        raise Refusal(say.SEAT_IN_PLAY(seat=number))
    return_bets(table, [number])
    del table.seats[number]
    table.note(say.FREES_SEAT(who=table.label(player), seat=number), Weight.NOTICE)


def clear(table: Table, channel: str | None = None) -> None:
    """Send away everyone, or everyone from one channel."""
    for visitor in list(table.visitors.values()):
        if channel in (None, visitor.channel):
            leave(table, visitor.player, "quit")


def offer_free_seats(table: Table) -> None:
    if not table.waiting:
        return
    free = len(table.free_seats())
    for place, player in enumerate(table.waiting):
        visitor = table.visitors[player]
        if place >= free:
            visitor.seat_offer = 0
        elif not visitor.seat_offer:
            visitor.seat_offer = table.next_serial()
            table.ping(player, say.SEAT_FREE(seconds=table.rules.bet_seconds), Reason.SEAT)


def require_seat(table: Table, player: Player | None) -> Visitor:
    if player and table.seats_of(player.id):
        return table.visitors[player.id]
    if player and (elsewhere := table.casino.seated_at(player.id)):
        raise Refusal(say.SEATED_ELSEWHERE(table=elsewhere.name))
    raise Refusal(say.NO_SEAT(low=table.rules.min_bet), offers.JOIN)
