"""Arriving at a table, sitting down and leaving."""

from bot.api.keys import is_guest
from bot.api.phrase import Phrase, Template
from bot.api.requests import Who
from bot.api.views.updates import Reason, Weight
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.casino.state.table import Table
from bot.casino.stored.players import Player
from bot.casino.stored.table import Departure, Seat, Visitor
from bot.engine.rules import ORDINARY_SEATS, Rules
from bot.render import figures, words

MAX_WATCHERS = 20
KICK_SECONDS = 300


def check_allowed(casino: Casino, table: Table, player: Player) -> None:
    if not table.open:
        raise Refusal(words.seats.CLOSED())
    if casino.bans.of_player(player):
        raise Refusal(words.admin.YOU_ARE_BANNED(casino=casino.title))
    if why := why_kept_out(table, player):
        raise Refusal(why)


def why_kept_out(table: Table, player: Player) -> Phrase | None:
    """What to tell a player whose kick from this table is still in force."""
    left = max(table.kept_out.get(key, 0) for key in _known_by(player)) - table.runtime.clock.now()
    visitor = table.visitors.get(player.id)
    # A kick that seems to last much longer than it should was stored by a clock that was ahead.
    is_in_force = 0 < left < 2 * KICK_SECONDS
    if is_in_force or (visitor and visitor.leaving == "kicked"):
        return words.admin.KEPT_OUT(left=figures.duration(min(left, KICK_SECONDS)))
    return None


def check_welcome(casino: Casino, table: Table, player: Player) -> None:
    check_allowed(casino, table, player)
    elsewhere = casino.seated_at(player.id)
    # A private hand does not keep its player from waiting or watching here. Sitting down ends it.
    if elsewhere and elsewhere is not table and elsewhere.open_to_others:
        raise Refusal(words.seats.SEATED_ELSEWHERE(table=elsewhere.name))


def check_sitting(casino: Casino, table: Table, player: Player, number: int | None) -> None:
    """Refuse a player who may not have a seat, though one is free."""
    free = table.free_seats()
    if number is not None and number not in free:
        raise Refusal(words.seats.SEAT_TAKEN(seat=number, free=free[:ORDINARY_SEATS]))
    if present := casino.table_of(player.id):
        present.check_taking_a_seat()
    if not table.seats_of(player.id):
        table.mode.check_sitting(player)


def admit(casino: Casino, table: Table, player: Player, who: Who, channel: str) -> Visitor:
    """List the player as a visitor who plays from this channel. The caller touches the table."""
    elsewhere = casino.tables.get(table.whereabouts.get(player.id, 0))
    if elsewhere and elsewhere is not table:
        dismiss(elsewhere, player.id)
    visitor = table.visitors.get(player.id)
    if visitor is None:
        visitor = table.visitors[player.id] = Visitor(player.id, "", "", "")
        table.whereabouts[player.id] = table.id
        casino.players.pin(player.id)
    if (visitor.identity, visitor.name, visitor.channel) != (who.identity, who.name, channel):
        visitor.identity, visitor.name, visitor.channel = who.identity, who.name, channel
        visitor.takes_private = who.takes_private
        table.visitors_changed()
    return visitor


def change_identity(table: Table, player: int, identity: str, channel: str) -> None:
    visitor = table.visitors[player]
    if is_guest(visitor.identity) and table.in_round(player):
        visitor.dealt_as_guest = table.rounds
    visitor.identity, visitor.channel = identity, channel
    table.visitors_changed()
    table.touch()


def dismiss(table: Table, player: int) -> None:
    """Take someone without a seat off the table's lists."""
    stop_waiting(table, player)
    del table.visitors[player], table.whereabouts[player]
    table.casino.players.unpin(player)
    table.visitor_gone(player)
    table.touch()


def limit_watchers(table: Table) -> None:
    """Keep only the newest watchers, since a whole crowd may have lost its seats at once."""
    if len(table.visitors) > MAX_WATCHERS:
        for watcher in table.watchers()[:-MAX_WATCHERS]:
            dismiss(table, watcher)


def stop_waiting(table: Table, player: int) -> None:
    if player in table.waiting:
        table.waiting.remove(player)
        visitor = table.visitors[player]
        visitor.kept_bet, visitor.wants_seat, visitor.offers_passed = "", False, 0
        table.touch()


def sit(casino: Casino, table: Table, visitor: Visitor, number: int | None = None) -> Phrase:
    """Give a visitor a free seat. The caller has already called `check_sitting`."""
    player = casino.players[visitor.player]
    if (present := casino.table_of(player.id)) and present is not table:
        leave(present, player.id, "quit")
    funds = words.seats.SAME_STACK() if table.seats_of(player.id) else table.mode.buy_in(player)
    number = number or table.free_seats()[0]
    stop_waiting(table, player.id)
    table.seats[number] = Seat(player.id)
    table.seats_changed()
    come_back(table, visitor)
    visitor.active_since = table.next_serial()
    casino.players.attach(player, visitor.identity)
    welcomed, player.welcomed = player.welcomed, True
    text = table.seat_taken(player, number, funds)
    if not welcomed:
        text = words.seats.WELCOME(seated=text, low=table.rules.min_bet, high=table.rules.max_bet)
    return words.seats.IN_NEXT_ROUND(seated=text) if table.round else text


