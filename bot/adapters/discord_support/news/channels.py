"""Finds the channels that take news, including archived threads, which discord.py forgets."""

import asyncio
import logging

from cachetools import TTLCache

from bot.adapters.discord_support.client.errors import REQUEST_ERRORS, describe, is_temporary
from bot.adapters.discord_support.client.keys import key
from bot.adapters.discord_support.client.permissions import ServerChannel
from bot.adapters.discord_support.context import Context
from bot.api.news import Delivery
from bot.render import words

log = logging.getLogger(__name__)

_KEPT_SECONDS = 240
"""This is under five minutes, so that the service's retry of a failed post gets a fresh answer."""
_MOST_REFUSED = 500
"""After this many refusals, no more channels are looked up for a while.

An admin can name any channel, and Discord bans a bot that is refused too often.
"""


class NewsChannels:
    def __init__(self, context: Context) -> None:
        self._connection, self._service = context.connection, context.service
        steady = context.connection.clock.steady
        self._fetched: TTLCache[int, ServerChannel] = TTLCache(10_000, _KEPT_SECONDS, steady)
        self._refused: TTLCache[int, bool] = TTLCache(_MOST_REFUSED, _KEPT_SECONDS, steady)
        self._fetching: dict[int, asyncio.Task[None]] = {}

    @property
    def is_looking(self) -> bool:
        return bool(self._fetching)

    def get(self, channel_id: int) -> ServerChannel | None:
        """Return the channel if it is known. If not, look it up and wake the service once found."""
        channel = self._known(channel_id)
        if channel is None and self._may_fetch(channel_id):
            self._fetching[channel_id] = self._connection.spawn(self._fetch(channel_id))
        return channel

    async def find(self, channel_id: int) -> ServerChannel | None:
        """Like `get`, but it waits for Discord's answer."""
        if self.get(channel_id) is None and (fetching := self._fetching.get(channel_id)):
            await asyncio.wait([fetching])
        return self._known(channel_id)

    def unseen(self, channel_id: int) -> Delivery:
        """Report a channel that was not found. Admins are told only if Discord says it is gone."""
        gone = channel_id in self._refused
        return Delivery(False, words.discord.CHANNEL_GONE(channel=channel_id) if gone else None)

    def wake_service(self, channel_id: int) -> None:
        """Have the service send the news that waits for a channel.

        A channel with a table is left alone, because its `LiveTable` reports when it is connected.
        """
        if not self._service.has_table(key(channel_id)):
            self._service.takes_news(key(channel_id))

    def _known(self, channel_id: int) -> ServerChannel | None:
        cached = self._connection.client.get_channel(channel_id)
        return cached if isinstance(cached, ServerChannel) else self._fetched.get(channel_id)

    def _may_fetch(self, channel_id: int) -> bool:
        if channel_id in self._fetching or channel_id in self._refused:
            return False
        return self._connection.client.is_ready() and len(self._refused) < _MOST_REFUSED

    async def _fetch(self, channel_id: int) -> None:
        try:
            await self._connection.wait_to_send()
            channel = await self._connection.client.fetch_channel(channel_id)
        except REQUEST_ERRORS as error:
            log.info("Channel %d cannot be seen: %s", channel_id, describe(error))
            if not is_temporary(error):
                self._refused[channel_id] = True
            return
        finally:
            del self._fetching[channel_id]
        if not isinstance(channel, ServerChannel):
            self._refused[channel_id] = True
        elif not channel.guild.unavailable:  # in an outage, the bot's permissions are not known
            self._fetched[channel_id] = channel
            self.wake_service(channel_id)
