"""Checking a large file while play goes on, so that a start does not take longer as it grows.

Damage that the check finds stops all commits. It also leaves a mark beside the file, so that later
starts check the file first and refuse it, instead of playing on until the check gets there again.
"""

import asyncio
import contextlib
import logging
import threading
from pathlib import Path

from bot.api.plan import StartError
from bot.persistence import files

log = logging.getLogger(__name__)

_STOP_CHECK_INSTRUCTIONS = 100_000
_PATIENCE_SECONDS = 1
"""A stop waits no longer for the check, parts of which SQLite cannot interrupt."""


def mark_of(path: Path) -> Path:
    return files.side_file(path, ".damaged")


def may_wait(path: Path) -> bool:
    """Whether the file's check is slow, and there is no reason to think that it will fail."""
    return files.size(path) > files.SLOW_TO_CHECK and not mark_of(path).exists()


class LateCheck:
    def __init__(self, path: Path) -> None:
        self.finding: str | None = None
        """What is wrong with the file, once damage has been found."""
        self._path, self._stop = path, threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        log.info("Checking %s (%d MB) during play", self._path, files.size(self._path) // 1_000_000)
        self._thread.start()

    async def close(self) -> None:
        self._stop.set()
        if self._thread.is_alive():
            await asyncio.to_thread(self._thread.join, _PATIENCE_SECONDS)

    def _run(self) -> None:
        try:
            with files.read_only(self._path) as db:
                db.set_progress_handler(self._stop.is_set, _STOP_CHECK_INSTRUCTIONS)
                files.require_sound(db)
        except files.Damaged as error:
            self.finding = error.finding
            with contextlib.suppress(OSError):
                mark_of(self._path).touch(files.OWNER_ONLY)
            log.error("%s Nothing more is saved. %s", error.finding, files.RESTORE)
        except StartError as error:
            if not self._stop.is_set():
                log.error("The check of the database failed: %s", error)
        else:
            log.info("%s is sound", self._path)
