"""What an adapter asks of the other processes that share its database and its platform's shards."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from bot.api.language import Language
from bot.api.replies import Reply
from bot.api.requests import Invocation


class Declined(NamedTuple):
    """The answer to a private message that can go to no casino."""

    reply: Reply
    language: Language


class OtherProcesses(Protocol):
    """No method raises while the database is away."""

    async def wait_for_turn(self, name: str, seconds: float) -> None:
        """Return once no process has had this turn for so long."""

    def read(self, text: str) -> Invocation | None:
        """Read a private command in any language, as another process may know the sender's."""

    async def owner(self, identity: str, invocation: Invocation) -> int | Declined:
        """The shard of the casino that a private message is for. A stranger's is shard 0."""

    async def hand_over(self, shard: int, event: object) -> Reply | None:
        """Send an event of plain JSON to the process that has this shard, or say why not."""

    async def serve(self, can_play: Callable[[], bool], play: Callable[[Any], None]) -> None:
        """Until cancelled, `play` the events that are handed to this process, in their order."""
