"""Starting the adapter of each platform that is set up, and closing them all."""

import asyncio
import importlib
import logging
import sys
from typing import Protocol

from bot.api.phrase import Phrase
from bot.api.ports import PlatformError
from bot.config import Config
from bot.languages.library import Library
from bot.render import words
from bot.table_service import TableService

log = logging.getLogger(__name__)

_FAREWELL_SECONDS = 3


class Adapter(Protocol):
    async def run(self) -> None:
        """Serve until cancelled. Raises PlatformError for what only the operator can mend."""

    async def close(self, farewell: Phrase) -> None:
        """Tell the tables that have players, and disconnect."""


def warm_up(config: Config) -> None:
    """Read the code and catalogues that a Discord login needs, as a takeover has no time to."""
    if config.discord:
        importlib.import_module("bot.adapters.discord_adapter")
        shipped = Library()
        for code in shipped.codes:
            shipped[code]  # Each file is parsed once in a process.


def _adapters(service: TableService, config: Config) -> list[Adapter]:
    """Make the adapters, importing a platform's library only if that platform is set up."""
    adapters: list[Adapter] = []
    if config.networks:
        from bot.adapters.irc_adapter import IrcAdapter

        adapters += [IrcAdapter(service, network) for network in config.networks]
    if config.discord:
        from bot.adapters.discord_adapter import DiscordAdapter

        adapters.append(DiscordAdapter(service, config.discord))
    if config.at_terminal:
        from bot.adapters.terminal_adapter import TerminalAdapter

        # Python aborts at exit if a thread is blocked reading a buffered file, so use no buffer.
        keys = open(0, "rb", buffering=0, closefd=False)  # noqa: SIM115
        adapters.append(TerminalAdapter(service, keys, sys.stdout, config.database))
    return adapters


async def serve_all(service: TableService, config: Config, stop: asyncio.Event) -> int:
    """Serve until stopped or replaced. Play goes on until all platforms fail, which returns 1."""
    adapters = _adapters(service, config)
    tasks = [asyncio.create_task(_serve(adapter)) for adapter in adapters]
    waits = asyncio.wait(tasks), stop.wait(), service.lease.lost.wait()
    endings = [asyncio.create_task(each) for each in waits]
    await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
    if stop.is_set():
        log.info("Stopping")
    service.pause()
    closing = [asyncio.create_task(adapter.close(words.general.STOPPING())) for adapter in adapters]
    await asyncio.wait(closing, timeout=_FAREWELL_SECONDS)
    failed = all(task.done() and not task.result() for task in tasks)
    for task in (*tasks, *closing, *endings):
        task.cancel()
    await asyncio.wait([*tasks, *closing], timeout=0.3)
    return int(failed)


async def _serve(adapter: Adapter) -> bool:
    try:
        await adapter.run()
    except PlatformError as error:
        log.error("%s", error)
    except BrokenPipeError:
        return True
    except Exception:
        log.exception("%s has stopped", type(adapter).__name__)
    else:
        return True
    return False
