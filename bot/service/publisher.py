"""Handing updates to the adapters."""

import asyncio
import logging
from collections import deque
from typing import Literal

from msgspec import Struct

from bot.api.phrase import Phrase
from bot.api.ports import Outlet
from bot.api.requests import outlet_of
from bot.api.views import Note, Ping, TableView, Update, Weight
from bot.casino import flow, viewing
from bot.casino.casino import Casino
from bot.casino.changes import Changes
from bot.casino.floor import Floor
from bot.casino.table import Table
from bot.commands import standings
from bot.persistence.database import Database

log = logging.getLogger(__name__)

MISSED_NOTES = 10
"""How many notes are kept for a channel that is cut off."""
_Method = Literal["show", "announce", "tell"]


class News(Struct, frozen=True):
    table: Table
    view: TableView
    notes: list[Note]
    pings: list[Ping]
    redraws: set[str]


class Publisher:
    def __init__(self, floor: Floor, db: Database) -> None:
        self._floor, self._db = floor, db
        self.outlets: dict[str, Outlet] = {}
        self._missed: dict[str, deque[Note]] = {}
        self.heralds: set[asyncio.Task[None]] = set()

    def prepare(self, changes: Changes) -> list[News]:
        """Take what there is to tell, as of the state that is about to be committed."""
        news = []
        for table in changes.tables.values():
            told = table.notes, table.pings, table.redraws
            table.notes, table.pings, table.redraws = [], [], set()
            try:
                news.append(News(table, viewing.view(table), *told))
            except Exception:
                log.exception("Table %d cannot be shown; the others are not affected", table.id)
        return news

    def publish(self, news: list[News], changes: Changes) -> None:
        for item in news:
            item.table.shown_serial = item.view.serial
            for channel in list(item.table.channels):
                self._show(channel, item)
        for identity, text in changes.letters:
            self._hand_over(identity, "tell", text)
        for number, past in changes.seasons:
            self.announce_winners(self._floor.casinos[number], past.season.id)

    def announce(self, table: Table, text: Phrase) -> None:
        for channel in self._floor.connected.intersection(table.channels):
            self._hand_over(channel, "announce", text)

    def announce_winners(self, casino: Casino, season: int) -> None:
        """The winners are read from the archive, so they are told after the season's commit."""
        task = asyncio.create_task(self._herald(casino, season))
        self.heralds.add(task)
        task.add_done_callback(self.heralds.discard)

    def forget_channel(self, channel: str) -> None:
        self._missed.pop(channel, None)

    async def _herald(self, casino: Casino, season: int) -> None:
        try:
            casino.announce(await standings.winners(self._db, casino, season))
            casino.unannounced.remove(season)
            casino.save()
            flow.proceed(casino)
        except Exception:
            log.exception("The winners of casino %d could not be announced", casino.id)

    def _show(self, channel: str, news: News) -> None:
        if channel not in self._floor.connected:
            lasting = [n for n in news.notes if n.weight not in (Weight.MINOR, Weight.PLAY)]
            if lasting and not news.table.gone:
                self._missed.setdefault(channel, deque(maxlen=MISSED_NOTES)).extend(lasting)
            return
        update = Update(
            news.view,
            (*self._missed.pop(channel, ()), *news.notes),
            tuple(p for p in news.pings if p.person.channel == channel) if news.pings else (),
            channel in news.redraws,
        )
        self._hand_over(channel, "show", update)

    def _hand_over(self, key: str, how: _Method, what: Update | Phrase) -> None:
        """An adapter's failure is its own: the commit stands and the others are told."""
        try:
            if outlet := self.outlets.get(outlet_of(key)):
                getattr(outlet, how)(key, what)
        except Exception:
            log.exception("The %s adapter failed to take a message", outlet_of(key))
