"""Turning the JSON in a row into the record that it stands for."""

from collections.abc import Iterator

import msgspec

from bot.casino.features import mode_in_force
from bot.casino.stored.casino import SavedCasino
from bot.casino.stored.history import RoundRecord
from bot.casino.stored.players import Player
from bot.casino.stored.table import SavedSeat, SavedTable
from bot.engine.rules import shared
from bot.persistence import schema
from bot.persistence.packing import unpack
from bot.persistence.snapshot import Snapshot

decode_casino = msgspec.json.Decoder(SavedCasino).decode
_decode_table = msgspec.json.Decoder(SavedTable).decode
_decode_seats = msgspec.json.Decoder(list[SavedSeat]).decode
decode_player = msgspec.json.Decoder(Player).decode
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


def read_casinos(db: Snapshot, condition: str = "true") -> Iterator[SavedCasino]:
    for (state,) in db.stream(f"SELECT state FROM casinos WHERE {condition} ORDER BY id"):
        yield decode_casino(state)


def read_titles(db: Snapshot) -> dict[int, str]:
    return {casino.id: casino.title for casino in read_casinos(db)}


def read_tables(db: Snapshot, casino: int | None = None) -> Iterator[SavedTable]:
    """Read the tables of one casino or of all, from a database of any format."""
    columns = schema.table_columns(db.version, db.dialect)
    if casino is None:
        wanted = "true"
    elif db.version < 5:
        wanted = f"json_extract(state, '$.casino_id') = {casino:d}"
    else:
        wanted = f"id IN (SELECT table_id FROM casino_tables WHERE casino = {casino:d})"
    for row in db.stream(f"SELECT {columns} FROM tables WHERE gone = 0 AND {wanted}"):
        yield decode_table(*row)


def decode_round(stored: str) -> RoundRecord:
    return _decode_record(unpack(stored))
