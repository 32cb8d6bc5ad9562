"""Being asked to stop, with a player in the middle of a hand."""

import asyncio
import os
import signal
import sys

import pytest

from tests.rigs.irc_program import HOLECARD
from tests.rigs.signals import as_from_a_terminal

# Windows' event loop cannot watch for signals. This is as near to that as another system gets.
AS_ON_WINDOWS = """
import asyncio, sys
from bot.cli import main
asyncio.SelectorEventLoop.add_signal_handler = asyncio.AbstractEventLoop.add_signal_handler
sys.exit(main([]))
"""


async def playing(folder, *command):
    process = await asyncio.create_subprocess_exec(
        *command,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        cwd=folder,
        preexec_fn=as_from_a_terminal,
        env=os.environ | {"DISCORD_TOKEN": ""},
    )
    await answered(process, b"bet 10\n", b"(bet 10)")
    return process


async def answered(process, typed, expected):
    process.stdin.write(typed)
    await asyncio.wait_for(process.stdout.readuntil(expected), 30)


@pytest.mark.parametrize(
    ("sent", "command"),
    [(signal.SIGHUP, [HOLECARD]), (signal.SIGINT, [sys.executable, "-c", AS_ON_WINDOWS])],
    ids=["SIGHUP", "Ctrl-C as on Windows"],
)
async def test_it_stops_cleanly(tmp_path, sent, command):
    process = await playing(tmp_path, *command)
    process.send_signal(sent)
    rest = await asyncio.wait_for(process.stdout.read(), 30)
    assert await process.wait() == 0 and b"kept" in rest and b"Traceback" not in rest
    assert not (tmp_path / "holecard.db-wal").exists()


async def test_under_nohup_it_plays_on(tmp_path):
    process = await playing(tmp_path, "nohup", HOLECARD)
    process.send_signal(signal.SIGHUP)
    await asyncio.sleep(0.2)
    await answered(process, b"balance\n", b"score")
    process.terminate()
    assert await process.wait() == 0
