"""The buttons with which an entrant bets, on the table and in their personal message."""

from discord import ButtonStyle

from bot.adapters.discord_support.ui import buttons
from bot.adapters.discord_support.ui.actions import Action
from bot.adapters.discord_support.ui.chip_panel import ChipPanel
from bot.adapters.discord_support.ui.components import Button
from bot.api.amounts import decimal
from bot.api.phrase import Phrase
from bot.api.views.table import SeatView, TableView
from bot.engine.money import CHIP
from bot.render import words

_QUICK_BETS = (20 * CHIP, 100 * CHIP, 250 * CHIP)
_CHIPS = {10 * CHIP: "🔵", 20 * CHIP: "🟡", 50 * CHIP: "🟠", 100 * CHIP: "⚫", 500 * CHIP: "🟣"}


def limits(view: TableView, seat: SeatView) -> Phrase:
    return words.discord.LIMITS(low=view.rules.min_bet, high=_most(view, seat))


def rows(view: TableView, seat: SeatView | None) -> list[list[Button]]:
    """Return a row each for set amounts, for other amounts, and for the secret bet.

    Without a seat, the buttons are for everyone in a crowd.
    """
    most = _most(view, seat) if seat else view.rules.max_bet
    quick = [
        Button(words.discord.BET_AMOUNT(amount=amount), _bet(view, amount), ButtonStyle.primary)
        for amount in _QUICK_BETS
        if amount <= most
    ]
    others = [buttons.pick_chips(view)]
    if seat and seat.last_bet not in _QUICK_BETS and 0 < seat.last_bet <= most:
        again = words.discord_hands.REPEAT(amount=seat.last_bet)
        others.insert(0, Button(again, _bet(view, seat.last_bet), ButtonStyle.primary))
    empty_panel = ChipPanel(view.id, 0, most, secret=True).showing(0)
    secret = Button(words.discord_tournament.BET_SECRETLY(), empty_panel, emoji="🤫")
    return [quick, others, [secret] if seat and _may_bet_in_secret(view, seat) else []]


def chip_panel(
    view: TableView, seat: SeatView, total: int, *, secret: bool, their_turn: bool
) -> tuple[Phrase, list[list[Button]]]:
    """Return the panel's text and buttons. An entrant may pick chips before their turn to bet."""
    say, most, may_hide = (
        words.discord_tournament,
        _most(view, seat),
        _may_bet_in_secret(view, seat),
    )
    total, secret = min(total, most), secret and may_hide
    panel = ChipPanel(view.id, total, most, secret)
    chips = [panel.chip(amount, emoji) for amount, emoji in _CHIPS.items()]
    largest = Button(say.MOST(amount=most), panel.showing(most, 0), disabled=total == most)
    switch = Button(
        say.BET_OPENLY() if secret else say.BET_SECRETLY(),
        panel._replace(secret=not secret).showing(total),
    )
    bet = Button(
        (say.BET_IN_SECRET if secret else words.discord.BET_AMOUNT)(amount=total),
        _bet(view, total, secret=secret),
        ButtonStyle.success,
        disabled=not (their_turn and view.rules.min_bet <= total),
    )
    text = (say.SECRET_PANEL if secret else say.PANEL)(total=total, limits=limits(view, seat))
    return text, [chips, [largest, panel.clear(), *[switch] * may_hide], [bet]]


def _most(view: TableView, seat: SeatView) -> int:
    return view.rules.largest_bet(seat.to_bet)


def _may_bet_in_secret(view: TableView, seat: SeatView) -> bool:
    stack = view.tournament and view.tournament.stack_of(seat.person.player)
    return bool(stack and stack.may_bet_in_secret)


def _bet(view: TableView, amount: int, *, secret: bool = False) -> Action:
    return buttons.this_turn(view, f"bet {decimal(amount)}" + " secret" * secret)
