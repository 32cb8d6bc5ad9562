"""Logging in, and what every sender shares: the client, its rate limit and the running tasks."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any

import aiohttp
import discord

from bot.adapters.discord_support.client import gateway
from bot.adapters.discord_support.client.errors import logged
from bot.adapters.discord_support.client.rate_limits import AddressBlock
from bot.adapters.discord_support.client.time_limit import TimeLimit
from bot.api.lease import Lease
from bot.api.ports import Clock, Timer
from bot.limits import TokenBucket

log = logging.getLogger(__name__)

REQUESTS_PER_SECOND = 45
"""Discord allows a bot 50 requests a second, which discord.py learns only by being refused."""
_BURST_SHARE = 15
"""One in this many of a second's requests may go out ahead of its time."""
_LOGIN_REQUESTS = 5
"""A login asks for the user, the application, its commands, its gateway and its emojis."""
TOKEN_REQUEST_SECONDS = 5
"""The time limit of a request that is made with an interaction's token."""
BAD_TOKEN = "Discord refused DISCORD_TOKEN"
NEW_TOKEN = "copy a new one from the application's Bot page"
_LONGEST_SLEEP = 30
"""discord.py raises at a rate limit of more seconds than this, which is the least that it takes."""


def could_be_token(token: str) -> bool:
    return bool(token) and token.isascii() and token.isprintable()


def new_client(
    *, message_content: bool, trace: aiohttp.TraceConfig | None = None
) -> discord.AutoShardedClient:
    client = discord.AutoShardedClient(
        intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
        allowed_mentions=discord.AllowedMentions.none(),
        max_messages=None,
        max_ratelimit_timeout=_LONGEST_SLEEP,
        http_trace=trace or aiohttp.TraceConfig(),
    )
    gateway.skip_unused(client)
    return client


def may_read_messages(client: discord.Client) -> bool:
    """Whether the application has the Message Content intent. It is known once logged in."""
    flags = client.application_flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


class DiscordConnection:
    def __init__(self, clock: Clock, lease: Lease, requests_per_second: int) -> None:
        self.client = discord.Client(intents=discord.Intents(guilds=True))
        """Each login replaces the client. Until the first, this is an empty placeholder."""
        self.session: aiohttp.ClientSession = discord.utils.MISSING
        """The session of this login for `edits`."""
        self.held = False
        """True until the application is known not to be another bot's. Nothing is sent before."""
        self.clock, self.lease = clock, lease
        self.address_block = AddressBlock(clock)
        self.tasks: set[asyncio.Task[None]] = set()
        # Requests are spread evenly. In bursts a second apart, one that arrived a little late would
        # share a second with the next: twice the limit.
        at_once = 1 + requests_per_second // _BURST_SHARE
        self._budget = TokenBucket(at_once, 1 / requests_per_second, time.perf_counter)
        self._turn = asyncio.Lock()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.get_running_loop().create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def spawn_later(self, seconds: float, work: Callable[[], Coroutine[Any, Any, None]]) -> Timer:
        return self.clock.call_later(seconds, lambda: self.spawn(work()))

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A Discord task failed", exc_info=error)

    async def wait_to_send(self) -> None:
        """Wait until one more request keeps within the limit for the whole bot, and no block holds.

        Between logins it raises ConnectionError, which callers retry. discord.py would raise
        errors that look like faults of this program.
        """
        async with self._turn:
            while True:
                await self.address_block.wait_out()
                if not await self.lease.may_send():
                    raise ConnectionAbortedError("another process has taken over")
                if not (wait := self._budget.wait()):
                    break
                await asyncio.sleep(wait)
            self._budget.spend()
        if self.held or self.client.user is None or self.client.is_closed():
            raise ConnectionError("not logged in")

    def count_login(self) -> None:
        """A login's requests do not wait to be sent, so those that follow wait longer."""
        self._budget.spend(_LOGIN_REQUESTS)

    def time_limit(self) -> TimeLimit:
        """Raise TimeoutError if a request with an interaction's token takes too long."""
        return TimeLimit(self.clock, TOKEN_REQUEST_SECONDS)

    def channel(self, channel_id: int, guild_id: int | None = None) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel_id, guild_id=guild_id)

    async def dm_channel(self, user_id: int) -> int:
        await self.wait_to_send()
        return (await self.client.create_dm(discord.Object(user_id))).id

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Delete a message. A failure is only logged, as a message left behind does no harm."""
        with logged(log.debug, f"Message {message_id} was not deleted"):
            await self.wait_to_send()
            await self.channel(channel_id).get_partial_message(message_id).delete()
