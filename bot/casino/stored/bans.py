"""What is kept about those who may not play, or may not be ranked."""

from typing import Literal, NamedTuple

from msgspec import Struct

LASTING = 0
"""Used as a strike's season to mean the boards that outlast seasons, such as that for cash."""


StrikeReason = Literal["banned", "disqualified"]


class Ban(Struct, eq=False, omit_defaults=True):
    """A ban of a player, of a mask, or of an identity that has never played."""

    id: int
    player: int | None = None
    mask: str = ""
    identities: list[str] = []
    hash_key: str = ""
    """The key with which forgotten `identities` were hashed. The casino's own key changes."""
    addresses: list[str] = []
    """The banned addresses, hashed like `Player.address`."""
    until: float | None = None
    told: list[str] = []
    """Keyed hashes of the addresses or identities that have heard of it."""


class Strike(NamedTuple):
    """Keeps a player off the boards of one season."""

    season: int
    player: int
    why: StrikeReason
