"""What Discord says of a sender and their words, in the service's terms."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

import discord
from msgspec.structs import replace

from bot.adapters.discord_support.client.keys import channel_title, key
from bot.api.commands import ArgKind, Command
from bot.api.phrase import visible
from bot.api.requests import Invocation, Where, Who
from bot.engine.keyboard import after_prefix, bare

_USER = re.compile(r"<@!?([0-9]{1,20})>")
_ROLE = re.compile(r"<@&([0-9]{1,20})>")
_CHANNEL = re.compile(r"<#([0-9]{1,20})>")


def who(user: discord.User | discord.Member, granted: discord.Permissions, locale: str = "") -> Who:
    roles = user.roles if isinstance(user, discord.Member) else []
    return Who(
        key(user.id),
        visible(user.display_name),
        manager=granted.manage_guild,
        operator=granted.manage_channels,
        roles=frozenset(str(role.id) for role in roles),
        created=user.created_at.timestamp(),
        locale=locale,
    )


def where(guild: discord.Guild | None, channel_id: int | None, channel: object) -> Where:
    if guild is None or channel_id is None:
        return Where(None)
    title, locale = channel_title(channel_id, channel), str(guild.preferred_locale)
    return Where(key(guild.id), key(channel_id), guild.name or "", title, locale)


def addressed_text(
    content: str, prefix: str, ids: Collection[int], names: Iterable[str]
) -> str | None:
    """What a message says to the bot, if it calls it by mention or by name.

    `ids` are the bot's and its own role's, since Discord offers both when one types its name.
    """
    mentions = rf"<@[!&]?(?:{'|'.join(map(str, ids))})>"
    name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    called = rf"{mentions}|@(?:{name})(?:#\d{{4}})?(?![\w'’-])|(?:{name}) ?(?=[:,：，、،])"
    content = content.strip()
    if start := re.match(rf"(?:{called})[\s:,;：，、،]*", content, re.IGNORECASE):
        text = content[start.end() :]
    elif end := re.fullmatch(rf"(\w+(?: \d+)?),? (?:{mentions})", content):
        text = end[1]
    else:
        return None
    return (after_prefix(text, prefix) or text.removeprefix("/")) if bare(text) else "help"


def with_mentions(invocation: Invocation, command: Command, member: discord.Member) -> Invocation:
    """Where a role or a channel can be picked, `@Champion` and `#news` are read as mentions.

    Discord leaves them as text when they are pasted. A name that two share stays as it is.
    """
    picking = [arg.name for arg in command.args if "channel" in arg.picks or "role" in arg.picks]
    if not (given := invocation.args.keys() & picking):
        return invocation
    guild, mentions = member.guild, defaultdict(list)
    for role in guild.roles:
        mentions[f"@{role.name}".lower()].append(role.mention)
    for channel in guild.text_channels:
        if channel.permissions_for(member).view_channel:
            mentions[f"#{channel.name}".lower()].append(channel.mention)

    def mention(match: re.Match[str]) -> str:
        found = mentions[match[0].lower()]
        return found[0] if len(found) == 1 else match[0]

    names = "|".join(map(re.escape, sorted(mentions, key=len, reverse=True)))
    typed = re.compile(rf"(?<![^\s,=+-])(?:{names})(?![^\s,])", re.IGNORECASE)
    args = {name: typed.sub(mention, invocation.args[name]) for name in given}
    return replace(invocation, args={**invocation.args, **args})


def with_names(invocation: Invocation, command: Command, guild: discord.Guild) -> Invocation:
    """Where a person is expected, write a role or a channel as it looked to its sender."""

    def name(match: re.Match[str]) -> str:
        found = guild.get_role(int(match[1])) or guild.get_channel_or_thread(int(match[1]))
        return match[0][1] + (found.name if found else "?")

    people = [arg.name for arg in command.args if arg.kind is ArgKind.PERSON]
    args = {
        arg: _ROLE.sub(name, _CHANNEL.sub(name, text)) if arg in people else text
        for arg, text in invocation.args.items()
    }
    return replace(invocation, args=args)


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
