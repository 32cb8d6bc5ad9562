"""Spares discord.py the reading of what the bot never looks at.

Each click brings the whole message that was clicked, and each redraw comes back as an event.
discord.py would make an object of every text and button in them. Its table of parsers is not
documented, so `pyproject.toml` holds it to one minor version.
"""

from typing import Any

import discord

_USED = ("id", "type", "flags", "content")
"""What is kept of a clicked message."""


def skip_unused(client: discord.Client) -> None:
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def in_short(event: dict[str, Any]) -> None:
        if clicked := event.get("message"):
            event = event | {"message": {key: clicked[key] for key in _USED if key in clicked}}
        parse_interaction(event)

    parsers["INTERACTION_CREATE"] = in_short
    parsers["MESSAGE_UPDATE"] = lambda event: None
