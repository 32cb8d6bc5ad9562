"""`holecard run`: wire the service to its adapters, and stop cleanly."""

import asyncio
import contextlib
import gc
import logging
import os
import stat
import sys
from importlib import metadata
from pathlib import Path

from bot.api.plan import StartError
from bot.api.ports import Clock
from bot.config import Config
from bot.persistence.backups import Backups, require_not_lost
from bot.table_service import TableService
from bot.tools import event_loop, platforms
from bot.tools.backups import DailyBackups
from bot.tools.check import describe_admins, describe_minting, describe_shards
from bot.tools.logs import set_up_logging
from bot.tools.signals import on_stop
from bot.tools.standby import Standby

log = logging.getLogger(__name__)

_NO_PLATFORM = (
    "no platform is set up, and there is no terminal to play in. Set DISCORD_TOKEN, pass "
    "--irc 'ircs://HOST/#channel', or add an [[irc]] section to the config file."
)


def main(config: Config) -> int:
    set_up_logging("warning" if config.at_terminal else config.log_level)
    # Each spell as the leader has a loop of its own, so that no task or timer of it lives on.
    work = _start(config)
    while (
        status := event_loop.run(work, config.database, on_discord=config.discord is not None)
    ) is None:
        gc.collect()
        work = _run(config, replaced=True)
    return status


async def _start(config: Config) -> int | None:
    _exit_on_stop()
    log.info("Holecard %s is starting", metadata.version("holecard"))
    for warning in config.warnings:
        log.warning("%s", warning)
    for line in describe_shards(config):
        log.info("This process runs the %s", line)
    for line in describe_admins(config):
        log.info("The %s", line)
    if config.at_terminal and not _has_input():
        raise StartError(_NO_PLATFORM)
    return await _run(config, replaced=False)


async def _run(config: Config, *, replaced: bool) -> int | None:
    """Run the bot until it is stopped, and return the exit status. None if it loses its lease."""
    _exit_on_stop()
    stop, database = asyncio.Event(), config.database
    async with contextlib.AsyncExitStack() as running:
        if isinstance(database, Path):
            require_not_lost(database, config.backups)
            service = await TableService.open(database, config.plan)
            running.push_async_callback(service.close)
            on_stop(stop.set)
            if config.backups:
                daily = DailyBackups(Backups(database, config.backups), Clock())
                await running.enter_async_context(daily.running())
            await _monitor(service, config, running)
        else:
            standby = Standby(database, config.plan)
            platforms.warm_up(config)
            await _monitor(standby, config, running)
            service = await standby.take_over(has_led=replaced, quiet=config.at_terminal)
            running.push_async_callback(service.close)
            on_stop(stop.set)
        await _describe(service, config)
        status = await platforms.serve_all(service, config, stop)
        if stop.is_set() or not service.lease.lost.is_set():
            return status
        log.warning("This process no longer leads, so it has fallen silent")
        return None


def _exit_on_stop() -> None:
    """Until the database is open there is nobody to tell and nothing to lose, so just exit.

    Checking a large one takes a while, in a thread that cannot be cancelled.
    """
    on_stop(lambda: os._exit(0))


async def _monitor(
    watched: TableService | Standby, config: Config, running: contextlib.AsyncExitStack
) -> None:
    if config.monitoring:
        from bot.tools.monitoring import serving

        await running.enter_async_context(serving(watched, config.monitoring))


async def _describe(service: TableService, config: Config) -> None:
    status = service.status()
    counts = status.tables, status.seated
    log.info("Opened %s (tables: %d, seats taken: %d)", config.database, *counts)
    known = {t.name: t.own_rules for t in service.directory.tables.by_id.values() if t.planned}
    for warning in await describe_minting(config.plan, known):
        log.warning("%s", warning)


def _has_input() -> bool:
    """True if moves can be typed or piped in. A service or a container gets /dev/null."""
    return sys.stdin is not None and (os.isatty(0) or not stat.S_ISCHR(os.fstat(0).st_mode))
