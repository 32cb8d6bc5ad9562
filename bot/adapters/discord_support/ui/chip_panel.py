"""The chips from which a player builds a bet. Their buttons hold the running total."""

from discord import ButtonStyle

from bot.adapters.discord_support.ui import buttons
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import Button
from bot.adapters.discord_support.ui.table_lines import limits
from bot.api.phrase import Phrase
from bot.api.views.table import SeatView, TableView
from bot.engine.money import CHIP
from bot.engine.rules import Rules
from bot.render import words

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


def text(view: TableView, total: int, chips: int) -> Phrase:
    return words.discord.PANEL(total=total, limits=limits(view), chips=chips)


def rows(view: TableView, seat: SeatView, total: int) -> list[list[Button]]:
    rules = view.rules
    short = max(total, rules.min_bet) > seat.to_bet
    chips = [
        Button(
            words.discord.ADD_CHIP(amount=chip),
            Action(ActionType.ADD, f"{total}+{chip}", view.id),
            disabled=total + chip > rules.max_bet,
            emoji=_OTHER_COLOUR if chip % CHIP else _COLOURS.get(chip // CHIP, _OTHER_COLOUR),
        )
        for chip in denominations(rules)
    ]
    bet = Button(
        words.discord.BET_AMOUNT(amount=total),
        Action(ActionType.STAKE, str(total), view.id),
        ButtonStyle.success,
        disabled=short or not rules.allows_bet(total),
    )
    clear = Button(words.discord.CLEAR(), Action(ActionType.ADD, "0", view.id), disabled=not total)
    typed = Button(words.discord.ANY_AMOUNT(), Action(ActionType.ASK, "bet", view.id))
    return [chips, [bet, clear, typed], [buttons.borrow(view)] if short and seat.may_borrow else []]
