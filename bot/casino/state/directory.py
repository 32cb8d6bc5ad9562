"""All the casinos and tables of one process, and how to find them."""

from collections.abc import Callable, Mapping

from bot.api.news import PermissionsOutlet
from bot.casino.state.casino import Casino, TableIndex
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
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.casinos: dict[int, Casino] = {}
        self.realms: dict[str, Casino] = {}
        self.tables = TableIndex()
        self.casino_defaults: Mapping[str, str] = {}
        self.realm_of: Callable[[str], str | None] = lambda channel: None
        """The community that a channel is in, if that can be told."""
        self.permissions_at: Callable[[str], PermissionsOutlet | None] = lambda key: None
        """The outlet of a channel or a realm, if it knows what the bot may do there."""
        self._last_casino = 0

    def table_at(self, place: str | None) -> Table | None:
        return self.tables.by_place.get(place or "")

    def casino_with(self, table: Table) -> Casino:
        return self.casinos[table.casino_id]

    def casino_of(self, realm: str, title: str = "") -> Casino:
        """A realm's casino. A new one is saved only once something happens in it."""
        casino = self.realms.get(realm)
        if casino is None:
            title = title or realm.rpartition(":")[2]
            saved = SavedCasino.new(self._last_casino + 1, [realm], title, self.runtime.clock.now())
            saved.layers = Layers().from_file(self.casino_defaults)
            casino = self.add_casino(saved)
        elif title and title != casino.title and realm == casino.realms[0]:
            casino.title = title
        return casino

    def add_casino(self, saved: SavedCasino) -> Casino:
        casino = self.casinos[saved.id] = Casino(self.runtime, self.tables, saved)
        self._last_casino = max(self._last_casino, saved.id)
        self.realms.update(dict.fromkeys(saved.realms, casino))
        return casino

    def casino_for_stranger(self, identity: str) -> Casino:
        """The casino of someone who plays in no community. Nobody else ever plays in it."""
        return self.casino_of(own_realm(identity), "Holecard")

    def abandon(self, casino: Casino) -> None:
        """Make a stranger's casino unreachable when they ask to be forgotten.

        Its realm spells out their id, and nothing else would ever expire their hash there.
        """
        del self.realms[casino.realms.pop()]
        casino.expire_hashes()

    def no_casino(self) -> Casino:
        """An empty casino that is never saved, for answering someone whom no casino knows."""
        saved = SavedCasino.new(0, [], "Holecard", self.runtime.clock.now())
        saved.layers = Layers().from_file(self.casino_defaults)
        return Casino(self.runtime, self.tables, saved)
