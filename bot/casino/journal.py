"""What has changed since the last commit began, and what is to be said once it is on disk."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.api.phrase import Phrase
from bot.api.views.updates import Note, Ping
from bot.casino.stored.accounts import Account, Posting
from bot.casino.stored.bans import Ban, Strike
from bot.casino.stored.casino import SavedCasino
from bot.casino.stored.history import AdminAct, PastSeason, PlayedRound, RetiredShoe
from bot.casino.stored.players import Claims, Player, Standing
from bot.casino.stored.table import SavedTable
from bot.casino.stored.tournament import PastTournament


@dataclass(slots=True)
class TableMessages:
    notes: list[Note] = field(default_factory=list)
    pings: list[Ping] = field(default_factory=list)
    asides: list[Ping] = field(default_factory=list)
    redraws: set[str] = field(default_factory=set)
    """The places in which the whole table is to be shown afresh."""


@dataclass(slots=True)
class Changes:
    """Keys and tuples start with the casino's id."""

    casinos: dict[int, SavedCasino] = field(default_factory=dict)
    tables: dict[int, SavedTable] = field(default_factory=dict)
    seats: dict[tuple[int, int], SavedTable] = field(default_factory=dict)
    """By table and seat: changes that concern one player of a crowd."""
    shown: dict[int, SavedTable] = field(default_factory=dict)
    """Tables that are to be shown, although there is nothing to save."""
    players: dict[tuple[int, int], Player] = field(default_factory=dict)
    standings: dict[tuple[int, int, int], tuple[Standing, bool]] = field(default_factory=dict)
    """By season and player, with whether that is a guest."""
    identities: dict[tuple[int, str], tuple[int, float] | None] = field(default_factory=dict)
    """The player and when they were last seen; None deletes."""
    claims: dict[tuple[int, str], Claims] = field(default_factory=dict)
    """By address."""
    bans: dict[tuple[int, int], Ban | None] = field(default_factory=dict)
    """None deletes."""
    strikes: dict[tuple[int, Strike], bool] = field(default_factory=dict)
    """False deletes."""
    balances: dict[tuple[int, Account], int] = field(default_factory=dict)
    postings: list[Posting] = field(default_factory=list)
    rounds: list[PlayedRound] = field(default_factory=list)
    shoes: list[RetiredShoe] = field(default_factory=list)
    seasons: list[tuple[int, PastSeason]] = field(default_factory=list)
    tournaments: list[PastTournament] = field(default_factory=list)
    acts: list[AdminAct] = field(default_factory=list)
    rewordings: list[tuple[int, str, str]] = field(default_factory=list)
    """A word in the admins' acts, then the one that replaces it."""
    merges: list[tuple[int, int, int]] = field(default_factory=list)
    """The player whose history moves, then the one who gets it."""
    expired_hashes: list[int] = field(default_factory=list)
    """Casinos that may now let go of the hashes of forgotten identities."""
    memos: dict[str, str | None] = field(default_factory=dict)
    erasure: bool = False
    """Something was forgotten, so old copies of it should not linger on disk."""
    messages: defaultdict[int, TableMessages] = field(
        default_factory=lambda: defaultdict(TableMessages)
    )
    """By table."""
    private_messages: list[tuple[str, Phrase]] = field(default_factory=list)
    """Each with the identity that it is for."""


class Journal:
    def __init__(self) -> None:
        self.pending: Changes | None = None
        self.revision = 0
        """Rises with every change, which tells whether a command has made one."""
        self.on_change: Callable[[], None] = lambda: None

    def changing(self) -> Changes:
        """Where to record a change. It will be part of the next commit."""
        self.revision += 1
        if self.pending is None:
            self.pending = Changes()
            self.on_change()
        return self.pending

    def tell(self, identity: str, text: Phrase) -> None:
        self.changing().private_messages.append((identity, text))

    def take(self) -> Changes | None:
        """The changes so far, for a commit. Later ones are collected for the next."""
        changes, self.pending = self.pending, None
        return changes
