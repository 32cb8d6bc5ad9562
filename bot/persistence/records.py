"""Turning the JSON in a row into the record that it stands for, and packing a round's record."""

import sqlite3
import zlib
from collections.abc import Iterator

import msgspec

from bot.casino.features import mode_in_force
from bot.casino.stored.casino import SavedCasino
from bot.casino.stored.history import RoundRecord
from bot.casino.stored.players import Player
from bot.casino.stored.table import SavedSeat, SavedTable
from bot.engine.rules import shared
from bot.persistence import files, schema


class Packed(msgspec.Struct, gc=False):
    """A round's record, compressed because rounds take up most of a database."""

    table: int
    """The table's id is left uncompressed, so that SQL can search by it."""
    deflated: bytes | None = None
    """None in a row of format 1, which is the record's plain JSON."""


decode_casino = msgspec.json.Decoder(SavedCasino).decode
_decode_table = msgspec.json.Decoder(SavedTable).decode
_decode_seats = msgspec.json.Decoder(list[SavedSeat]).decode
decode_player = msgspec.json.Decoder(Player).decode
_decode_packed = msgspec.json.Decoder(Packed).decode
_decode_record = msgspec.json.Decoder(RoundRecord).decode


def decode_table(state: str, seats: str) -> SavedTable:
    table = _decode_table(state)
    table.rules = shared(table.rules)
    table.mode_state = msgspec.convert(table.mode_state, mode_in_force(table.rules).state_type)
    if table.round:
        table.round.rules = table.rules
    for seat in _decode_seats(seats):
        table.restore_seat(seat)
    return table


def read_casinos(db: sqlite3.Connection, condition: str = "true") -> list[SavedCasino]:
    rows = db.execute(f"SELECT state FROM casinos WHERE {condition} ORDER BY id")
    return [decode_casino(state) for (state,) in rows]


def read_tables(db: sqlite3.Connection, condition: str = "NOT gone") -> Iterator[SavedTable]:
    """Read tables from a file of any format, without upgrading it."""
    columns = schema.table_columns(files.version(db))
    for row in db.execute(f"SELECT {columns} FROM tables WHERE {condition}"):
        yield decode_table(*row)


def pack(record: RoundRecord) -> Packed:
    return Packed(record.table, zlib.compress(msgspec.json.encode(record)))


def unpack(stored: str) -> bytes | str:
    """Return the JSON of a stored round, whether or not it was compressed."""
    deflated = _decode_packed(stored).deflated
    return stored if deflated is None else zlib.decompress(deflated)


def decode_round(stored: str) -> RoundRecord:
    return _decode_record(unpack(stored))
