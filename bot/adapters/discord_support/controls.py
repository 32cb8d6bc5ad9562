"""The buttons under a table, a private hand and a ping."""

from collections.abc import Iterable

from discord import ButtonStyle

from bot.adapters.discord_support.board import Action, Button, Kind
from bot.api.phrase import Phrase
from bot.api.views import Prompt, Reason, TableView
from bot.engine.money import decimal
from bot.engine.moves import Move
from bot.render.words import discord as words

_TONES = {
    Move.HIT: ButtonStyle.success,
    Move.STAND: ButtonStyle.danger,
    Move.DOUBLE: ButtonStyle.primary,
    Move.SPLIT: ButtonStyle.primary,
    Move.INSURE: ButtonStyle.primary,
}


def limits(view: TableView) -> Phrase:
    return words.LIMITS(low=view.rules.min_bet, high=view.rules.max_bet)


def for_table(view: TableView) -> list[list[Button]]:
    play = Button(str(words.PLAY(limits=limits(view))), Action(Kind.PLAY, table=view.id))
    if not view.seats:
        about = [_standing(view, words.RULES, "rules"), _standing(view, words.HELP, "help")]
        return [[play._replace(tone=ButtonStyle.success), *about]] if view.open else []
    awaited = moves(view, view.prompts) if view.dealer else bets(view)
    joining = [play] if view.open else []
    return [awaited, [*seat_buttons(view), *joining]]


def moves(view: TableView, prompts: Iterable[Prompt]) -> list[Button]:
    """Every move that is open to one of `prompts`."""
    legal = {move for prompt in prompts for move in prompt.moves}
    return [
        Button(words.MOVES[move], _answer(view, move), _TONES.get(move, ButtonStyle.secondary))
        for move in Move
        if move in legal
    ]


def bets(view: TableView) -> list[Button]:
    low = view.rules.min_bet
    minimum = str(words.BET_AMOUNT(amount=low))
    row = [
        Button(words.REPEAT, _answer(view, "bet"), ButtonStyle.primary),
        Button(minimum, _answer(view, f"bet {decimal(low)}"), ButtonStyle.primary),
        Button(words.OPEN_PANEL, Action(Kind.PANEL, table=view.id)),
    ]
    if view.call and not view.call.awaited:
        row.append(Button(words.DEAL, _answer(view, "deal"), ButtonStyle.success))
    return row


def seat_buttons(view: TableView) -> list[Button]:
    row = [_standing(view, words.HINT, "hint")] if view.prompts and view.rules.hints else []
    if view.rules.funding == "bank":
        row.append(_standing(view, words.BUY, "chips"))
    return [*row, _standing(view, words.LEAVE, "leave")]


def for_ping(view: TableView, reason: Reason) -> list[Button]:
    label = {Reason.OUT: words.REJOIN, Reason.SEAT: words.TAKE_SEAT}.get(reason)
    return [Button(label, Action(Kind.PLAY, table=view.id), ButtonStyle.success)] if label else []


def _answer(view: TableView, command: str) -> Action:
    """An action that is good only for what the table awaits now."""
    return Action(Kind.DO, command, view.id, view.serial)


def _standing(view: TableView, label: str, command: str) -> Button:
    """A button that is good at any time."""
    return Button(label, Action(Kind.DO, command, view.id))
