import asyncio
import logging
import socket
import subprocess
import sys

import aiohttp
import pytest

from bot.api.plan import Plan, StartError
from bot.casino import settlement
from bot.cli import main
from bot.config import Monitoring
from bot.tools.monitoring import serving
from tests.rigs.house import MAIN, House
from tests.rigs.shoes import WIN


async def test_health_and_metrics(open_house):
    house = await open_house()
    await house.play("ann: bet 10, ann: stand")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        settings = Monitoring(port=spare.getsockname()[1])
        with pytest.raises(StartError, match=r"cannot listen.*a `port` of its own"):
            async with serving(house.service, settings):
                pass
    address = f"http://127.0.0.1:{settings.port}"
    async with serving(house.service, settings), aiohttp.ClientSession(address) as client:
        metrics = await (await client.get("/metrics")).text()
        assert "holecard_rounds_total 1.0" in metrics and "holecard_seated 1.0" in metrics
        assert (await client.get("/health")).status == 200
        house.service.disconnected(MAIN)
        assert (await client.get("/health")).status == 503


async def test_a_lost_platform_fails_the_health_check_without_a_table_in_memory(
    tmp_path, unused_tcp_port
):
    house = await House(tmp_path / "holecard.db", Plan()).start()
    address, settings = f"http://127.0.0.1:{unused_tcp_port}", Monitoring(port=unused_tcp_port)
    async with serving(house.service, settings), aiohttp.ClientSession(address) as client:
        assert (await client.get("/health")).status == 200
        house.service.online("discord", False)
        answer = await client.get("/health")
        figures = await answer.json()
        assert (answer.status, figures["offline"], figures["tables"]) == (503, 1, 0)
    await house.stop()


async def test_the_health_command_exits_with_the_bots_verdict(
    open_house, tmp_path, unused_tcp_port
):
    house = await open_house()
    (config := tmp_path / "config.toml").write_text(f"[monitoring]\nport = {unused_tcp_port}")
    async with serving(house.service, Monitoring(port=unused_tcp_port)):
        assert await asyncio.to_thread(main, ["health", "--config", str(config)]) == 0
        house.service.disconnected(MAIN)
        assert await asyncio.to_thread(main, ["health", "--config", str(config)]) == 1


def test_logs_keep_users_text_on_its_line_and_libraries_quiet():
    script = (
        "import logging; from bot.tools import logs; logs.set_up_logging('debug');"
        "logging.getLogger('bot.x').debug('%s', 'ann\\nERROR forged\\x1b[2J');"
        "logging.getLogger('irc.client').debug('PASS hunter2')"
    )
    log = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert log.endswith(" DEBUG ann ERROR forged[2J\n") and log.count("\n") == 1


async def test_the_service_logs_no_card_or_secret(open_house, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    house = await open_house("2S 7D 3S 9C")
    await house.play("ann: bet 10")
    [found] = house.directory.tables.by_id.values()
    logging.getLogger("bot").debug("%r", found)
    assert "Round(" in caplog.text
    assert not any(s in caplog.text for s in ("7D", found.shoe.secret, found.next_secret))


async def test_a_stuck_table_fails_the_health_check(tmp_path, monkeypatch, unused_tcp_port):
    house = await House(tmp_path / "holecard.db", cards=WIN).start()
    monkeypatch.setattr(settlement, "settle", lambda *_: 1 / 0)
    await house.play("ann: bet 10, ann: stand")
    address, settings = f"http://127.0.0.1:{unused_tcp_port}", Monitoring(port=unused_tcp_port)
    async with serving(house.service, settings), aiohttp.ClientSession(address) as client:
        answer = await client.get("/health")
        assert (answer.status, (await answer.json())["stuck"]) == (503, 1)
        await house.ask("boss", "admin void")
        assert (await client.get("/health")).status == 200
    await house.stop()
