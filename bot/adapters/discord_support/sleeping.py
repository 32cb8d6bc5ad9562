"""Tables whose casino has left memory. They have no `LiveTable` until something wakes it.

Nothing follows a sleeping table's channel. It is checked when the casino wakes, as it is after a
restart, so a channel that has gone or has shut the bot out meanwhile is found then. Only a
server that has gone is looked for, as nobody is left there to wake its casino.
"""

from collections.abc import Collection, Mapping

from cachetools import TTLCache

from bot.adapters.discord_support.client import permissions
from bot.adapters.discord_support.client.keys import OUTLET, key, snowflake
from bot.adapters.discord_support.client.permissions import ServerChannel
from bot.adapters.discord_support.context import Context
from bot.adapters.discord_support.outlet import LiveTables
from bot.adapters.discord_support.tables import memo
from bot.adapters.discord_support.tables.live_table import MAX_BELOW, OLD_SECONDS, LiveTable
from bot.api.keys import outlet_of
from bot.api.ownership import Shards
from bot.api.plan import StartError
from bot.api.requests import Where
from bot.limits import MAX_TRACKED


class SleepingTables(LiveTables):
    """It makes the outlet a `WakingOutlet`."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        steady = context.connection.clock.steady
        self._below: TTLCache[int, set[int]] = TTLCache(MAX_TRACKED, OLD_SECONDS, steady)
        """`LiveTable.below` of each table that has lately gone to sleep.

        Later it does not matter, because a message that old is posted anew once someone sits down.
        """

    # What the service reports

    def woke(self, channels: Mapping[str, str]) -> None:
        for channel, realm in channels.items():
            table = self._table(snowflake(channel))
            table.guild_id = snowflake(realm)
            table.below |= self._below.pop(table.channel_id, set())
            table.set_may_post(False)
            # Until its shard is ready, a server that is not in the cache may yet come.
            if self.shard_of(table.guild_id) in self.shards_up:
                table.set_may_post(self._may_post_in(table.channel_id))
                self.check([table])

    def may_sleep(self, channels: Mapping[str, str]) -> bool:
        return not any(table.busy for table in self._live_in(channels))

    def slept(self, channels: Mapping[str, str]) -> None:
        for table in self._live_in(channels):
            self._below[table.channel_id] = table.below
            table.stop()

    def _live_in(self, channels: Collection[str]) -> list[LiveTable]:
        return [table for each in channels if (table := self.live.get(snowflake(each)))]

    def _may_post_in(self, channel_id: int) -> bool:
        channel = self._connection.client.get_channel(channel_id)
        if not isinstance(channel, ServerChannel) or channel.guild.unavailable:
            return False
        return permissions.may_post(channel, permissions.held(channel, channel.guild.me))

    # What happens on Discord

    async def wake(self, identity: str, where: Where) -> None:
        """Have all that a command may need in memory, and the channel's table ready for a click."""
        if where.realm and where.channel:
            await self._service.wake(where.realm)
            if (table := self.live.get(snowflake(where.channel))) and table.view is None:
                await _first_view(table)
        else:
            await self._service.wake_for(identity)

    async def wake_table(self, table_id: int) -> None:
        """Have a table ready for a click in DMs, where only the button says which is meant."""
        channels = await self._service.wake_table(table_id)
        for table in self._live_in([each for each in channels if outlet_of(each) == OUTLET]):
            await _first_view(table)

    async def wake_at(self, guild_id: int, channel_id: int, messages: Collection[int] = ()) -> None:
        """Wake a server if a table sleeps in the channel, and is one of any `messages` given."""
        if channel_id in self.live or self._service.is_awake(key(guild_id)):
            return
        try:
            stored = memo.read(await self._service.read_memo(memo.key_of(channel_id)))
        except StartError:
            return  # The database is away, which is logged elsewhere.
        if stored and (not messages or stored.message_id in messages):
            await self._service.wake(key(guild_id))

    async def close_departed(self, shard_id: int) -> None:
        """Close the tables of a shard's servers that removed the bot while it was not listening."""
        client = self._connection.client
        shard = Shards((shard_id,), client.shard_count or 1)
        for realm in await self._service.realms_with_tables(OUTLET, shard):
            if shard_id in self.shards_up and client.get_guild(snowflake(realm)) is None:
                await self._service.wake(realm)

    def saw(self, channel_id: int, message_id: int) -> None:
        """Count a message towards burying a table that may be asleep in the channel."""
        below = self._below.get(channel_id)
        if below is not None and len(below) < MAX_BELOW:
            below.add(message_id)

    async def deleted(self, guild_id: int | None, channel_id: int, ids: Collection[int]) -> None:
        """Messages were deleted. If a table's is among them, it is posted again."""
        if guild_id:
            self._below.get(channel_id, set()).difference_update(ids)
            await self.wake_at(guild_id, channel_id, ids)
        if table := self.live.get(channel_id):
            for message_id in ids:
                table.deleted(message_id)


async def _first_view(table: LiveTable) -> None:
    await table.checked()  # An archived thread has to be looked up.
    await table.viewed()
