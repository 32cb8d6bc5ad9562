"""Checking the books against the ledger, stakes against tables, and payments against rounds."""

import asyncio
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import msgspec

from bot.api.address import Address
from bot.api.amounts import decimal
from bot.api.plan import StartError
from bot.casino.features import mode_in_force
from bot.casino.stored import accounts
from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.casino import SavedCasino
from bot.casino.stored.table import SavedTable
from bot.persistence.packing import unpack
from bot.persistence.queries.prizes import check_prizes
from bot.persistence.queries.shop import check_purchases
from bot.persistence.records import read_casinos, read_tables
from bot.persistence.snapshot import Snapshot, reading
from bot.sharing import CasinoGate, Overloaded

_Account = tuple[int, str, int, int]
"""The casino, the kind, the holder and the season."""
Balances = Counter[_Account]
_Casinos = dict[int, SavedCasino]
PlayerRow = dict[str, object]

STEPS = ("the database", "the ledger", "the accounts", "the rounds", "the players")
"""What an audit reads, in order."""
MAX_WAITING = 3
"""A casino may have this many audits in hand, counting the one that is running."""


@dataclass
class Audit:
    postings: int = 0
    problems: list[str] = field(default_factory=list)
    players: list[PlayerRow] = field(default_factory=list)


def audit(
    address: Address,
    casino: int | None = None,
    *,
    on_step: Callable[[str], object] = lambda step: None,
    stop: threading.Event | None = None,
) -> Audit:
    """Audit one casino, or else every casino and a file's pages. The bot may be running.

    `on_step` is told each of `STEPS` as it begins. Setting `stop` ends the audit with StartError.
    """
    on_step("the database")
    with reading(address, checked=casino is None, stop=stop) as db:
        return audit_of(db, casino, on_step)


def audit_of(
    db: Snapshot, casino: int | None = None, on_step: Callable[[str], object] = lambda step: None
) -> Audit:
    on_step("the ledger")
    result = Audit()
    ledger: Balances = Counter()
    for side, sign in (("source", -1), ("target", 1)):
        for owner, kind, holder, season, amount, count in db.stream(
            f"SELECT casino, {side}_kind, {side}, season, sum(amount), count(*) FROM ledger"
            f" WHERE {_of(casino)} GROUP BY 1, 2, 3, 4"
        ):
            # A posting has one season, though only one of its accounts may belong to it.
            ledger[owner, kind, holder, season * (kind in accounts.SEASONAL)] += sign * amount
            result.postings += count * (sign > 0)
    result.problems += _check_postings(db, casino)
    on_step("the accounts")
    result.problems += _check_accounts(db, ledger, casino)
    casinos = {each.id: each for each in read_casinos(db, _of(casino, "id"))}
    result.problems += _check_tables(read_tables(db, casino), ledger, casinos)
    result.problems += _check_standings(db, ledger, casinos, casino)
    on_step("the rounds")
    result.problems += _check_payments(db, casino)
    result.problems += check_prizes(db, _of(casino))
    result.problems += check_purchases(db, _of(casino))
    on_step("the players")
    result.players += _players(db, ledger, casinos, casino)
    return result


def _of(casino: int | None, column: str = "casino") -> str:
    """Write the SQL condition for one casino's rows, or for all, so that an index can serve it."""
    return "true" if casino is None else f"{column} = {casino:d}"


def _listed(kinds: Iterable[AccountKind]) -> str:
    return ", ".join(f"'{kind.value}'" for kind in kinds)


def _account(casino: SavedCasino, kind: AccountKind, player: int) -> _Account:
    return casino.id, kind, player, casino.season.id if kind in accounts.SEASONAL else 0


def _name(key: _Account) -> str:
    casino, kind, holder, season = key
    return f"casino {casino}: {kind} of {holder}" + (f" in season {season}" if season else "")


def _check_postings(db: Snapshot, casino: int | None) -> Iterator[str]:
    """Find postings that the game never makes. They balance, so other checks may miss them."""
    for owner, reason, source, target, between_players, first, count in db.stream(
        "SELECT casino, reason, source_kind, target_kind,"
        " source > 0 AND target > 0 AND source != target, min(id), count(*)"
        f" FROM ledger WHERE {_of(casino)} GROUP BY 1, 2, 3, 4, 5"
    ):
        if not accounts.is_made(reason, source, target, between_players=between_players):
            whose = "another player's " if between_players else ""
            yield (
                f"casino {owner}: the game never posts {reason!r} from {source!r} to "
                f"{whose}{target!r}; the ledger has {count}, from posting {first} on"
            )


def _check_accounts(db: Snapshot, ledger: Balances, casino: int | None) -> Iterator[str]:
    stored: Balances = Counter()
    sums: Counter[int] = Counter()
    sql = f"SELECT casino, kind, holder, season, balance FROM accounts WHERE {_of(casino)}"
    for owner, kind, holder, season, balance in db.stream(sql):
        stored[owner, kind, holder, season] = balance
        sums[owner] += balance
    for owner, total in sums.items():
        if total:
            yield f"casino {owner}: the accounts sum to {decimal(total)}, not zero"
    for key in stored.keys() | ledger.keys():
        if stored[key] != ledger[key]:
            yield f"{_name(key)} is {decimal(stored[key])}; the ledger says {decimal(ledger[key])}"
        if ledger[key] < 0 and key[1] not in accounts.MAY_OWE:
            yield f"{_name(key)} is below zero"


