"""The dealer's cards of a round that is settled already, shown one at a time."""

from collections.abc import Callable

from bot.api.ports import Clock, Timer
from bot.api.views.table import TableView

_DEALT = 2


class Reveal:
    def __init__(self, clock: Clock, redraw: Callable[[], None]) -> None:
        self.shown = 0
        """How many of the dealer's cards to show; 0 when the table is to be shown as it is."""
        self._clock, self._redraw = clock, redraw
        self._next_card: Timer | None = None

    def start(self, view: TableView) -> None:
        self.stop()
        if view.last and view.rules.deal_delay and not view.dealer:
            self._show(_DEALT, len(view.last.dealer), view.rules.deal_delay)

    def stop(self) -> None:
        if self._next_card:
            self._next_card.cancel()
        self.shown, self._next_card = 0, None

    def _show(self, shown: int, cards: int, delay: float) -> None:
        def draw() -> None:
            self.stop()
            self._show(shown + 1, cards, delay)
            self._redraw()

        if shown < cards:
            self.shown, self._next_card = shown, self._clock.call_later(delay, draw)
