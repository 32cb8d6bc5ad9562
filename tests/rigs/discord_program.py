"""The installed `holecard` program, connected to the stand-in for Discord.

It is the one beside the Python that runs the tests, unless HOLECARD_PROGRAM names another.
"""

import asyncio
import json
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import asynccontextmanager
from pathlib import Path

from tests.rigs.discord_stand_in import TOKEN

_OWN = Path(sys.executable).with_name("holecard")
HOLECARD = Path(os.getenv("HOLECARD_PROGRAM") or _OWN).absolute()


@asynccontextmanager
async def program(discord, folder, token=TOKEN, *, name="bot", arguments=()):
    """It runs in the folder, and keeps its `log` there. Without arguments it has no config file.

    The stand-in knows its requests and sessions by `name`. Each name needs a folder of its own.
    """
    with (folder / "log").open("w") as log:
        environment = discord.environment(folder, token, name)
        process = await asyncio.create_subprocess_exec(
            HOLECARD, *arguments, cwd=folder, env=environment, stdin=DEVNULL, stdout=log, stderr=log
        )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def audit(discord, folder):
    """Each player's accounts by name, from the program's own audit, which must be clean."""
    process = await asyncio.create_subprocess_exec(
        HOLECARD, "audit", "--json", cwd=folder, env=discord.environment(folder), stdout=PIPE
    )
    report, _ = await process.communicate()
    assert process.returncode == 0, report
    return {player["name"]: player for player in json.loads(report)["players"]}
