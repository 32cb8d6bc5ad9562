"""A channel's name as the service's title, and the title of a channel whose name is not known."""

_HIDDEN = "___hidden___"
"""What the gateway calls every channel that the bot cannot view."""


def title(channel_id: int, channel: object) -> str:
    name = getattr(channel, "name", _HIDDEN)
    return f"#{channel_id if name == _HIDDEN else name}"


def placeholders(channel_id: int) -> tuple[str, str]:
    """The names under which a table may be stored if its channel's name was not known."""
    return f"#{channel_id}", f"#{_HIDDEN}"
