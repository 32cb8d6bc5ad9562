"""Whether a role can be pinged."""

import discord

from bot.api.phrase import Phrase
from bot.render import words


def pingable(guild: discord.Guild, role_id: str | None) -> discord.Role | None:
    """The server's role with this id, unless it is @everyone."""
    role = guild.get_role(int(role_id)) if role_id else None
    return role if role and not role.is_default() else None


def why_cannot_ping(guild: discord.Guild, role_id: str) -> Phrase | None:
    if int(role_id) == guild.id:
        return words.sign_up.ROLE_IS_EVERYONE()
    if (role := pingable(guild, role_id)) is None:
        return words.sign_up.ROLE_GONE()
    if role.mentionable or guild.me.guild_permissions.mention_everyone:
        return None
    return words.sign_up.ROLE_NOT_MENTIONABLE(role=role_id)
