"""Slash commands in every language. Discord shows each person those of their client's locale."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import discord

from bot.api.language import Language
from bot.api.phrase import Style
from bot.languages import regions
from bot.render import words

Entries = list[dict[str, Any]]

_SUBCOMMAND = 1
_OPTION_NAME = re.compile(r"[-\w]{1,32}")


def localised(draw: Callable[[Style], Entries], languages: Sequence[Language]) -> Entries:
    """Draw the commands in the first language, and add the translations of the other languages."""
    first, *others = (Style().speaking(language) for language in languages)
    commands = draw(first)
    for style in others:
        _add(commands, draw(style), style, _locales(style.language, languages))
    return commands


def _locales(language: Language, languages: Sequence[Language]) -> list[str]:
    """List the Discord locales that a language serves.

    `es` serves `es-ES` and `es-419`, unless one of them has a catalogue of its own.
    """
    codes = {each.code for each in languages}
    return [
        locale.value
        for locale in discord.Locale
        if regions.nearest(locale.value.replace("-", "_"), codes) == language.code
    ]


def _add(entries: Entries, translated: Entries, style: Style, locales: list[str]) -> None:
    for entry, other in zip(entries, translated, strict=True):
        _set(entry, "description", other["description"], locales)
        options = entry.get("options", [])
        _add(options, other.get("options", []), style, locales)
        # Commands keep their names, since the dealer's sentences mention them.
        if options and options[0]["type"] != _SUBCOMMAND:
            _name_options(options, style, locales)


def _name_options(options: Entries, style: Style, locales: list[str]) -> None:
    """Translate options' names, except invalid or repeated ones, for which Discord rejects all."""
    taken = {option["name"] for option in options}
    for option in options:
        name = words.discord.option_name(option["name"]).render(style).lower().replace(" ", "_")
        if _OPTION_NAME.fullmatch(name) and name not in taken:
            taken.add(name)
            _set(option, "name", name, locales)


def _set(entry: dict[str, Any], field: str, text: str, locales: list[str]) -> None:
    if locales and text != entry[field]:
        entry.setdefault(f"{field}_localizations", {}).update(dict.fromkeys(locales, text))
