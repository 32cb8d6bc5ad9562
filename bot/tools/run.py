"""`holecard run`: wire the service to its adapters, and stop cleanly."""

import asyncio
import contextlib
import logging
import os
import signal
import stat
import sys
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import Protocol

from bot.api.phrase import Phrase
from bot.api.plan import StartError
from bot.api.ports import Clock, PlatformError
from bot.config import Config
from bot.persistence.backups import Backups, require_not_lost
from bot.render import words
from bot.table_service import TableService
from bot.tools import event_loop
from bot.tools.backups import DailyBackups
from bot.tools.check import describe_admins, describe_minting
from bot.tools.logs import set_up_logging

log = logging.getLogger(__name__)

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""Windows has no SIGHUP, and only Windows has SIGBREAK."""
_FAREWELL_SECONDS = 3
_NO_PLATFORM = (
    "no platform is set up, and there is no terminal to play in. Set DISCORD_TOKEN, pass "
    "--irc 'ircs://HOST/#channel', or add an [[irc]] section to the config file."
)


class Adapter(Protocol):
    async def run(self) -> None:
        """Serve until cancelled. Raises PlatformError for what only the operator can mend."""

    async def close(self, farewell: Phrase) -> None:
        """Tell the tables that have players, and disconnect."""


def main(config: Config) -> int:
    set_up_logging("warning" if config.at_terminal else config.log_level)
    return event_loop.run(_run(config), config.database, serving=not config.at_terminal)


async def _run(config: Config) -> int:
    """Run the bot until it is stopped, and return the exit status."""
    # Checking a large database takes a while, in a thread that cannot be cancelled. Until it is
    # open there is nobody to tell and nothing to lose, so a signal ends the process at once.
    _on_stop(lambda: os._exit(0))
    log.info("Holecard %s is starting", metadata.version("holecard"))
    for warning in config.warnings:
        log.warning("%s", warning)
    for line in describe_admins(config):
        log.info("The %s", line)
    if config.at_terminal and not _has_input():
        raise StartError(_NO_PLATFORM)
    if isinstance(config.database, Path):
        require_not_lost(config.database, config.backups)
    service = await TableService.open(config.database, config.plan)
    stop = asyncio.Event()
    _on_stop(stop.set)
    async with contextlib.AsyncExitStack() as running:
        running.push_async_callback(service.close)
        status = service.status()
        counts = status.tables, status.seated
        log.info("Opened %s (tables: %d, seats taken: %d)", config.database, *counts)
        known = {t.name: t.own_rules for t in service.directory.tables.by_id.values() if t.planned}
        for warning in await describe_minting(config.plan, known):
            log.warning("%s", warning)
        if config.backups and isinstance(config.database, Path):
            daily = DailyBackups(Backups(config.database, config.backups), Clock())
            await running.enter_async_context(daily.running())
        if config.monitoring:
            from bot.tools.monitoring import serving

            await running.enter_async_context(serving(service, config.monitoring))
        return await _serve_all(service, _adapters(service, config), stop)


def _has_input() -> bool:
    """True if moves can be typed or piped in. A service or a container gets /dev/null."""
    return sys.stdin is not None and (os.isatty(0) or not stat.S_ISCHR(os.fstat(0).st_mode))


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


async def _serve_all(service: TableService, adapters: list[Adapter], stop: asyncio.Event) -> int:
    """Serve until stopped. If one platform fails, the others play on. Returns 1 if all fail."""
    tasks = [asyncio.create_task(_serve(adapter)) for adapter in adapters]
    everything, stopped = asyncio.create_task(asyncio.wait(tasks)), asyncio.create_task(stop.wait())
    await asyncio.wait([everything, stopped], return_when=asyncio.FIRST_COMPLETED)
    if stop.is_set():
        log.info("Stopping")
    service.pause()
    closing = [asyncio.create_task(adapter.close(words.general.STOPPING())) for adapter in adapters]
    await asyncio.wait(closing, timeout=_FAREWELL_SECONDS)
    failed = all(task.done() and not task.result() for task in tasks)
    for task in (*tasks, *closing, everything, stopped):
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


def _on_stop(callback: Callable[[], object]) -> None:
    """Have the running loop call `callback` at any signal that asks Holecard to stop."""
    loop = asyncio.get_running_loop()
    for number in [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]:
        if number.name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN:
            continue  # The bot was started under nohup, so it should outlive its terminal.
        try:
            loop.add_signal_handler(number, callback)
        except NotImplementedError:  # Windows' event loop cannot watch for signals.
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(callback))
