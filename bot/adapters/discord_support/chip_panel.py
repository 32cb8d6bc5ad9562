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

_COLOURS = {1: "⚪", 5: "🔴", 10: "🔵", 25: "🟢", 100: "⚫", 500: "🟣"}
_OTHER_COLOUR = "🟡"
_CHIPS = [chips * CHIP for chips in (*_COLOURS, 2500, 10_000, 50_000, 250_000)]


def denominations(rules: Rules) -> list[int]:
    """A row of chips: the smallest step, so that any bet can be made, and four larger ones."""
    step = rules.bet_step
    larger = [chip for chip in _CHIPS if step < chip <= rules.max_bet and chip % step == 0]
    if len(larger) > 4:
        larger = [chip for chip in larger if chip != 10 * CHIP]
    larger = larger or [step * n for n in (2, 5, 10, 25) if step * n <= rules.max_bet]
    return [step, *larger[-4:]]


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
            emoji=_OTHER_COLOUR if chip % CHIP else _COLOURS.get(chip // CHIP, _OTHER_COLOUR),
        )
        for chip in denominations(rules)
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
