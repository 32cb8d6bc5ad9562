"""The redraws of a table that a timer starts, as opposed to an update."""

from collections.abc import Callable

from bot.adapters.discord_support.sending.live_message import LiveMessage
from bot.api.ports import Clock, Timer
from bot.api.views.table import TableView

COME_BACK_SECONDS = 8
"""However fast people talk, their messages have the table posted anew at most this often."""
WATCHED_SECONDS = 3
_BUSY_SEATS = 5
_DEALT = 2


class Pacing:
    def __init__(
        self, clock: Clock, message: LiveMessage, view: Callable[[], TableView | None]
    ) -> None:
        """`view` returns the table's view, or None while the table cannot be shown."""
        self._clock, self._message, self._view = clock, message, view
        self._came_back: Timer | None = None
        self._later: Timer | None = None
        self._phase: object = None
        """This changes at the deal and at the results, which watchers should see at once."""

    def come_back_if_buried(self) -> None:
        """Post the table anew if talk has buried it while a clock runs, so nobody loses a turn."""
        view = self._view()
        if self._came_back or not (self._message.out_of_sight and view):
            return
        if any(each and each.seconds for each in (view.call, *view.prompts)):
            self._message.refresh(repost=True)
            self._came_back = self._clock.call_later(COME_BACK_SECONDS, self._look_again)

    def refresh_for_watchers(self) -> None:
        """Redraw for the watchers alone. At a busy table, several changes share one request."""
        message, view = self._message, self._view()
        busy = view and len(view.seats) >= _BUSY_SEATS and not view.crowd
        phase, self._phase = self._phase, view and (bool(view.dealer), view.last)
        if not busy or message.clicks or (phase != self._phase and message.edits_are_free):
            self._refresh()
        elif self._later is None:
            self._later = self._clock.call_later(WATCHED_SECONDS, self._refresh)

    def _look_again(self) -> None:
        self._came_back = None
        self.come_back_if_buried()

    def _refresh(self) -> None:
        if self._later:
            self._later.cancel()
        self._later = None
        self._message.refresh()


class Reveal:
    """Turns up the dealer's cards one at a time, after the round has already been settled."""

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
