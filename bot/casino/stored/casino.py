"""What is kept about a casino, apart from its players, books and tables."""

import secrets
from dataclasses import dataclass, field

from bot.casino.stored.history import Ranking, Season
from bot.casino.stored.settings import Layers
from bot.casino.stored.untold_news import NewsState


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
    """Something besides its books, such as a ban, would be lost by joining another casino."""
    ending: bool = False
    """The season ends as soon as the rounds under way have."""
    reset_month: tuple[int, int] | None = None
    """The year and month at whose start the season ends."""
    set_back_at: float | None = None
    """When the clock was found to be earlier than this season's dates, for as long as it is."""
    warnings_given: int = 0
    unannounced: list[int] = field(default_factory=list)
    """In a file of format 1, archived seasons whose winners are yet to go into `news`."""
    address_key: str = field(default_factory=secrets.token_hex, repr=False)
    """For the hashes of guests' addresses. Unlike `hash_key`, it outlasts seasons."""
    held_ranking: Ranking | None = None
    """What this season goes on with, while changed settings wait for the next."""
    tournaments: int = 0
    """How many have been played to their end."""
    last_weekly: float = 0
    """The start of the last weekly tournament whose sign-up has been opened."""
    news: NewsState = field(default_factory=NewsState)
    hashed_as: dict[str, str] = field(default_factory=dict)
    """By outlet, the first name of a network that has been renamed. Its hashes keep that name."""

    def as_hashed(self, identity: str) -> str:
        """The text from which the hash of a forgotten identity is made."""
        outlet, slash, person = identity.partition("/")
        first = self.hashed_as.get(outlet)
        return f"{outlet.partition(':')[0]}:{first}{slash}{person}" if first else identity
