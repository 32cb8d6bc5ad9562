"""The queues in which ordinary messages wait for a channel or a person."""

import asyncio
import logging
import time
from collections import deque
from typing import NamedTuple

from cachetools import TTLCache

from bot.adapters.discord_support.client import errors
from bot.adapters.discord_support.client.connection import DiscordConnection
from bot.adapters.discord_support.client.errors import describe, retry_backoff
from bot.adapters.discord_support.sending.message import OutgoingMessage
from bot.limits import TokenBucket

log = logging.getLogger(__name__)

QUEUE_LIMIT = 20
_TRIES = 3
_SERVER_BURST, _SERVER_PER_SECOND = 10, 20
"""Each server gets only this share of the bot's requests, so its news cannot delay the others."""


class Address(NamedTuple):
    id: int
    is_user: bool = False
    """True if `id` is a user's, and False if it is a channel's."""


class Outbox:
    """Sends each address its messages in order. A full queue drops its oldest."""

    def __init__(self, connection: DiscordConnection) -> None:
        self._connection = connection
        self._queues: dict[Address, deque[OutgoingMessage]] = {}
        self._shares: TTLCache[int, TokenBucket] = TTLCache(10_000, 600)

    def send(self, address: Address, message: OutgoingMessage) -> None:
        if address not in self._queues:
            self._queues[address] = deque(maxlen=QUEUE_LIMIT)
            self._connection.spawn(self._drain(address))
        self._queues[address].append(message)

    def withdraw(self, channel_id: int, message: OutgoingMessage) -> None:
        """Delete a message, or see that it is never sent."""
        message.withdrawn = True
        if message.message_id:
            self._connection.spawn(self._connection.delete(channel_id, message.message_id))

    async def _drain(self, address: Address) -> None:
        queue = self._queues[address]
        try:
            while queue:
                message = queue.popleft()
                try:
                    await self._deliver(address, message)
                except errors.REQUEST_ERRORS as error:
                    if not errors.is_forbidden(error):
                        log.warning("A message to %d was dropped: %s", address.id, describe(error))
                        continue
                    log.info("Messages to %d are refused: %s", address.id, describe(error))
                    for each in (message, *queue):  # the rest would be refused too
                        if each.refused:
                            each.refused()
                    return
        finally:
            del self._queues[address]

    async def _wait_for_share(self, channel_id: int) -> None:
        guild = getattr(self._connection.client.get_channel(channel_id), "guild", None)
        if guild is None:
            return
        fresh = TokenBucket(_SERVER_BURST, 1 / _SERVER_PER_SECOND, time.perf_counter)
        share = self._shares[guild.id] = self._shares.get(guild.id, fresh)
        wait = share.wait()
        share.spend()
        if wait:
            await asyncio.sleep(wait)

    async def _deliver(self, address: Address, message: OutgoingMessage) -> None:
        connection, pages_sent, backoff = self._connection, 0, retry_backoff()
        while True:
            try:
                channel = await connection.dm_channel(address.id) if address.is_user else address.id
                for page in list(message.pages())[pages_sent:]:
                    await self._wait_for_share(channel)
                    await connection.wait_to_send()
                    if message.withdrawn:
                        return
                    sent = await connection.channel(channel).send(**page)
                    pages_sent += 1
                    message.message_id = sent.id
                    if message.withdrawn:
                        self.withdraw(channel, message)
                return
            except errors.REQUEST_ERRORS as error:
                wait = errors.wait_after(error, backoff)
                if backoff.failures == _TRIES or not errors.is_temporary(error):
                    raise
                await asyncio.sleep(wait)
