"""What the gateway reports, and which part of the adapter hears of it."""

import discord

from bot.adapters.discord_support.desk import Desk
from bot.adapters.discord_support.house import House
from bot.adapters.discord_support.interactions import Interactions
from bot.adapters.discord_support.live_table import LiveTable
from bot.adapters.discord_support.tables import Tables
from bot.adapters.discord_support.typed import TypedCommands


class Events:
    def __init__(self, house: House, tables: Tables) -> None:
        desk = Desk(house, tables)
        self._line = house.line
        self._tables = tables
        self._typed = TypedCommands(house, desk)
        self._interactions = Interactions(house, desk, tables)
        self._shards_up: set[int] = set()

    def listen_to(self, client: discord.Client) -> None:
        for name in dir(self):
            if name.startswith("on_"):
                client.event(getattr(self, name))

    def cut_off(self) -> None:
        self._shards_up.clear()
        for table in self._tables.live.values():
            table.allow(False)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._interactions.received(interaction)

    async def on_message(self, message: discord.Message) -> None:
        live = self._tables.message_in(message.channel.id, message.author, message.guild)
        if live and not message.flags.ephemeral:
            live.saw(message.id)
        await self._typed.heard(message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if table := self._tables.live.get(event.channel_id):
            table.deleted(event.message_id)

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if table := self._tables.live.get(event.channel_id):
            for message_id in event.message_ids:
                table.deleted(message_id)

    async def on_ready(self) -> None:
        # A channel from the config file, whose server is not known yet.
        self._tables.check([table for table in self._tables.live.values() if not table.guild_id])

    async def on_shard_ready(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        self._tables.check(self._on_shard(shard_id))

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_ready(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        for table in self._on_shard(shard_id):
            table.allow(False)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.shard_id in self._shards_up:
            planned = (self._tables.live.get(each.id) for each in (*guild.channels, *guild.threads))
            self._tables.check({*filter(None, planned), *self._in(guild)})

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        for table in self._in(guild):
            table.allow(False)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table in self._in(guild):
            table.remove()
        # A closed table that keeps its owner's bank has no live message.
        for channel in (*guild.channels, *guild.threads):
            self._tables.remove(channel.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._tables.remove(channel.id)
        # Its threads went with it, archived ones too.
        self._tables.check(self._in(channel.guild))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._tables.remove(event.thread_id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self._tables.check(self._in(channel.guild))

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        if role in role.guild.me.roles:
            self._tables.check(self._in(role.guild))

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        # Without the members intent, this comes for the bot alone.
        self._tables.check(self._in(member.guild))

    def _in(self, guild: discord.Guild) -> list[LiveTable]:
        return [table for table in self._tables.live.values() if table.guild_id == guild.id]

    def _on_shard(self, shard_id: int) -> list[LiveTable]:
        shards = self._line.client.shard_count or 1
        tables = self._tables.live.values()
        return [t for t in tables if t.guild_id and (t.guild_id >> 22) % shards == shard_id]
