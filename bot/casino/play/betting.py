"""Bets, and the window in which they are taken."""

from bot.api.amounts import parse_share
from bot.api.phrase import Phrase
from bot.api.views.updates import Reason, Weight
from bot.casino.play import clocks, seating
from bot.casino.refusal import Refusal
from bot.casino.state.table import Table
from bot.casino.stored.table import Visitor, Window
from bot.engine.rules import Rules
from bot.render import words

WINDOWS_OUT = 3


def limits(rules: Rules) -> Refusal:
    return Refusal(words.play.LIMITS(low=rules.min_bet, high=rules.max_bet, step=rules.bet_step))


def wanted(rules: Rules, text: str, stack: int) -> int:
    """The amount that `text` means to someone with that stack."""
    low, high, step = rules.min_bet, rules.max_bet, rules.bet_step
    try:
        return parse_share(text, of=stack, low=low, high=high, step=step)
    except ValueError:
        raise limits(rules) from None


def check_amount(rules: Rules, text: str) -> None:
    """Refuse an amount that would break the limits however many chips the player had."""
    amount = wanted(rules, text, rules.max_bet)
    if not rules.allows_bet(amount) and amount == wanted(rules, text, 0):
        raise limits(rules)


def amount_for(
    table: Table, player: int, text: str, numbers: list[int], *, just_sat: bool = False
) -> int:
    """What `text` bets on each of the player's given seats, in place of any bet there."""
    rules = table.rules
    each = (table.chips(player) + sum(table.seats[n].bet for n in numbers)) // len(numbers)
    amount = wanted(rules, text, max(each, rules.min_bet))
    if not rules.allows_bet(amount):
        raise limits(rules)
    if amount > each:
        short = table.mode.short_on_sitting if just_sat else table.mode.short
        raise short(player, amount * len(numbers))
    return amount


def place(
    table: Table, visitor: Visitor, amount: int, numbers: list[int], *, secret: bool = False
) -> Phrase | None:
    """Bet on each of the seats. For a secret bet, returns what only the player may be told."""
    player, confirmation = visitor.player, None
    if secret:
        text, confirmation = table.mode.keep_secret(player, amount)
    else:
        table.mode.remember_bet(visitor, amount)
        template = words.play.BETS_NEXT if table.round else words.play.BETS
        if table.has_several_seats(player):
            template = words.play.BETS_ON_SEATS
        text = template(who=table.label(player), amount=amount, seats=numbers, count=len(numbers))
    put_down(table, player, amount, numbers)
    visitor.spoke = True
    seating.come_back(table, visitor)
    in_turn = table.window is not None and table.window.player != 0
    table.note_about(player, text, Weight.PLAY if in_turn else Weight.MINOR)
    return confirmation


def put_down(table: Table, player: int, amount: int, numbers: list[int]) -> None:
    """Move the chips for a bet, and say nothing of it."""
    placed = sum(table.seats[number].bet for number in numbers)
    table.stake(player, amount * len(numbers) - placed, "bet")
    for number in numbers:
        table.seats[number].bet = amount


def bets(table: Table) -> dict[int, int]:
    return {number: seat.bet for number, seat in table.seats.items() if seat.bet}


def taking_bets(table: Table) -> bool:
    held = table.paused or table.mode.why_held() or not table.mode.takes_bets()
    return table.round is None and table.open and not held


def ready_to_deal(table: Table) -> bool:
    if not taking_bets(table) or table.awaits_a_bet() or not bets(table):
        return False
    # An idle table puts off its deal although everyone has bet, so that more players can join.
    return not (table.idle and table.open_to_others and table.rules.gather_seconds > 0)


def keep_window(table: Table) -> None:
    """Open, keep or close the betting window and an idle table's wait for friends."""
    if not taking_bets(table):
        table.window, table.gathering = None, 0
        return
    awaited, placed = table.yet_to_bet(), bets(table)
    if not awaited and not placed:
        table.idle = True
    gathers = table.idle and placed and table.mode.casual
    table.gathering = (table.gathering or table.next_serial()) if gathers else 0
    bettor = table.mode.next_to_bet()
    turn = bettor.player if bettor else 0
    # Even if everyone sits out, windows must go on passing, because that is what frees a seat for
    # those who wait.
    if not awaited and not (table.waiting and table.seats and not placed):
        table.window = None
    elif _needs_new_window(table, turn):
        seconds, brief = table.time_for(table.rules.bet_seconds, *awaited), awaits_absent(table)
        seconds = min(seconds, clocks.LAST_CALL_SECONDS) if brief else seconds
        table.window = Window(table.next_serial(), seconds, table.alone, turn, brief)
        if bettor and not brief:
            table.mode.ask_to_bet(bettor)


def _needs_new_window(table: Table, turn: int) -> bool:
    window, now = table.window, (table.alone, turn, awaits_absent(table))
    return window is None or (window.alone, window.player, window.brief) != now


def awaits_absent(table: Table) -> bool:
    """Whether the only bets that the table is waiting for are those of absent players."""
    bettor = table.mode.next_to_bet()
    unbet = (table.visitors[seat.player] for seat in table.seats.values() if not seat.bet)
    return table.mode.are_absent([bettor] if bettor else unbet)


def stop_gathering(table: Table) -> None:
    """Deal a first round without waiting for more players."""
    table.idle = False
    table.touch()


def become_idle(table: Table) -> None:
    table.idle = True


def reopen_window(table: Table) -> None:
    """Start the betting window again, so that everyone has the full time under new rules."""
    table.window = None


def take_bets(table: Table) -> None:
    """Clear the bets from the seats, once they have been dealt or returned."""
    for seat in table.seats.values():
        seat.bet = 0
    table.idle, table.gathering, table.window = False, 0, None


def close_window(table: Table) -> None:
    """End the betting window. Players who had all of it and did not bet have missed their bet."""
    assert table.window
    opened = table.window.id
    count_window(table)
    _missed(table, [visitor for visitor in table.yet_to_bet() if visitor.active_since < opened])
    table.window = None
    table.touch()


def count_window(table: Table) -> None:
    """Count a betting window against those who did not bet, if someone is waiting for a seat."""
    betting = {seat.player for seat in table.seats.values() if seat.bet}
    for visitor in table.seated():
        if visitor.player in betting:
            visitor.windows_out = 0
        elif table.waiting and not visitor.away:
            visitor.windows_out += 1
            if visitor.windows_out >= WINDOWS_OUT:
                give_up_seat(table, visitor)


def give_up_seat(table: Table, visitor: Visitor) -> None:
    seating.send_away(table, [visitor], words.seats.SAT_OUT_TOO_LONG)


def _missed(table: Table, visitors: list[Visitor]) -> None:
    absent = []
    for visitor in visitors:
        mine = table.seats_of(visitor.player)
        unused = [number for number in mine if not table.seats[number].bet]
        if unused == mine:
            absent.append(visitor)
        else:
            for number in unused:
                seating.leave_seat(table, visitor.player, number)
    if table.mode.bet_for(absent):
        return
    if absent and table.crowded:
        table.note(words.crowd.MISSED_BETS(count=len(absent)), Weight.NOTICE)
    if table.rules.missed_bet == "leave":
        seating.send_away(table, absent, words.seats.MISSED_AND_LEFT)
        return
    tell = table.aside if table.crowded else table.ping
    for visitor in absent:
        seating.sit_out(table, visitor)
        tell(visitor.player, words.seats.MISSED_AND_SITS_OUT(), Reason.OUT)
