"""What a table's message shows of the steps that led to its state."""

from collections import deque
from collections.abc import Callable

from bot.adapters.discord_support.client.alarm import Alarm
from bot.adapters.discord_support.ui.table_lines import dotted
from bot.api.phrase import Phrase
from bot.api.ports import Clock
from bot.api.views.table import TableView
from bot.api.views.updates import Update, Weight

_NOTICES, _PLAYS, _NOTES_IN_A_PLAY = 3, 2, 3
_DEALT = 2


class SmallPrint:
    """The last few notices and plays, which stand in small print on the table's message."""

    def __init__(self) -> None:
        self._notices: deque[Phrase] = deque(maxlen=_NOTICES)
        self._plays: deque[Phrase] = deque(maxlen=_PLAYS)

    @property
    def lines(self) -> list[Phrase]:
        return [*self._notices, *self._plays]

    def add(self, update: Update, *, new_phase: bool) -> None:
        """Add an update's notes. A deal or a settlement is a `new_phase`, and wipes older ones."""
        if new_phase:
            self._notices.clear()
            self._plays.clear()
        self._notices.extend(note.text for note in update.notes if note.weight is Weight.NOTICE)
        plays = [note.text for note in update.notes if note.weight is Weight.PLAY]
        # A deal's or a settlement's own notes would only repeat what the table shows, as would
        # a crowd's steps and bets made in turn.
        if plays and not (new_phase or update.view.crowd or update.view.bettor):
            self._plays.append(dotted(plays[-_NOTES_IN_A_PLAY:]))


class Reveal:
    """Turns up the dealer's cards one at a time, after the round has already been settled."""

    def __init__(self, clock: Clock, redraw: Callable[[], None]) -> None:
        self.shown = 0
        """How many of the dealer's cards to show; 0 when the table is to be shown as it is."""
        self._redraw, self._next_card = redraw, Alarm(clock)

    def start(self, view: TableView) -> None:
        self.stop()
        if view.last and view.rules.deal_delay and not view.dealer:
            self._show(_DEALT, len(view.last.dealer), view.rules.deal_delay)

    def stop(self) -> None:
        self._next_card.cancel()
        self.shown = 0

    def _show(self, shown: int, cards: int, delay: float) -> None:
        def draw() -> None:
            self._show(shown + 1, cards, delay)
            self._redraw()

        self.shown = shown if shown < cards else 0
        if self.shown:
            self._next_card.set(delay, draw)
