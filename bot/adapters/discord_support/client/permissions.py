"""The permissions that the bot needs in a channel."""

import discord

from bot.api.phrase import Phrase
from bot.render import words

ServerChannel = discord.abc.GuildChannel | discord.Thread

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
_TO_POST = discord.Permissions(view_channel=True, send_messages=True)
_TO_POST_IN_THREAD = discord.Permissions(view_channel=True, send_messages_in_threads=True)


def invite_link(application_id: int) -> str:
    scopes = ("bot", "applications.commands")
    return discord.utils.oauth_url(application_id, permissions=NEEDED, scopes=scopes)


def may_post(channel: object, granted: discord.Permissions) -> bool:
    in_thread = isinstance(channel, discord.Thread)
    needed = (_TO_POST_IN_THREAD if in_thread else _TO_POST).value
    return granted.value & needed == needed


def missing(channel: object, granted: discord.Permissions) -> list[Phrase]:
    """List the permissions that the bot lacks, by their names in Discord's settings."""
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    needed = ("view_channel", send, "attach_files")
    return [words.discord.PERMISSIONS[flag]() for flag in needed if not getattr(granted, flag)]


def held(channel: object, member: discord.Member | None) -> discord.Permissions:
    """A member's permissions in a channel, as far as the cache knows them."""
    orphan = isinstance(channel, discord.Thread) and channel.parent is None
    if member and isinstance(channel, ServerChannel) and not orphan:
        return channel.permissions_for(member)
    return discord.Permissions.none()
