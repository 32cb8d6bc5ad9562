"""Keeping the slash commands that Discord has registered the same as the service's."""

import hashlib
import json
import logging
from collections.abc import Mapping, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

import discord
from discord.http import Route

from bot.adapters.discord_support.client import errors
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.receiving import ownership, slash
from bot.limits import Backoff

log = logging.getLogger(__name__)

_SYNCED = "discord:commands"
_RETRY_SECONDS = 60


async def registered(client: discord.Client, application_id: int) -> Sequence[Mapping[str, Any]]:
    """The application's global commands, with the translations that discord.py does not ask for."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=application_id)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


def to_register(context: Context) -> slash.Entries:
    """The service's commands in every language, each with Holecard's mark."""
    draw = partial(slash.payload, context.service.commands, hide_admin=context.settings.hide_admin)
    return [ownership.marked(each) for each in slash.localised(draw, context.service.languages())]


def is_current(have: Sequence[Mapping[str, Any]], wanted: Sequence[Mapping[str, Any]]) -> bool:
    """Whether Discord has these commands in any order, and no others but an Entry Point."""
    have = [each for each in have if not ownership.is_entry_point(each)]
    return _agrees(_comparable(have), _comparable(wanted))


def _comparable(commands: Sequence[Mapping[str, Any]]) -> slash.Entries:
    """Sort the commands and make permissions text, as Discord returns the number it was sent."""
    in_order = sorted(commands, key=itemgetter("name"))
    return [{**each, slash.SHOWN_TO: str(each.get(slash.SHOWN_TO))} for each in in_order]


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
