"""Which of an application's commands are Holecard's, and which are another program's.

Discord does not record who registered a command, and names such as `/help` are in every bot. The
database cannot tell either, as it may be new or restored. So each command carries a mark that any
version can read: in four locales its name is "translated" as itself, which no player can see. The
description decides which four, so the mark is void once another program has rewritten a command.
"""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from bot.adapters.discord_support.receiving.unmarked import DIGEST_LENGTH, UNMARKED
from bot.api.phrase import printable

Listed = Mapping[str, Any]
"""A command in the form in which Discord lists or takes it."""

REMEDY = (
    "Give Holecard a new application, or set `replace_commands = true` under [discord] to delete "
    "them."
)

_CHAT_INPUT, _USER, _MESSAGE, _ENTRY_POINT = 1, 2, 3, 4
_MENUS = {_USER: "user command", _MESSAGE: "message command"}
_MARK_LOCALES = ("bg", "cs", "da", "el", "fi", "hi", "hr", "hu", "lt", "no", "ro", "th", "uk", "vi")
"""Never change these or `_mark`, or one version would take another's commands for foreign."""
_WRITABLE = (
    "id",
    "type",
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "handler",
    "contexts",
    "integration_types",
    "nsfw",
)


def digest(*texts: str) -> str:
    return hashlib.sha256(" ".join(texts).encode()).hexdigest()


def marked(command: Listed) -> dict[str, Any]:
    return {**command, "name_localizations": _mark(command)}


def _mark(command: Listed) -> dict[str, Any]:
    # Discord trims a description, so the mark must not depend on spaces around it.
    name, about = command["name"], command["description"].strip()
    locales = sorted(_MARK_LOCALES, key=lambda locale: digest(locale, name, about))
    return dict.fromkeys(locales[:4], name)


def foreign(have: Sequence[Listed], wanted: Sequence[Listed]) -> list[str]:
    """The names of the commands that registering `wanted` would take from another program."""
    ours = {(each["name"], each["description"]) for each in wanted}
    return sorted(
        _shown(each) for each in have if not (is_entry_point(each) or _is_ours(each, ours))
    )


def _is_ours(command: Listed, wanted: set[tuple[str, str]]) -> bool:
    if command["type"] != _CHAT_INPUT:
        return False
    name, about = command["name"], command["description"]
    if command.get("name_localizations") == _mark(command) or (name, about) in wanted:
        return True
    # An operator may have reworded it in one language, so any of its descriptions will do.
    texts = (about, *(command.get("description_localizations") or {}).values())
    return any(digest(name, text)[:DIGEST_LENGTH] in UNMARKED for text in texts)


def _shown(command: Listed) -> str:
    name = printable(command["name"])
    if command["type"] == _CHAT_INPUT:
        return f"/{name}"
    return f'the {_MENUS.get(command["type"], "command")} "{name}"'


def complaint(names: Sequence[str]) -> str:
    return f"The Discord application has commands that are not Holecard's: {', '.join(names)}"


def is_entry_point(command: Listed) -> bool:
    """Whether it launches the application's Activity. Discord refuses a list that omits it."""
    return bool(command["type"] == _ENTRY_POINT)


def unchanged(entry_point: Listed) -> dict[str, Any]:
    """What to send so that a listed Entry Point command stays as it is."""
    kept = {field: entry_point[field] for field in _WRITABLE if entry_point.get(field)}
    if (permissions := entry_point.get("default_member_permissions")) is not None:
        kept["default_member_permissions"] = int(permissions)
    return kept
