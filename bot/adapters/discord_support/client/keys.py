"""What the service calls things on Discord: ids become keys, and channel names become titles."""

OUTLET = "discord"
_HIDDEN = "___hidden___"
"""The name that the gateway gives to every channel that the bot cannot view."""


def key(discord_id: int | str) -> str:
    return f"{OUTLET}:{discord_id}"


def snowflake(service_key: str) -> int:
    return int(service_key.removeprefix(f"{OUTLET}:"))


def channel_title(channel_id: int, channel: object) -> str:
    name = getattr(channel, "name", _HIDDEN)
    return f"#{channel_id if name == _HIDDEN else name}"


def placeholder_titles(channel_id: int) -> tuple[str, str]:
    """The names under which a table may be stored if its channel's name was not known."""
    return f"#{channel_id}", f"#{_HIDDEN}"
