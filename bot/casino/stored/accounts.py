"""The accounts of a casino's books, and the entries of its ledger."""

from enum import StrEnum

from msgspec import Struct


class AccountKind(StrEnum):
    # Chips. These accounts belong to a season.
    BANK = "bank"
    CHIPS = "chips"
    STAKE = "stake"
    HOUSE = "house"
    GRANTS = "grants"
    # The challenge.
    PURSE = "purse"
    PURSE_STAKE = "purse_stake"
    PURSE_HOUSE = "purse_house"
    # Cash.
    CASH = "cash"
    CASH_STAKE = "cash_stake"
    CASH_HOUSE = "cash_house"
    TABLE_BANK = "table_bank"
    MINT = "mint"
    # A tournament. Its house is its table's own.
    TOURNAMENT_CHIPS = "tournament_chips"
    TOURNAMENT_STAKE = "tournament_stake"
    TOURNAMENT_HOUSE = "tournament_house"


SCORE = (AccountKind.BANK, AccountKind.CHIPS, AccountKind.STAKE)
STAKES = (
    AccountKind.STAKE,
    AccountKind.PURSE_STAKE,
    AccountKind.CASH_STAKE,
    AccountKind.TOURNAMENT_STAKE,
)
HOUSES = (
    AccountKind.HOUSE,
    AccountKind.PURSE_HOUSE,
    AccountKind.CASH_HOUSE,
    AccountKind.TABLE_BANK,
    AccountKind.TOURNAMENT_HOUSE,
)
"""The accounts from which a round's wins are paid, and to which its losses go."""
AT_A_TABLE = (AccountKind.CHIPS, AccountKind.TABLE_BANK, AccountKind.TOURNAMENT_CHIPS)
"""The accounts that must be empty unless their holder is at a table."""
SEASONAL = frozenset({*SCORE, AccountKind.HOUSE, AccountKind.GRANTS})
MAY_OWE = frozenset(
    {
        AccountKind.BANK,
        AccountKind.HOUSE,
        AccountKind.GRANTS,
        AccountKind.PURSE_HOUSE,
        AccountKind.CASH_HOUSE,
        AccountKind.MINT,
        AccountKind.TOURNAMENT_HOUSE,
    }
)


class Account(Struct, frozen=True, gc=False):
    kind: AccountKind
    holder: int
    """A player's id, a table's id negated, or 0 for the casino."""
    season: int
    """0 for an account that outlasts seasons."""


class Posting(Struct, frozen=True, gc=False):
    casino: int
    at: int
    source: Account
    target: Account
    amount: int
    reason: str
    table: int | None
