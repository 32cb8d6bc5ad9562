"""Giving the champion's role, and taking it back."""

from contextlib import suppress

import discord

from bot.adapters.discord_support.client.connection import DiscordConnection
from bot.adapters.discord_support.client.keys import snowflake
from bot.api.news import Delivery, RoleChange
from bot.api.phrase import Phrase
from bot.render import words

_REASON = "Holecard's season champion"
_POWERS = discord.Permissions.elevated() | discord.Permissions(
    manage_nicknames=True, mute_members=True, deafen_members=True, move_members=True
)
"""The bot gives no role that has one of these permissions.

Otherwise a casino's admin could have the bot give them powers that they may not give themselves.
"""


async def change(
    connection: DiscordConnection, guild_id: int, changes: list[RoleChange]
) -> Delivery:
    guild = connection.client.get_guild(guild_id)
    if guild is None or guild.unavailable:
        return Delivery(done=False)
    if changes and not guild.me.guild_permissions.manage_roles:
        return Delivery(False, words.discord.CANNOT_GIVE_ROLES())
    for each in changes:
        if each.held and (trouble := why_cannot_give(guild, each.role)):
            return Delivery(False, trouble)
    # Without the members intent there is no Member to ask, only their id.
    http = connection.client.http
    for each in changes:
        role = guild.get_role(int(each.role))
        if role and role.is_assignable():
            await connection.wait_to_send()
            request = http.add_role if each.held else http.remove_role
            with suppress(discord.NotFound):  # they have left the server
                await request(guild_id, snowflake(each.identity), role.id, reason=_REASON)
    return Delivery(done=True)


def why_cannot_give(guild: discord.Guild, role_id: str) -> Phrase | None:
    if not guild.me.guild_permissions.manage_roles:
        return words.discord.CANNOT_GIVE_ROLES()
    if (role := guild.get_role(int(role_id))) is None:
        return words.discord.ROLE_GONE()
    if (role.permissions & _POWERS).value:
        return words.admin.ROLE_HAS_POWERS()
    return None if role.is_assignable() else words.discord.ROLE_OUT_OF_REACH(role=role.id)
