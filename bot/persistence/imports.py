"""What `holecard import` must know before it writes. This only reads, so the bot may be running."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from bot.casino.stored.accounts import AccountKind
from bot.casino.stored.players import ImportShare
from bot.persistence import files, schema, unnumbered_imports
from bot.persistence.records import decode_table

_decode_share = msgspec.json.Decoder(ImportShare).decode


class PastImports:
    """A casino's imports, and what has become of the players whom they paid."""

    def __init__(self, db: sqlite3.Connection, casino: int) -> None:
        self._db, self._casino = db, casino
        self.shares: dict[int, ImportShare] = {}
        """What each player record was paid, for the imports that have not been undone."""
        self.kept: dict[int, int] = {}
        """What each record kept from an import that was undone, if it kept anything."""
        self.others: defaultdict[int, set[int]] = defaultdict(set)
        """For a player, the other records whose imports count as theirs."""
        self._merged_into: dict[int, int] = {}
        self._read_players()

    def _read_players(self) -> None:
        unnumbered = set()
        for player, flagged, records, share, kept in self._rows(
            "SELECT id, json_extract(state, '$.imported'), json_extract(state, '$.import_records'),"
            " json_extract(state, '$.import_share'), json_extract(state, '$.import_kept')"
            " FROM players WHERE casino = :casino"
        ):
            if flagged:
                unnumbered.add(player)
            if share:
                self.shares[player] = _decode_share(share)
            if kept:
                self.kept[player] = kept
            if others := set(json.loads(records or "[]")) - {player}:
                self.others[player] = others
        if unnumbered:
            busy = self._moved_cash()
            self.shares |= unnumbered_imports.shares(self._db, self._casino, unnumbered, busy)
        if self.shares or self.kept:
            self._read_merges()

    def _read_merges(self) -> None:
        """Find which records were merged into which, from the cash and rounds that were moved."""
        self._merged_into = dict(
            self._rows(
                "SELECT played_as, player FROM plays WHERE casino = :casino AND played_as != player"
                " UNION SELECT source, target FROM ledger"
                " WHERE casino = :casino AND reason = 'merge' AND source_kind = 'cash'"
            )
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
        """Find a player by identity or, if they were forgotten this season, by its hash."""
        row = self._db.execute(
            "SELECT player FROM identities WHERE key IN (?, ?) AND casino = ?",
            (identity, hashed, self._casino),
        ).fetchone()
        return row[0] if row else None

    def label(self, player: int) -> str:
        """An identity and a name, or the number of a player who has been forgotten."""
        [(name, identity)] = self._db.execute(
            "SELECT name, json_extract(state, '$.identities[0]') FROM players"
            " WHERE casino = ? AND id = ?",
            (self._casino, player),
        )
        return f"{identity}  {name}" if name else f"#{player}"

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
        columns = schema.table_columns(files.version(self._db))
        for number, bank in (+banks).items():
            [row] = self._db.execute(f"SELECT {columns} FROM tables WHERE id = ?", (-number,))
            for owner in decode_table(*row).mode_state.players():
                held[owner] += bank
        return held

    def _balances(self, kind: AccountKind) -> Counter[int]:
        rows = self._db.execute(
            "SELECT holder, balance FROM accounts WHERE casino = ? AND kind = ?",
            (self._casino, kind.value),
        )
        return Counter(dict(rows))

    def _rows(self, sql: str) -> sqlite3.Cursor:
        return self._db.execute(sql, {"casino": self._casino})


@contextmanager
def past_imports(path: Path, casino: int) -> Iterator[PastImports]:
    with files.read_only(path) as db:
        yield PastImports(db, casino)
