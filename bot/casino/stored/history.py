"""History: what is written once and read back for statistics, proofs and audits."""

from msgspec import Struct

from bot.engine.cards import Card
from bot.engine.events import Decision
from bot.engine.hands import BoxResult


class RoundRecord(Struct, frozen=True):
    table: int
    number: int
    settings: dict[str, str]
    """The rules that decide how the cards play."""
    funding: str
    shoe: int
    position: int
    """How many cards had been drawn from the shoe before this round."""
    cards: list[Card]
    """The round's cards, in the order in which they were drawn."""
    dealer: list[Card]
    up: Card
    players: dict[int, int]
    """The id of the player in each seat."""
    boxes: list[BoxResult]
    decisions: list[Decision]


class PlayedRound(Struct, frozen=True):
    casino: int
    season: int
    at: int
    record: RoundRecord
    scores: dict[int, int]
    """Each player's score afterwards."""
    hinted: dict[int, int] = {}
    """For each player who had a hint, how many of the round's decisions came before it."""


class RetiredShoe(Struct, frozen=True):
    table: int
    number: int
    secret: str
    decks: int
    seeds: tuple[str, ...]
    drawn: int


class Season(Struct):
    id: int
    number: int
    """The number that players see. Unlike `id`, it does not rise after a season without play."""
    started: float
    played: bool = False
    has_league: bool = False
    """True once league points have been given in this season."""

    @property
    def earlier_chips(self) -> int:
        """The id under which the upgrade to format 3 has kept this season's scores in chips.

        It did so where it gave the casino a wallet, so that the season could go on in cash.
        """
        return -self.id


class Ranking(Struct, frozen=True):
    """Who has a rank, and which of their rounds count. A limit of 0 is none."""

    min_rounds: int
    guests: bool
    rounds: int = 0
    bankroll: int = 0
    one_per_host: bool = False
    account_days: int = 0
    role: str = "none"

    @property
    def is_open(self) -> bool:
        """Whether every round counts, whoever plays it."""
        return self == Ranking(self.min_rounds, self.guests)

    def ends_run(self, rounds: int, score: int) -> bool:
        return 0 < self.rounds <= rounds or 0 < self.bankroll <= -score


class PastSeason(Struct, frozen=True):
    season: Season
    ended: float
    ranking: Ranking
    by_league: bool = False
    """True if the champion is the league's leader, and not the player with the best score."""


class AdminAct(Struct, frozen=True):
    casino: int
    at: int
    admin: int
    act: str
    target: int | None
    table: int | None
