"""The chips from which a player builds a bet. Their buttons hold the running total."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.adapters.discord_support.ui import buttons
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import Button
from bot.api.views.table import SeatView, TableView
from bot.engine.money import CHIP
from bot.engine.rules import Rules
from bot.render import words

_COLOURS = {1: "⚪", 5: "🔴", 10: "🔵", 25: "🟢", 100: "⚫", 500: "🟣"}
_OTHER_COLOUR = "🟡"
_CHIPS = [chips * CHIP for chips in (*_COLOURS, 2500, 10_000, 50_000, 250_000)]
_SECRET = "secret"


class ChipPanel(NamedTuple):
    """A bet that is being built. Each button's id holds the sum that a click on it leads to."""

    table: int
    total: int
    most: int
    secret: bool = False
    """The bet is to be hidden from the other players."""

    def chip(self, amount: int, colours: Mapping[int, str]) -> Button:
        emoji = _OTHER_COLOUR if amount % CHIP else colours.get(amount // CHIP, _OTHER_COLOUR)
        label, too_much = words.discord.ADD_CHIP(amount=amount), self.total + amount > self.most
        return Button(label, self.showing(self.total, amount), disabled=too_much, emoji=emoji)

    def clear(self) -> Button:
        return Button(words.discord.CLEAR(), self.showing(0), disabled=not self.total)

    def showing(self, *amounts: int) -> Action:
        """Return the action that shows this panel with the sum of `amounts`.

        The amounts are not added up here, because no two ids in a message may be the same.
        """
        parts = [*map(str, amounts), *[_SECRET] * self.secret]
        return Action(ActionType.ADD, "+".join(parts), self.table)


def read(action: Action) -> tuple[int, bool]:
    """Return the total that a panel's button leads to, and whether the bet is to be secret."""
    parts = action.text.split("+")
    return sum(int(part) for part in parts if part.isdecimal()), _SECRET in parts


def denominations(rules: Rules) -> list[int]:
    """A row of chips: the smallest step, so that any bet can be made, and four larger ones."""
    step = rules.bet_step
    larger = [chip for chip in _CHIPS if step < chip <= rules.max_bet and chip % step == 0]
    if len(larger) > 4:
        larger = [chip for chip in larger if chip != 10 * CHIP]
    larger = larger or [step * n for n in (2, 5, 10, 25) if step * n <= rules.max_bet]
    return [step, *larger[-4:]]


def rows(view: TableView, seat: SeatView, total: int) -> list[list[Button]]:
    """Return the panel's buttons at an ordinary table."""
    rules = view.rules
    panel = ChipPanel(view.id, total, rules.max_bet)
    short = max(total, rules.min_bet) > seat.to_bet
    stake = Action(ActionType.STAKE, str(total), view.id)
    refused = short or not rules.allows_bet(total)
    bet = Button(words.discord.BET_AMOUNT(amount=total), stake, disabled=refused).green()
    typed = Button(words.discord.ANY_AMOUNT(), Action(ActionType.ASK, "bet", view.id))
    chips = [panel.chip(each, _COLOURS) for each in denominations(rules)]
    loan = [buttons.borrow(view)] if short and seat.may_borrow else []
    return [chips, [bet, panel.clear(), typed], loan]
