"""deploy/compose.yaml, as far as it can be tried without Docker."""

import asyncio
import contextlib
import json
import os
import re
from pathlib import Path

import yaml

from tests.rigs.discord_program import HOLECARD, program
from tests.rigs.discord_stand_in import StandIn, until

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "deploy" / "compose.yaml").read_text())["services"]


async def becomes_healthy(folder, check, role):
    await until(lambda: re.search("Invite the bot|as a standby", (folder / "log").read_text()))
    assert check[:2] == ["CMD", "holecard"]
    environment = os.environ | {"DISCORD_TOKEN": ""}
    async with asyncio.timeout(60):
        while True:
            process = await asyncio.create_subprocess_exec(
                HOLECARD, *check[2:], cwd=folder, env=environment, stdout=asyncio.subprocess.PIPE
            )
            answer, _ = await process.communicate()
            if process.returncode == 0 and json.loads(answer)["role"] == role:
                return
            await asyncio.sleep(1)


def test_it_publishes_no_port_and_holds_no_secret():
    for service in SERVICES.values():
        assert "ports" not in service
        secrets = [v for k, v in service["environment"].items() if re.search("PASSWORD|TOKEN", k)]
        assert secrets and all(re.fullmatch(r"\$\{\w+:\?.+\}", each) for each in secrets)


async def test_its_commands_start_a_healthy_leader_and_a_healthy_standby(
    postgres_url, tmp_path, unused_tcp_port_factory
):
    database = SERVICES["database"]["environment"]
    url = "postgresql://{POSTGRES_USER}@database/{POSTGRES_DB}".format(**database)
    async with StandIn() as discord, contextlib.AsyncExitStack() as running:
        for name, role in (("first", "leader"), ("second", "standby")):
            (folder := tmp_path / name).mkdir()
            # Each container has a loopback of its own, but these two must share one.
            (folder / "config.toml").write_text(f"[monitoring]\nport = {unused_tcp_port_factory()}")
            command = list(SERVICES[name]["command"])
            command[command.index(url)] = str(postgres_url)
            await running.enter_async_context(
                program(discord, folder, name=name, arguments=command)
            )
            await becomes_healthy(folder, SERVICES[name]["healthcheck"]["test"], role)
        assert {each.process for each in discord.exchanges} == {"first"}
