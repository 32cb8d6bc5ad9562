"""Catches the two kinds of HTTP 429 that discord.py handles badly, as they pass through aiohttp.

discord.py takes a block of the bot's IP address for one failed request, and goes on sending. It
also sleeps through any wait that is asked of an interaction's token, however long. Both are raised
here as `discord.RateLimited`, which every sender already knows how to wait for.
"""

import asyncio
import logging
from collections.abc import Callable

import aiohttp
import discord

from bot.api.ports import Clock

log = logging.getLogger(__name__)

_UNSTATED_BLOCK_SECONDS, _LONGEST_BLOCK_SECONDS = 60, 24 * 3600
_LONGEST_SLEEP_FOR_A_TOKEN = 2
"""The ordinary rate limit of an interaction's token starts afresh within this many seconds."""


class AddressBlock:
    """The time for which Cloudflare, in front of Discord, turns away the bot's IP address."""

    def __init__(self, clock: Clock) -> None:
        self.on_change: Callable[[], None] = lambda: None
        """Called when a block has begun, and when it has ended."""
        self._clock = clock
        self._ends_at = 0.0
        self._ended = asyncio.Event()
        self._ended.set()

    @property
    def active(self) -> bool:
        return not self._ended.is_set()

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._ends_at - self._clock.steady())

    def begin(self, seconds: float) -> None:
        """Start a block, unless one is active: requests on their way report the same one."""
        if self.active:
            return
        log.warning("Discord blocks this IP address for %.0f s. Play there is paused.", seconds)
        self._ends_at = self._clock.steady() + seconds
        self._ended.clear()
        self._clock.call_later(seconds, self._end)
        self.on_change()

    async def wait_out(self) -> None:
        while self.active:
            await self._ended.wait()

    def _end(self) -> None:
        log.info("The block of this IP address is over")
        self._ended.set()
        self.on_change()


def check_request(block: AddressBlock, scheme: str) -> None:
    if block.active and not _is_gateway(scheme):
        raise discord.RateLimited(block.seconds_left)


async def check_answer(block: AddressBlock, response: aiohttp.ClientResponse) -> None:
    if response.status != 429 or _is_gateway(response.url.scheme):
        return
    # Discord's own answers are JSON and name its proxy in `Via`. Any other is Cloudflare's.
    if "Via" not in response.headers or response.content_type != "application/json":
        block.begin(_block_seconds(response))
        raise discord.RateLimited(block.seconds_left)
    if "Authorization" not in response.request_info.headers:  # a token is in the URL
        wait = (await response.json())["retry_after"]
        if wait > _LONGEST_SLEEP_FOR_A_TOKEN:
            raise discord.RateLimited(wait)


def _is_gateway(scheme: str) -> bool:
    """The gateway is another host, and discord.py has a back-off of its own for it."""
    return scheme in ("ws", "wss")


def _block_seconds(response: aiohttp.ClientResponse) -> float:
    try:
        seconds = float(response.headers.get("Retry-After", ""))
    except ValueError:
        return _UNSTATED_BLOCK_SECONDS
    return min(seconds, _LONGEST_BLOCK_SECONDS) if seconds > 0 else _UNSTATED_BLOCK_SECONDS
