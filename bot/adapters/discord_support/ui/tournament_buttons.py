"""A tournament's buttons, and the chips from which an entrant builds a bet."""

from discord import ButtonStyle

from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import Button
from bot.api.amounts import decimal
from bot.api.views.table import SeatView, TableView
from bot.engine.money import CHIP
from bot.render import words

SECRET = "secret"
"""In the sum on a chip's button, it marks the panel as one for a secret bet."""
_QUICK_BETS = (20 * CHIP, 100 * CHIP, 250 * CHIP)
_CHIPS = {10 * CHIP: "🔵", 20 * CHIP: "🟡", 50 * CHIP: "🟠", 100 * CHIP: "⚫", 500 * CHIP: "🟣"}


def sign_up(view: TableView, entrants: int) -> list[Button]:
    enter = Button(
        words.discord_tournament.ENTER(),
        Action(ActionType.DO, "enter", view.id),
        ButtonStyle.success,
        emoji="🏆",
    )
    return [enter, withdraw(view)] if entrants else [enter]


def withdraw(view: TableView) -> Button:
    """Its command only asks whether they mean it."""
    return Button(
        words.discord_tournament.WITHDRAW(), Action(ActionType.DO, "tournament withdraw", view.id)
    )


def standings(view: TableView) -> Button:
    return Button(
        words.discord_tournament.STANDINGS(), Action(ActionType.DO, "tournament", view.id)
    )


def my_hand(view: TableView) -> Button:
    return Button(words.discord_hands.MY_HAND(), Action(ActionType.HAND, table=view.id))


def most(view: TableView, seat: SeatView) -> int:
    """The largest bet that the seat can make."""
    return view.rules.largest_bet(seat.to_bet)


def bets(view: TableView, seat: SeatView | None) -> list[list[Button]]:
    """Set amounts, other amounts, and the secret bet. Without a seat, for all of a crowd."""
    high = most(view, seat) if seat else view.rules.max_bet
    quick = [
        Button(words.discord.BET_AMOUNT(amount=amount), _bet(view, amount), ButtonStyle.primary)
        for amount in _QUICK_BETS
        if amount <= high
    ]
    others = [Button(words.discord.OPEN_PANEL(), Action(ActionType.PANEL, table=view.id))]
    if seat and seat.last_bet not in _QUICK_BETS and 0 < seat.last_bet <= high:
        again = words.discord_hands.REPEAT(amount=seat.last_bet)
        others.insert(0, Button(again, _bet(view, seat.last_bet), ButtonStyle.primary))
    secret = Button(words.discord_tournament.BET_SECRETLY(), _pick(view, True, 0), emoji="🤫")
    return [quick, others, [secret] if seat and may_bet_in_secret(view, seat) else []]


def panel(
    view: TableView, seat: SeatView, total: int, *, secret: bool, their_turn: bool
) -> list[list[Button]]:
    high = most(view, seat)
    chips = [
        Button(
            words.discord.ADD_CHIP(amount=chip),
            _pick(view, secret, total, chip),
            disabled=total + chip > high,
            emoji=emoji,
        )
        for chip, emoji in _CHIPS.items()
    ]
    bet = Button(
        (words.discord_tournament.BET_IN_SECRET if secret else words.discord.BET_AMOUNT)(
            amount=total
        ),
        _bet(view, total, secret=secret),
        ButtonStyle.success,
        disabled=not (their_turn and view.rules.min_bet <= total <= high),
    )
    largest = Button(
        words.discord_tournament.MOST(amount=high),
        _pick(view, secret, high, 0),
        disabled=total == high,
    )
    clear = Button(words.discord.CLEAR(), _pick(view, secret, 0), disabled=not total)
    switch = Button(
        words.discord_tournament.BET_OPENLY()
        if secret
        else words.discord_tournament.BET_SECRETLY(),
        _pick(view, not secret, total),
    )
    return [chips, [largest, clear, *[switch] * may_bet_in_secret(view, seat)], [bet]]


def may_bet_in_secret(view: TableView, seat: SeatView) -> bool:
    stack = view.tournament and view.tournament.stack_of(seat.person.player)
    return bool(stack and stack.may_bet_in_secret)


def _pick(view: TableView, secret: bool, *amounts: int) -> Action:
    return Action(ActionType.ADD, "+".join([*map(str, amounts), *[SECRET] * secret]), view.id)


def _bet(view: TableView, amount: int, *, secret: bool = False) -> Action:
    command = f"bet {decimal(amount)} secret" if secret else f"bet {decimal(amount)}"
    return Action(ActionType.DO, command, view.id, view.serial)
