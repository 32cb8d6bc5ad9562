"""A round's record as it is stored."""

import zlib

import msgspec

from bot.casino.stored.history import RoundRecord


class Packed(msgspec.Struct, gc=False):
    """A round's record, compressed because rounds take up most of a database."""

    table: int
    """The table's id is left uncompressed, so that SQL can search by it."""
    deflated: bytes | None = None
    """None in a row of format 1, which is the record's plain JSON."""


_decode_packed = msgspec.json.Decoder(Packed).decode


def pack(record: RoundRecord) -> Packed:
    return Packed(record.table, zlib.compress(msgspec.json.encode(record)))


def unpack(stored: str) -> bytes | str:
    """Return the JSON of a stored round, whether or not it was compressed."""
    deflated = _decode_packed(stored).deflated
    return stored if deflated is None else zlib.decompress(deflated)
