"""Everything that has changed since the last commit began."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.api.phrase import Phrase
from bot.casino.books import Account
from bot.casino.players import Player, Standing
from bot.casino.records import AdminAct, PastSeason, PlayedRound, RetiredShoe

if TYPE_CHECKING:
    from bot.casino.casino import Casino
    from bot.casino.table import Table


@dataclass(slots=True)
class Changes:
    """Keys and tuples start with the casino's id."""

    casinos: dict[int, "Casino"] = field(default_factory=dict)
    tables: dict[int, "Table"] = field(default_factory=dict)
    players: dict[tuple[int, int], Player] = field(default_factory=dict)
    standings: dict[tuple[int, int, int], tuple[Standing, bool]] = field(default_factory=dict)
    """By season and player, with whether that is a guest."""
    identities: dict[tuple[int, str], tuple[int, float] | None] = field(default_factory=dict)
    """The player and when they were last seen; None deletes."""
    balances: dict[tuple[int, Account], int] = field(default_factory=dict)
    postings: list[tuple[object, ...]] = field(default_factory=list)
    rounds: list[PlayedRound] = field(default_factory=list)
    shoes: list[RetiredShoe] = field(default_factory=list)
    seasons: list[tuple[int, PastSeason]] = field(default_factory=list)
    acts: list[AdminAct] = field(default_factory=list)
    merges: list[tuple[int, int, int]] = field(default_factory=list)
    """The player whose history moves, then the one who gets it."""
    expired_hashes: list[int] = field(default_factory=list)
    """Casinos that may now let go of the hashes of forgotten identities."""
    memos: dict[str, str | None] = field(default_factory=dict)
    erasure: bool = False
    """Something was forgotten, so old copies of it should not linger on disk."""
    letters: list[tuple[str, Phrase]] = field(default_factory=list)
    """Private messages, to be sent once the rest is committed."""
