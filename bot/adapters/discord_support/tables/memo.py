"""What is stored of a table's message, so that it is found again after a sleep or a restart."""

from typing import NamedTuple


class TableMemo(NamedTuple):
    guild_id: int | None
    message_id: int | None
    digest: str
    """The digest of what the message shows, or empty if it must be drawn again."""
    replaced: tuple[int, ...] = ()
    """The table's earlier messages that have yet to be deleted."""

    def __str__(self) -> str:
        parts = self.guild_id or 0, self.message_id or 0, self.digest, *self.replaced
        return ":".join(map(str, parts))


def key_of(channel_id: int) -> str:
    return f"discord:table:{channel_id}"


def read(text: str | None) -> TableMemo | None:
    if not text:
        return None
    guild, message, digest, *replaced = text.split(":")
    return TableMemo(int(guild) or None, int(message) or None, digest, tuple(map(int, replaced)))
