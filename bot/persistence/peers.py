"""What the processes on one PostgreSQL database can do together. On SQLite there are no others."""

from collections.abc import AsyncGenerator, Sequence
from typing import NamedTuple, Protocol


class KnownIn(NamedTuple):
    """A casino that knows a person."""

    casino: int
    shard_key: int
    has_table: bool


class Peers(Protocol):
    """No message is stored, and one may be of any length.

    Any method may raise Unreachable, after which its work may or may not have been done.
    """

    async def take_turn(self, name: str, seconds: float) -> float:
        """Take the turn for this long and return 0, or else return how long it is still taken."""

    async def casinos_of(self, identity: str, table: int | None) -> list[KnownIn]:
        """The casinos of the person's outlet that know them, the one last played in first."""

    def listen(self, channels: Sequence[str]) -> AsyncGenerator[str, None]:
        """The messages that are sent to these channels from now on, in order."""

    async def send(self, channel: str, message: str) -> bool:
        """Send a message, which must be ASCII and unlike the last. False if nobody listens."""

    async def close(self) -> None: ...
