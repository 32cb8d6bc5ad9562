"""Running a test's own file as the bot that is killed."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

from tests.rigs.stores import wait_until_unused

ROOT = Path(__file__).parents[2]


async def run_bot(module, address, *arguments):
    """It runs in the current folder, where its platform keeps the files that outlive it."""
    command = [sys.executable, "-m", module, *map(str, (address, *arguments))]
    options = {"env": os.environ | {"PYTHONPATH": str(ROOT)}, "stdout": subprocess.PIPE}
    bot = await asyncio.to_thread(subprocess.run, command, text=True, **options)
    wait_until_unused(address)
    return bot
