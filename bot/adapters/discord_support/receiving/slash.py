"""The service's commands as slash commands.

They are plain JSON here because discord.py's command tree reads a command's options from the
signature of a Python function, and these come from declarations.
"""

import hashlib
import json
import logging
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

import discord
from discord.http import Route

from bot.adapters.discord_support.client import errors
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.receiving import ownership
from bot.adapters.discord_support.ui.components import INPUT_LIMIT
from bot.api.commands import Arg, ArgKind, Command, Role
from bot.api.language import Language
from bot.api.phrase import Style
from bot.languages import regions
from bot.limits import Backoff
from bot.render import words

log = logging.getLogger(__name__)

Entries = list[dict[str, Any]]

_OPTION_NAME = re.compile(r"[-\w]{1,32}")
_CHAT_INPUT = _SUBCOMMAND = 1
_STRING = 3
_GUILD, _BOT_DM = 0, 1
_GUILD_INSTALL = 0
_SYNCED = "discord:commands"
_RETRY_SECONDS = 60
_SHOWN_TO = "default_member_permissions"
_STAFF = (Role.ADMIN, Role.OPERATOR)
_MANAGE_SERVER = discord.Permissions(manage_guild=True).value


class _Picker(NamedTuple):
    type: int
    mention: str
    usual_arg: str
    """This argument's option has the picker's name. Another's is named ARGUMENT_PICKER."""


_PICKERS = {
    "member": _Picker(6, "<@{}>", "player"),
    "channel": _Picker(7, "<#{}>", "value"),
    "role": _Picker(8, "<@&{}>", "value"),
}


def payload(commands: Sequence[Command], style: Style, *, hide_admin: bool = False) -> Entries:
    roots: dict[str, dict[str, Any]] = {}
    for command in commands:
        group, _, name = command.name.rpartition(" ")
        options = [option for arg in command.args for option in _options(command, arg, style)]
        options.sort(key=lambda option: not option["required"])  # Discord wants these first
        leaf = _named(name, command.description().render(style), options=options)
        if not group:
            roots[name] = leaf | {"type": _CHAT_INPUT, "contexts": [_GUILD, _BOT_DM]}
            continue
        about = words.discord.GROUPS[group]().render(style)
        root = _named(group, about, type=_CHAT_INPUT, contexts=[_GUILD], options=[])
        roots.setdefault(group, root)["options"].append(leaf | {"type": _SUBCOMMAND})
    if hide_admin:
        players_use = {each.name.split()[0] for each in commands if each.role not in _STAFF}
        for name in roots.keys() - players_use:
            roots[name][_SHOWN_TO] = _MANAGE_SERVER
    # Only servers may install the commands. A user could carry them to servers without the bot.
    return [root | {"integration_types": [_GUILD_INSTALL]} for root in roots.values()]


def _named(name: str, about: str, **fields: Any) -> dict[str, Any]:
    return {"name": name, "description": about if len(about) <= 100 else about[:99] + "…", **fields}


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
    picker = _PICKERS[kind]
    name = kind if arg.name == picker.usual_arg else f"{arg.name}_{kind}"
    about = words.discord_sheets.PICKERS[kind](option=arg.name).render(style)
    return _named(name, about, type=picker.type, required=False)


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
        if options and options[0]["type"] != _SUBCOMMAND:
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


