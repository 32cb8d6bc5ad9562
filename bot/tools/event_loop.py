"""The event loop on which a tool runs."""

import asyncio
import contextlib
import sys
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from bot.api.address import Address, PostgresUrl

T = TypeVar("T")


def run(work: Coroutine[Any, Any, T], database: Address, *, serving: bool = False) -> T:
    """Like `asyncio.run`, for work on that database. `serving` says that it serves a platform."""
    with asyncio.Runner(loop_factory=_factory(database, serving)) as runner:
        return runner.run(work)


def _factory(database: Address, serving: bool) -> Callable[[], asyncio.AbstractEventLoop] | None:
    if sys.platform == "win32" and isinstance(database, PostgresUrl):
        return asyncio.SelectorEventLoop  # The driver cannot use the usual loop of Windows.
    # Only a server gains by uvloop, which would also make a terminal's output non-blocking.
    if serving:
        with contextlib.suppress(ImportError):
            import uvloop

            return uvloop.new_event_loop
    return None
