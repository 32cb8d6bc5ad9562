"""Edits of tables and hands, which are nearly all of the bot's requests.

discord.py's own methods build a message, with every component, out of the answer to each edit.
Nothing here reads it, so these use the layer below, which has the same rate limits, retries and
errors. That layer is not documented, so `pyproject.toml` holds discord.py to one minor version.
"""

from typing import Any

import discord
from aiohttp import ClientSession
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import async_context

Body = dict[str, Any]
_FLAGS = discord.MessageFlags(components_v2=True).value
_NOBODY = discord.AllowedMentions.none().to_dict()


def showing(components: list[Body]) -> Body:
    """Return the body of an edit that makes a message show these components."""
    return {"components": components, "flags": _FLAGS, "allowed_mentions": _NOBODY}


async def respond(session: ClientSession, interaction: discord.Interaction, change: Body) -> None:
    """Edit the clicked message as the first response. discord.py's `is_done` stays False."""
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    payload = {"type": discord.InteractionResponseType.message_update.value, "data": change}
    await async_context.get().request(route, session, payload=payload)


async def edit(
    session: ClientSession, interaction: discord.Interaction, change: Body, follow_up: int = 0
) -> None:
    """Edit the message of the first response, or the follow-up with this id."""
    adapter, application = async_context.get(), interaction.application_id
    request: Body = {"token": interaction.token, "session": session, "payload": change}
    if follow_up:
        request |= {"message_id": follow_up, "with_components": True}
        await adapter.edit_webhook_message(application, **request)
    else:
        await adapter.edit_original_interaction_response(application, **request)


async def edit_as_bot(client: discord.Client, channel: int, message: int, change: Body) -> None:
    """Edit without an interaction's token. This counts against the limit for the whole bot."""
    await client.http.edit_message(channel, message, params=MultipartParameters(change, None, None))
