"""The checks that every request to Discord passes, retries included.

Nothing is sent while Discord blocks the bot's address, or while another process may have taken
over. The lease is asked just before each write: an earlier check would let through a request that
was waiting for its connection when the process was frozen.
"""

from typing import Any

import aiohttp
from aiohttp.connector import Connection

from bot.adapters.discord_support.client import rate_limits
from bot.adapters.discord_support.client.rate_limits import AddressBlock
from bot.api.lease import Lease


def trace(block: AddressBlock, lease: Lease) -> aiohttp.TraceConfig:
    """The checks as hooks, which is the only way into discord.py's own session."""

    async def before(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        rate_limits.check_request(block, request.url.scheme)

    async def before_writing(*_: object) -> None:
        if not await lease.may_send():
            raise ConnectionAbortedError("another process has taken over")

    async def after(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        await rate_limits.check_answer(block, request.response)

    hooks = aiohttp.TraceConfig()
    hooks.on_request_start.append(before)
    hooks.on_request_headers_sent.append(before_writing)
    hooks.on_request_chunk_sent.append(before_writing)
    hooks.on_request_end.append(after)
    return hooks


def session(block: AddressBlock, lease: Lease) -> aiohttp.ClientSession:
    """A session for edits, which are most requests. Hooks would make each click 5% dearer."""

    class Request(aiohttp.ClientRequest):
        async def send(self, conn: Connection) -> aiohttp.ClientResponse:
            rate_limits.check_request(block, self.url.scheme)
            return await super().send(conn)

        async def write_bytes(self, writer: Any, conn: Connection, *rest: Any) -> None:
            if await lease.may_send():
                await super().write_bytes(writer, conn, *rest)
            elif conn.transport:
                conn.transport.abort()

    class Response(aiohttp.ClientResponse):
        async def start(self, connection: Connection) -> aiohttp.ClientResponse:
            await super().start(connection)
            await rate_limits.check_answer(block, self)
            return self

    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(),  # Each edit has a time limit of its own.
        request_class=Request,
        response_class=Response,
    )
