"""What has changed since the last commit began, and what is to be said once it is on disk."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain

from bot.api.phrase import Phrase
from bot.api.views.updates import Note, Ping
from bot.casino.stored.accounts import Account, Posting
from bot.casino.stored.casino import Ban, SavedCasino, Strike
from bot.casino.stored.history import AdminAct, PastSeason, PlayedRound, RetiredShoe
from bot.casino.stored.memos import Memo
from bot.casino.stored.players import Claims, Player, Standing
from bot.casino.stored.prizes import Prize
from bot.casino.stored.puzzle_results import PuzzleResult
from bot.casino.stored.realms import StoredRealm
from bot.casino.stored.shop import Belongings, Purchase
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
    """Everything for one commit. Unless noted, keys and tuples start with the casino's id."""

    casinos: dict[int, SavedCasino] = field(default_factory=dict)
    realms: dict[str, StoredRealm | None] = field(default_factory=dict)
    """Where each realm's casino is found, by realm. None deletes the realm."""
    tables: dict[int, SavedTable] = field(default_factory=dict)
    placed_tables: dict[int, int] = field(default_factory=dict)
    """The casino of each table that is new or has moved, by the table's id."""
    seats: dict[tuple[int, int], SavedTable] = field(default_factory=dict)
    """Tables in which only one player of a crowd has changed, by table id and seat."""
    shown: dict[int, SavedTable] = field(default_factory=dict)
    """Tables that are to be shown, although there is nothing to save."""
    players: dict[tuple[int, int], Player] = field(default_factory=dict)
    standings: dict[tuple[int, int, int], tuple[Standing, bool]] = field(default_factory=dict)
    """Each changed standing and whether its player is a guest, by season and player."""
    identities: dict[tuple[int, str], tuple[int, float] | None] = field(default_factory=dict)
    """For each identity, its player and when it was last used. None deletes the identity."""
    claims: dict[tuple[int, str], Claims] = field(default_factory=dict)
    """What the guests from each address have claimed."""
    bans: dict[tuple[int, int], Ban | None] = field(default_factory=dict)
    """Each new or changed ban, by its id. None deletes the ban."""
    strikes: dict[tuple[int, Strike], bool] = field(default_factory=dict)
    """True adds the strike, and False deletes it."""
    balances: dict[tuple[int, Account], int] = field(default_factory=dict)
    postings: list[Posting] = field(default_factory=list)
    rounds: list[PlayedRound] = field(default_factory=list)
    shoes: list[RetiredShoe] = field(default_factory=list)
    seasons: list[tuple[int, PastSeason]] = field(default_factory=list)
    tournaments: list[PastTournament] = field(default_factory=list)
    prizes: list[Prize] = field(default_factory=list)
    puzzle_results: list[PuzzleResult] = field(default_factory=list)
    purchases: dict[tuple[int, int], Purchase] = field(default_factory=dict)
    """Each new or refunded purchase, by its number."""
    belongings: dict[tuple[int, int], Belongings] = field(default_factory=dict)
    """Each player's titles and roles, if they have changed."""
    acts: list[AdminAct] = field(default_factory=list)
    rewordings: list[tuple[int, str, str]] = field(default_factory=list)
    """Words to replace in the log of admins' acts: the old word, then the new one."""
    merges: list[tuple[int, int, int]] = field(default_factory=list)
    """Merged players: the one whose history moves, then the one who gets it."""
    expired_hashes: list[int] = field(default_factory=list)
    """The casinos whose hashes of forgotten identities are to be deleted."""
    memos: dict[str, Memo | None] = field(default_factory=dict)
    """Each changed memo by its key. None deletes the memo."""
    erasure: bool = False
    """True if a player was forgotten, so that old copies of their data must be wiped from disk."""
    messages: defaultdict[int, TableMessages] = field(
        default_factory=lambda: defaultdict(TableMessages)
    )
    """What is to be said at each table, by the table's id."""
    private_messages: list[tuple[str, Phrase]] = field(default_factory=list)
    """Messages to single people, each after the identity that it is for."""

    def casino_ids(self) -> set[int]:
        """The casinos that these changes are about."""
        tables = (*self.tables.values(), *self.seats.values(), *self.shown.values())
        keys = chain[tuple[int, *tuple[object, ...]]](
            chain(self.players, self.standings, self.identities, self.claims, self.bans),
            chain(self.strikes, self.balances, self.seasons, self.purchases, self.belongings),
        )
        records = chain[PlayedRound | PastTournament | PuzzleResult | AdminAct](
            self.rounds, self.tournaments, self.puzzle_results, self.acts
        )
        return {
            *self.casinos,
            *(realm.casino for realm in self.realms.values() if realm),
            *(table.casino_id for table in tables),
            *(key[0] for key in keys),
            *(record.casino for record in records),
        }


class Journal:
    def __init__(self) -> None:
        self.pending: Changes | None = None
        self._taken: Changes | None = None
        self.revision = 0
        """Rises with every change, which tells whether a command has made one."""
        self.on_change: Callable[[], None] = lambda: None

    def changing(self) -> Changes:
        """The record to which a change is to be added. It will be part of the next commit."""
        self.revision += 1
        if self.pending is None:
            self.pending = Changes()
            self.on_change()
        return self.pending

    def tell(self, identity: str, text: Phrase) -> None:
        self.changing().private_messages.append((identity, text))

    def take(self) -> Changes | None:
        """The changes so far, for a commit. Later ones are collected for the next."""
        self._taken, self.pending = self.pending, None
        return self._taken

    def unsaved_casinos(self) -> set[int]:
        """The ids of the casinos with changes that are waiting for a commit, or are in one."""
        batches = filter(None, (self._taken, self.pending))
        return {number for changes in batches for number in changes.casino_ids()}
