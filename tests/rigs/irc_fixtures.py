"""Pytest fixtures for real IRC servers. Import the ones that you need into a conftest.py."""

import contextlib
import os

import pytest

from tests.rigs import ircd
from tests.rigs.irc_client import IrcClient


@pytest.fixture
def irc_server():
    """`irc_server("inspircd", tls=True)` starts one for the length of the test."""
    with contextlib.ExitStack() as stack:

        def start(kind="ngircd", **options):
            if not ircd.installed(kind):
                give_up = pytest.fail if os.getenv("HOLECARD_REQUIRE_IRC") == "1" else pytest.skip
                give_up(f"needs {kind}: {ircd.INSTALL}")
            return stack.enter_context(ircd.IrcServer(kind, **options))

        yield start


@pytest.fixture
async def irc_client():
    """`await irc_client(server, "ann")` is a person in #blackjack."""
    clients = []

    async def connect(server, nick, channel="#blackjack", **options):
        clients.append(client := IrcClient(nick, channel))
        return await client.connect(server, **options)

    yield connect
    for client in clients:
        await client.close()
