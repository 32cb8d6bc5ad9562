"""Runs a command, whether it was typed or clicked, with the limits and checks that Discord adds."""

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

import discord
from cachetools import TTLCache
from msgspec.structs import replace

from bot.adapters.discord_support.client import errors, permissions
from bot.adapters.discord_support.client.keys import key, snowflake
from bot.adapters.discord_support.client.permissions import ServerChannel, may_post
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.receiving import parsing
from bot.adapters.discord_support.sleeping import SleepingTables
from bot.adapters.discord_support.ui import picker
from bot.adapters.discord_support.ui.table_kinds import only_personal
from bot.api.commands import Command
from bot.api.phrase import Phrase, visible
from bot.api.replies import Reply
from bot.api.requests import Invocation, Request, Where, Who
from bot.limits import RateLimit
from bot.render import words

COMMANDS_PER_MINUTE = 30
SHARES_PER_MINUTE = 3
SAME_SHARE_SECONDS = 600
"""For this long, the same person cannot share the same thing in the same channel again."""


@dataclass(frozen=True)
class Sender:
    who: Who
    where: Where
    user: discord.User | discord.Member
    channel: object
    granted: discord.Permissions
    """What the bot may do in the channel."""
    mentioned: Mapping[int, str]
    hidden: bool = False
    """True if only the sender sees the command, as with a slash command or a click."""

    def asks(self, invocation: Invocation) -> Request:
        names = {key(id): visible(name) for id, name in self.mentioned.items()}
        return Request(self.who, self.where, invocation, self.hidden, names)


