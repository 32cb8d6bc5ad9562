"""All the casinos and tables of one process, and what they have in common."""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Mapping

from cachetools import TTLCache

from bot.api.phrase import Phrase
from bot.api.ports import Clock
from bot.casino.casino import Casino, SavedCasino
from bot.casino.changes import Changes
from bot.casino.records import Season
from bot.casino.settings import Layers
from bot.casino.table import SavedTable, Table
from bot.engine.rules import build_rules
from bot.engine.shoe import Shuffle

RESTING_PLAYERS = 2000
"""How many players who are at no table stay in memory."""
CONFIRM_SECONDS = 60
LINK_SECONDS = 300
_SHORT_LIVED = 10_000


def new_secret() -> str:
    return secrets.token_hex(32)


class RateLimit:
    def __init__(self, clock: Clock, times: int, seconds: float) -> None:
        self._times = times
        self._uses: TTLCache[object, list[int]] = TTLCache(_SHORT_LIVED, seconds, clock.steady)

    def allows(self, key: object) -> bool:
        uses = self._uses.setdefault(key, [0])
        uses[0] += 1  # in place, as storing it again would restart the period
        return uses[0] <= self._times


class Floor:
    def __init__(self, clock: Clock, shuffle: Shuffle, secret: Callable[[], str]) -> None:
        self.clock = clock
        self.shuffle = shuffle
        self.new_secret = secret
        self.casinos: dict[int, Casino] = {}
        self.realms: dict[str, Casino] = {}
        self.tables: dict[int, Table] = {}
        self.channels: dict[str, Table] = {}
        self.connected: set[str] = set()
        self.casino_defaults: Mapping[str, str] = {}
        self.last_casino = 0
        self.last_table = 0
        self.frozen = False
        """Nothing can be saved, so no clock runs."""
        self.stopping = False
        self.pending: Changes | None = None
        self.revision = 0
        self.on_change: Callable[[], None] = lambda: None
        self.unpinned: OrderedDict[tuple[Casino, int], None] = OrderedDict()
        self.confirmations: TTLCache[tuple[object, ...], bool] = TTLCache(
            _SHORT_LIVED, CONFIRM_SECONDS, clock.steady
        )
        self.link_codes: TTLCache[str, tuple[Casino, str]] = TTLCache(
            _SHORT_LIVED, LINK_SECONDS, clock.steady
        )
        self.link_attempts = RateLimit(clock, 5, 600)
        self.messages = RateLimit(clock, 6, 60)

    def changing(self) -> Changes:
        """Where to record a change. It will be part of the next commit."""
        self.revision += 1
        if self.pending is None:
            self.pending = Changes()
            self.on_change()
        return self.pending

    def write_to(self, identity: str, text: Phrase) -> None:
        self.changing().letters.append((identity, text))

    def issuer_of(self, code: str) -> tuple[Casino, str] | None:
        """The casino and the identity that a link code was given to, while it is good."""
        return self.link_codes.get(code.upper())

    def casino_of(self, realm: str, title: str = "") -> Casino:
        """A realm's casino. A new one is saved only once something happens in it."""
        casino = self.realms.get(realm)
        if casino is None:
            casino = self.add_casino(
                SavedCasino(
                    id=self.last_casino + 1,
                    realms=[realm],
                    title=title or realm.rpartition(":")[2],
                    season=Season(1, 1, self.clock.now()),
                    hash_key=new_secret(),
                    layers=Layers().from_file(self.casino_defaults),
                )
            )
        elif title and title != casino.title and realm == casino.realms[0]:
            casino.title = title
        return casino

    def add_casino(self, saved: SavedCasino) -> Casino:
        casino = self.casinos[saved.id] = Casino(self, saved)
        self.last_casino = max(self.last_casino, saved.id)
        self.realms.update(dict.fromkeys(saved.realms, casino))
        return casino

    def new_table(
        self, casino: Casino, name: str, channels: dict[str, str], layers: Layers
    ) -> Table:
        rules = build_rules(layers.current)
        saved = SavedTable(
            self.last_table + 1, casino.id, name, channels, layers, rules, self.new_secret()
        )
        table = self.add_table(saved)
        table.open = rules.funding != "owner"
        casino.save()
        table.touch()
        return table

    def add_table(self, saved: SavedTable) -> Table:
        """The table's visitors and owner must be in memory."""
        casino = self.casinos[saved.casino_id]
        table = self.tables[saved.id] = casino.tables[saved.id] = Table(casino, saved)
        self.last_table = max(self.last_table, saved.id)
        self.channels.update(dict.fromkeys(saved.channels, table))
        casino.whereabouts.update(dict.fromkeys(saved.visitors, table))
        for player in saved.players():
            casino.roster.pin(player)
        return table

    def remove_table(self, table: Table) -> None:
        table.gone = True
        del self.tables[table.id], table.casino.tables[table.id]
        for channel in table.channels:
            if self.channels.get(channel) is table:
                del self.channels[channel]
        table.touch()

    def unload_resting(self) -> None:
        """Let go of those who left longest ago. No commit may be under way."""
        while len(self.unpinned) > RESTING_PLAYERS:
            casino, player = next(iter(self.unpinned))
            if self.pending and (casino.id, player) in self.pending.players:
                return
            del self.unpinned[casino, player]
            casino.roster.unload(player)
