"""What is kept about a casino and its bans, apart from its players, books and tables."""

import secrets
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import Struct

from bot.casino.stored.days import ZoneChange
from bot.casino.stored.history import Ranking, Season
from bot.casino.stored.puzzle import Puzzle
from bot.casino.stored.settings import Layers
from bot.casino.stored.shop import Shop
from bot.casino.stored.tournament import SignUps
from bot.casino.stored.untold_news import NewsState

LASTING = 0
"""Used as a strike's season to mean the boards that outlast seasons, such as that for cash."""


StrikeReason = Literal["banned", "disqualified"]


class Ban(Struct, eq=False, omit_defaults=True):
    """A ban of a player, of a mask, or of an identity that has never played."""

    id: int
    player: int | None = None
    mask: str = ""
    identities: list[str] = []
    hash_key: str = ""
    """The key with which forgotten `identities` were hashed. The casino's own key changes."""
    addresses: list[str] = []
    """The banned addresses, hashed like `Player.address`."""
    until: float | None = None
    reason: str = ""
    """Why, in the admin's words. It may name people, so nothing that outlasts the ban holds it."""
    told: list[str] = []
    """Keyed hashes of the addresses or identities that have heard of it."""


class Strike(NamedTuple):
    """Keeps a player off the boards of one season."""

    season: int
    player: int
    why: StrikeReason


@dataclass(eq=False)
class SavedCasino:
    id: int
    realms: list[str]
    """The communities that share the casino, starting with the one in which it began."""
    title: str
    season: Season
    hash_key: str = field(repr=False)
    layers: Layers = field(default_factory=Layers)
    last_player: int = 0
    used: bool = False
    """True once it holds something besides its books, such as a ban, that is worth keeping."""
    ending: bool = False
    """True while the season's end waits for the rounds that are under way."""
    ends_for_money: bool = False
    """While `ending`, true if only a change of money has asked for it, which can be taken back."""
    reset_month: tuple[int, int] | None = None
    """The year and month at whose start the season ends."""
    set_back_at: float | None = None
    """While the clock is earlier than this season's dates, the time at which that was noticed."""
    warnings_given: int = 0
    unannounced: list[int] = field(default_factory=list)
    """In a file of format 1, archived seasons whose winners are yet to go into `news`."""
    address_key: str = field(default_factory=secrets.token_hex, repr=False)
    """Hashes guests' addresses and seeds the puzzles. Unlike `hash_key`, it outlasts seasons."""
    held_ranking: Ranking | None = None
    """The ranking rules that this season keeps, while changed settings wait for the next."""
    tournaments: int = 0
    """How many tournaments have been played to their end."""
    last_weekly: float = 0
    """In a file from before 0.5, the start of the last weekly tournament that was opened."""
    sign_ups: SignUps = field(default_factory=SignUps)
    news: NewsState = field(default_factory=NewsState)
    shop: Shop = field(default_factory=Shop)
    chosen_money: str = ""
    """The money of the current season, or empty until anything has been played for."""
    hashed_as: dict[str, str] = field(default_factory=dict)
    """The original name of each renamed network, by outlet. Hashes still use that name."""
    zone_change: ZoneChange | None = None
    puzzle: Puzzle | None = field(default=None, repr=False)
    """The latest daily puzzle that anyone has begun."""
    has_hashes: bool = True
    """Whether it may hold hashes of forgotten identities. Before 0.6 that was not noted."""
    restored: bool = False
    """True from the restore of a backup until the casino is loaded, which replaces its cards."""

    @classmethod
    def new(cls, number: int, realms: list[str], title: str, now: float) -> "SavedCasino":
        return cls(number, realms, title, Season(1, 1, now), secrets.token_hex(), has_hashes=False)

    def strike_now(self, player: int, why: StrikeReason) -> Strike:
        """A strike from the boards of the current season."""
        return Strike(self.season.id, player, why)

    def as_hashed(self, identity: str) -> str:
        """The text from which the hash of a forgotten identity is made."""
        outlet, slash, person = identity.partition("/")
        first = self.hashed_as.get(outlet)
        return f"{outlet.partition(':')[0]}:{first}{slash}{person}" if first else identity
