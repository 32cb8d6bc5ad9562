"""The trial's processes: a leader and a standby for each half of the shards."""

import asyncio
import contextlib
import itertools
import signal
import socket
import subprocess
from collections import Counter
from typing import NamedTuple

import aiohttp

from benchmarks.support.catalogue import ROOT
from benchmarks.support.discord_program import UNHURRIED
from benchmarks.support.launching import launch, section

HALVES = "ab"
"""A process's name is its half and a number. The first half is on IRC too."""
PATIENCE = 120
IRC_CHANNEL = "irc:home/#blackjack"
IRC_ADMIN = "irc_ann"


def half_of(process_name):
    return process_name[0]


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Process(NamedTuple):
    name: str
    port: int
    popen: subprocess.Popen

    def signal(self, number):
        self.popen.send_signal(number)

    async def role(self):
        """What its /health says, or None if that does not answer."""
        if self.popen.poll() is not None:
            raise RuntimeError(f"process {self.name} ended by itself, with {self.popen.returncode}")
        url, soon = f"http://127.0.0.1:{self.port}/health", aiohttp.ClientTimeout(2)
        with contextlib.suppress(aiohttp.ClientError, TimeoutError):
            async with aiohttp.request("GET", url, timeout=soon) as response:
                return (await response.json())["role"]

    async def becomes(self, role):
        async with asyncio.timeout(PATIENCE):
            while await self.role() != role:
                await asyncio.sleep(0.1)


class Fleet:
    """Use it in a `with`. `url_for` gives a process's name its own way into the database."""

    def __init__(self, folder, discord, irc, url_for, shard_count, tree=ROOT):
        self._folder, self._discord, self._irc, self._url_for = folder, discord, irc, url_for
        self.shard_count, self._tree = shard_count, tree
        self._started = Counter()
        self.running = {half: [] for half in HALVES}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill_all()

    def kill_all(self):
        for process in [*itertools.chain(*self.running.values())]:
            self.kill(process)

    def shards(self, half):
        size = self.shard_count // len(HALVES)
        first = HALVES.index(half) * size
        return range(first, first + size)

    async def start(self, half):
        """This works in a thread. A pause of the stand-in would hold up every table."""
        return await asyncio.to_thread(self._start, half)

    def _start(self, half):
        self._started[half] += 1
        name, port = f"{half}{self._started[half]}", _free_port()
        config = self._config(name, port)
        popen = launch(self._discord, self._folder / name, config, self._tree, "random")
        self.running[half].append(Process(name, port, popen))
        return self.running[half][-1]

    def kill(self, process):
        process.signal(signal.SIGKILL)
        process.popen.wait()
        self.running[half_of(process.name)].remove(process)

    async def pair(self, half):
        """The leader and the standby, once the half has one of each."""
        async with asyncio.timeout(PATIENCE):
            while True:
                roles = {await process.role(): process for process in self.running[half]}
                if roles.keys() == {"leader", "standby"}:
                    return roles["leader"], roles["standby"]
                await asyncio.sleep(0.1)

    def logs(self):
        """By name, of the dead too."""
        return {path.parent.name: path.read_text() for path in sorted(self._folder.glob("*/log"))}

    def _config(self, name, port):
        shards = self.shards(half_of(name))
        sections = [
            section("", database=self._url_for(name)),
            section("[discord]", shards=f"{shards[0]}-{shards[-1]}", shard_count=self.shard_count),
            section("[casino]", season_prizes=[100]),
            section("[monitoring]", port=port),
        ]
        if 0 in shards:
            network = {"name": "home", "host": self._irc.host, "port": self._irc.port, "tls": False}
            network |= {"burst": 0, "user_commands_per_minute": 0}
            sections += [
                section("[[irc]]", **network, admins=[f"mask:{IRC_ADMIN}!*@127.0.0.1"]),
                section("[[table]]", name="main", channels=[IRC_CHANNEL], **UNHURRIED),
            ]
        return sections
