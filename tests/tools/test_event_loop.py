"""A server runs on uvloop where that is installed, and on asyncio's own loop elsewhere."""

import asyncio
import sys
from pathlib import Path

import pytest

from bot.tools import event_loop


async def package_of_the_loop():
    return type(asyncio.get_running_loop()).__module__.partition(".")[0]


@pytest.mark.parametrize(("serving", "package"), [(True, "uvloop"), (False, "asyncio")])
def test_only_a_server_takes_uvloop(serving, package):
    pytest.importorskip("uvloop")
    assert event_loop.run(package_of_the_loop(), Path("a.db"), serving=serving) == package


def test_a_server_runs_without_uvloop(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvloop", None)
    assert event_loop.run(package_of_the_loop(), Path("a.db"), serving=True) == "asyncio"
