"""The step that typed commands and interactions share: from an invocation to its answer."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import discord
from cachetools import LRUCache
from discord.app_commands import Cooldown
from msgspec.structs import replace

from bot.adapters.discord_support import reading
from bot.adapters.discord_support.house import House
from bot.adapters.discord_support.keys import snowflake
from bot.adapters.discord_support.permissions import ServerChannel, may_post, missing
from bot.adapters.discord_support.tables import Tables
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Invocation, Request, Where, Who
from bot.render.words import discord as words
from bot.render.words import general

COMMANDS_PER_MINUTE = 30
_PEOPLE_TRACKED = 10_000
_OPENING = ("admin open", "own open")


class Throttle:
    def __init__(self, house: House, per_minute: int) -> None:
        self._clock = house.line.clock
        self._rate = per_minute
        self._people: LRUCache[str, Cooldown] = LRUCache(_PEOPLE_TRACKED)

    def wait(self, identity: str) -> float | None:
        """Count one use. Over the limit, the seconds until the next is allowed."""
        cooldown = self._people.setdefault(identity, Cooldown(self._rate, 60))
        return cooldown.update_rate_limit(self._clock.steady())


@dataclass(frozen=True)
class Sender:
    who: Who
    where: Where
    channel: object
    granted: discord.Permissions
    """What the bot may do in the channel."""
    hidden: bool
    mentioned: Mapping[int, str] = field(default_factory=dict)


class Desk:
    def __init__(self, house: House, tables: Tables) -> None:
        self.commands = {command.name: command for command in house.service.commands}
        self._house = house
        self._tables = tables
        self._throttle = Throttle(house, COMMANDS_PER_MINUTE)

    async def ask(self, sender: Sender, invocation: Invocation) -> Reply:
        service, identity = self._house.service, sender.who.identity
        playing = service.is_play(invocation)
        if not playing and (wait := self._throttle.wait(identity)):
            tableless = bool(sender.where.channel and not service.has_table(sender.where.channel))
            return Reply(words.TOO_FAST(seconds=math.ceil(wait)), ok=False, unheard=tableless)
        command = self.commands[invocation.command]
        invocation = reading.with_keys(invocation, command, sender.mentioned)
        request = Request(sender.who, sender.where, invocation, sender.hidden)
        if sender.where.channel:
            return await self._in_channel(sender, request, snowflake(sender.where.channel))
        if playing:
            self._tables.expect_private_play(identity)
        reply = await service.handle(request)
        if playing and reply.ok:
            self._tables.played_privately(identity, reply.table)
        return reply

    async def _in_channel(self, sender: Sender, request: Request, channel_id: int) -> Reply:
        # No event tells of every permission regained, so each command is a fresh look.
        self._tables.found(sender.channel, sender.granted)
        reply = await self._house.service.handle(request)
        opened = reply.ok and request.invocation.command in _OPENING
        if opened and isinstance(sender.channel, ServerChannel):
            await self._tables.opened(channel_id, sender.channel.guild)
        table = self._tables.live.get(channel_id)
        # A table that is barred but not refused may be about to connect, after the look above.
        refused = table and table.barred and table.refused
        paused = refused or (table and not may_post(sender.channel, sender.granted))
        if not (opened or paused):
            return reply
        names = missing(sender.channel, sender.granted)
        lines = [
            reply.text,
            words.MISSING(names=names) if names else None,
            words.PAUSED() if paused else self._typing(),
        ]
        return replace(reply, text=general.LINES(lines=lines))

    def _typing(self) -> Phrase:
        heard = self._house.line.client.intents.message_content
        line = words.BANG_WORKS if heard else words.BANG_NEEDS_INTENT
        return line(example=f"{self._house.prefix}hit")
