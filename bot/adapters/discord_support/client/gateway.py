"""Spares discord.py the reading of what the bot never looks at.

Each click brings the whole message that was clicked, and each redraw comes back as an event.
discord.py would make an object of every text and button in them. Its table of parsers is not
documented, so `pyproject.toml` holds it to one minor version.
"""

from typing import Any

import discord

_USED = ("id", "type", "flags", "content")
"""What is kept of a clicked message."""


def in_short(event: dict[str, Any]) -> dict[str, Any]:
    """The event without the layout of the message that was clicked, if it has one."""
    if clicked := event.get("message"):
        return event | {"message": {key: clicked[key] for key in _USED if key in clicked}}
    return event


def skip_unused(client: discord.Client) -> None:
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]
    parsers["INTERACTION_CREATE"] = lambda event: parse_interaction(in_short(event))
    parsers["MESSAGE_UPDATE"] = lambda event: None
