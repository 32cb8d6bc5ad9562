"""The buttons under a table, a player's own hand and a ping."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from bot.adapters.discord_support.ui import tournament_buttons
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import Button
from bot.adapters.discord_support.ui.table_lines import limits
from bot.api.amounts import decimal
from bot.api.phrase import Phrase
from bot.api.views.table import Prompt, SeatView, TableView
from bot.api.views.updates import Reason
from bot.engine.moves import Move
from bot.render import words

_COLOURS = {
    Move.HIT: ButtonStyle.success,
    Move.STAND: ButtonStyle.danger,
    Move.DOUBLE: ButtonStyle.primary,
    Move.SPLIT: ButtonStyle.primary,
    Move.INSURE: ButtonStyle.primary,
}


def for_table(view: TableView) -> list[list[Button]]:
    if not view.seats:
        about = [
            _any_time(view, words.discord.RULES(), "rules"),
            _any_time(view, words.discord.HELP(), "help"),
        ]
        return [[play(view)._replace(colour=ButtonStyle.success), *about]] if view.open else []
    awaited = moves(view, view.prompts) if view.dealer else bets(view, view.seats)
    if view.crowd:  # the other buttons are in each player's own message
        mine = tournament_buttons.my_hand(view)
        return [awaited, [mine, play(view)] if view.open else [mine]]
    return [awaited, [*seat_buttons(view, view.seats), *([play(view)] if view.open else [])]]


def play(view: TableView) -> Button:
    return Button(words.discord.PLAY(limits=limits(view)), Action(ActionType.PLAY, table=view.id))


def for_own_hand(view: TableView, prompt: Prompt | None) -> list[list[Button]]:
    if prompt is None:  # a restart loses the token with which the message is kept current
        return [[Button(words.discord_hands.REFRESH(), Action(ActionType.HAND, table=view.id))]]
    hint = [_any_time(view, words.discord.HINT(), "hint")] if view.rules.hints else []
    buy = [borrow(view)] if prompt.unaffordable and prompt.credit else []
    return [moves(view, [prompt]) + hint, buy]


def for_next_bet(view: TableView, seat: SeatView, *, share: bool) -> list[list[Button]]:
    change = Button(words.discord_hands.CHANGE_BET(), Action(ActionType.PANEL, table=view.id))
    leave, amount = _any_time(view, words.discord.LEAVE(), "leave"), seat.last_bet
    if seat.bet:
        return [[*_deal_now(view), change, leave]]
    if view.private:
        again = private_hand(words.discord_hands.AGAIN(amount=amount), amount)
    else:
        bet = Action(ActionType.DO, f"bet {decimal(amount)}", view.id)
        again = Button(words.discord_hands.REPEAT(amount=amount), bet, ButtonStyle.success)
    row = [again] if amount <= seat.chips else []
    if seat.may_borrow and not row:
        row = [borrow(view)._replace(colour=ButtonStyle.success)]
    if _can_bet(view, seat):
        row.append(change)
    show = Button(words.discord_hands.SHARE(), Action(ActionType.SHOW_HAND, table=view.id))
    return [row, [show, leave]] if share and view.private else [[*row, leave]]


def borrow(view: TableView) -> Button:
    return _any_time(view, words.discord.BUY(), "chips")


def _can_bet(view: TableView, seat: SeatView) -> bool:
    return seat.to_bet >= view.rules.min_bet


def private_hand(label: Phrase, amount: int = 0) -> Button:
    """It names no table, so it still works once the last hand's table has gone."""
    command = f"solo {decimal(amount)}" if amount else "solo"
    return Button(label, Action(ActionType.DO, command), ButtonStyle.success)


def way_back(view: TableView) -> list[Button]:
    if view.private:
        return [private_hand(words.discord_hands.PLAY_AGAIN())]
    return for_ping(view, Reason.OUT) if view.open else []


def moves(view: TableView, prompts: Iterable[Prompt]) -> list[Button]:
    """Every move that is open to one of `prompts`."""
    legal = {move for prompt in prompts for move in prompt.moves}
    return [
        Button(
            words.discord.MOVES[move](),
            _this_turn(view, move),
            _COLOURS.get(move, ButtonStyle.secondary),
        )
        for move in Move
        if move in legal
    ]


def bets(view: TableView, seats: Sequence[SeatView]) -> list[Button]:
    if view.paused:
        return []
    if view.in_tournament:
        seat = next((s for s in seats if view.call and (view.crowded or s == view.bettor)), None)
        return [each for row in tournament_buttons.bets(view, seat) for each in row] if seat else []
    row, low = [], view.rules.min_bet
    if any(0 < seat.last_bet <= seat.chips and not seat.bet for seat in seats):
        row.append(Button(words.discord.REPEAT(), _this_turn(view, "bet"), ButtonStyle.primary))
    if any(_can_bet(view, seat) for seat in seats):
        minimum = _this_turn(view, f"bet {decimal(low)}")
        row.append(Button(words.discord.BET_AMOUNT(amount=low), minimum, ButtonStyle.primary))
        row.append(Button(words.discord.OPEN_PANEL(), Action(ActionType.PANEL, table=view.id)))
    return [*row, *_deal_now(view)]


def _deal_now(view: TableView) -> list[Button]:
    deal = Button(words.discord.DEAL(), _this_turn(view, "deal"), ButtonStyle.success)
    return [deal] if view.call and view.call.gathering else []


def seat_buttons(view: TableView, seats: Iterable[SeatView]) -> list[Button]:
    if view.in_tournament:
        return [tournament_buttons.withdraw(view)]
    row = (
        [_any_time(view, words.discord.HINT(), "hint")] if view.prompts and view.rules.hints else []
    )
    if any(seat.may_borrow for seat in seats):
        row.append(borrow(view))
    return [*row, _any_time(view, words.discord.LEAVE(), "leave")]


def for_ping(view: TableView, reason: Reason) -> list[Button]:
    if reason is Reason.START:
        return [tournament_buttons.my_hand(view)._replace(colour=ButtonStyle.success)]
    label = {Reason.OUT: words.discord.REJOIN(), Reason.SEAT: words.discord.TAKE_SEAT()}.get(reason)
    return (
        [Button(label, Action(ActionType.PLAY, table=view.id), ButtonStyle.success)]
        if label
        else []
    )


def _this_turn(view: TableView, command: str) -> Action:
    """An action that is good only for what the table awaits now."""
    return Action(ActionType.DO, command, view.id, view.serial)


def _any_time(view: TableView, label: Phrase, command: str) -> Button:
    """A button that is good at any time."""
    return Button(label, Action(ActionType.DO, command, view.id))
