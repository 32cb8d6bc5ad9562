"""The last few notices and plays, which stand in small print on a table's message."""

from collections import deque

from bot.adapters.discord_support.ui.table_lines import dotted
from bot.api.phrase import Phrase
from bot.api.views.updates import Update, Weight

_NOTICES, _PLAYS, _NOTES_IN_A_PLAY = 3, 2, 3


class SmallPrint:
    def __init__(self) -> None:
        self._notices: deque[Phrase] = deque(maxlen=_NOTICES)
        self._plays: deque[Phrase] = deque(maxlen=_PLAYS)

    @property
    def lines(self) -> list[Phrase]:
        return [*self._notices, *self._plays]

    def add(self, update: Update, *, new_phase: bool) -> None:
        """A deal or a settlement begins a new phase, and wipes what was there."""
        if new_phase:
            self._notices.clear()
            self._plays.clear()
        self._notices.extend(note.text for note in update.notes if note.weight is Weight.NOTICE)
        plays = [note.text for note in update.notes if note.weight is Weight.PLAY]
        # A deal's or a settlement's own notes would only repeat what the table shows, as would
        # a crowd's steps and bets made in turn.
        if plays and not (new_phase or update.view.crowd or update.view.bettor):
            self._plays.append(dotted(plays[-_NOTES_IN_A_PLAY:]))
