"""The casinos and tables that are in memory, and how to find them."""

from collections.abc import Callable, Mapping

from bot.api.news import PermissionsOutlet
from bot.api.ownership import Ownership
from bot.casino.state.casino import Casino, TableIndex
from bot.casino.state.ids import Ids
from bot.casino.state.memos import Memos
from bot.casino.state.runtime import Runtime
from bot.casino.state.table import Table
from bot.casino.stored.casino import SavedCasino
from bot.casino.stored.settings import Layers

_ALONE = " alone"


def own_realm(identity: str) -> str:
    """A made-up realm for someone who plays in no community."""
    return identity + _ALONE


def is_own_realm(realm: str) -> bool:
    return realm.endswith(_ALONE)


class Directory:
    def __init__(self, runtime: Runtime, ownership: Ownership | None = None) -> None:
        self.runtime, self.ownership = runtime, ownership or Ownership()
        self.casinos: dict[int, Casino] = {}
        self.realms: dict[str, Casino] = {}
        self.tables = TableIndex()
        self.memos = Memos()
        self.casino_defaults: Mapping[str, str] = {}
        self.realm_of: Callable[[str], str | None] = lambda channel: None
        """The community that a channel is in, if that can be told."""
        self.permissions_at: Callable[[str], PermissionsOutlet | None] = lambda key: None
        """The outlet of a channel or a realm, if it knows what the bot may do there."""
        self.on_made: Callable[[Casino], None] = lambda casino: None
        self.casino_ids = Ids()

    def table_at(self, place: str | None) -> Table | None:
        return self.tables.by_place.get(place or "")

    def casino_with(self, table: Table) -> Casino:
        return self.casinos[table.casino_id]

    def casino_of(self, realm: str, title: str = "") -> Casino:
        """A realm's casino, which must have been woken if it is stored.

        A new one is saved only once something happens in it.
        """
        casino = self.realms.get(realm)
        if casino is None:
            if not self.ownership.covers(realm):
                raise LookupError(f"{realm} belongs to another process")
            number = self.casino_ids.upcoming()
            self.casino_ids.use(number)
            title = title or realm.rpartition(":")[2]
            saved = SavedCasino.new(number, [realm], title, self.runtime.clock.now())
            saved.layers = Layers().from_file(self.casino_defaults)
            casino = self.add_casino(saved)
            self.on_made(casino)
        elif title and title != casino.title and realm == casino.realms[0]:
            casino.title = title
            if casino.listed:
                casino.save()
        return casino

    def add_casino(self, saved: SavedCasino) -> Casino:
        return self.enter(Casino(self.runtime, self.tables, saved))

    def enter(self, casino: Casino) -> Casino:
        self.casinos[casino.id] = casino
        self.realms.update(dict.fromkeys(casino.realms, casino))
        return casino

    def let_go(self, casino: Casino) -> None:
        """Take an idle casino out of memory. All that it has changed must be on disk."""
        casino.let_go = True
        del self.casinos[casino.id]
        for realm in casino.realms:
            del self.realms[realm]
            self.memos.let_go(realm)
        for table in casino.tables.values():
            del self.tables.by_id[table.id]
            for place in table.places:
                if self.table_at(place) is table:
                    del self.tables.by_place[place]
                    self.runtime.connected.discard(place)
                    self.runtime.at_risk.pop(place, None)
        casino.players.let_go()
        if casino.calendar_timer:
            casino.calendar_timer.cancel()

    def casino_for_stranger(self, identity: str) -> Casino:
        """The casino of someone who plays in no community. Nobody else ever plays in it."""
        return self.casino_of(own_realm(identity), "Holecard")

    def abandon(self, casino: Casino) -> None:
        """Make a stranger's casino unreachable when they ask to be forgotten.

        Its realm spells out their id, and nothing else would ever expire their hash there.
        """
        realm = casino.realms.pop()
        del self.realms[realm]
        casino.journal.changing().realms[realm] = None
        casino.expire_hashes()

    def no_casino(self) -> Casino:
        """An empty casino that is never saved, for answering someone whom no casino knows."""
        saved = SavedCasino.new(0, [], "Holecard", self.runtime.clock.now())
        saved.layers = Layers().from_file(self.casino_defaults)
        return Casino(self.runtime, self.tables, saved)
