"""A casino without its tables: its players, books, season and settings.

`Table` imports only this part, so that imports go in no circle. `Casino` adds the tables.
"""

from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.api.keys import platform_of
from bot.api.phrase import Phrase
from bot.api.requests import Who
from bot.api.units import CASH, CHIPS, Unit
from bot.casino.state.books import Books
from bot.casino.state.player_cache import PlayerCache
from bot.casino.state.runtime import Runtime, keyed_hash, new_secret
from bot.casino.stored.casino import SavedCasino
from bot.casino.stored.history import Ranking
from bot.casino.stored.players import FORGOTTEN, Claims, Player, Standing
from bot.casino.stored.realms import Rest, StoredRealm
from bot.casino.stored.settings import FUNDING, CasinoSettings
from bot.engine.rules import PRESETS

MONEY = {funding: money for money, funding in FUNDING.items()}
"""The `money` under which a table of each funding counts for the season."""
_ZONE_SECONDS = 2 * 24 * 3600
"""A margin of two days, since no change of time zone puts the calendar back further."""


class CasinoCore(SavedCasino):
    def __init__(self, runtime: Runtime, saved: SavedCasino) -> None:
        super().__init__(**vars(saved))
        self.runtime, self.journal, self.clock = runtime, runtime.journal, runtime.clock
        self.settings = CasinoSettings.read(self.layers.current)
        self.books = Books(self.id, self.season.id, runtime.journal, runtime.clock)
        self.players = PlayerCache(self.books, runtime.idle_players)
        self.claims: dict[str, Claims] = {}
        """What the guests from each address have claimed. It names no player, so that it is
        still there after one has been forgotten."""
        self.whereabouts: dict[int, int] = {}
        """The id of the public table at which each player sits, waits or watches."""
        self.changed_tables: dict[int, None] = {}
        """The ids of tables that have changed, and so may be able to move on."""
        self.changed_crowds: dict[int, None] = {}
        """The ids of tables at which only single seats have changed."""
        self.taken_over: set[int] = set()
        """The ids of tables in a mode that a feature has imposed. A season's end awaits them."""
        self.awaits_winners = False
        """True when the season could end, but for finding out who gets its prizes."""
        self.leader_name = ""
        """Who led the season when its board was last read."""
        self.troubles: dict[str, Phrase] = {}
        """Faults that keep news from being posted, by template key, until an admin is told."""
        self.belongings_due: float | None = None
        """When a title or a role next needs attention."""
        self.calendar_due = False
        """True when something has changed that may move the next event on the calendar."""
        self.listed = False
        """True once its realms are stored as being in use, which the first `save` sees to."""
        self.let_go = False
        """True once it has left memory. Another object may then stand for the same casino."""

    @property
    def shared(self) -> bool:
        return len(self.realms) > 1

    @property
    def has_records(self) -> bool:
        """Whether the casino holds something that would be lost if it joined another."""
        return self.used or self.books.has_entries

    @property
    def ranking(self) -> Ranking:
        """The rules by which players are ranked in the current season."""
        return self.held_ranking or self.settings.ranking

    @property
    def decided_money(self) -> str:
        """The casino's money, or empty if neither play nor a setting has decided it yet."""
        return self.chosen_money or (self.settings.money if self.settings.money in FUNDING else "")

    @property
    def money(self) -> str:
        """`bank` or `wallet`. Until it is decided, it follows `default_rules`."""
        return self.decided_money or MONEY.get(PRESETS[self.settings.default_rules].funding, "bank")

    @property
    def next_money(self) -> str:
        """The money of the next season."""
        return self.settings.money if self.settings.money in FUNDING else self.money

    @property
    def has_wallet(self) -> bool:
        return (self.chosen_money or self.money) == "wallet"

    @property
    def cash_unit(self) -> Unit:
        currency = self.settings.currency
        return CASH if currency.lower() == CASH.kind else Unit("cash", currency)

    @property
    def unit(self) -> Unit:
        """What the casino's money, and so its score, is counted in."""
        return self.unit_of(self.money)

    def unit_of(self, money: str) -> Unit:
        return self.cash_unit if money == "wallet" else CHIPS

    def won(self, player: int) -> int:
        """What the player has won this season in the casino's money.

        Their score, in their `standing`, leaves out the rounds that were not ranked.
        """
        return self.books.cash_won(player) if self.has_wallet else self.books.chips_won(player)

    def local_time(self, at: float | None = None) -> datetime:
        moment = self.clock.now() if at is None else at
        return datetime.fromtimestamp(moment, ZoneInfo(self.settings.time_zone))

    def is_ahead(self, moment: float) -> bool:
        """Whether a stored moment lies days in the future, because the clock was wrong."""
        return moment > self.clock.now() + _ZONE_SECONDS

    def latest_day(self, *days: str) -> str:
        """The latest of some ISO dates, leaving out any in the future. Empty if none is left."""
        limit = self.local_time(self.clock.now() + _ZONE_SECONDS).date().isoformat()
        return max((day for day in days if day <= limit), default="")

    def is_younger(self, player: Player, days: int) -> bool:
        """Whether the player's account is younger than `days`. False if its age is unknown."""
        created = player.created
        return days > 0 and created is not None and self.clock.now() - created < days * 24 * 3600

    def mark_used(self) -> None:
        self.used = True
        self.save()

    def save(self) -> None:
        if self.let_go:
            raise RuntimeError(f"casino {self.id} has been let go, so this copy cannot be saved")
        self.journal.changing().casinos[self.id] = self
        if not self.listed:
            self.list_realms()
            self.calendar_due = True

    def list_realms(self, rest: Rest | None = None) -> None:
        """Store the casino's realms as being in use or, with `rest`, as let go."""
        stored = StoredRealm(self.id, self.shared, rest or Rest())
        self.journal.changing().realms.update(dict.fromkeys(self.realms, stored))
        self.listed = True

    def hashed(self, identity: str) -> str:
        """The hash that is stored in place of a forgotten identity, until the season ends."""
        return FORGOTTEN + keyed_hash(self.hash_key, self.as_hashed(identity))

    def keep_hash(self, player: Player, hashed: str) -> None:
        """Know a forgotten player by the hash of an identity, until the season ends."""
        self.players.attach(player, hashed)
        self.has_hashes = True
        self.save()

    def expire_hashes(self) -> None:
        """Change the hash key, so that players who were forgotten can no longer be recognised."""
        self.hash_key, self.has_hashes = new_secret(), False
        self.journal.changing().expired_hashes.append(self.id)
        self.save()

    def find_player(self, identity: str) -> Player | None:
        """The player with this identity, or who was forgotten with it, if they are in memory."""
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
        if (origin := self._origin(player, who)) != (player.address, player.created):
            player.address, player.created = origin
            self.note_claims(player)
            self.players.save(player)
            self.save()  # a casino from an older file has yet to store its `address_key`
        self.note_role(player, who)
        return player

    def as_enrolled(self, player: Player | None, who: Who) -> Player:
        """A copy of the sender's record with the address, age and role that `enrol` would note."""
        player = player or self.blank_player(who.name, who.guest)
        address, created = self._origin(player, who)
        role, season = self._role(player, who)
        return replace(player, address=address, created=created, role=role, role_season=season)

    def _origin(self, player: Player, who: Who) -> tuple[str, float | None]:
        """The `address` and `created` that the player should now have.

        A player with linked identities keeps their age, whichever account they speak from.
        """
        address = keyed_hash(self.address_key, who.address) if player.guest and who.address else ""
        return address, player.created if len(player.identities) > 1 else who.created

    def _role(self, player: Player, who: Who) -> tuple[str, int]:
        """The `role` and `role_season` that the player should now have.

        A private message shows no roles at all, so it changes neither.
        """
        needed = self.ranking.role
        if needed == "none" or not who.roles:
            return player.role, player.role_season
        return needed if needed in who.roles else "", self.season.id

    def note_role(self, player: Player, who: Who) -> None:
        if (seen := self._role(player, who)) != (player.role, player.role_season):
            player.role, player.role_season = seen
            self.players.save(player)

    def claims_of(self, player: Player) -> Claims:
        return self.claims.get(player.address, Claims())

    def note_claims(self, player: Player) -> None:
        """Count the player's starting cash and latest `daily` for their address, if any."""
        old = self.claims_of(player)
        started = old.started or player.has_cash
        last_daily = self.latest_day(old.last_daily, player.last_daily)
        self.save_claims(player, replace(old, started=started, last_daily=last_daily))

    def save_claims(self, player: Player, new: Claims) -> None:
        if player.address and new != self.claims_of(player):
            self.claims[player.address] = new
            self.journal.changing().claims[self.id, player.address] = new

    def tell_if_welcome(self, player: Player, text: Phrase) -> None:
        """Send a private message, if the player's `dm` setting or else their platform allows it."""
        for identity in player.identities:
            if platform_of(identity).takes_private if player.dm is None else player.dm:
                self.journal.tell(identity, text)

    def set_guest(self, player: Player, guest: bool) -> None:
        if player.guest != guest:
            player.guest = guest
            self.save_standing(player)

    def standing(self, player: Player) -> Standing:
        """The player's figures for the current season.

        A season's end does not visit every player, so figures of an older season are replaced here.
        """
        if player.standing.season != self.season.id:
            if player.standing.rounds:
                player.untold_season = player.standing.season
            player.standing = Standing(self.season.id)
        return player.standing

    def save_standing(self, player: Player) -> None:
        """Save the player's score, where the boards read it."""
        standing = self.standing(player)
        standing.score = self.won(player.id) - standing.uncounted
        self.players.save(player)
        key = (self.id, standing.season, player.id)
        self.journal.changing().standings[key] = (standing, player.guest)
