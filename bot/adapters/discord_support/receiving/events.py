"""What the gateway reports, and which part of the adapter hears of it."""

import logging

import discord

from bot.adapters.discord_support import greeting
from bot.adapters.discord_support.client.keys import OUTLET, key
from bot.adapters.discord_support.client.permissions import ServerChannel
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.receiving import interactions
from bot.adapters.discord_support.receiving.runner import CommandRunner
from bot.adapters.discord_support.receiving.typed import TypedCommands
from bot.adapters.discord_support.sleeping import SleepingTables
from bot.adapters.discord_support.tables.live_table import LiveTable

log = logging.getLogger(__name__)


class Events:
    def __init__(self, context: Context, tables: SleepingTables) -> None:
        self._context, self._runner = context, CommandRunner(context, tables)
        self._connection, self._service, self._tables = context.connection, context.service, tables
        self._block = context.connection.address_block
        self._block.on_change = self._block_changed
        self._typed = TypedCommands(self._runner)
        self._shards_up = tables.shards_up

    def listen_to(self, client: discord.Client) -> None:
        for name in dir(self):
            if name.startswith("on_"):
                client.event(getattr(self, name))

    def pause_tables(self) -> None:
        self._shards_up.clear()
        self._tables.set_online(False)
        for table in self._tables.live.values():
            table.set_may_post(False)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # While Discord blocks the bot's address it cannot answer, so it takes no move either.
        if not self._block.active:
            await interactions.received(self._runner, interaction)

    async def on_message(self, message: discord.Message) -> None:
        channel_id = message.channel.id if message.guild else None
        live = self._tables.message_in(channel_id, key(message.author.id))
        if live and not (message.flags.ephemeral or self._typed.is_from_banned(message)):
            live.saw(message.id)
        elif channel_id and not (live or message.flags.ephemeral):
            self._tables.saw(channel_id, message.id)
        # The bot's text messages cover a player's moves. A new table does not, as it has them too.
        ours = message.author == self._connection.client.user and not message.flags.components_v2
        if ours and isinstance(live, LiveTable):
            self._tables.personal.covered(live)
        if not self._block.active:
            await self._typed.received(message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._tables.deleted(event.guild_id, event.channel_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._tables.deleted(event.guild_id, event.channel_id, event.message_ids)

    async def on_ready(self) -> None:
        # Tables from the config file belong to no shard until their server is known.
        self._tables.check([table for table in self._tables.live.values() if not table.guild_id])
        self._report_online()  # news for an archived thread had to wait for a look-up

    async def on_shard_ready(self, shard_id: int) -> None:
        await self.on_shard_resumed(shard_id)
        await self._tables.close_departed(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        self._report_online()
        self._tables.check(self._on_shard(shard_id))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        self._report_online()
        for table in self._on_shard(shard_id):
            table.set_may_post(False)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.shard_id in self._shards_up:
            planned = (self._tables.live.get(each.id) for each in (*guild.channels, *guild.threads))
            self._tables.check({*filter(None, planned), *self._in(guild)})

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)
        await greeting.greet(self._context, guild)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        for table in self._in(guild):
            table.set_may_post(False)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from a server. `holecard purge %s` erases its data.", key(guild.id))
        greeting.forget(self._context, guild)
        await self._service.wake(key(guild.id))
        for table in self._in(guild):
            table.remove()
        # A closed table that keeps its owner's bank has no live message.
        for channel in (*guild.channels, *guild.threads):
            self._tables.remove(channel.id)

    async def on_guild_channel_delete(self, channel: ServerChannel) -> None:
        await self._service.wake(key(channel.guild.id))
        self._tables.remove(channel.id)
        # The channel's threads were deleted with it, and one of them may have had a table.
        self._tables.check(self._in(channel.guild))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._service.wake(key(event.guild_id))
        self._tables.remove(event.thread_id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        if table := self._tables.live.get(thread.id):
            self._tables.check([table])

    async def on_thread_update(self, before: discord.Thread, thread: discord.Thread) -> None:
        await self._follow_name(thread, before)
        if not (thread.archived or thread.locked):
            await self.on_thread_join(thread)

    async def on_guild_channel_update(self, before: ServerChannel, channel: ServerChannel) -> None:
        await self._follow_name(channel, before)
        self._tables.check(self._in(channel.guild))

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        if role in role.guild.me.roles:
            self._tables.check(self._in(role.guild))

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        # Without the members intent, Discord sends this event only for the bot itself.
        self._tables.check(self._in(member.guild))

    async def _follow_name(self, channel: ServerChannel, before: ServerChannel) -> None:
        if channel.name != before.name:
            await self._tables.wake_at(channel.guild.id, channel.id)
        self._tables.follow_name(channel, before)

    def _block_changed(self) -> None:
        self._service.expect_back(OUTLET, self._block.active)
        self._report_online()
        if self._block.active:
            for table in list(self._tables.live.values()):
                table.stop_clocks()
        else:
            for shard_id in self._shards_up:
                self._tables.check(self._on_shard(shard_id))

    def _report_online(self) -> None:
        self._tables.set_online(bool(self._shards_up) and not self._block.active)

    def _in(self, guild: discord.Guild) -> list[LiveTable]:
        return [table for table in self._tables.live.values() if table.guild_id == guild.id]

    def _on_shard(self, shard_id: int) -> list[LiveTable]:
        tables, shard_of = self._tables.live.values(), self._tables.shard_of
        return [each for each in tables if each.guild_id and shard_of(each.guild_id) == shard_id]
