"""What `holecard import` must know before it writes. This only reads, so the bot may be running."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from bot.api.address import Address
from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.players import ImportShare
from bot.persistence.records import read_tables
from bot.persistence.snapshot import Snapshot, reading

_LEDGER_PAUSE = 1
"""The ledger's times are whole seconds, so two postings of one burst can be a second apart."""
_EXACT_PAUSE = 0.2
"""Where exact times are known, a pause of more seconds than this starts a new import."""
_PAUSE_PER_PLAYER = 0.0001
"""Each player adds this many seconds to the pause allowed, since a large import stalls more."""


class _Player(msgspec.Struct, gc=False):
    """The fields of a stored `Player` that imports need. Decoding only these is faster."""

    identities: list[str] = []
    last_table: int | None = None
    imported: bool = False
    import_records: list[int] = []
    import_share: ImportShare | None = None
    import_kept: int = 0


_decode = msgspec.json.Decoder(_Player).decode


class PastImports:
    """A casino's imports, and what has become of the players whom they paid."""

    def __init__(self, db: Snapshot, casino: int) -> None:
        self._db, self._casino = db, casino
        self.shares: dict[int, ImportShare] = {}
        """What each player record was paid, for the imports that have not been undone."""
        self.kept: dict[int, int] = {}
        """What each record kept from an import that was undone, if it kept anything."""
        self.others: defaultdict[int, set[int]] = defaultdict(set)
        """For a player, the other records whose imports count as theirs."""
        self._merged_into: dict[int, int] = {}
        self._read_players()
        if self.shares or self.kept:
            self._read_merges()

    def _read_players(self) -> None:
        unnumbered = set()
        for player, state in self._rows("SELECT id, state FROM players WHERE casino = :casino"):
            saved = _decode(state)
            if saved.imported:
                unnumbered.add(player)
            if saved.import_share:
                self.shares[player] = saved.import_share
            if saved.import_kept:
                self.kept[player] = saved.import_kept
            if others := set(saved.import_records) - {player}:
                self.others[player] = others
        if unnumbered:
            self.shares |= self._unnumbered_shares(unnumbered)

    def _unnumbered_shares(self, players: set[int]) -> dict[int, ImportShare]:
        """Work out from the ledger what version 0.1's imports paid, as it stored no shares.

        These imports get negative numbers, to sort first. Someone without a posting, as after a
        balance of 0, is counted with the last of them.
        """
        bursts = self._bursts(players)
        found = {}
        for number, burst in enumerate(bursts, -len(bursts)):
            while burst:
                player, share = burst.popitem()
                found[player] = msgspec.structs.replace(share, number=number)
        nothing = ImportShare(-1, max((share.at for share in found.values()), default=0), 0)
        found.update(dict.fromkeys(players - found.keys(), nothing))
        return found

    def _bursts(self, players: set[int]) -> list[dict[int, ImportShare]]:
        """Split the postings into imports. Each posts in one burst, so a pause begins the next."""
        busy = self._moved_cash()
        bursts: list[dict[int, ImportShare]] = []
        last_at, last_exact, last_start = 0, None, (0, 0)
        for player, reason, amount, at, state in self._rows(
            "SELECT target, reason, amount, at,"
            " (SELECT state FROM players p WHERE p.casino = l.casino AND p.id = target)"
            " FROM ledger l WHERE l.casino = :casino AND source_kind = 'mint'"
            " AND reason IN ('starting cash', 'import') ORDER BY l.id"
        ):
            if player not in players:
                continue
            exact = None
            if reason == "starting cash":
                last_start, amount = (player, at), 0
                saved = _decode(state)
                if player in busy or saved.last_table:  # Their own play may have earned this cash.
                    continue
                seen = self._last_seen(saved)
                # Someone who has not come since was last seen when the import made their record.
                exact = seen if seen and abs(seen - at) <= _LEDGER_PAUSE else None
            slack = len(bursts[-1]) * _PAUSE_PER_PLAYER if bursts else 0
            paused = exact and last_exact and exact - last_exact > _EXACT_PAUSE + slack
            if not bursts or paused or abs(at - last_at) > _LEDGER_PAUSE + slack:
                bursts.append({})
                last_exact = None
            last_at, last_exact = at, exact or last_exact
            opened = last_start[0] == player and abs(at - last_start[1]) <= _LEDGER_PAUSE
            paid = bursts[-1][player].paid if player in bursts[-1] else 0
            bursts[-1][player] = ImportShare(0, at, paid + amount, 0, opened)
        return bursts

    def _last_seen(self, player: _Player) -> float | None:
        sql = "SELECT seen FROM identities WHERE key = ? AND casino = ?"
        rows = self._db.rows(sql, player.identities[0], self._casino) if player.identities else []
        return rows[0][0] if rows else None

    def _read_merges(self) -> None:
        """Find which records were merged into which, from the cash and rounds that were moved."""
        self._merged_into |= self._rows(
            "SELECT played_as, player FROM plays WHERE casino = :casino AND played_as != player"
            " UNION SELECT source, target FROM ledger"
            " WHERE casino = :casino AND reason = 'merge' AND source_kind = 'cash'"
        )
        for record in self._merged_into:
            self.others[self.holder(record)].add(record)

    def holder(self, record: int) -> int:
        """Follow merges to the player who now has a record's cash."""
        while record in self._merged_into:
            record = self._merged_into[record]
        return record

    def records_of(self, player: int) -> list[int]:
        return [player, *sorted(self.others.get(player, ()))]

    def player_with(self, identity: str, hashed: str) -> int | None:
        """Find a player by identity or, while a forgotten one is still recognised, by its hash."""
        sql = "SELECT player FROM identities WHERE key IN (?, ?) AND casino = ?"
        rows = self._db.rows(sql, identity, hashed, self._casino)
        return rows[0][0] if rows else None

    def label(self, player: int) -> str:
        """An identity and a name, or the number of a player who has been forgotten."""
        sql = "SELECT name, state FROM players WHERE casino = ? AND id = ?"
        [(name, state)] = self._db.rows(sql, self._casino, player)
        return f"{next(iter(_decode(state).identities), '')}  {name}" if name else f"#{player}"

    def busy(self) -> set[int]:
        """The players who have moved money in any way but by an import."""
        return set(map(self.holder, self._moved_cash()))

    def _moved_cash(self) -> set[int]:
        moved = (
            "SELECT {0} FROM ledger WHERE casino = :casino AND (reason = 'grant' OR {0}_kind ="
            " 'cash' AND reason NOT IN ('starting cash', 'import', 'import undone', 'merge'))"
        )
        rows = self._rows(f"{moved.format('source')} UNION {moved.format('target')}")
        return {player for (player,) in rows}

    def cash(self) -> Counter[int]:
        """Return each player's cash, not counting what they have at a table."""
        return self._balances(AccountKind.CASH)

    def cash_at_tables(self) -> Counter[int]:
        """Return each player's stakes, plus the banks of the tables that they own."""
        held, banks = self._balances(AccountKind.CASH_STAKE), self._balances(AccountKind.TABLE_BANK)
        for table in read_tables(self._db, self._casino):
            if (bank := banks[-table.id]) > 0:
                for owner in table.mode_state.players():
                    held[owner] += bank
        return held

    def _balances(self, kind: AccountKind) -> Counter[int]:
        sql = "SELECT holder, balance FROM accounts WHERE casino = :casino AND kind = ?"
        return Counter(dict(self._rows(sql, kind.value)))

    def _rows(self, sql: str, *values: object) -> Iterator[Any]:
        return self._db.stream(sql.replace(":casino", f"{self._casino:d}"), *values)


@contextmanager
def past_imports(address: Address, casino: int) -> Iterator[PastImports]:
    with reading(address) as db:
        yield PastImports(db, casino)
