"""The buttons under a table, a player's own hand and a ping."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import Button
from bot.adapters.discord_support.ui.table_lines import limits
from bot.api.amounts import decimal
from bot.api.phrase import Phrase
from bot.api.views.table import Prompt, SeatView, TableView
from bot.api.views.updates import Reason
from bot.engine.moves import Move
from bot.render import funds, words

_GREY = ButtonStyle.secondary
_COLOURS = {
    Move.HIT: ButtonStyle.success,
    Move.STAND: ButtonStyle.danger,
    Move.DOUBLE: ButtonStyle.primary,
    Move.SPLIT: ButtonStyle.primary,
    Move.INSURE: ButtonStyle.primary,
}


def for_table(view: TableView) -> list[list[Button]]:
    if not view.seats:
        rules = any_time(view, words.discord.RULES(), "rules")
        help = any_time(view, words.discord.HELP(), "help")
        return [[play(view).green(), rules, help]] if view.open else []
    awaited = moves(view, view.prompts) if view.dealer else bets(view, view.seats)
    # In a crowd, the buttons of a seat are in each player's own message.
    others = [my_hand(view)] if view.crowd else seat_buttons(view, view.seats)
    return [awaited, [*others, play(view)] if view.open else others]


def play(view: TableView) -> Button:
    return Button(words.discord.PLAY(limits=limits(view)), Action(ActionType.PLAY, table=view.id))


def change_bet(view: TableView) -> Button:
    return Button(words.discord_hands.CHANGE_BET(), Action(ActionType.PANEL, table=view.id))


def pick_chips(view: TableView) -> Button:
    return Button(words.discord.OPEN_PANEL(), Action(ActionType.PANEL, table=view.id))


def my_hand(view: TableView) -> Button:
    return Button(words.discord_hands.MY_HAND(), Action(ActionType.HAND, table=view.id))


def leave(view: TableView) -> Button:
    return any_time(view, words.discord.LEAVE(), "leave")


def borrow(view: TableView) -> Button:
    return any_time(view, words.discord.BUY(), "chips")


def claim(view: TableView, seats: Iterable[SeatView]) -> list[Button]:
    """The way back for any of `seats` that has too little for a bet, or else the puzzle."""
    broke = [seat.daily for seat in seats if seat.daily]
    if any(daily.due for daily in broke):
        offer = funds.claim(view.unit)
    elif any(daily.puzzle for daily in broke):
        offer = words.puzzle.PLAY
    else:
        return []
    return [any_time(view, offer.label, offer.command).green()]


def hint(view: TableView) -> list[Button]:
    return [any_time(view, words.discord.HINT(), "hint")] if view.rules.hints else []


def can_bet(view: TableView, seat: SeatView) -> bool:
    return seat.to_bet >= view.rules.min_bet


def moves(view: TableView, prompts: Iterable[Prompt]) -> list[Button]:
    """Every move that is open to one of `prompts`."""
    legal = {move for prompt in prompts for move in prompt.moves}
    return [
        Button(words.discord.MOVES[move](), this_turn(view, move), _COLOURS.get(move, _GREY))
        for move in Move
        if move in legal
    ]


def bets(view: TableView, seats: Sequence[SeatView]) -> list[Button]:
    if view.paused:
        return []
    row, low = [], view.rules.min_bet
    if any(0 < seat.last_bet <= seat.chips and not seat.bet for seat in seats):
        row.append(Button(words.discord.REPEAT(), this_turn(view, "bet"), ButtonStyle.primary))
    if any(can_bet(view, seat) for seat in seats):
        minimum = this_turn(view, f"bet {decimal(low)}")
        row.append(Button(words.discord.BET_AMOUNT(amount=low), minimum, ButtonStyle.primary))
        row.append(pick_chips(view))
    return [*row, *deal_now(view)]


def deal_now(view: TableView) -> list[Button]:
    deal = Button(words.discord.DEAL(), this_turn(view, "deal"), ButtonStyle.success)
    return [deal] if view.call and view.call.gathering else []


def seat_buttons(view: TableView, seats: Sequence[SeatView]) -> list[Button]:
    row = hint(view) if view.prompts else []
    if any(seat.may_borrow for seat in seats):
        row.append(borrow(view))
    return [*row, *claim(view, seats), leave(view)]


def for_ping(view: TableView, reason: Reason) -> list[Button]:
    if reason is Reason.START:
        return [my_hand(view).green()]
    label = {Reason.OUT: words.discord.REJOIN(), Reason.SEAT: words.discord.TAKE_SEAT()}.get(reason)
    take_seat = Action(ActionType.PLAY, table=view.id)
    return [Button(label, take_seat, ButtonStyle.success)] if label else []


def this_turn(view: TableView, command: str) -> Action:
    """Return an action that is refused once the table has moved on to another prompt."""
    return Action(ActionType.DO, command, view.id, view.serial)


def any_time(view: TableView, label: Phrase, command: str) -> Button:
    """Return a button for a command that does not depend on whose turn it is."""
    return Button(label, Action(ActionType.DO, command, view.id))
