"""How a private hand is shown. No table stands beside it, so its player's side is all there is."""

from bot.adapters.discord_support.ui import table_lines as lines
from bot.adapters.discord_support.ui.actions import Action, ActionType
from bot.adapters.discord_support.ui.components import Button, Layout
from bot.adapters.discord_support.ui.hand_layout import Extras, OwnSide
from bot.adapters.discord_support.ui.markdown import Markdown
from bot.adapters.discord_support.ui.table_lines import FELT, Block
from bot.api.amounts import decimal
from bot.api.phrase import Phrase
from bot.api.views.table import LastRound, SeatResult, SeatView
from bot.render import figures, words
from bot.render.cards import dealer_total


class PrivateSide(OwnSide):
    YOUR_MOVE = None  # nobody else plays, so there is no need to say whose move it is

    def _own_results(self, last: LastRound) -> list[SeatResult]:
        """The last round was this player's, so it is shown even after they have left."""
        return list(reversed(last.seats))

    def shared(self, style: Markdown) -> Layout:
        """Lay out the hand that has just ended, for the channel to see."""
        last = self.view.last
        assert last
        dealer = words.discord_hands.DEALER(cards=last.dealer, total=dealer_total(last.dealer))
        title = words.discord_hands.SHARED(money=figures.unit_name(self.view.unit))
        block = [title, dealer, *lines.results(last.seats)]
        return lines.fitted(FELT, style, [block], [[_deal(words.discord_hands.PLAY_TOO())]])

    def _without_seat(self) -> tuple[Phrase, list[Button]]:
        return words.discord_hands.LEFT(), [_deal(words.discord_hands.PLAY_AGAIN())]

    def _next_bet(self, seat: SeatView, extras: Extras) -> list[list[Button]]:
        rows = super()._next_bet(seat, extras)
        if seat.bet or extras.shared or not self.results:
            return rows
        *row, leave = rows[0]
        share = Action(ActionType.SHARE_HAND, table=self.view.id)
        return [row, [Button(words.discord_hands.SHARE(), share), leave]]

    def _again(self, amount: int) -> Button:
        return _deal(words.discord_hands.AGAIN(amount=amount), amount)

    def _bet(self, label: Phrase, amount: int) -> Button:
        return _deal(label, amount)

    def _cards(self) -> Block:
        header = words.discord_hands.PRIVATE_HEADER(pays=self.view.rules.blackjack_pays)
        return [header, *super()._cards()]


def _deal(label: Phrase, amount: int = 0) -> Button:
    """The button names no table, so that it still works once the last hand's table has gone.

    `seen=0` tells `solo` that the amount was not typed, and so is in the last hand's money.
    """
    if not amount:
        return Button(label, Action(ActionType.DO, "solo")).green()
    return Button(label, Action(ActionType.DO, f"solo {decimal(amount)}", seen=0)).green()
