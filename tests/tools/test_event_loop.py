"""A bot on Discord runs on uvloop where that is installed, and on asyncio's own loop elsewhere."""

import asyncio
import sys
from pathlib import Path

import pytest

from bot.tools import event_loop


async def package_of_the_loop():
    return type(asyncio.get_running_loop()).__module__.partition(".")[0]


@pytest.mark.parametrize(("on_discord", "package"), [(True, "uvloop"), (False, "asyncio")])
def test_only_discord_takes_uvloop(on_discord, package):
    pytest.importorskip("uvloop")
    assert event_loop.run(package_of_the_loop(), Path("a.db"), on_discord=on_discord) == package


def test_discord_runs_without_uvloop(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvloop", None)
    assert event_loop.run(package_of_the_loop(), Path("a.db"), on_discord=True) == "asyncio"
