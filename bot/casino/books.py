"""A casino's double-entry books."""

from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from bot.casino.casino import Casino


class Kind(StrEnum):
    # The tournament. These accounts belong to a season.
    BANK = "bank"
    CHIPS = "chips"
    STAKE = "stake"
    HOUSE = "house"
    GRANTS = "grants"
    # The challenge.
    PURSE = "purse"
    PURSE_STAKE = "purse_stake"
    PURSE_HOUSE = "purse_house"
    # Owned tables.
    CASH = "cash"
    CASH_STAKE = "cash_stake"
    TABLE_BANK = "table_bank"
    MINT = "mint"


SCORE = (Kind.BANK, Kind.CHIPS, Kind.STAKE)
STAKES = (Kind.STAKE, Kind.PURSE_STAKE, Kind.CASH_STAKE)
SEASONAL = frozenset({*SCORE, Kind.HOUSE, Kind.GRANTS})
MAY_OWE = frozenset({Kind.BANK, Kind.HOUSE, Kind.GRANTS, Kind.PURSE_HOUSE, Kind.MINT})


class Account(Struct, frozen=True, gc=False):
    kind: Kind
    holder: int
    """A player's id, a table's id negated, or 0 for the casino."""
    season: int
    """0 for an account that outlasts seasons."""


class Books:
    """Balances of the casino's own accounts, its tables', and those of the players in memory."""

    def __init__(self, casino: "Casino") -> None:
        self._casino = casino
        self._balances: dict[int, dict[Account, int]] = {}

    def account(self, kind: Kind, holder: int = 0) -> Account:
        return Account(kind, holder, self._casino.season.id if kind in SEASONAL else 0)

    def balance(self, account: Account) -> int:
        balances = self._balances.get(account.holder)
        return balances.get(account, 0) if balances else 0

    def held(self, kind: Kind, holder: int) -> int:
        """`balance(account(...))` in one step, as every move and every view asks it."""
        balances = self._balances.get(holder)
        season = self._casino.season.id if kind in SEASONAL else 0
        return balances.get(Account(kind, holder, season), 0) if balances else 0

    def score(self, player: int) -> int:
        return sum(self.held(kind, player) for kind in SCORE)

    def post(
        self, source: Account, target: Account, amount: int, reason: str, table: int | None = None
    ) -> None:
        """Move an amount. A negative one moves the other way, and zero is not recorded."""
        if amount < 0:
            source, target, amount = target, source, -amount
        if not amount:
            return
        if source.kind not in MAY_OWE and self.balance(source) < amount:
            raise ArithmeticError(f"{reason} of {amount} would overdraw {source}")
        casino = self._casino
        changes = casino.floor.changing()
        for account, change in ((source, -amount), (target, amount)):
            balances = self._balances.setdefault(account.holder, {})
            balance = balances[account] = balances.get(account, 0) + change
            changes.balances[casino.id, account] = balance
        now = int(casino.floor.clock.now())
        season = source.season or target.season
        between = source.kind, source.holder, target.kind, target.holder
        changes.postings.append((casino.id, now, season, *between, amount, reason, table))
        casino.mark_used()

    def sweep(self, source: Account, target: Account, reason: str) -> int:
        """Move all that `source` holds, and return the amount."""
        amount = self.balance(source)
        self.post(source, target, amount, reason)
        return amount

    def load(self, account: Account, balance: int) -> None:
        self._balances.setdefault(account.holder, {})[account] = balance

    def unload(self, holder: int) -> None:
        self._balances.pop(holder, None)
