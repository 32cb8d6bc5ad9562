"""History: what is written once and read back for statistics, proofs and audits."""

from msgspec import Struct

from bot.engine.cards import Card
from bot.engine.hands import BoxResult
from bot.engine.round import Decision


class RoundRecord(Struct, frozen=True):
    table: int
    number: int
    settings: dict[str, str]
    """The rules that decide how the cards play."""
    funding: str
    shoe: int
    position: int
    """Cards drawn from the shoe before this round."""
    cards: list[Card]
    """In the order drawn."""
    dealer: list[Card]
    up: Card
    players: dict[int, int]
    """By seat."""
    boxes: list[BoxResult]
    decisions: list[Decision]


class PlayedRound(Struct, frozen=True):
    casino: int
    season: int
    at: int
    record: RoundRecord
    scores: dict[int, int]
    """Each player's tournament score afterwards."""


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
    """What players see. It skips no number, although an unplayed season is not archived."""
    started: float
    played: bool = False


class Ranking(Struct, frozen=True):
    """Who has a rank."""

    min_rounds: int
    guests: bool


class PastSeason(Struct, frozen=True):
    season: Season
    ended: float
    ranking: Ranking


class AdminAct(Struct, frozen=True):
    casino: int
    at: int
    admin: int
    act: str
    target: int | None
    table: int | None
