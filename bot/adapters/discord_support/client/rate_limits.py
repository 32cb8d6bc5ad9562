"""The two answers of 429 that discord.py handles badly, caught as they pass through aiohttp.

It takes a block of the IP address for one failed request, and goes on sending. And it sleeps
through any wait that is asked of an interaction's token, however long. Both are raised here as
`discord.RateLimited`, which every sender already knows how to wait for.
"""

import aiohttp
import discord

from bot.adapters.discord_support.client.address_block import AddressBlock

_UNSTATED_BLOCK_SECONDS, _LONGEST_BLOCK_SECONDS = 60, 24 * 3600
_LONGEST_SLEEP_FOR_A_TOKEN = 2
"""A token's ordinary limit starts afresh within this many seconds."""


def watching(block: AddressBlock) -> aiohttp.TraceConfig:
    """For the client's `http_trace`, which sees every request and every retry of one."""

    async def before(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        if block.active and not _is_gateway(request.url.scheme):
            raise discord.RateLimited(block.seconds_left)

    async def after(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        response = request.response
        if response.status != 429 or _is_gateway(request.url.scheme):
            return
        if _is_from_cloudflare(response):
            block.begin(_block_seconds(response))
            raise discord.RateLimited(block.seconds_left)
        if "Authorization" not in request.headers:  # an interaction's token is in the URL
            wait = (await response.json())["retry_after"]
            if wait > _LONGEST_SLEEP_FOR_A_TOKEN:
                raise discord.RateLimited(wait)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(before)
    trace.on_request_end.append(after)
    return trace


def _is_gateway(scheme: str) -> bool:
    """The gateway is another host, and discord.py has a back-off of its own for it."""
    return scheme in ("ws", "wss")


def _is_from_cloudflare(response: aiohttp.ClientResponse) -> bool:
    """Discord's own answers are JSON, and name its proxy in `Via`."""
    return "Via" not in response.headers or response.content_type != "application/json"


def _block_seconds(response: aiohttp.ClientResponse) -> float:
    try:
        seconds = float(response.headers.get("Retry-After", ""))
    except ValueError:
        return _UNSTATED_BLOCK_SECONDS
    return min(seconds, _LONGEST_BLOCK_SECONDS) if seconds > 0 else _UNSTATED_BLOCK_SECONDS
