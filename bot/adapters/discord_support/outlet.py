"""Passes the service's updates on to each table, and tracks whether its channel can be reached."""

import logging
from collections.abc import Iterable

import discord

from bot.adapters.discord_support.client import errors, keys, permissions
from bot.adapters.discord_support.client.keys import OUTLET, key, snowflake
from bot.adapters.discord_support.client.permissions import ServerChannel
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.personal.dm_prompt import DmPrompt
from bot.adapters.discord_support.personal.private_hands import PrivateHandMessages
from bot.adapters.discord_support.personal.registry import PersonalMessages
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.adapters.discord_support.tables.live_table import LiveTable
from bot.api.keys import viewer_of
from bot.api.phrase import Phrase
from bot.api.views.table import TableView
from bot.api.views.updates import Update

log = logging.getLogger(__name__)

_LOOK_AGAIN_SECONDS = 30


class LiveTables:
    """The part of the service's outlet that shows tables. Its subclasses add the rest."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._service, self._connection = context.service, context.connection
        self.live: dict[int, LiveTable] = {}
        self.shards_up: set[int] = set()
        self.personal = PersonalMessages(context)
        self.private_hands = PrivateHandMessages(context, self.personal)
        for channel in self._service.channels(OUTLET):
            self._table(snowflake(channel)).set_may_post(False)

    def show(self, channel: str, update: Update) -> None:
        if viewer_of(channel):
            self.private_hands.show(channel, update)
            return
        table = self._table(snowflake(channel))
        self.personal.prompt_by_dm(table, update.view)
        table.show(update, seen_by_players=self.personal.all_below(table, update.view))
        self.personal.show(table, update)

    def announce(self, channel: str, text: Phrase) -> None:
        # A private hand is not told: its player finds out at their next click, at no request.
        if not viewer_of(channel) and (table := self.live.get(snowflake(channel))):
            table.say(text)

    def tell(self, identity: str, text: Phrase) -> None:
        message = OutgoingMessage(text, self._context.style_for(identity))
        message.refused = lambda: self._service.private_refused(identity)
        self._context.dm(identity, message)

    def view(self, channel_id: int | None, table_id: int | None) -> TableView | None:
        """Find the table that a button names. After a click in DMs, it may be in any channel."""
        if private := self.private_hands.views.get(table_id or 0):
            return private
        here = self.live.get(channel_id or 0)
        views = (table.view for table in ([here] if here else self.live.values()))
        return next((view for view in views if view and view.id == table_id), None)

    def message_in(self, channel_id: int | None, identity: str) -> LiveTable | DmPrompt | None:
        """Return the message that follows a table in a server's channel, or else in one's DMs."""
        return self.live.get(channel_id) if channel_id else self.personal.prompt_of(identity)

    def set_online(self, online: bool) -> None:
        """Say whether Discord can be reached, for the tables that belong to no channel."""
        self.private_hands.online(online)

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._connection.client.shard_count or 1)

    def check(self, tables: Iterable[LiveTable]) -> None:
        """Connect or pause each table, by what is known of its channel."""
        client = self._connection.client
        for table in tables:
            channel = client.get_channel(table.channel_id)
            guild = client.get_guild(table.guild_id or 0)
            if guild and guild.unavailable:
                table.set_may_post(False)
            elif isinstance(channel, ServerChannel):
                self.update_access(channel, permissions.held(channel, channel.guild.me))
            elif guild is None and table.guild_id:
                table.remove()
            else:
                table.run_errand(self._look_up(table))

    def update_access(self, channel: object, granted: discord.Permissions) -> None:
        """Take note of what the bot may do in a channel."""
        if isinstance(channel, ServerChannel) and (table := self.live.get(channel.id)):
            table.guild_id = channel.guild.id
            if table.view is None or table.view.name in keys.placeholder_titles(channel.id):
                self.follow_name(channel)
            if not permissions.may_post(channel, granted):
                table.set_may_post(False)
            elif table.blocked and table.view and not self._service.has_table(key(channel.id)):
                table.delete_message()
            elif table.failure:
                table.probe()
            elif not table.connected:
                table.run_errand(self._connect(table, channel.guild))

    def follow_name(self, channel: ServerChannel, before: ServerChannel | None = None) -> None:
        """Name a table after its channel, if it has the channel's earlier name or a placeholder."""
        title = keys.channel_title(channel.id, channel)
        placeholders = keys.placeholder_titles(channel.id)
        if title not in placeholders:
            for old in {keys.channel_title(channel.id, before), *placeholders}:
                self._service.channel_renamed(key(channel.id), old, title)

    async def opened(self, channel_id: int, guild: discord.Guild) -> None:
        """Wait for a new table's first message, which shows whether the bot can really post."""
        shown = channel_id in self.live
        table = self._table(channel_id)
        table.guild_id = guild.id
        if shown:
            await table.drawn()
        else:
            # The table was closed during an outage, so the service still believes that its channel
            # is disconnected.
            table.set_may_post(False)
            await self._connect(table, guild)

    def played_in_dm(self, identity: str, table_id: int | None, own: TableView | None) -> None:
        """Start following a player by DM. In a crowd, only their `own` view has their last move."""
        for table in self.live.values():
            if table.view and table.view.id == table_id:
                view = own if own and own.serial >= table.view.serial else table.view
                self.personal.played_in_dm(identity, table, view)

    def remove(self, channel_id: int) -> None:
        if table := self.live.get(channel_id):
            table.remove()
        else:
            self._service.removed(key(channel_id))

    def _table(self, channel_id: int) -> LiveTable:
        if channel_id not in self.live:
            table = self.live[channel_id] = LiveTable(self._context, channel_id, self._forget)
            if guild := getattr(self._connection.client.get_channel(channel_id), "guild", None):
                table.guild_id = guild.id
        return self.live[channel_id]

    def _forget(self, channel_id: int) -> None:
        if table := self.live.pop(channel_id, None):
            self.personal.table_gone(table)

    async def _connect(self, table: LiveTable, guild: discord.Guild) -> None:
        await self._service.locate(key(table.channel_id), key(guild.id), guild.name)
        if self.live.get(table.channel_id) is table:
            table.set_may_post(True)

    async def _look_up(self, table: LiveTable) -> None:
        """Ask for a channel that the gateway did not list: an archived thread, or none at all."""

        def look_again() -> None:
            if self.live.get(table.channel_id) is table:
                table.run_errand(self._look_up(table))

        try:
            await self._connection.wait_to_send()
            channel = await self._connection.client.fetch_channel(table.channel_id)
        except errors.REQUEST_ERRORS as error:
            log.warning("Channel %d cannot be seen: %s", table.channel_id, errors.describe(error))
            if errors.code_of(error) == errors.UNKNOWN_CHANNEL:
                table.remove()
            elif errors.is_temporary(error):
                self._connection.clock.call_later(_LOOK_AGAIN_SECONDS, look_again)
        else:
            if not isinstance(channel, ServerChannel):
                return
            if self._service.owns(key(channel.guild.id)):
                self.update_access(channel, permissions.held(channel, channel.guild.me))
            else:  # a channel from the config file, in a server that another process serves
                table.stop()
