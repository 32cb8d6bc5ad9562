"""Every live table, and whether the bot can reach its channel."""

import logging
from collections.abc import Iterable
from weakref import WeakValueDictionary

import discord

from bot.adapters.discord_support import permissions
from bot.adapters.discord_support.house import House
from bot.adapters.discord_support.keys import OUTLET, key, snowflake
from bot.adapters.discord_support.letters import Letter
from bot.adapters.discord_support.line import (
    TROUBLE,
    UNKNOWN_CHANNEL,
    code_of,
    describe,
    is_passing,
)
from bot.adapters.discord_support.live_message import LiveMessage
from bot.adapters.discord_support.live_table import LiveTable
from bot.adapters.discord_support.permissions import ServerChannel
from bot.adapters.discord_support.private_hand import PrivateHand
from bot.api.phrase import Phrase
from bot.api.views import TableView, Update

log = logging.getLogger(__name__)

_LOOK_AGAIN_SECONDS = 30


class Tables:
    """The service's outlet."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._service = house.service
        self._line = house.line
        self.live: dict[int, LiveTable] = {}
        self._latest_hands: WeakValueDictionary[str, PrivateHand] = WeakValueDictionary()
        for channel in self._service.channels(OUTLET):
            self._table(snowflake(channel)).allow(False)

    def show(self, channel: str, update: Update) -> None:
        table = self._table(snowflake(channel))
        table.show(update)
        self._latest_hands.update(table.hands)

    def announce(self, channel: str, text: Phrase) -> None:
        if table := self.live.get(snowflake(channel)):
            table.say(text)

    def tell(self, identity: str, text: Phrase) -> None:
        letter = Letter(text.render(self._house.style()))
        letter.refused = lambda: self._service.private_refused(identity)
        self._house.dm(identity, letter)

    def view(self, channel_id: int | None, table_id: int | None) -> TableView | None:
        """The table that a button names, which from a DM is in some other channel."""
        here = self.live.get(channel_id or 0)
        views = (table.view for table in ([here] if here else self.live.values()))
        return next((view for view in views if view and view.id == table_id), None)

    def message_in(
        self, channel_id: int | None, user: discord.abc.Snowflake, guild: discord.Guild | None
    ) -> LiveMessage | None:
        """The live message in a server's channel, or else in the user's DMs."""
        return self.live.get(channel_id or 0) if guild else self._latest_hands.get(key(user.id))

    def check(self, tables: Iterable[LiveTable]) -> None:
        """Connect or pause each table, by what is known of its channel."""
        client = self._line.client
        for table in tables:
            channel = client.get_channel(table.channel_id)
            guild = client.get_guild(table.guild_id or 0)
            if guild and guild.unavailable:
                table.allow(False)
            elif isinstance(channel, ServerChannel):
                self.found(channel, permissions.held(channel, channel.guild.me))
            elif guild is None and table.guild_id:
                table.remove()
            else:
                self._line.spawn(self._look_up(table))

    def found(self, channel: object, granted: discord.Permissions) -> None:
        """Take note of what the bot may do in a channel."""
        if isinstance(channel, ServerChannel) and (table := self.live.get(channel.id)):
            table.guild_id = channel.guild.id
            if not permissions.may_post(channel, granted):
                table.allow(False)
            elif table.barred and table.view and not self._service.has_table(key(channel.id)):
                table.clear_away()
            elif table.refused:
                table.probe()
            elif not table.connected:
                self._line.spawn(self._connect(table, channel.guild))

    async def opened(self, channel_id: int, guild: discord.Guild) -> None:
        """Wait for a new table's first message, which shows whether the bot can really post."""
        shown = channel_id in self.live
        table = self._table(channel_id)
        table.guild_id = guild.id
        if shown:
            await table.drawn()
        else:
            # It was shut while its channel was cut off, and the service still has it so.
            table.allow(False)
            await self._connect(table, guild)

    def played_privately(self, identity: str, table_id: int | None) -> None:
        for table in self.live.values():
            if table.view and table.view.id == table_id:
                table.invite(identity)
                self._latest_hands.update(table.hands)

    def expect_private_play(self, identity: str) -> None:
        if hand := self._latest_hands.get(identity):
            hand.invited = True

    def remove(self, channel_id: int) -> None:
        if table := self.live.get(channel_id):
            table.remove()
        else:
            self._service.removed(key(channel_id))

    def _table(self, channel_id: int) -> LiveTable:
        if channel_id not in self.live:
            table = self.live[channel_id] = LiveTable(self._house, channel_id, self._forget)
            if guild := getattr(self._line.client.get_channel(channel_id), "guild", None):
                table.guild_id = guild.id
        return self.live[channel_id]

    def _forget(self, channel_id: int) -> None:
        self.live.pop(channel_id, None)

    async def _connect(self, table: LiveTable, guild: discord.Guild) -> None:
        await self._service.locate(key(table.channel_id), key(guild.id), guild.name)
        if self.live.get(table.channel_id) is table:
            table.allow(True)

    async def _look_up(self, table: LiveTable) -> None:
        """Ask for a channel that the gateway did not list: an archived thread, or none at all."""
        try:
            await self._line.turn()
            channel = await self._line.client.fetch_channel(table.channel_id)
        except TROUBLE as error:
            log.warning("Channel %d cannot be seen: %s", table.channel_id, describe(error))
            if code_of(error) == UNKNOWN_CHANNEL:
                table.remove()
            elif is_passing(error):
                self._line.clock.call_later(
                    _LOOK_AGAIN_SECONDS, lambda: self._line.spawn(self._look_up(table))
                )
        else:
            if isinstance(channel, ServerChannel):
                self.found(channel, permissions.held(channel, channel.guild.me))
