"""The step that typed commands and interactions share: from an invocation to its answer."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import discord
from msgspec.structs import replace

from bot.adapters.discord_support.client.keys import key, snowflake
from bot.adapters.discord_support.client.permissions import ServerChannel, invite_link, may_post
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.receiving import parsing
from bot.adapters.discord_support.tables import trouble
from bot.adapters.discord_support.tables.outlet import LiveTables
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Invocation, Request, Where, Who
from bot.limits import RateLimit
from bot.render import words

COMMANDS_PER_MINUTE = 30


@dataclass(frozen=True)
class Sender:
    who: Who
    where: Where
    channel: object
    granted: discord.Permissions
    """What the bot may do in the channel."""
    hidden: bool
    mentioned: Mapping[int, str] = field(default_factory=dict)
    user: discord.User | discord.Member | None = None


class Dispatcher:
    def __init__(self, context: Context, tables: LiveTables) -> None:
        self.commands = {command.name: command for command in context.service.commands}
        self._context = context
        self._tables = tables
        self._limit = RateLimit(COMMANDS_PER_MINUTE, 60, context.connection.clock.steady)

    async def run(self, sender: Sender, invocation: Invocation) -> Reply:
        if self._context.service.is_banned(sender.who, sender.where):
            request = Request(sender.who, sender.where, invocation, sender.hidden)
            return await self._context.service.handle(request)
        reply, url = await self._run(sender, invocation), self._context.privacy_url
        if (
            url
            and self.commands[invocation.command].introduces
            and not any(invocation.args.values())
        ):
            return reply.with_notes(words.discord.PRIVACY(url=url))
        return reply

    async def _run(self, sender: Sender, invocation: Invocation) -> Reply:
        service, identity = self._context.service, sender.who.identity
        command = self.commands[invocation.command]
        playing = command.is_play
        if not playing and (wait := self._limit.use(identity)):
            tableless = bool(sender.where.channel and not service.has_table(sender.where.channel))
            return Reply(
                words.discord.TOO_FAST(seconds=math.ceil(wait)), ok=False, unheard=tableless
            )
        if isinstance(sender.user, discord.Member):
            invocation = parsing.with_mentions(invocation, command, sender.user)
        invocation = parsing.with_keys(invocation, command, sender.mentioned)
        who = self._with_channels(sender) if command.needs_channels else sender.who
        request = Request(who, sender.where, invocation, sender.hidden)
        if sender.where.channel:
            if playing:
                self._tables.played_in_channel(identity, snowflake(sender.where.channel))
            return await self._in_channel(sender, request, snowflake(sender.where.channel))
        if playing:
            self._tables.expect_play_in_dm(identity)
        reply = await service.handle(request)
        if playing and reply.ok and not (reply.view and reply.view.private):
            self._tables.played_in_dm(identity, reply.table, reply.view)
        return reply

    def _with_channels(self, sender: Sender) -> Who:
        """With the tables that they can see, so that they can enter from the news channel."""
        member = sender.user
        if not isinstance(member, discord.Member):
            return sender.who
        tables = (each for each in member.guild.channels if each.id in self._tables.live)
        seen = (key(each.id) for each in tables if each.permissions_for(member).view_channel)
        return replace(sender.who, channels=frozenset(seen))

    async def _in_channel(self, sender: Sender, request: Request, channel_id: int) -> Reply:
        command = self.commands[request.invocation.command]
        opening = command.opens_table
        if opening and (link := self._link_if_not_a_member(sender.where)):
            return Reply(words.discord.NOT_A_MEMBER(url=link), ok=False)
        # Discord does not report every change of permissions, so check them at each command.
        self._tables.update_access(sender.channel, sender.granted)
        if self._would_bet_blind(request, channel_id) and (
            why := await self._why_paused(sender, channel_id)
        ):
            if not (command.fallback and sender.hidden):
                return Reply(words.general.LINES(lines=[words.play.NO_BETS(), *why]), ok=False)
            request = replace(
                request, invocation=replace(request.invocation, command=command.fallback)
            )
        reply = await self._context.service.handle(request)
        if reply.view and reply.view.private:
            return reply  # it does not need the channel
        opened = reply.ok and opening
        if opened and isinstance(sender.channel, ServerChannel):
            await self._tables.opened(channel_id, sender.channel.guild)
        notes = await self._why_paused(sender, channel_id)
        if opened and not notes:
            notes = [trouble.lacking(sender.channel, sender.granted), self._how_to_type()]
        return reply.with_notes(*notes)

    def _would_bet_blind(self, request: Request, channel_id: int) -> bool:
        """Whether it may start a hand that only the table's message, if it is drawn, will show."""
        service, table = self._context.service, self._tables.live.get(channel_id)
        if table is None or (table.clicks and table.connected):
            return False  # the response to a click can redraw the table even while edits fail
        invocation = request.invocation
        command = self.commands[invocation.command]
        if command.deals_privately or self._tables.hands.private_view(invocation.table):
            return False
        in_round = service.in_round(request.where.realm or "", request.who.identity)
        return command.is_play and not in_round

    async def _why_paused(self, sender: Sender, channel_id: int) -> list[Phrase | None]:
        table = self._tables.live.get(channel_id)
        if table and table.failure:
            await table.drawn()  # this command may have begun another try
        if table and (table.failure or not may_post(sender.channel, sender.granted)):
            return trouble.why_paused(sender.channel, sender.granted, table.failure)
        return []

    def _link_if_not_a_member(self, where: Where) -> str | None:
        """An invite without the `bot` scope gives a server the slash commands, but not the bot."""
        client = self._context.connection.client
        if where.realm and client.application_id and not client.get_guild(snowflake(where.realm)):
            return invite_link(client.application_id)
        return None

    def _how_to_type(self) -> Phrase:
        example = f"{self._context.prefix}hit"
        if self._context.connection.client.intents.message_content:
            return words.discord.PREFIX_WORKS(example=example)
        return words.discord.PREFIX_NEEDS_INTENT(example=example)
