"""What Discord says of a sender and their words, in the service's terms."""

import re
from collections.abc import Mapping

import discord
from msgspec.structs import replace

from bot.adapters.discord_support.keys import key
from bot.api.commands import ArgKind, Command
from bot.api.requests import Invocation, Where, Who

_USER = re.compile(r"<@!?([0-9]{1,20})>")
_ROLE = re.compile(r"<@&([0-9]{1,20})>")
_CHANNEL = re.compile(r"<#([0-9]{1,20})>")


def who(user: discord.User | discord.Member, granted: discord.Permissions) -> Who:
    roles = user.roles if isinstance(user, discord.Member) else []
    return Who(
        key(user.id),
        user.display_name,
        manager=granted.manage_guild,
        operator=granted.manage_channels,
        roles=frozenset(str(role.id) for role in roles),
    )


def where(guild: discord.Guild | None, channel_id: int | None, channel: object) -> Where:
    if guild is None or channel_id is None:
        return Where(None)
    name = getattr(channel, "name", channel_id)
    return Where(key(guild.id), key(channel_id), guild.name or "", f"#{name}")


def command_text(content: str, prefix: str, bot_id: int, *, private: bool) -> str | None:
    """A message without its prefix or its mention of the bot; None if it is only talk."""
    text = content.strip()
    mention = _USER.match(text)
    if mention and int(mention[1]) == bot_id:
        return text[mention.end() :].lstrip().removeprefix(prefix) or "help"
    if private:
        return text.removeprefix(prefix) or None
    rest = text[len(prefix) :]
    return rest if text.startswith(prefix) and rest[:1].strip() else None


def with_keys(invocation: Invocation, command: Command, names: Mapping[int, str]) -> Invocation:
    """Turn mentions into keys. Where a person is not expected, a mention becomes their name."""

    def name(match: re.Match[str]) -> str:
        return names.get(int(match[1]), match[0])

    people = {arg.name for arg in command.args if arg.kind is ArgKind.PERSON}
    args = {}
    for arg, text in invocation.args.items():
        if arg in people:
            args[arg] = _USER.sub(key(r"\1"), text)
        else:
            args[arg] = _USER.sub(name, _CHANNEL.sub(key(r"\1"), _ROLE.sub(r"\1", text)))
    return replace(invocation, args=args)
