"""The event loop on which a tool runs."""

import asyncio
import contextlib
import sys
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from bot.api.address import Address, PostgresUrl

T = TypeVar("T")


def run(work: Coroutine[Any, Any, T], database: Address, *, on_discord: bool = False) -> T:
    """Like `asyncio.run`, for work on that database. `on_discord` says that it deals there."""
    with asyncio.Runner(loop_factory=_factory(database, on_discord)) as runner:
        return runner.run(work)


def _factory(database: Address, on_discord: bool) -> Callable[[], asyncio.AbstractEventLoop] | None:
    if sys.platform == "win32" and isinstance(database, PostgresUrl):
        return asyncio.SelectorEventLoop  # The driver cannot use the usual loop of Windows.
    # IRC alone has too little traffic to repay uvloop's memory, and a terminal must stay blocking.
    if on_discord:
        with contextlib.suppress(ImportError):
            import uvloop

            return uvloop.new_event_loop
    return None
