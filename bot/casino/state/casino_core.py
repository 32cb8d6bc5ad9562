"""The part of a casino that its tables share: players, books, season and settings.

A table points here, and `Casino` adds the tables. So nothing done at one table can reach another.
"""

from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.api.keys import platform_of
from bot.api.phrase import Phrase
from bot.api.requests import Who
from bot.casino.state.addresses import Addresses
from bot.casino.state.books import Books
from bot.casino.state.player_cache import PlayerCache
from bot.casino.state.runtime import Runtime, keyed_hash, new_secret
from bot.casino.stored.casino import SavedCasino
from bot.casino.stored.history import Ranking
from bot.casino.stored.players import FORGOTTEN, Player, Standing
from bot.casino.stored.settings import CasinoSettings, Layers

_ZONE_SECONDS = 2 * 24 * 3600
"""More than any change of time zone can put the calendar back."""


class CasinoCore(SavedCasino):
    def __init__(self, runtime: Runtime, saved: SavedCasino) -> None:
        super().__init__(**vars(saved))
        self.runtime, self.journal, self.clock = runtime, runtime.journal, runtime.clock
        self.settings = CasinoSettings.read(self.layers.current)
        self.books = Books(self.id, self.season.id, runtime.journal, runtime.clock)
        self.players = PlayerCache(
            self.id, self.books, runtime.journal, runtime.clock, runtime.idle_players
        )
        self.addresses = Addresses(self.id, runtime.journal, self.latest_day)
        self.whereabouts: dict[int, int] = {}
        """The id of the table at which each player sits, waits or watches, private hands apart."""
        self.private_hands: dict[int, int] = {}
        """The id of each player's private table. They may also wait or watch at another."""
        self.changed_tables: dict[int, None] = {}
        """The ids of tables that have changed, and so may be able to move on."""
        self.changed_crowds: dict[int, None] = {}
        """The ids of tables at which only single seats have changed."""
        self.season_awaits: set[int] = set()
        """The ids of their tables."""
        self.leader_name = ""
        """Who led the season when its board was last read."""
        self.troubles: dict[str, Phrase] = {}
        """What keeps news from being told, until an admin has heard of it. By template."""
        self.calendar_due = False
        """The schedule of seasons and tournaments has to be looked at again."""

    @property
    def shared(self) -> bool:
        return len(self.realms) > 1

    @property
    def turning_season(self) -> bool:
        """A season's end waits for tournaments, and ordinary play goes on meanwhile."""
        return self.ending and not self.season_awaits

    @property
    def has_records(self) -> bool:
        """Whether it holds something that joining another casino would lose."""
        return self.used or self.books.has_entries

    @property
    def ranking(self) -> Ranking:
        """The rules of this season."""
        return self.held_ranking or self.settings.ranking

    def local_time(self, at: float | None = None) -> datetime:
        moment = self.clock.now() if at is None else at
        return datetime.fromtimestamp(moment, ZoneInfo(self.settings.time_zone))

    def is_ahead(self, moment: float) -> bool:
        """Whether a moment that should be past is yet to come, as when the clock was wrong."""
        return moment > self.clock.now() + _ZONE_SECONDS

    def latest_day(self, *days: str) -> str:
        """Of stored ISO dates, the latest that can have been reached. Empty if there is none."""
        limit = self.local_time(self.clock.now() + _ZONE_SECONDS).date().isoformat()
        return max((day for day in days if day <= limit), default="")

    def is_younger(self, player: Player, days: int) -> bool:
        """Their account, that is. Never where a platform does not tell an account's age."""
        created = player.created
        return days > 0 and created is not None and self.clock.now() - created < days * 24 * 3600

    def configure(self, layers: Layers) -> None:
        """A season that has been played in keeps its ranking, unless it is and stays open."""
        before, self.settings = self.ranking, CasinoSettings.read(layers.current)
        coming = self.settings.ranking
        before = replace(before, guests=coming.guests)
        waits = self.season.played and before != coming and not (before.is_open and coming.is_open)
        self.held_ranking = before if waits else None
        self.layers, self.calendar_due = layers, True
        self.save()

    def mark_used(self) -> None:
        self.used = True
        self.save()

    def save(self) -> None:
        self.journal.changing().casinos[self.id] = self

    def hashed(self, identity: str) -> str:
        """What stands for a forgotten identity. Its key lasts only as long as the season."""
        return FORGOTTEN + keyed_hash(self.hash_key, self.as_hashed(identity))

    def expire_hashes(self) -> None:
        """From now on, those who have been forgotten cannot be recognised."""
        self.hash_key = new_secret()
        self.journal.changing().expired_hashes.append(self.id)
        self.save()

    def find_player(self, identity: str) -> Player | None:
        """Among those in memory."""
        find = self.players.with_identity
        return find(identity) or find(self.hashed(identity))

    def blank_player(self, name: str, guest: bool) -> Player:
        """The record that a newcomer would get. It is not stored."""
        return Player(self.last_player + 1, name, guest, standing=Standing(self.season.id))

    def new_player(self, name: str, guest: bool) -> Player:
        player = self.blank_player(name, guest)
        self.last_player = player.id
        self.save()
        self.players.load(player)
        self.players.save(player)
        return player

    def enrol(self, who: Who) -> Player:
        """The sender's record: made if they are new, and restored if they were forgotten."""
        player = self.find_player(who.identity) or self.new_player(who.name, who.guest)
        if who.identity not in player.identities:
            self.players.detach(player, self.hashed(who.identity))
            self.players.attach(player, who.identity)
        if player.name != who.name:
            player.name = who.name
            self.players.save(player)
        if len(player.identities) == 1:
            self.set_guest(player, who.guest)
        self._note_origin(player, who)
        self.note_role(player, who)
        return player

    def as_enrolled(self, player: Player | None, who: Who) -> Player:
        """A copy of the sender's record with the address, age and role that `enrol` would note."""
        player = player or self.blank_player(who.name, who.guest)
        address, created = self._origin(player, who)
        role, season = self._role(player, who)
        return replace(player, address=address, created=created, role=role, role_season=season)

    def _origin(self, player: Player, who: Who) -> tuple[str, float | None]:
        """The player's `address` and `created`. A link does not change a player's age."""
        address = ""
        if player.guest and who.address:
            address = keyed_hash(self.address_key, who.address)
        return address, player.created if len(player.identities) > 1 else who.created

    def _note_origin(self, player: Player, who: Who) -> None:
        origin = self._origin(player, who)
        if origin != (player.address, player.created):
            player.address, player.created = origin
            self.addresses.note_claims(player)
            self.players.save(player)
            self.save()  # a casino from an older file has yet to store its `address_key`

    def _role(self, player: Player, who: Who) -> tuple[str, int]:
        """The player's `role` and `role_season`. A private message shows no role at all."""
        needed = self.ranking.role
        if needed == "none" or not who.roles:
            return player.role, player.role_season
        return needed if needed in who.roles else "", self.season.id

    def note_role(self, player: Player, who: Who) -> None:
        if (seen := self._role(player, who)) != (player.role, player.role_season):
            player.role, player.role_season = seen
            self.players.save(player)

    def tell_if_welcome(self, player: Player, text: Phrase) -> None:
        """Write to a player who may be at no table, if `dm` or else their platform allows it."""
        for identity in player.identities:
            if platform_of(identity).takes_private if player.dm is None else player.dm:
                self.journal.tell(identity, text)

    def set_guest(self, player: Player, guest: bool) -> None:
        if player.guest != guest:
            player.guest = guest
            self.save_standing(player)

    def standing(self, player: Player) -> Standing:
        """The player's current season. A reset rewrites nobody, so an old one is replaced here."""
        if player.standing.season != self.season.id:
            if player.standing.rounds:
                player.untold_season = player.standing.season
            player.standing = Standing(self.season.id)
        return player.standing

    def save_standing(self, player: Player, *, listed: bool = False) -> None:
        """Record the live score and, at a cash-out, the listed one."""
        standing = self.standing(player)
        standing.score = self.books.score(player.id) - standing.uncounted
        if listed:
            standing.listed_score, standing.listed_rounds = standing.score, standing.rounds
        self.players.save(player)
        key = (self.id, standing.season, player.id)
        self.journal.changing().standings[key] = (standing, player.guest)