def _check_tables(
    tables: Iterable[SavedTable], ledger: Balances, casinos: _Casinos
) -> Iterator[str]:
    riding: Balances = Counter()
    may_hold = set()
    for table in tables:
        if casino := casinos.get(table.casino_id):
            mode = mode_in_force(table.rules)
            for player, stake in table.stakes().items():
                riding[_account(casino, mode.stake, player)] += stake
                may_hold.add(_account(casino, mode.wallet, player))
            for kind in table.mode_state.table_accounts():
                may_hold.add((casino.id, kind, -table.id, 0))
    for key in ledger.keys() | riding.keys():
        if key[1] in accounts.STAKES and ledger[key] != riding[key]:
            yield f"{_name(key)} is {decimal(ledger[key])}; the table has {decimal(riding[key])}"
        if key[1] in accounts.AT_A_TABLE and ledger[key] and key not in may_hold:
            yield f"{_name(key)} is {decimal(ledger[key])}, at no table"


def _check_standings(
    db: Snapshot, ledger: Balances, casinos: _Casinos, only: int | None
) -> Iterator[str]:
    # Only the current season can be checked: a merge moves past standings but not their accounts.
    whole = "score" if db.version == 1 else "score + uncounted"
    sql = f"SELECT casino, season, player, {whole} FROM standings WHERE {_of(only)}"
    for owner, season, player, score in db.stream(sql):
        if (casino := casinos.get(owner)) and casino.season.id == season:
            held = {kind: ledger[_account(casino, kind, player)] for kind in accounts.SEASONAL}
            won = _cash_won(held) if casino.chosen_money == "wallet" else _chips_won(held)
            if won != score:
                name = _name((casino.id, "score", player, casino.season.id))
                yield f"{name} is {decimal(score)}; the ledger says {decimal(won)}"


def _chips_won(held: dict[AccountKind, int]) -> int:
    return sum(held[kind] for kind in accounts.SCORE)


def _cash_won(held: dict[AccountKind, int]) -> int:
    return -held[AccountKind.SEASON_HOUSE]


class _Box(msgspec.Struct, gc=False):
    seat: int
    net: int


class _Round(msgspec.Struct, gc=False):
    """The fields of a `RoundRecord` that say who won what. Decoding only these is faster."""

    table: int
    players: dict[int, int]
    boxes: list[_Box]


def _check_payments(db: Snapshot, casino: int | None) -> Iterator[str]:
    """Compare payments with the rounds' results, since one that was made twice still balances."""
    due: Counter[tuple[int, int, int, str]] = Counter()
    decode = msgspec.json.Decoder(_Round).decode
    for owner, record in db.stream(f"SELECT casino, record FROM rounds WHERE {_of(casino)}"):
        played = decode(unpack(record))
        for box in played.boxes:
            what = "wins" if box.net > 0 else "losses"
            due[owner, played.table, played.players[box.seat], what] += abs(box.net)
    paid: Counter[tuple[int, int, int, str]] = Counter()
    for what, house, player in (("wins", "source", "target"), ("losses", "target", "source")):
        for owner, table, holder, amount in db.stream(
            f"SELECT casino, table_id, {player}, sum(amount) FROM ledger"
            f" WHERE {_of(casino)} AND {house}_kind IN ({_listed(accounts.HOUSES)})"
            f" AND {player}_kind IN ({_listed(accounts.STAKES)}) GROUP BY 1, 2, 3"
        ):
            paid[owner, table, holder, what] = amount
    for key in due.keys() | paid.keys():
        if due[key] != paid[key]:
            owner, table, holder, what = key
            yield (
                f"casino {owner}: the {what} of {holder} at table {table} are "
                f"{decimal(paid[key])}; the rounds say {decimal(due[key])}"
            )


def _players(
    db: Snapshot, ledger: Balances, casinos: _Casinos, only: int | None
) -> Iterator[PlayerRow]:
    sql = f"SELECT casino, id, name, guest FROM players WHERE {_of(only)} ORDER BY casino, id"
    for owner, player, name, guest in db.stream(sql):
        if casino := casinos.get(owner):
            held = {kind: ledger[_account(casino, kind, player)] for kind in AccountKind}
            yield {
                "casino": casino.title,
                "id": player,
                "name": name,
                "guest": bool(guest),
                "bank": decimal(held[AccountKind.BANK]),
                "chips": decimal(held[AccountKind.CHIPS]),
                "staked": decimal(held[AccountKind.STAKE]),
                "score": decimal(_chips_won(held)),
                "purse": decimal(held[AccountKind.PURSE] + held[AccountKind.PURSE_STAKE]),
                "cash": decimal(held[AccountKind.CASH] + held[AccountKind.CASH_STAKE]),
                "cash_score": decimal(_cash_won(held)),
            }


class Auditor:
    """Runs admins' audits in threads beside the game, as each can take many seconds."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._gate = CasinoGate(MAX_WAITING)
        # With a second thread, a small casino need not wait for a large one's audit.
        self._threads = ThreadPoolExecutor(2, "audit")
        self._stops: set[threading.Event] = set()

    async def audit(self, casino: int) -> Audit:
        """Raises Overloaded if too many are waiting, or if the auditor is closed meanwhile."""
        stop = threading.Event()
        self._stops.add(stop)
        try:
            async with self._gate.entered():
                running = self._threads.submit(audit, self._address, casino, stop=stop)
                return await asyncio.wrap_future(running)
        except StartError:
            if stop.is_set():
                raise Overloaded from None
            raise
        finally:
            stop.set()  # Cancelling the task would not end the audit's thread.
            self._stops.remove(stop)

    def close(self) -> None:
        """End every audit, as the program cannot exit while one runs."""
        for stop in self._stops:
            stop.set()
