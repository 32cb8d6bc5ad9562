"""How a private hand is shown. No table stands beside it, so its player's side is all there is."""

from functools import cached_property

from discord import ButtonStyle

from bot.adapters.discord_support.ui import buttons
from bot.adapters.discord_support.ui import table_lines as lines
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import Button, Layout
from bot.adapters.discord_support.ui.hand_layout import Extras, OwnSide
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.adapters.discord_support.ui.table_lines import FELT, Block
from bot.api.amounts import decimal
from bot.api.phrase import Phrase
from bot.api.views.table import SeatResult, SeatView
from bot.render import words
from bot.render.cards import dealer_total


class PrivateSide(OwnSide):
    @cached_property
    def results(self) -> list[SeatResult]:
        """The last round was this player's, so it is shown even after they have left."""
        last = self.view.last
        return list(reversed(last.seats)) if last and not self.view.dealer else []

    def shared(self, style: Markdown) -> Layout:
        """Lay out the hand that has just ended, for the channel to see."""
        last, (result,) = self.view.last, self.results
        assert last
        dealer = words.discord_hands.DEALER(cards=last.dealer, total=dealer_total(last.dealer))
        block = [words.discord_hands.SHARED(), dealer, *lines.result(result)]
        return lines.fitted(FELT, style, [block], [[_deal(words.discord_hands.PLAY_TOO())]])

    def _without_seat(self) -> tuple[Phrase, list[Button]]:
        return words.discord_hands.CASHED_OUT(), [_deal(words.discord_hands.PLAY_AGAIN())]

    def _next_bet(self, seat: SeatView, extras: Extras) -> list[list[Button]]:
        view = self.view
        again = _deal(words.discord_hands.AGAIN(amount=seat.last_bet), seat.last_bet)
        row, leave = buttons.for_next_bet(view, seat, again), buttons.leave(view)
        if seat.bet or extras.shared or not self.results:
            return [[*row, leave]]
        share = Button(words.discord_hands.SHARE(), Action(ActionType.SHARE_HAND, table=view.id))
        return [row, [share, leave]]

    def _cards(self) -> Block:
        header = words.discord_hands.PRIVATE_HEADER(pays=self.view.rules.blackjack_pays)
        return [header, *super()._cards()]

    def _your_move(self) -> None:
        """Nobody else plays, so there is no need to say whose move it is."""


def _deal(label: Phrase, amount: int = 0) -> Button:
    """The button names no table, so that it still works once the last hand's table has gone."""
    command = f"solo {decimal(amount)}" if amount else "solo"
    return Button(label, Action(ActionType.DO, command), ButtonStyle.success)
