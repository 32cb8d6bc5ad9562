"""Keeps a process from sending anything to Discord while another may have taken over."""

import aiohttp

from bot.api.lease import Lease


def hold_unless_sure(trace: aiohttp.TraceConfig, lease: Lease) -> None:
    """Have every request wait for the lease, and fail once that is lost.

    aiohttp calls these hooks just before it writes. An earlier check would let through a request
    that was waiting for its connection, or half sent, when the process was frozen.
    """

    async def before_writing(*_: object) -> None:
        if not (lease.sure or await lease.is_regained()):
            raise ConnectionAbortedError("another process has taken over")

    trace.on_request_headers_sent.append(before_writing)
    trace.on_request_chunk_sent.append(before_writing)
