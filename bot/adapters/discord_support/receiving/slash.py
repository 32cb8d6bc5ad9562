"""The service's commands as slash commands.

They are plain JSON here because discord.py's command tree reads a command's options from the
signature of a Python function, and these come from declarations.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import discord

from bot.adapters.discord_support.ui import picker
from bot.adapters.discord_support.ui.components import INPUT_LIMIT
from bot.api.commands import Arg, ArgKind, Command, Role
from bot.api.language import Language
from bot.api.phrase import Style
from bot.languages import regions
from bot.render import words

Entries = list[dict[str, Any]]

_OPTION_NAME = re.compile(r"[-\w]{1,32}")
_CHAT_INPUT = SUBCOMMAND = 1
_STRING, _BOOLEAN, _USER = 3, 5, 6
_GUILD, _BOT_DM = 0, 1
_GUILD_INSTALL = 0
SHOWN_TO = "default_member_permissions"
_STAFF = (Role.ADMIN, Role.OPERATOR)
_MANAGE_SERVER = discord.Permissions(manage_guild=True).value


class _Picker(NamedTuple):
    type: int
    mention: str
    usual_arg: str
    """This argument's option has the picker's name. Another's is named ARGUMENT_PICKER."""


PICKERS = {
    "member": _Picker(_USER, "<@{}>", "player"),
    "channel": _Picker(7, "<#{}>", "value"),
    "role": _Picker(8, "<@&{}>", "value"),
}


def payload(commands: Sequence[Command], style: Style, *, hide_admin: bool = False) -> Entries:
    roots: dict[str, dict[str, Any]] = {}
    for full_name, row in picker.rows(commands).items():
        group, _, name = full_name.rpartition(" ")
        about = words.discord.GROUPS.get(full_name, row.command.description)().render(style)
        leaf = _named(name, about, options=_options_of_row(row, style))
        if not group:
            in_dms = any(each.role is Role.ANYONE for each in row.choices.values() or [row.command])
            contexts = [_GUILD, _BOT_DM] if in_dms else [_GUILD]
            roots[name] = leaf | {"type": _CHAT_INPUT, "contexts": contexts}
            continue
        about = words.discord.GROUPS[group]().render(style)
        root = _named(group, about, type=_CHAT_INPUT, contexts=[_GUILD], options=[])
        roots.setdefault(group, root)["options"].append(leaf | {"type": SUBCOMMAND})
    if hide_admin:
        players_use = {
            each.under or each.name.split()[0] for each in commands if each.role not in _STAFF
        }
        for name in roots.keys() - players_use:
            roots[name][SHOWN_TO] = _MANAGE_SERVER
    # Only servers may install the commands. A user could carry them to servers without the bot.
    return [root | {"integration_types": [_GUILD_INSTALL]} for root in roots.values()]


def _named(name: str, about: str, **fields: Any) -> dict[str, Any]:
    return {"name": name, "description": about if len(about) <= 100 else about[:99] + "…", **fields}


def _options_of_row(row: picker.Row, style: Style) -> Entries:
    """Return the options that reach the commands under a row, and those of its own command."""
    command, options = row.command, dict[str, dict[str, Any]]()
    if row.choices:
        own = [word for arg in command.args if arg.name == picker.ACTION for word in arg.choices]
        choices = [{"name": word, "value": word} for word in (*row.choices, *own)]
        about = words.cards.ACTION().render(style)
        options[picker.ACTION] = _optional(picker.ACTION, about, _STRING, choices=choices)
    if args := row.args_of_choices:
        about = words.cards.VALUE().render(style)
        completes = any(arg.suggested or arg.choices for arg in args)
        options[picker.VALUE] = _optional(
            picker.VALUE, about, _STRING, max_length=INPUT_LIMIT, autocomplete=completes
        )
    if any(arg.kind is ArgKind.PERSON for arg in args):
        options["member"] = _optional("member", words.cards.MEMBER().render(style), _USER)
    # An argument that the row's own command shares with a choice is given as the `value`.
    for arg in (each for each in command.args if each not in args):
        for option in _options(command, arg, style):
            options.setdefault(option["name"], option)
    for name, variant in row.switches.items():
        options[name] = _optional(name, variant.description().render(style), _BOOLEAN)
    # Discord wants the required options first.
    return sorted(options.values(), key=lambda option: not option["required"])


def _optional(name: str, about: str, type: int, **fields: Any) -> dict[str, Any]:
    return _named(name, about, type=type, required=False, **fields)


def _options(command: Command, arg: Arg, style: Style) -> Entries:
    """Return an argument's options. A picker takes no text, so it is a second, optional one."""
    about = command.description(arg).render(style)
    typed = _named(arg.name, about, type=_STRING, required=arg.required)
    if arg.choices:
        typed["choices"] = [{"name": each, "value": each} for each in arg.choices]
    else:
        typed |= {"max_length": INPUT_LIMIT, "autocomplete": arg.suggested}
    if arg.kind is ArgKind.PERSON:
        return [_picker("member", arg, style), typed | {"required": False}]
    return [typed, *(_picker(kind, arg, style) for kind in arg.picks)]


def _picker(kind: str, arg: Arg, style: Style) -> dict[str, Any]:
    name = kind if arg.name == PICKERS[kind].usual_arg else f"{arg.name}_{kind}"
    about = words.discord_sheets.PICKERS[kind](option=arg.name).render(style)
    return _optional(name, about, PICKERS[kind].type)


def localised(draw: Callable[[Style], Entries], languages: Sequence[Language]) -> Entries:
    """Draw the commands in the first language, and add the translations of the other languages."""
    first, *others = (Style().speaking(language) for language in languages)
    commands = draw(first)
    for style in others:
        _translate(commands, draw(style), style, _locales(style.language, languages))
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


def _translate(entries: Entries, translated: Entries, style: Style, locales: list[str]) -> None:
    for entry, other in zip(entries, translated, strict=True):
        _set_translation(entry, "description", other["description"], locales)
        options = entry.get("options", [])
        _translate(options, other.get("options", []), style, locales)
        # Commands keep their names, since the dealer's sentences mention them.
        if options and options[0]["type"] != SUBCOMMAND:
            _name_options(options, style, locales)


def _name_options(options: Entries, style: Style, locales: list[str]) -> None:
    """Translate options' names, except invalid or repeated ones, for which Discord rejects all."""
    taken = {option["name"] for option in options}
    for option in options:
        name = words.discord.option_name(option["name"]).render(style).lower().replace(" ", "_")
        if _OPTION_NAME.fullmatch(name) and name not in taken:
            taken.add(name)
            _set_translation(option, "name", name, locales)


def _set_translation(entry: dict[str, Any], field: str, text: str, locales: list[str]) -> None:
    if locales and text != entry[field]:
        entry.setdefault(f"{field}_localizations", {}).update(dict.fromkeys(locales, text))