def come_back(table: Table, visitor: Visitor) -> None:
    if visitor.sitting_out or visitor.away:
        visitor.active_since = table.next_serial()
        table.touch()
    visitor.sitting_out = visitor.away = visitor.timed_out = False
    visitor.leaving = None
    table.touch_seat(visitor.player)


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
    casino = table.casino
    player = casino.players[visitor.player]
    return_bets(table, table.seats_of(player.id))
    for stats in (player.stats, casino.standing(player).stats):
        stats.add_session(visitor.net)
    visitor.net = 0
    casino.players.save(player)
    return table.mode.cash_out(player)


def unseat(table: Table, visitor: Visitor) -> Phrase:
    """Cash out a seated player who holds no cards. They stay on as a watcher."""
    funds = cash_out(table, visitor)
    for number in table.seats_of(visitor.player):
        del table.seats[number]
    table.seats_changed()
    visitor.sitting_out = visitor.late = visitor.timed_out = False
    visitor.windows_out = visitor.rounds_ahead = 0
    visitor.leaving = None
    return funds


def leave(
    table: Table,
    player: int,
    then: Departure,
    answered_in: str | None = None,
    *,
    named: bool = True,
    sent_off: bool = False,
) -> Phrase | None:
    """Give up seats and stop waiting for one: now, or once the player's hands are settled.

    `sent_off` says that it is not their own doing, so the hands that stand are not graded.
    Returns what they leave with, if they were cashed out at once.
    """
    visitor, funds = table.visitors[player], None
    if table.in_round(player):
        return_bets(table, table.seats_of(player))
        if visitor.leaving is None:
            visitor.sent_off = sent_off
        if visitor.leaving != "kicked":
            visitor.leaving = then
        return None
    stop_waiting(table, player)
    if table.seats_of(player):
        funds = unseat(table, visitor)
        if named and table.open_to_others and table.mode.casual:
            leaves = words.seats.LEAVES(who=table.label(player), funds=funds)
            table.note_about(player, leaves, Weight.NOTICE, answered_in)
    if then != "watch" or visitor.away or not table.open_to_others:
        dismiss(table, player)
    return funds


def _leave_together(table: Table, exits: dict[int, Departure]) -> None:
    """Send several players away at once.

    A crowd that breaks up gets one line with a count. Otherwise only its last few players would be
    named, as by then they are no crowd.
    """
    was_crowded = table.crowded
    funds = [
        leave(table, player, then, named=not was_crowded, sent_off=True)
        for player, then in exits.items()
    ]
    count = sum(each is not None for each in funds)
    broke_up = was_crowded and not (table.crowded and table.seats)
    if count and broke_up and table.mode.casual:
        table.note(words.seats.CASHED_OUT(count=count), Weight.NOTICE)


def kick(table: Table, player: Player) -> None:
    keep_out(table, player)
    leave(table, player.id, "kicked", sent_off=True)


def keep_out(table: Table, player: Player) -> None:
    now = table.runtime.clock.now()
    table.kept_out = {key: until for key, until in table.kept_out.items() if until > now}
    table.kept_out |= dict.fromkeys(_known_by(player), now + KICK_SECONDS)


def _known_by(player: Player) -> list[str]:
    return [f"#{player.id}", *filter(None, [player.address])]


def leave_seat(table: Table, player: int, number: int) -> None:
    """Give up one seat of several."""
    if table.round and number in table.round.boxes:
        raise Refusal(words.seats.SEAT_IN_PLAY(seat=number))
    return_bets(table, [number])
    del table.seats[number]
    table.seats_changed()
    table.note(words.seats.FREES_SEAT(who=table.label(player), seat=number), Weight.NOTICE)


def clear(table: Table, channel: str | None = None) -> None:
    """Send away everyone, or everyone from one channel."""
    going = [v.player for v in table.visitors.values() if channel in (None, v.channel)]
    _leave_together(table, dict.fromkeys(going, "quit"))


def release_leavers(table: Table) -> None:
    """Between rounds, cash out those who asked to go and those who can play no more."""
    _leave_together(table, {v.player: v.leaving for v in reversed(table.seated()) if v.leaving})
    for visitor in reversed(table.seated()):
        if table.mode.is_finished(table.casino.players[visitor.player]):
            send_away(table, [visitor], None)


def send_away(table: Table, visitors: list[Visitor], why: Template | None) -> None:
    """Cash players out, and tell each what they leave with, as the `funds` of `why` if given."""
    tell = table.aside if table.crowded else table.ping
    for visitor in visitors:
        funds = unseat(table, visitor)
        tell(visitor.player, why(funds=funds) if why else funds, Reason.OUT)


def fit_to(table: Table, rules: Rules) -> None:
    """Take away the seats, and return the bets, that new rules do not allow."""
    seatless = [v.player for v in table.seated() if table.seats_of(v.player)[0] > rules.seats]
    _leave_together(table, dict.fromkeys(seatless, "watch"))
    for visitor in table.seated():
        mine = table.seats_of(visitor.player)
        kept = [number for number in mine if number <= rules.seats][: rules.seats_per_player]
        for number in mine:
            bet = table.seats[number].bet
            if number not in kept:
                leave_seat(table, visitor.player, number)
            elif bet and not rules.allows_bet(bet):
                return_bets(table, [number])
                returned = words.seats.BET_RETURNED(who=table.label(visitor.player), amount=bet)
                table.note_about(visitor.player, returned, Weight.NOTICE)


def require_seat(casino: Casino, table: Table, player: Player | None) -> Visitor:
    if player and table.seats_of(player.id):
        return table.visitors[player.id]
    if player and (elsewhere := casino.seated_at(player.id)):
        raise Refusal(words.seats.SEATED_ELSEWHERE(table=elsewhere.name))
    raise table.mode.not_seated()
