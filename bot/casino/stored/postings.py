"""The kinds of posting that the game makes. The audit finds any other in the ledger."""

from collections.abc import Iterator

from bot.casino.stored.accounts import AccountKind as Kind
from bot.engine.moves import Move

_Route = tuple[str, Kind, Kind]
"""A reason, then the kinds of the source and of the target."""

_PLAY = (
    (Kind.CHIPS, Kind.STAKE, Kind.HOUSE),
    (Kind.PURSE, Kind.PURSE_STAKE, Kind.PURSE_HOUSE),
    (Kind.CASH, Kind.CASH_STAKE, Kind.CASH_HOUSE),
    (Kind.CASH, Kind.CASH_STAKE, Kind.TABLE_BANK),
    (Kind.TOURNAMENT_CHIPS, Kind.TOURNAMENT_STAKE, Kind.TOURNAMENT_HOUSE),
)
"""For each kind of table: what a player bets from, where the stake lies, and who pays a win."""


def _in_play() -> Iterator[_Route]:
    for wallet, stake, house in _PLAY:
        for reason in ("bet", Move.DOUBLE, Move.SPLIT, Move.INSURE, Move.REDEAL):
            yield reason, wallet, stake
        for reason in ("bet", "bet returned", "payout", "void"):  # a bet may be lowered
            yield reason, stake, wallet
        yield "win", house, stake
        yield "loss", stake, house


_FOR_ONE_PLAYER = frozenset(
    {
        *_in_play(),
        ("sit down", Kind.BANK, Kind.CHIPS),
        ("credit", Kind.BANK, Kind.CHIPS),
        ("cash out", Kind.CHIPS, Kind.BANK),
        ("grant", Kind.GRANTS, Kind.CHIPS),
        ("grant", Kind.GRANTS, Kind.BANK),
        ("grant", Kind.BANK, Kind.GRANTS),
        ("run", Kind.PURSE_HOUSE, Kind.PURSE),
        ("run", Kind.PURSE, Kind.PURSE_HOUSE),
        ("run over", Kind.PURSE, Kind.PURSE_HOUSE),
        ("merge", Kind.PURSE, Kind.PURSE_HOUSE),
        ("starting cash", Kind.MINT, Kind.CASH),
        ("starting cash", Kind.CASH, Kind.MINT),  # a merge or an undone import takes it back
        ("daily", Kind.MINT, Kind.CASH),
        ("import", Kind.MINT, Kind.CASH),
        ("import undone", Kind.CASH, Kind.MINT),
        ("deposit", Kind.CASH, Kind.TABLE_BANK),
        ("withdrawal", Kind.TABLE_BANK, Kind.CASH),
        ("tournament", Kind.TOURNAMENT_HOUSE, Kind.TOURNAMENT_CHIPS),
        ("tournament", Kind.TOURNAMENT_CHIPS, Kind.TOURNAMENT_HOUSE),
    }
)
_BETWEEN_PLAYERS = frozenset(
    {
        ("gift", Kind.CASH, Kind.CASH),
        ("merge", Kind.BANK, Kind.BANK),
        ("merge", Kind.CASH, Kind.CASH),
        ("merge", Kind.PURSE, Kind.PURSE),
    }
)


def is_made(reason: str, source: str, target: str, *, between_players: bool) -> bool:
    """Whether the game ever posts for that reason from one kind of account to the other.

    >>> is_made("win", "house", "stake", between_players=False)
    True
    >>> is_made("win", "house", "chips", between_players=False)
    False
    """
    return (reason, source, target) in (_BETWEEN_PLAYERS if between_players else _FOR_ONE_PLAYER)
