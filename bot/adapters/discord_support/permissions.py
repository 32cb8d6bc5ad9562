"""The least that the bot needs in a channel."""

import discord

ServerChannel = discord.abc.GuildChannel | discord.Thread

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def invite_link(application_id: int) -> str:
    scopes = ("bot", "applications.commands")
    return discord.utils.oauth_url(application_id, permissions=NEEDED, scopes=scopes)


def _to_post(channel: object) -> dict[str, str]:
    if isinstance(channel, discord.Thread):
        sending = {"send_messages_in_threads": "Send Messages in Threads"}
    else:
        sending = {"send_messages": "Send Messages"}
    return {"view_channel": "View Channel"} | sending


def may_post(channel: object, granted: discord.Permissions) -> bool:
    return all(getattr(granted, flag) for flag in _to_post(channel))


def missing(channel: object, granted: discord.Permissions) -> list[str]:
    """By the names in Discord's settings."""
    needed = _to_post(channel) | {"attach_files": "Attach Files"}
    return [name for flag, name in needed.items() if not getattr(granted, flag)]


def held(channel: object, member: discord.Member | None) -> discord.Permissions:
    """A member's permissions in a channel, as far as the cache knows them."""
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return discord.Permissions.none()
    if member and isinstance(channel, ServerChannel):
        return channel.permissions_for(member)
    return discord.Permissions.none()
