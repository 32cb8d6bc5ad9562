"""Telling a command's sender why the table in their channel cannot be shown."""

import discord

from bot.adapters.discord_support.client import permissions
from bot.adapters.discord_support.client.errors import (
    LOCKED_THREAD,
    MISSING_ACCESS,
    code_of,
    is_bad_request,
    is_temporary,
)
from bot.api.phrase import Phrase
from bot.render import words


def lacking(channel: object, granted: discord.Permissions) -> Phrase | None:
    names = permissions.missing(channel, granted)
    return words.discord.MISSING(names=names) if names else None


def why_paused(
    channel: object, granted: discord.Permissions, failure: Exception | None
) -> list[Phrase | None]:
    code = code_of(failure) if failure else 0
    private = isinstance(channel, discord.Thread) and channel.is_private()
    if private and (code == MISSING_ACCESS or not granted.view_channel):
        return [words.discord.PAUSED(), words.discord.PRIVATE_THREAD()]
    if code == LOCKED_THREAD:
        return [words.discord.PAUSED(), words.discord.LOCKED_THREAD()]
    if failure and permissions.may_post(channel, granted):
        if is_temporary(failure):
            return [words.discord.DISCORD_IS_SLOW()]
        if is_bad_request(failure):
            return [words.discord.TABLE_REJECTED()]
    return [lacking(channel, granted), words.discord.PAUSED()]
