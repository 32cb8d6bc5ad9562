"""Handing updates to the adapters. It only reads the casinos."""

import logging
from collections import deque
from collections.abc import Iterable
from typing import Literal

from bot.api.keys import outlet_of
from bot.api.phrase import Phrase
from bot.api.ports import Outlet
from bot.api.views.table import TableView
from bot.api.views.updates import Note, Update, Weight
from bot.casino import views
from bot.casino.journal import Changes, TableMessages
from bot.casino.state.table import Table

log = logging.getLogger(__name__)

MISSED_NOTES = 10
"""How many notes are kept for a place that is cut off."""
_PASSING = (Weight.MINOR, Weight.PLAY)
_Method = Literal["show", "announce", "tell"]


class Publisher:
    def __init__(self) -> None:
        self.outlets: dict[str, Outlet] = {}
        self._missed: dict[str, deque[Note]] = {}

    def snapshots(self, tables: Iterable[Table]) -> dict[Table, TableView]:
        """Take views before a commit, so that they show none of the changes made during it."""
        found = {}
        for table in tables:
            try:
                found[table] = views.view(table)
            except Exception:
                log.exception("Table %d cannot be shown; the others are not affected", table.id)
        return found

    def publish(self, snapshots: dict[Table, TableView], changes: Changes) -> None:
        for table, view in snapshots.items():
            messages = changes.messages.get(table.id) or TableMessages()
            for place in list(table.places):
                if table.reaches(place):
                    self._show(place, view, messages)
                elif table.gone:
                    self.forget_place(place)
                elif lasting := [note for note in messages.notes if note.weight not in _PASSING]:
                    self._missed.setdefault(place, deque(maxlen=MISSED_NOTES)).extend(lasting)
        for identity, text in changes.private_messages:
            self._send(identity, "tell", text)

    def announce(self, tables: Iterable[Table], text: Phrase) -> None:
        """Say something at each of the tables that has players."""
        for table in tables:
            for place in filter(table.reaches, table.places if table.seats else ()):
                self._send(place, "announce", text)

    def forget_place(self, place: str) -> None:
        self._missed.pop(place, None)

    def _show(self, place: str, view: TableView, messages: TableMessages) -> None:
        update = Update(
            view,
            (*self._missed.pop(place, ()), *messages.notes),
            tuple(ping for ping in messages.pings if ping.person.channel == place),
            place in messages.redraws,
            tuple(aside for aside in messages.asides if aside.person.channel == place),
        )
        self._send(place, "show", update)

    def _send(self, key: str, how: _Method, what: Update | Phrase) -> None:
        """A failure of one adapter is only logged, so that the others are still told."""
        try:
            if outlet := self.outlets.get(outlet_of(key)):
                getattr(outlet, how)(key, what)
        except Exception:
            log.exception("The %s adapter failed to take a message", outlet_of(key))
