"""The accounts of a casino's books, and the entries of its ledger."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from bot.engine.moves import Move


class AccountKind(StrEnum):
    # Chips. These accounts belong to a season.
    BANK = "bank"
    CHIPS = "chips"
    STAKE = "stake"
    HOUSE = "house"
    GRANTS = "grants"
    # Cash that is played for the season's score. Each player has a house of their own for the
    # season, which pays their wins and takes their losses, so their score is what it has lost.
    SEASON_HOUSE = "season_house"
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


_Kind = AccountKind
SCORE = (_Kind.BANK, _Kind.CHIPS, _Kind.STAKE)
"""The accounts whose sum is what a player has won in chips."""
_PLAY = (
    (_Kind.CHIPS, _Kind.STAKE, _Kind.HOUSE),
    (_Kind.PURSE, _Kind.PURSE_STAKE, _Kind.PURSE_HOUSE),
    (_Kind.CASH, _Kind.CASH_STAKE, _Kind.CASH_HOUSE),
    (_Kind.CASH, _Kind.CASH_STAKE, _Kind.SEASON_HOUSE),
    (_Kind.CASH, _Kind.CASH_STAKE, _Kind.TABLE_BANK),
    (_Kind.TOURNAMENT_CHIPS, _Kind.TOURNAMENT_STAKE, _Kind.TOURNAMENT_HOUSE),
)
"""For each kind of table: what a player bets from, where the stake lies, and who pays a win."""
STAKES = tuple(dict.fromkeys(stake for _, stake, _ in _PLAY))
HOUSES = tuple(house for _, _, house in _PLAY)
"""The accounts from which a round's wins are paid, and to which its losses go."""
AT_A_TABLE = (_Kind.CHIPS, _Kind.TABLE_BANK, _Kind.TOURNAMENT_CHIPS)
"""The accounts that must be empty unless their holder is at a table."""
SEASONAL = frozenset({*SCORE, _Kind.HOUSE, _Kind.GRANTS, _Kind.SEASON_HOUSE})
MAY_OWE = frozenset({*HOUSES, _Kind.BANK, _Kind.GRANTS, _Kind.MINT} - {_Kind.TABLE_BANK})
"""The accounts that may go below zero. An owner's bank is the one house that may not."""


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


# The kinds of posting that the game makes. The audit reports any other that it finds in the ledger.

_Route = tuple[str, _Kind, _Kind]
"""A reason, then the kinds of the source and of the target."""


def _in_play() -> Iterator[_Route]:
    for wallet, stake, house in _PLAY:
        for reason in ("bet", Move.DOUBLE, Move.SPLIT, Move.INSURE, Move.REDEAL):
            yield reason, wallet, stake
        for reason in ("bet", "bet returned", "payout", "void"):  # A bet may be lowered.
            yield reason, stake, wallet
        yield "win", house, stake
        yield "loss", stake, house


_FOR_ONE_PLAYER = {
    *_in_play(),
    ("sit down", _Kind.BANK, _Kind.CHIPS),
    ("credit", _Kind.BANK, _Kind.CHIPS),
    ("cash out", _Kind.CHIPS, _Kind.BANK),
    ("grant", _Kind.GRANTS, _Kind.CHIPS),
    ("grant", _Kind.GRANTS, _Kind.BANK),
    ("grant", _Kind.BANK, _Kind.GRANTS),
    ("run", _Kind.PURSE_HOUSE, _Kind.PURSE),
    ("run", _Kind.PURSE, _Kind.PURSE_HOUSE),
    ("run over", _Kind.PURSE, _Kind.PURSE_HOUSE),
    ("merge", _Kind.PURSE, _Kind.PURSE_HOUSE),
    ("starting cash", _Kind.MINT, _Kind.CASH),
    ("starting cash", _Kind.CASH, _Kind.MINT),  # A merge or an undone import takes it back.
    ("daily", _Kind.MINT, _Kind.CASH),
    ("purchase", _Kind.CASH, _Kind.MINT),
    ("refund", _Kind.MINT, _Kind.CASH),
    ("prize", _Kind.MINT, _Kind.CASH),
    ("grant", _Kind.MINT, _Kind.CASH),
    ("grant", _Kind.CASH, _Kind.MINT),
    ("import", _Kind.MINT, _Kind.CASH),
    ("import undone", _Kind.CASH, _Kind.MINT),
    ("deposit", _Kind.CASH, _Kind.TABLE_BANK),
    ("withdrawal", _Kind.TABLE_BANK, _Kind.CASH),
    ("tournament", _Kind.TOURNAMENT_HOUSE, _Kind.TOURNAMENT_CHIPS),
    ("tournament", _Kind.TOURNAMENT_CHIPS, _Kind.TOURNAMENT_HOUSE),
}
_BETWEEN_PLAYERS = {
    ("gift", _Kind.CASH, _Kind.CASH),
    ("merge", _Kind.BANK, _Kind.BANK),
    ("merge", _Kind.CASH, _Kind.CASH),
    ("merge", _Kind.SEASON_HOUSE, _Kind.SEASON_HOUSE),
    ("merge", _Kind.PURSE, _Kind.PURSE),
}


def is_made(reason: str, source: str, target: str, *, between_players: bool) -> bool:
    """Whether the game ever posts for that reason from one kind of account to the other.

    >>> is_made("win", "house", "stake", between_players=False)
    True
    >>> is_made("win", "house", "chips", between_players=False)
    False
    """
    return (reason, source, target) in (_BETWEEN_PLAYERS if between_players else _FOR_ONE_PLAYER)