async def registered(client: discord.Client, application_id: int) -> Sequence[Mapping[str, Any]]:
    """The application's global commands, with the translations that discord.py does not ask for."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=application_id)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


def to_register(context: Context) -> Entries:
    """The service's commands in every language, each with Holecard's mark."""
    draw = partial(payload, context.service.commands, hide_admin=context.settings.hide_admin)
    return [ownership.marked(each) for each in localised(draw, context.service.languages())]


def is_current(have: Sequence[Mapping[str, Any]], wanted: Sequence[Mapping[str, Any]]) -> bool:
    """Whether Discord has these commands in any order, and no others but an Entry Point."""
    have = [each for each in have if not ownership.is_entry_point(each)]
    return _agrees(_comparable(have), _comparable(wanted))


def _comparable(commands: Sequence[Mapping[str, Any]]) -> Entries:
    """Sort the commands and make permissions text, as Discord returns the number it was sent."""
    in_order = sorted(commands, key=itemgetter("name"))
    return [{**each, _SHOWN_TO: str(each.get(_SHOWN_TO))} for each in in_order]


def _agrees(have: Any, wanted: Any) -> bool:
    """Compare, allowing that Discord adds fields, and omits translations and whatever is empty."""
    if isinstance(wanted, dict):
        fields = (field for field in wanted if not field.endswith("_localizations"))
        return all(_agrees(have.get(field), wanted[field]) for field in fields)
    if isinstance(wanted, list):
        return len(have or ()) == len(wanted) and all(map(_agrees, have or (), wanted))
    return bool(have == wanted or not (have or wanted))


async def sync(context: Context, application: int) -> None:
    """Register the commands, unless these very ones were sent before and Discord still has them."""
    commands = to_register(context)
    digest = hashlib.sha256(json.dumps([application, commands]).encode()).hexdigest()
    connection = context.connection
    try:
        # Sending replaces the whole list, so every attempt first looks at what is there now.
        await connection.wait_to_send()
        have = await registered(connection.client, application)
        if foreign := ownership.foreign(have, commands):
            complaint = ownership.complaint(foreign)
            if not context.settings.replace_commands:
                log.error("%s. None was changed. %s", complaint, ownership.REMEDY)
                return
            log.warning("%s. Deleting them, as replace_commands asks", complaint)
        elif context.service.recall(_SYNCED) == digest:
            if is_current(have, commands):
                return
            log.warning("Something else has changed the slash commands; putting them back")
        kept = [ownership.unchanged(each) for each in have if ownership.is_entry_point(each)]
        everything: Any = [*commands, *kept]
        await connection.wait_to_send()
        await connection.client.http.bulk_upsert_global_commands(application, everything)
    except errors.REQUEST_ERRORS as error:
        log.warning("The slash commands could not be synced: %s", errors.describe(error))
        if errors.is_temporary(error):
            wait = errors.wait_after(error, Backoff(_RETRY_SECONDS, _RETRY_SECONDS))
            connection.spawn_later(wait, partial(sync, context, application))
    else:
        context.service.remember(_SYNCED, digest)
        log.info("Synced %d slash commands", len(commands))


class SlashInput(NamedTuple):
    command: str
    args: dict[str, str]
    focused: str
    """The option that asks for completions, if any."""
    clashing: Sequence[str] = ()
    """Options that were filled in together although they are alternatives for one argument."""


def read(data: Mapping[str, Any]) -> SlashInput:
    name, options = data["name"], data.get("options", [])
    if options and options[0]["type"] == _SUBCOMMAND:
        name, options = f"{name} {options[0]['name']}", options[0].get("options", [])
    focused = next((option["name"] for option in options if option.get("focused")), "")
    given: dict[str, dict[str, str]] = {}
    for option in options:
        arg, text = _argument(option)
        given.setdefault(arg, {})[option["name"]] = text
    args = {arg: text for arg, texts in given.items() for text in texts.values()}
    clashing = [name for texts in given.values() if len(texts) > 1 for name in texts]
    return SlashInput(name, args, focused, clashing)


def _argument(option: Mapping[str, Any]) -> tuple[str, str]:
    """Return an option's argument and text. What was picked becomes a mention, as if typed."""
    arg, _, kind = option["name"].rpartition("_")
    picker = _PICKERS.get(kind)
    if picker and picker.type == option["type"]:
        return arg or picker.usual_arg, picker.mention.format(option["value"])
    return option["name"], str(option["value"]).strip()
