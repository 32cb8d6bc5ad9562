"""Two real processes on one IRC network and one PostgreSQL, of which one at a time leads."""

import asyncio
import contextlib
import http.client
import json
import os
import re
import subprocess

import pytest

from tests.rigs.irc_client import PATIENCE, until
from tests.rigs.irc_program import HOLECARD

CONFIG = """
database = "{url}"
[monitoring]
port = {port}
[[irc]]
name = "home"
host = "{server.host}"
port = {server.port}
tls = false
burst = 0
user_commands_per_minute = 0
[[table]]
name = "main"
channels = ["irc:home/#blackjack"]
gather_seconds = 0
turn_seconds = 300
dm_prompts = false
insurance = false
"""
RESULT = "wins|loses|pushes"
CARD = r"\w+[♠♥♦♣]"


class Process:
    def __init__(self, folder, url, server, port):
        self._config, self._log, self._port = folder / f"{port}.toml", folder / f"{port}.log", port
        self._config.write_text(CONFIG.format(url=url, server=server, port=port))
        self.start()

    def start(self):
        command, environment = self._command("run"), os.environ | {"DISCORD_TOKEN": ""}
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=environment
            )

    def kill(self):
        self.process.kill()
        self.process.wait()

    async def stop(self):
        self.process.terminate()
        assert await asyncio.to_thread(self.process.wait, PATIENCE) == 0

    def log(self):
        return self._log.read_text()

    def get(self, path):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self._port)) as asking:
            asking.request("GET", path)
            return asking.getresponse().read().decode()

    async def becomes(self, role, ok=True):
        async with asyncio.timeout(PATIENCE):
            while True:
                with contextlib.suppress(OSError):
                    health = json.loads(self.get("/health"))
                    if (health["role"], health["ok"]) == (role, ok):
                        return
                assert self.process.poll() is None, self.log()
                await asyncio.sleep(0.1)

    def run(self, *arguments):
        return subprocess.run(self._command(*arguments), capture_output=True, text=True)

    def _command(self, *arguments):
        return [HOLECARD, *arguments, "--config", self._config]


@pytest.fixture
async def pair(irc_server, irc_client, tmp_path, unused_tcp_port_factory):
    """A leader, its standby, ann, and the cards that she is to play."""
    started = []

    async def start(url):
        server = irc_server()
        ann = await irc_client(server, "ann")
        started.append(leader := Process(tmp_path, url, server, unused_tcp_port_factory()))
        await ann.expect("JOIN", nick="dealer")
        started.append(standby := Process(tmp_path, url, server, unused_tcp_port_factory()))
        hand = await deal(ann)
        await until(lambda: "waits as a standby" in standby.log())
        return leader, standby, ann, hand

    yield start
    for each in started:
        each.kill()
    for each in started:
        assert "Traceback" not in each.log()


async def deal(ann):
    """Bet until a hand needs a move, and return ann's cards."""
    line = ""
    while "!hit" not in line:
        ann.say("!bet 10")
        line = await ann.hears(f"!hit|{RESULT}")
    return re.findall(rf"ann ({CARD} {CARD})", "".join(ann.heard()).replace("\u200b", ""))[-1]


async def finish(ann, process):
    """Play the hand out, and check that the books balance."""
    ann.say("!stand")
    await ann.hears(RESULT)
    audit = await asyncio.to_thread(process.run, "audit", "--json")
    assert audit.returncode == 0, audit.stdout
    [books] = json.loads(audit.stdout)["players"]
    assert books["name"] == "ann"
