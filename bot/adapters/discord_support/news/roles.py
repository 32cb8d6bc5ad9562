"""Giving a role, taking it back, and telling beforehand whether Discord would allow that."""

import logging

import discord

from bot.adapters.discord_support.client import errors
from bot.adapters.discord_support.client.connection import DiscordConnection
from bot.adapters.discord_support.client.keys import snowflake
from bot.api.news import Delivery, Obstacle, RoleChange

log = logging.getLogger(__name__)

_REASON = "Holecard's shop, or its season's champion"
_POWERS = discord.Permissions.elevated() | discord.Permissions(
    manage_nicknames=True, mute_members=True, deafen_members=True, move_members=True
)
"""The bot gives no role that has one of these permissions.

Otherwise a casino's admin could have the bot give them powers that they may not give themselves.
"""
_UNKNOWN_ROLE = 10011
_UNAUTHORISED = 401


async def change(
    connection: DiscordConnection, guild: discord.Guild | None, changes: list[RoleChange]
) -> Delivery:
    if guild is None:
        return Delivery(done=False)
    for each in changes:
        foreseen = (why_cannot_give if each.held else _why_cannot_change)(guild, each.role)
        if obstacle := foreseen or await _request(connection, guild, each):
            return Delivery(False, obstacle=obstacle)
    return Delivery(done=True)


async def _request(
    connection: DiscordConnection, guild: discord.Guild, change: RoleChange
) -> Obstacle | None:
    """Raises an error that may pass. A bad token is one, as the operator will replace it."""
    await connection.wait_to_send()
    # Without the members intent there is no Member to ask, only their id.
    http = connection.client.http
    request = http.add_role if change.held else http.remove_role
    try:
        await request(guild.id, snowflake(change.identity), int(change.role), reason=_REASON)
    except discord.NotFound as error:
        return "gone" if error.code == _UNKNOWN_ROLE else "absent"
    except discord.HTTPException as error:
        if errors.is_temporary(error) or error.status == _UNAUTHORISED:
            raise
        log.warning("Role %s was not changed: %s", change.role, errors.describe(error))
        return "refused"
    return None


def why_cannot_give(guild: discord.Guild, role_id: str) -> Obstacle | None:
    role = guild.get_role(int(role_id))
    if role and _has_powers(role):
        return "powers"
    return _why_cannot_change(guild, role_id)


def _has_powers(role: discord.Role) -> bool:
    """A role may moderate the whole server, or only the channels whose own settings allow it."""
    in_channels = (each.overwrites_for(role).pair()[0] for each in role.guild.channels)
    return any((allowed & _POWERS).value for allowed in (role.permissions, *in_channels))


def _why_cannot_change(guild: discord.Guild, role_id: str) -> Obstacle | None:
    if (role := guild.get_role(int(role_id))) is None:
        return "gone"
    if not guild.me.guild_permissions.manage_roles:
        return "no_permission"
    return None if role.is_assignable() else "out_of_reach"


async def held_by(
    connection: DiscordConnection, guild: discord.Guild, identity: str
) -> frozenset[str] | None:
    with errors.logged(log.info, "A member's roles were not read"):
        async with connection.time_limit():
            await connection.wait_to_send()
            member = await guild.fetch_member(snowflake(identity))
        return frozenset(str(role.id) for role in member.roles)
    return None
