"""Checking the books against the ledger, and the stakes against the tables."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from bot.casino.books import MAY_OWE, SCORE, SEASONAL, STAKES, Kind
from bot.casino.casino import SavedCasino
from bot.casino.funding import FUNDING
from bot.engine.money import decimal
from bot.persistence import files
from bot.persistence.loading import decode_casino, decode_table

Balances = Counter[tuple[int, str, int, int]]
"""By casino, kind, holder and season."""


@dataclass
class Audit:
    postings: int = 0
    problems: list[str] = field(default_factory=list)
    players: list[dict[str, object]] = field(default_factory=list)


def audit(path: Path, casino: int | None = None) -> Audit:
    """Audit one casino, or all and the file itself. It only reads, so the bot may be running."""
    with files.read_only(path, checked=casino is None) as db:
        casinos = {
            number: decode_casino(state)
            for number, state in db.execute(
                "SELECT id, state FROM casinos WHERE id = coalesce(?, id)", (casino,)
            )
        }
        result = Audit()
        ledger: Balances = Counter()
        for side, sign in (("source", -1), ("target", 1)):
            for owner, kind, holder, season, amount, count in db.execute(
                f"SELECT casino, {side}_kind, {side}, season, sum(amount), count(*) FROM ledger"
                " WHERE casino = coalesce(?, casino) GROUP BY 1, 2, 3, 4",
                (casino,),
            ):
                ledger[owner, kind, holder, season] += sign * amount
                result.postings += count * (sign > 0)
        result.problems += _check_accounts(db, ledger, casino)
        result.problems += _check_tables(db, ledger, casinos)
        result.problems += _check_standings(db, ledger, casino)
        result.players += _players(db, ledger, casinos)
        return result


def _name(key: tuple[int, str, int, int]) -> str:
    casino, kind, holder, season = key
    return f"casino {casino}: {kind} of {holder}" + (f" in season {season}" if season else "")


def _check_accounts(db: sqlite3.Connection, ledger: Balances, casino: int | None) -> Iterator[str]:
    stored: Balances = Counter()
    sums: Counter[int] = Counter()
    for owner, kind, holder, season, balance in db.execute(
        "SELECT casino, kind, holder, season, balance FROM accounts"
        " WHERE casino = coalesce(?, casino)",
        (casino,),
    ):
        stored[owner, kind, holder, season] = balance
        sums[owner] += balance
    for owner, total in sums.items():
        if total:
            yield f"casino {owner}: the accounts sum to {decimal(total)}, not zero"
    for key in stored.keys() | ledger.keys():
        if stored[key] != ledger[key]:
            yield f"{_name(key)} is {decimal(stored[key])}; the ledger says {decimal(ledger[key])}"
        if ledger[key] < 0 and key[1] not in MAY_OWE:
            yield f"{_name(key)} is below zero"


def _check_tables(
    db: sqlite3.Connection, ledger: Balances, casinos: dict[int, SavedCasino]
) -> Iterator[str]:
    riding: Balances = Counter()
    may_hold = set()
    for (state,) in db.execute("SELECT state FROM tables WHERE NOT gone"):
        table = decode_table(state)
        if casino := casinos.get(table.casino_id):
            funding = FUNDING[table.rules.funding]
            season = casino.season.id if funding.stake in SEASONAL else 0
            for player, stake in table.stakes().items():
                riding[casino.id, funding.stake, player, season] += stake
                may_hold.add((casino.id, funding.wallet, player, season))
            if table.owner:
                may_hold.add((casino.id, Kind.TABLE_BANK, -table.id, 0))
    for key in ledger.keys() | riding.keys():
        if key[1] in STAKES and ledger[key] != riding[key]:
            yield f"{_name(key)} is {decimal(ledger[key])}; the table has {decimal(riding[key])}"
        if key[1] in (Kind.CHIPS, Kind.TABLE_BANK) and ledger[key] and key not in may_hold:
            yield f"{_name(key)} is {decimal(ledger[key])}, at no table"


def _check_standings(db: sqlite3.Connection, ledger: Balances, casino: int | None) -> Iterator[str]:
    # A merge moves past standings and leaves their accounts, so only this season's can be checked.
    for owner, season, player, score in db.execute(
        "SELECT casino, season, player, score FROM casinos c CROSS JOIN standings"
        " ON casino = c.id AND season = json_extract(state, '$.season.id')"
        " WHERE c.id = coalesce(?, c.id)",
        (casino,),
    ):
        held = sum(ledger[owner, kind, player, season] for kind in SCORE)
        if held != score:
            name = _name((owner, "score", player, season))
            yield f"{name} is {decimal(score)}; the ledger says {decimal(held)}"


def _players(
    db: sqlite3.Connection, ledger: Balances, casinos: dict[int, SavedCasino]
) -> Iterator[dict[str, object]]:
    for casino in casinos.values():
        for player, name, guest in db.execute(
            "SELECT id, name, guest FROM players WHERE casino = ? ORDER BY id", (casino.id,)
        ):
            held = {
                kind: ledger[casino.id, kind, player, casino.season.id if kind in SEASONAL else 0]
                for kind in Kind
            }
            yield {
                "casino": casino.title,
                "id": player,
                "name": name,
                "guest": bool(guest),
                "bank": decimal(held[Kind.BANK]),
                "chips": decimal(held[Kind.CHIPS]),
                "staked": decimal(held[Kind.STAKE]),
                "score": decimal(sum(held[kind] for kind in SCORE)),
                "purse": decimal(held[Kind.PURSE] + held[Kind.PURSE_STAKE]),
                "cash": decimal(held[Kind.CASH] + held[Kind.CASH_STAKE]),
            }