class CommandRunner:
    def __init__(self, context: Context, tables: SleepingTables) -> None:
        self.commands = {command.name: command for command in context.service.commands}
        self.rows = picker.rows(context.service.commands)
        self.context, self.tables, self._personal = context, tables, tables.personal
        self._shares = RateLimit(SHARES_PER_MINUTE, 60, context.connection.clock.steady)
        self._shared: TTLCache[Hashable, bool] = TTLCache(
            10_000, SAME_SHARE_SECONDS, context.connection.clock.steady
        )
        self._limit = RateLimit(COMMANDS_PER_MINUTE, 60, context.connection.clock.steady)

    async def run(self, sender: Sender, invocation: Invocation) -> Reply:
        service, command = self.context.service, self.commands[invocation.command]
        # The service turns a banned sender away itself, but the adapter must do nothing for them.
        may_act = not self._only_passes_on(sender, command)
        if may_act and service.is_banned(sender.who, sender.where):
            return await service.handle(sender.asks(invocation))
        reply, url = await self._run(sender, command, invocation), self.context.settings.privacy_url
        if url and command.introduces and not any(invocation.args.values()):
            return reply.with_notes(words.discord.PRIVACY(url=url))
        return reply

    async def why_not_share(
        self, interaction: discord.Interaction, subject: Hashable = None
    ) -> Phrase | None:
        """Say why a press on Share may not post. A press that may post counts towards the limit.

        A `subject` names what is shared, so that a second press does not post it again.
        """
        service, identity = self.context.service, key(interaction.user.id)
        if interaction.guild and not may_post(interaction.channel, interaction.permissions):
            return words.discord_sheets.MAY_NOT_SHARE()
        if kicked := await service.why_kept_out(identity, key(interaction.channel_id or 0)):
            return kicked
        post = identity, interaction.channel_id, subject
        if post in self._shared:
            return words.discord_sheets.ALREADY_SHARED()
        if wait := self._shares.use(identity):
            return words.discord_sheets.SHARED_ENOUGH(seconds=math.ceil(wait))
        if subject:
            self._shared[post] = True
        return None

    def _only_passes_on(self, sender: Sender, command: Command) -> bool:
        """True for a bet or a move about which the adapter has nothing to say or do on its own."""
        if not (command.is_play and sender.where.channel):
            return False
        table = self.tables.live.get(snowflake(sender.where.channel))
        if table is None:
            return True
        shown = table.connected and not table.failure and may_post(sender.channel, sender.granted)
        return shown and not self._personal.open_prompt(sender.who.identity, table.channel_id)

    async def _run(self, sender: Sender, command: Command, invocation: Invocation) -> Reply:
        identity, channel = sender.who.identity, sender.where.channel
        if not command.is_play and (wait := self._limit.use(identity)):
            unheard = bool(channel and not self.context.service.has_table(channel))
            return Reply(words.discord.TOO_FAST(seconds=math.ceil(wait)), ok=False, unheard=unheard)
        request = sender.asks(_resolved(sender, command, invocation))
        if command.needs_channels:
            request = replace(request, who=self._with_channels(sender))
        if channel:
            return await self._in_channel(sender, request, snowflake(channel))
        return await self._in_dm(command, request)

    async def _in_dm(self, command: Command, request: Request) -> Reply:
        """Someone who bets or moves in their DMs gets the rest of that round there."""
        identity = request.who.identity
        if command.is_play and (prompt := self._personal.prompt_of(identity)):
            prompt.played_in_dm = True
        reply = await self.context.service.handle(request)
        if command.is_play and reply.ok and not only_personal(reply.view):
            self.tables.played_in_dm(identity, reply.table, reply.view)
        return reply

    def _with_channels(self, sender: Sender) -> Who:
        """Add the table channels that the sender can see, for a command that may reach any one."""
        member = sender.user
        if not isinstance(member, discord.Member):
            return sender.who
        tables = (each for each in member.guild.channels if each.id in self.tables.live)
        seen = (key(each.id) for each in tables if each.permissions_for(member).view_channel)
        return replace(sender.who, channels=frozenset(seen))

    async def _in_channel(self, sender: Sender, request: Request, channel_id: int) -> Reply:
        command = self.commands[request.invocation.command]
        prompt = self._personal.open_prompt(sender.who.identity, channel_id)
        if prompt and command.is_play:
            prompt.take_down()
        if command.opens_table and (link := self._link_if_not_a_member(sender.where)):
            return Reply(words.discord.NOT_A_MEMBER(url=link), ok=False)
        # Discord does not report every change of permissions, so check them at each command.
        self.tables.update_access(sender.channel, sender.granted)
        blind = self._would_bet_blind(command, request, channel_id)
        if blind and (why := await self._why_paused(sender, channel_id)):
            if not (command.fallback and sender.hidden):
                return Reply(words.general.LINES(lines=[words.play.NO_BETS(), *why]), ok=False)
            request = sender.asks(replace(request.invocation, command=command.fallback))
        service, channel = self.context.service, key(channel_id)
        may_open = command.opens_table and not service.has_open_table(channel)
        reply = await service.handle(request)
        if only_personal(reply.view):
            return reply
        opened = reply.ok and may_open and service.has_open_table(channel)
        if opened and isinstance(sender.channel, ServerChannel):
            await self.tables.opened(channel_id, sender.channel.guild)
        notes = await self._why_paused(sender, channel_id)
        if opened and not notes:
            notes = [_lacking(sender.channel, sender.granted), self._how_to_type()]
        return reply.with_notes(*notes)

    def _would_bet_blind(self, command: Command, request: Request, channel_id: int) -> bool:
        """Whether the command may start a hand at a table whose message cannot be drawn now."""
        service, table = self.context.service, self.tables.live.get(channel_id)
        if table is None or (table.clicks and table.connected):
            return False  # the response to a click can redraw the table even while edits fail
        meant = self.tables.view(channel_id, request.invocation.table)
        if command.deals_privately or only_personal(meant):
            return False
        in_round = service.in_round(request.where.realm or "", request.who.identity)
        return command.is_play and not in_round

    async def _why_paused(self, sender: Sender, channel_id: int) -> list[Phrase | None]:
        table = self.tables.live.get(channel_id)
        if table and table.failure:
            await table.drawn()  # this command may have started a retry, so wait for its outcome
        if table and (table.failure or not may_post(sender.channel, sender.granted)):
            return _explain_pause(sender, table.failure)
        return []

    def _link_if_not_a_member(self, where: Where) -> str | None:
        """Return a new invite if the last one lacked the `bot` scope, and added only commands."""
        client = self.context.connection.client
        if where.realm and client.application_id and not client.get_guild(snowflake(where.realm)):
            return permissions.invite_link(client.application_id)
        return None

    def _how_to_type(self) -> Phrase:
        example = f"{self.context.settings.prefix}hit"
        if self.context.connection.client.intents.message_content:
            return words.discord.PREFIX_WORKS(example=example)
        return words.discord.PREFIX_NEEDS_INTENT(example=example)


def _resolved(sender: Sender, command: Command, invocation: Invocation) -> Invocation:
    """Put the people, roles and channels that the arguments name in the service's terms."""
    typed = "".join(invocation.args.values())
    if "@" not in typed and "#" not in typed:
        return invocation
    if isinstance(sender.user, discord.Member):
        invocation = parsing.with_mentions(invocation, command, sender.user)
        invocation = parsing.with_names(invocation, command, sender.user.guild)
    return parsing.with_keys(invocation, command, sender.mentioned)


def _lacking(channel: object, granted: discord.Permissions) -> Phrase | None:
    names = permissions.missing(channel, granted)
    return words.discord.MISSING(names=names) if names else None


def _explain_pause(sender: Sender, failure: Exception | None) -> list[Phrase | None]:
    channel, granted, code = sender.channel, sender.granted, errors.code_of(failure)
    private = isinstance(channel, discord.Thread) and channel.is_private()
    if private and (code == errors.MISSING_ACCESS or not granted.view_channel):
        return [words.discord.PAUSED(), words.discord.PRIVATE_THREAD()]
    if code == errors.LOCKED_THREAD:
        return [words.discord.PAUSED(), words.discord.LOCKED_THREAD()]
    if failure and may_post(channel, granted):
        if errors.is_temporary(failure):
            return [words.discord.DISCORD_IS_SLOW()]
        if errors.is_bad_request(failure):
            return [words.discord.TABLE_REJECTED()]
    return [_lacking(channel, granted), words.discord.PAUSED()]
