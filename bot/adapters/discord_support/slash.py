"""The service's commands as slash commands.

They are plain JSON here because discord.py's command tree reads a command's options from the
signature of a Python function, and these come from declarations.
"""

import hashlib
import json
import logging
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.adapters.discord_support.board import INPUT_LIMIT
from bot.adapters.discord_support.house import House
from bot.adapters.discord_support.line import TROUBLE, describe, is_passing
from bot.api.commands import Arg, Command
from bot.render.words import discord as words

log = logging.getLogger(__name__)

_CHAT_INPUT = _SUBCOMMAND = 1
_STRING = 3
_GUILD, _BOT_DM = 0, 1
_GUILD_INSTALL = 0
_SYNCED = "discord:commands"
_RETRY_SECONDS = 60


def payload(commands: Sequence[Command]) -> list[dict[str, Any]]:
    roots: dict[str, dict[str, Any]] = {}
    for command in commands:
        group, _, name = command.name.rpartition(" ")
        # Discord wants required options first.
        args = sorted(command.args, key=lambda arg: not arg.required)
        leaf = _named(name, command.about, options=[_option(arg) for arg in args])
        if not group:
            roots[name] = leaf | {"type": _CHAT_INPUT, "contexts": [_GUILD, _BOT_DM]}
            continue
        root = _named(group, words.GROUPS[group], type=_CHAT_INPUT, contexts=[_GUILD], options=[])
        roots.setdefault(group, root)["options"].append(leaf | {"type": _SUBCOMMAND})
    # Installed by a user, a command would reach servers that the bot is not in.
    return [root | {"integration_types": [_GUILD_INSTALL]} for root in roots.values()]


def _named(name: str, about: str, **fields: Any) -> dict[str, Any]:
    return {"name": name, "description": about if len(about) <= 100 else about[:99] + "…", **fields}


def _option(arg: Arg) -> dict[str, Any]:
    option = _named(arg.name, arg.about, type=_STRING, required=arg.required)
    if arg.choices:
        return option | {"choices": [{"name": each, "value": each} for each in arg.choices]}
    return option | {"max_length": INPUT_LIMIT, "autocomplete": arg.suggested}


async def sync(house: House, application_id: int) -> None:
    """Send the commands to Discord, unless this application has had these very ones."""
    commands: Any = payload(house.service.commands)
    digest = hashlib.sha256(json.dumps([application_id, commands]).encode()).hexdigest()
    if house.service.recall(_SYNCED) == digest:
        return
    line = house.line
    try:
        await line.turn()
        await line.client.http.bulk_upsert_global_commands(application_id, commands)
    except TROUBLE as error:
        log.warning("The slash commands could not be synced: %s", describe(error))
        if is_passing(error):
            line.clock.call_later(_RETRY_SECONDS, lambda: line.spawn(sync(house, application_id)))
    else:
        house.service.remember(_SYNCED, digest)
        log.info("Synced %d slash commands", len(commands))


class Typed(NamedTuple):
    command: str
    args: dict[str, str]
    focused: str
    """The option that asks for completions, if any."""


def read(data: Mapping[str, Any]) -> Typed:
    name, options = data["name"], data.get("options", [])
    if options and options[0]["type"] == _SUBCOMMAND:
        name, options = f"{name} {options[0]['name']}", options[0].get("options", [])
    focused = next((option["name"] for option in options if option.get("focused")), "")
    return Typed(
        name, {option["name"]: str(option["value"]).strip() for option in options}, focused
    )
