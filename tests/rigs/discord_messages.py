"""Reading a simulated Discord message as a person would, and clicking on it."""

import re

from simcord.backend import serializers
from simcord.components import walk_components
from simcord.interactions import base_payload

from bot.adapters.discord_support.news.outlet import GOLD
from bot.adapters.discord_support.ui import puzzle_layout, sheet_layout
from bot.api.phrase import SUIT_SYMBOLS

BUTTON, MENU, TEXT_DISPLAY, CONTAINER = 2, 3, 10, 17
SLASH, CLICK = 2, 3
_FACE = re.compile(r"<:hc_(\w+):\d+>")
_MARKUP = re.compile(r"\\(\W|_)|\*\*|`|^#+ |^-# |[\u200b\ufe0e\u2068\u2069]", re.MULTILINE)


def markdown(message):
    parts = (each for each in walk_components(message.components) if each["type"] == TEXT_DISPLAY)
    return "\n".join(filter(None, [message.content, *(part["content"] for part in parts)]))


def text(message):
    """Without its markup, and with cards as `10♠` whether they are faces or text."""

    def card(match):
        name = match[1]
        return "?? " if name == "back" else f"{name[0].replace('T', '10')}{SUIT_SYMBOLS[name[1]]} "

    plain = _MARKUP.sub(lambda match: match[1] or "", _FACE.sub(card, markdown(message)))
    return re.sub(" +", " ", plain)


def buttons(message):
    """By label."""
    found = (each for each in walk_components(message.components) if each["type"] == BUTTON)
    return {button["label"]: button for button in found}


def has_layout(message):
    """A table, a hand in DMs or a chip panel, and not an ordinary message, a sheet or a puzzle."""
    boxes = [each for each in walk_components(message.components) if each["type"] == CONTAINER]
    others = sheet_layout.COLOUR, puzzle_layout.COLOUR, GOLD
    return bool(boxes) and boxes[-1]["accent_color"] not in others


def menu(message):
    """The values of its first menu, by label."""
    found = next(each for each in walk_components(message.components) if each["type"] == MENU)
    return {option["label"]: option["value"] for option in found["options"]}


def beside(message, words):
    """The button beside the text that ends in these words."""
    sections = (each for each in walk_components(message.components) if "accessory" in each)
    return next(
        each["accessory"]
        for each in sections
        if each["components"][0]["content"].replace("\\", "").endswith(f" {words}")
    )


def interaction(backend, kind, user_id, channel_id, data):
    """The backend's record of a new interaction, and its gateway event."""
    guild_id = backend.get_channel(channel_id).guild_id
    return base_payload(
        backend, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=user_id, data=data
    )


def click(backend, user_id, message, button):
    """Unlike simcord's own click, this one may be on a button that has gone."""
    data = {"custom_id": button["custom_id"], "component_type": BUTTON}
    record, payload = interaction(backend, CLICK, user_id, message.channel_id, data)
    record.source_message_id = message.id
    return record, payload | {"message": serializers.message_payload(backend, message)}
