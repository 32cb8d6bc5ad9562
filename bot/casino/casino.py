"""One community's players, books and tables. Nothing crosses two casinos."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from bot.api.phrase import Phrase
from bot.api.ports import Timer
from bot.api.views import Weight
from bot.casino.books import Books
from bot.casino.records import Season
from bot.casino.roster import Roster
from bot.casino.settings import CasinoSettings, Layers
from bot.engine.settings import amend

if TYPE_CHECKING:
    from bot.casino.floor import Floor
    from bot.casino.table import Table


@dataclass(eq=False)
class SavedCasino:
    id: int
    realms: list[str]
    """The first is the one that it began in."""
    title: str
    season: Season
    hash_key: str = field(repr=False)
    layers: Layers = field(default_factory=Layers)
    last_player: int = 0
    used: bool = False
    """It holds something that joining another casino would lose."""
    ending: bool = False
    """The season ends as soon as the rounds under way have."""
    reset_month: tuple[int, int] | None = None
    """The year and month at whose start the season ends."""
    warnings_given: int = 0
    unannounced: list[int] = field(default_factory=list)
    """Archived seasons whose winners the tables have not heard yet."""


class Casino(SavedCasino):
    def __init__(self, floor: "Floor", saved: SavedCasino) -> None:
        super().__init__(**vars(saved))
        self.floor = floor
        self.settings = amend(CasinoSettings(), self.layers.current)
        self.books = Books(self)
        self.roster = Roster(self)
        self.tables: dict[int, Table] = {}
        self.whereabouts: dict[int, Table] = {}
        """Where each player sits, waits or watches."""
        self.admins: frozenset[str] = frozenset()
        self.stirred: dict[Table, None] = {}
        """Tables that have changed and may be able to move on."""
        self.season_timer: Timer | None = None
        self.door = asyncio.Lock()
        """Held while a request's players are fetched, which keeps requests in their order."""

    @property
    def shared(self) -> bool:
        return len(self.realms) > 1

    @property
    def has_cash(self) -> bool:
        return self.settings.owned_tables != "nowhere" or any(
            table.rules.funding == "owner" for table in self.tables.values()
        )

    def local_time(self, at: float | None = None) -> datetime:
        moment = self.floor.clock.now() if at is None else at
        return datetime.fromtimestamp(moment, ZoneInfo(self.settings.time_zone))

    def seated_at(self, player: int) -> "Table | None":
        table = self.whereabouts.get(player)
        return table if table and table.seats_of(player) else None

    def configure(self, layers: Layers) -> None:
        self.settings = amend(CasinoSettings(), layers.current)
        self.layers = layers
        self.save()

    def announce(self, text: Phrase, answered_in: str | None = None) -> None:
        for table in self.tables.values():
            if table.open:
                table.note(text, Weight.NEWS, answered_in)

    def mark_used(self) -> None:
        if not self.used:
            self.used = True
            self.save()

    def save(self) -> None:
        self.floor.changing().casinos[self.id] = self
