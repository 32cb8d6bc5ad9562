"""The line to Discord that every sender shares: the client, its pace and its short-lived tasks."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Coroutine
from typing import Any

import aiohttp
import discord

from bot.api.ports import Clock

log = logging.getLogger(__name__)

TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request can raise through no fault of this program."""

UNKNOWN_CHANNEL = 10003
REQUESTS_PER_SECOND = 45
"""Discord allows a bot 50, and discord.py learns of that only by being refused."""


def describe(error: BaseException) -> str:
    """For the log. A network error's own text may hold a URL with an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_passing(error: BaseException) -> bool:
    """Whether the same request may succeed later."""
    opening_dms_too_fast = code_of(error) == 40003
    if not isinstance(error, discord.HTTPException) or opening_dms_too_fast:
        return True
    return error.status == 429 or error.status >= 500


def back_off(failures: int) -> float:
    return float(min(2 ** min(failures - 1, 5), 30))


class Line:
    def __init__(self, clock: Clock) -> None:
        self.client = discord.Client(intents=discord.Intents(guilds=True))
        """Replaced at each login. This first one knows nothing and connects nowhere."""
        self.clock = clock
        self.tasks: set[asyncio.Task[None]] = set()
        self._turns: deque[float] = deque(maxlen=REQUESTS_PER_SECOND)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.get_running_loop().create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A Discord task failed", exc_info=error)

    async def turn(self) -> None:
        """Wait until one more request keeps within the limit for the whole bot.

        Between logins it raises ConnectionError, where discord.py would fail in stranger ways.
        """
        now = time.perf_counter()
        full = len(self._turns) == self._turns.maxlen
        start = max(now, self._turns[0] + 1) if full else now
        self._turns.append(start)
        if start > now:
            await asyncio.sleep(start - now)
        if self.client.user is None or self.client.is_closed():
            raise ConnectionError("not logged in")

    def channel(self, channel_id: int, guild_id: int | None = None) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel_id, guild_id=guild_id)

    async def dm_channel(self, user_id: int) -> int:
        await self.turn()
        return (await self.client.create_dm(discord.Object(user_id))).id

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Tidy a message away. If that fails it merely stays."""
        try:
            await self.turn()
            await self.channel(channel_id).get_partial_message(message_id).delete()
        except TROUBLE as error:
            log.debug("Message %d was not deleted: %s", message_id, describe(error))
