"""The private panel on which a bet is built from chips. Its buttons hold the running total."""

from discord import ButtonStyle

from bot.adapters.discord_support import controls
from bot.adapters.discord_support.board import Action, Board, Button, Kind
from bot.adapters.discord_support.drawing import BETTING, seats_of
from bot.adapters.discord_support.style import Markdown
from bot.api.phrase import Phrase
from bot.api.views import TableView
from bot.engine.money import CHIP
from bot.engine.rules import Rules
from bot.render.words import discord as words

_CHIPS = (10, 50, *(CHIP * n for n in (1, 5, 10, 25, 100, 500, 1000, 5000, 25_000, 100_000)))
_COLOURS = "⚪🔴🔵🟢⚫"


def denominations(rules: Rules) -> list[int]:
    """Up to five chips: the smallest step, so that any bet can be made, and the largest ones."""
    step = rules.bet_step
    larger = [chip for chip in _CHIPS if step < chip <= rules.max_bet and chip % step == 0]
    larger = larger or [step * n for n in (2, 5, 10, 25) if step * n <= rules.max_bet]
    return [step, *larger[1 - len(_COLOURS) :]]


def total_of(action: Action) -> int:
    return sum(int(part) for part in action.text.split("+") if part.isdecimal())


def panel(view: TableView, identity: str, total: int = 0, news: Phrase | None = None) -> Board:
    rules = view.rules
    seats = seats_of(view, identity)
    held = words.PANEL_CHIPS(amount=seats[0].chips) if seats else None
    text = words.PANEL(total=total, limits=controls.limits(view), chips=held)
    chips = [
        Button(
            str(words.ADD_CHIP(amount=chip)),
            Action(Kind.ADD, f"{total}+{chip}", view.id),
            disabled=total + chip > rules.max_bet,
            emoji=colour,
        )
        for chip, colour in zip(denominations(rules), _COLOURS, strict=False)
    ]
    bet = Button(
        str(words.BET_AMOUNT(amount=total)),
        Action(Kind.STAKE, str(total), view.id),
        ButtonStyle.success,
        disabled=not rules.allows_bet(total),
    )
    clear = Button(words.CLEAR, Action(Kind.ADD, "0", view.id), disabled=not total)
    typed = Button(words.ANY_AMOUNT, Action(Kind.ASK, "bet", view.id))
    blocks = [phrase.render(Markdown()) for phrase in (news, text) if phrase]
    return Board(BETTING, blocks, [chips, [bet, clear, typed]])
