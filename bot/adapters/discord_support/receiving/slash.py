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
from bot.adapters.discord_support.ui import picker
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
_STRING, _BOOLEAN, _USER = 3, 5, 6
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
        roots.setdefault(group, root)["options"].append(leaf | {"type": _SUBCOMMAND})
    if hide_admin:
        players_use = {
            each.under or each.name.split()[0] for each in commands if each.role not in _STAFF
        }
        for name in roots.keys() - players_use:
            roots[name][_SHOWN_TO] = _MANAGE_SERVER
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
    for arg in command.args:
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
    name = kind if arg.name == _PICKERS[kind].usual_arg else f"{arg.name}_{kind}"
    about = words.discord_sheets.PICKERS[kind](option=arg.name).render(style)
    return _optional(name, about, _PICKERS[kind].type)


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
    line: str = ""
    """For a choice under a row: the command with its `value`, to be read as if it were typed."""


def read(data: Mapping[str, Any], rows: Mapping[str, picker.Row]) -> SlashInput:
    """Read a slash command. A name that is no row is kept, since a client may have an old list."""
    given = _as_given(data)
    if (row := rows.get(given.command)) is None:
        return given
    args, command = dict(given.args), row.command
    for name, variant in row.switches.items():
        if args.pop(name, None) == str(True):
            command = variant
    command = row.choices.get(args.get(picker.ACTION, ""), command)
    if not (row.choices and (command.choice or picker.VALUE in args)):
        return given._replace(command=command.name, args=args)
    people = [args.get(arg.name) for arg in command.args if arg.kind is ArgKind.PERSON]
    line = " ".join(filter(None, [command.name, *people, args.get(picker.VALUE)]))
    return given._replace(command=command.name, args=args, line=line)


def _as_given(data: Mapping[str, Any]) -> SlashInput:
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
    picked = _PICKERS.get(kind)
    if picked and picked.type == option["type"]:
        return arg or picked.usual_arg, picked.mention.format(option["value"])
    return option["name"], str(option["value"]).strip()
