"""What is kept about a player, apart from their money."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import astuple

from bot.api.units import UnitKind
from bot.casino.stored.days import Streak
from bot.casino.stored.notices import Notice
from bot.casino.stored.puzzle import Attempt
from bot.casino.stored.shop import Belongings
from bot.engine.hands import BoxResult, Outcome
from bot.engine.money import CHIP

NEWCOMER_ROUNDS = 3
FORGOTTEN = "forgotten:"
"""The prefix of the hash that is stored in place of a forgotten identity."""


class Takings(Struct, array_like=True):
    """What a player has won and lost with one kind of money, and on how many bets."""

    won: int = 0
    wins: int = 0
    lost: int = 0
    losses: int = 0

    @property
    def net(self) -> int:
        return self.won - self.lost

    def add(self, net: int) -> None:
        self.won, self.wins = self.won + max(0, net), self.wins + (net > 0)
        self.lost, self.losses = self.lost + max(0, -net), self.losses + (net < 0)

    def absorb(self, other: "Takings") -> None:
        self.won, self.wins = self.won + other.won, self.wins + other.wins
        self.lost, self.losses = self.lost + other.lost, self.losses + other.losses


class Stats(Struct):
    rounds: int = 0
    wins: int = 0
    pushes: int = 0
    losses: int = 0
    naturals: int = 0
    dealer_naturals: int = 0
    sessions_up: int = 0
    sessions_down: int = 0
    streak: int = 0
    best_streak: int = 0
    takings: dict[str, Takings] = {}
    """The amounts, by the `funding` of the tables, so that two kinds are never added up."""

    @property
    def hands(self) -> int:
        return self.wins + self.pushes + self.losses

    def add_round(self, boxes: Sequence[BoxResult], dealer_natural: bool, funding: str) -> None:
        takings = self.takings.setdefault(funding, Takings())
        self.rounds += 1
        self.dealer_naturals += dealer_natural
        for box in boxes:
            takings.add(box.net)
            for hand in box.hands:
                self.naturals += hand.outcome is Outcome.NATURAL or (
                    dealer_natural and hand.outcome is Outcome.PUSH
                )
                if hand.net > 0:
                    self.wins += 1
                    self.streak += 1
                    self.best_streak = max(self.best_streak, self.streak)
                elif hand.net < 0:
                    self.losses += 1
                    self.streak = 0
                else:
                    self.pushes += 1

    def add_session(self, net: int) -> None:
        self.sessions_up += net > 0
        self.sessions_down += net < 0

    def absorb(self, other: "Stats") -> None:
        for funding, takings in other.takings.items():
            self.takings.setdefault(funding, Takings()).absorb(takings)
        for name in set(self.__struct_fields__) - {"takings"}:
            mine, theirs = getattr(self, name), getattr(other, name)
            setattr(self, name, max(mine, theirs) if name.endswith("streak") else mine + theirs)


class Standing(Struct):
    """A player's figures for one season."""

    season: int = 0
    score: int = 0
    rounds: int = 0
    left_with: int = 0
    """The chips with which the player last cashed out at the bank, and will sit down again."""
    stats: Stats = field(default_factory=Stats)
    has_host: bool = False
    """True if this is the one guest from their address who may be ranked."""
    began: float | None = None
    """When the player's ranked run began. None before that, and always in an open season."""
    finished: bool = False
    uncounted: int = 0
    """The result of the rounds outside the ranked run. It is in the books, but not in `score`."""
    told: bool = False
    """True once the player has been told why their rounds do not count."""
    run_went_ahead: bool = False
    """True for a guest who gets no ranked run, because theirs has moved to their account."""


class Run(Struct):
    """An attempt at the challenge."""

    rounds: int = 0
    ranked: bool = True
    lost: bool = False


class Claims(Struct, frozen=True):
    """The free cash that guests from one address have had, and when one of them was last ranked.

    `ranked_season` is the id of the last season in which a guest from there took a rank.
    """

    started: bool = False
    last_daily: str = ""
    ranked_season: int = 0


class ImportShare(Struct, frozen=True, gc=False):
    """What one import of another bot's balances did for one player."""

    number: int
    """The import's number, which all its shares have in common. A later import has a higher one."""
    at: int
    paid: int
    withheld: int = 0
    """The part that was not paid, because the player had kept it from an undone import."""
    opened: bool = False
    """True if the import also paid the player their starting cash."""


class Player(Struct, eq=False):
    id: int
    name: str
    """Empty for a record that was forgotten or merged away."""
    guest: bool = False
    identities: list[str] = []
    bell: bool | None = None
    dm: bool | None = None
    count_system: str | None = None
    welcomed: bool = False
    has_cash: bool = False
    """True once the player has been paid their starting cash."""
    start_cash: int = 1000 * CHIP
    """How much that was. Older records lack this, and were paid the default."""
    moved_money: bool = False
    """True once the player has claimed, given, received or deposited cash, or had a grant."""
    last_daily: str = ""
    run: Run | None = None
    best_run: int | None = None
    stats: Stats = field(default_factory=Stats)
    standing: Standing = field(default_factory=Standing)
    untold_season: int | None = None
    """The id of a finished season whose final rank the player has not been told yet."""
    notices: tuple[Notice, ...] = ()
    last_table: int | None = None
    last_bet: int = 0
    last_money: UnitKind | None = None
    """What their last round outside a tournament was played for, if that is known."""
    language: str = ""
    """The language that the player has chosen, or empty."""
    streak: Streak = Streak()
    received_cash: int = 0
    """Gifts, withdrawals and imports, less what they have passed on."""
    unnumbered_import: bool = field(default=False, name="imported")
    """True if an early import left no `import_share`, so only the ledger tells what it paid."""
    address: str = ""
    """For a guest, a keyed hash of where they last connected from."""
    created: float | None = None
    """When their account was made, if its platform tells."""
    last_private_table: int | None = None
    role: str = ""
    """The role that a rank needs, if the player had it when last seen. Otherwise empty."""
    role_season: int = 0
    """The season in which their roles were last seen. `role` proves nothing in a later one."""
    shares_with: int = 0
    """In a guest's stand-in, the id of the record that went to their account.

    That record has had the starting cash, and the two share one `daily`.
    """
    told_of: list[int] = []
    """The guests' records that this player has been told an admin could merge with theirs."""
    imported: frozenset[int] = field(default=frozenset(), name="import_records")
    """The ids of the records whose imports count as this player's. A merge joins two such sets
    and an unlink copies one, while the next two fields stay on the record that was paid."""
    import_share: ImportShare | None = None
    import_kept: int = 0
    """What an undo could not take back. Their next import pays that much less."""
    attempt: Attempt | None = None
    """Their latest attempt at a daily puzzle."""
    belongings: Belongings | None = None
    """Their titles and roles, if they have ever had one."""

    def __post_init__(self) -> None:
        if self.unnumbered_import:
            self.imported |= {self.id}

    @property
    def newcomer(self) -> bool:
        return self.stats.rounds < NEWCOMER_ROUNDS

    @property
    def wants_bell(self) -> bool:
        return self.newcomer if self.bell is None else self.bell

    @property
    def has_history(self) -> bool:
        return self.stats.rounds > 0 or self.moved_money

    @property
    def is_bare(self) -> bool:
        """Whether the record holds nothing but a name and one identity."""
        standing = Standing(self.standing.season)
        bare = Player(self.id, self.name, identities=self.identities[:1], standing=standing)
        return astuple(self) == astuple(bare)
