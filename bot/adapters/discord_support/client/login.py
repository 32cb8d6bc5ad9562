"""What the bot and its preflight both need to log in."""

import aiohttp
import discord

BAD_TOKEN = "Discord refused DISCORD_TOKEN"
NEW_TOKEN = "copy a new one from the application's Bot page"
_LONGEST_SLEEP = 30
"""discord.py sleeps through a rate limit of up to this many seconds, and raises at a longer one.

It does not accept a lower value.
"""


def could_be_token(token: str) -> bool:
    return bool(token) and token.isascii() and token.isprintable()


def new_client(
    *, message_content: bool, trace: aiohttp.TraceConfig | None = None
) -> discord.AutoShardedClient:
    return discord.AutoShardedClient(
        intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
        allowed_mentions=discord.AllowedMentions.none(),
        max_messages=None,
        max_ratelimit_timeout=_LONGEST_SLEEP,
        http_trace=trace or aiohttp.TraceConfig(),
    )


def may_read_messages(client: discord.Client) -> bool:
    """Whether the application has the Message Content intent. It is known once logged in."""
    flags = client.application_flags
    return flags.gateway_message_content or flags.gateway_message_content_limited
