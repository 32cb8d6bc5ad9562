"""Bets, and the window in which they are taken."""

from bot.api.views import Reason, Weight
from bot.casino import seating
from bot.casino.refusal import Refusal
from bot.casino.table import Table, Visitor, Window
from bot.engine.money import parse_share
from bot.engine.rules import Rules
from bot.render.words import play as say
from bot.render.words import seats as say_seats

WINDOWS_OUT = 3


def limits(rules: Rules) -> Refusal:
    return Refusal(say.LIMITS(low=rules.min_bet, high=rules.max_bet, step=rules.bet_step))


def _parse(rules: Rules, text: str, stack: int) -> int:
    try:
        return parse_share(
            text, of=stack, low=rules.min_bet, high=rules.max_bet, step=rules.bet_step
        )
    except ValueError:
        raise limits(rules) from None


def require_amount(rules: Rules, text: str) -> None:
    """Refuse what no stack of chips would make a good bet."""
    amount = _parse(rules, text, rules.max_bet)
    if not rules.allows_bet(amount) and amount == _parse(rules, text, 0):
        raise limits(rules)


def place(table: Table, visitor: Visitor, text: str, numbers: list[int]) -> None:
    """Bet the same amount on each of the given seats, in place of any bet there."""
    rules, player = table.rules, table.casino.roster[visitor.player]
    placed = sum(table.seats[number].bet for number in numbers)
    stack = table.chips(player.id) + placed
    each = stack // len(numbers)
    amount = _parse(rules, text, max(each, rules.min_bet))
    if not rules.allows_bet(amount):
        raise limits(rules)
    if amount > each:
        raise table.funding.short(table, player.id, amount * len(numbers))
    table.stake(player.id, amount * len(numbers) - placed, "bet")
    for number in numbers:
        table.seats[number].bet = amount
    if player.last_bet != amount:
        player.last_bet = amount
        table.casino.roster.save(player)
    seating.come_back(table, visitor)
    several = table.has_several_seats(player.id)
    template = say.BETS_ON_SEATS if several else say.BETS_NEXT if table.round else say.BETS
    table.note(template(who=table.label(player.id), amount=amount, seats=numbers), Weight.MINOR)


def bets(table: Table) -> dict[int, int]:
    return {number: seat.bet for number, seat in table.seats.items() if seat.bet}


def taking_bets(table: Table) -> bool:
    return table.round is None and table.open and not table.season_ending


def ready_to_deal(table: Table) -> bool:
    if not taking_bets(table) or table.yet_to_bet() or not bets(table):
        return False
    return not (table.idle and table.rules.gather_seconds)


def keep_window(table: Table) -> None:
    """Open, keep or close the betting window and an idle table's wait for friends."""
    if not taking_bets(table):
        table.window, table.gathering = None, 0
        return
    awaited, placed = table.yet_to_bet(), bets(table)
    if not awaited and not placed:
        table.idle = True
    table.gathering = (table.gathering or table.next_serial()) if table.idle and placed else 0
    # With everyone sitting out, windows must still pass for those who wait to get a seat.
    if not awaited and not (table.waiting and table.seats and not placed):
        table.window = None
    elif table.window is None or table.window.solo != table.solo:
        seconds = table.time_for(table.rules.bet_seconds, *awaited)
        table.window = Window(table.next_serial(), seconds, table.solo)


def close_window(table: Table) -> None:
    """Time is up. Deal with those who had the whole window and did not bet."""
    assert table.window
    opened = table.window.id
    count_window(table)
    for visitor in table.yet_to_bet():
        if visitor.active_since < opened:
            _missed(table, visitor)
    table.window = None
    table.touch()


def count_window(table: Table) -> None:
    """A window has passed: free the seats that have gone unused while someone waited."""
    betting = {seat.player for seat in table.seats.values() if seat.bet}
    for visitor in table.seated():
        if visitor.player in betting:
            visitor.windows_out = 0
        elif table.waiting and not visitor.away:
            visitor.windows_out += 1
            if visitor.windows_out >= WINDOWS_OUT:
                give_up_seat(table, visitor)


def give_up_seat(table: Table, visitor: Visitor) -> None:
    funds = seating.unseat(table, visitor)
    table.ping(visitor.player, say_seats.SAT_OUT_TOO_LONG(funds=funds), Reason.OUT)


def _missed(table: Table, visitor: Visitor) -> None:
    mine = table.seats_of(visitor.player)
    unused = [number for number in mine if not table.seats[number].bet]
    if unused != mine:
        for number in unused:
            seating.leave_seat(table, visitor.player, number)
    elif table.rules.missed_bet == "leave":
        funds = seating.unseat(table, visitor)
        table.ping(visitor.player, say_seats.MISSED_AND_LEFT(funds=funds), Reason.OUT)
    else:
        seating.sit_out(table, visitor)
        table.ping(visitor.player, say_seats.MISSED_AND_SITS_OUT(), Reason.OUT)
