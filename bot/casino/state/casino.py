"""A casino with its tables. No player, chip or table belongs to two casinos."""

import asyncio
from dataclasses import dataclass, field

from bot.api.phrase import Phrase
from bot.api.ports import Timer
from bot.api.views.updates import Weight
from bot.casino.state.bans import Bans
from bot.casino.state.casino_core import CasinoCore
from bot.casino.state.ids import Ids
from bot.casino.state.runtime import Runtime
from bot.casino.state.table import Table
from bot.casino.stored.casino import SavedCasino
from bot.casino.stored.table import Visitor


@dataclass
class TableIndex:
    """The tables of all casinos."""

    by_id: dict[int, Table] = field(default_factory=dict)
    by_place: dict[str, Table] = field(default_factory=dict)
    ids: Ids = field(default_factory=Ids)


class Casino(CasinoCore):
    def __init__(self, runtime: Runtime, index: TableIndex, saved: SavedCasino) -> None:
        super().__init__(runtime, saved)
        self.index = index
        self.tables: dict[int, Table] = {}
        self.private_hands: dict[int, int] = {}
        """The id of each player's private table. They may also wait or watch at another."""
        self.bans = Bans(self)
        self.admins: frozenset[str] = frozenset()
        self.calendar_timer: Timer | None = None
        self.calendar: list[float | None] | None = None
        """When each feature next has something to do. None if that is not known."""
        self.holds = 0
        """How many requests, and jobs at outlets, are keeping the casino in memory."""
        self.request_lock = asyncio.Lock()
        """Held while a request's players are read from disk, so that requests keep their order."""

    def public_tables(self) -> list[Table]:
        """The tables that are shown in channels, oldest first."""
        return [table for table in self.tables.values() if not table.private]

    def private_table(self, player: int) -> Table | None:
        return self.tables.get(self.private_hands.get(player, 0))

    def tables_of(self, player: int) -> list[Table]:
        """The player's private hand, and then the table at which they sit, wait or watch."""
        numbers = (self.private_hands.get(player), self.whereabouts.get(player))
        return [self.tables[number] for number in numbers if number]

    def table_of(self, player: int) -> Table | None:
        return next(iter(self.tables_of(player)), None)

    def seated_at(self, player: int) -> Table | None:
        table = self.table_of(player)
        return table if table and table.seats_of(player) else None

    def find_visitor(self, identity: str) -> tuple[Table, Visitor] | None:
        """Where someone sits, waits or watches under this identity."""
        player = self.players.with_identity(identity)
        if player and (table := self.table_of(player.id)):
            visitor = table.visitors[player.id]
            return (table, visitor) if visitor.identity == identity else None
        return None

    def announce(self, text: Phrase, answered_in: str | None = None) -> None:
        for table in self.public_tables():
            if table.open:
                table.note(text, Weight.NEWS, answered_in)
