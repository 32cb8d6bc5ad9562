"""An operator's first days, with the installed program on a real IRC server."""

import asyncio
import contextlib
import json
import re
import shlex
import subprocess
from importlib import metadata
from pathlib import Path

from tests.rigs.irc_client import until
from tests.rigs.irc_fixtures import irc_client, irc_server  # noqa: F401
from tests.rigs.irc_program import HOLECARD

ROOT = Path(__file__).parents[2]


def holecard(folder, *words, **environ):
    return subprocess.run(
        [HOLECARD, *words],
        cwd=folder,
        env=environ,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )


@contextlib.asynccontextmanager
async def hosting(folder, watcher, *words):
    """Yields a function that reads the log."""
    log = folder / "log"
    with log.open("w") as file:
        program = subprocess.Popen(
            [HOLECARD, *words], cwd=folder, env={}, stdin=subprocess.DEVNULL, stderr=file
        )
    try:
        await watcher.expect("JOIN", nick="dealer")
        yield log.read_text
    finally:
        program.terminate()
        assert await asyncio.to_thread(program.wait) == 0
    await watcher.expect("QUIT", nick="dealer")


async def test_from_one_line_to_an_admin_a_config_file_and_a_restore(
    irc_server,  # noqa: F811
    irc_client,  # noqa: F811
    tmp_path,
):
    server = irc_server()
    ann = await irc_client(server, "ann")
    address = f"irc://{server.host}:{server.port}/#blackjack"
    async with hosting(tmp_path, ann, "--irc", address) as log:
        ann.say("!admin grant ann 25")
        advice = (await ann.hears("it has none")).partition("restart it with ")[2]
        await until(lambda: "Backed up to" in log())
        assert f"Holecard {metadata.version('holecard')} " in log() and "--admin" in log()

    async with hosting(tmp_path, ann, "--irc", address, *shlex.split(advice)) as log:
        ann.say("!join")
        await ann.hears("Welcome")
        ann.say("!admin grant ann 25")
        await ann.hears("grants")
        assert holecard(tmp_path, "backup", "granted.db").returncode == 0
        assert "in use" in holecard(tmp_path, "restore", "granted.db").stderr

    (tmp_path / "config.toml").write_text(
        f'[[irc]]\nname = "home"\nhost = "{server.host}"\nport = {server.port}\ntls = false\n'
        f"burst = 0\nadmins = [{json.dumps(shlex.split(advice)[1])}]"
    )
    async with hosting(tmp_path, ann, "--irc", address) as log:
        ann.say("!admin grant ann 100")
        await ann.hears("grants")
        assert "carried over" in log() and "admins on IRC home: mask:ann!" in log()
    assert score(tmp_path) == "125.00"

    assert holecard(tmp_path, "restore", "granted.db").returncode == 0
    async with hosting(tmp_path, ann, "--irc", address):
        await ann.hears("gone back to a backup")
    assert score(tmp_path) == "25.00" and len(list((tmp_path / "backups").iterdir())) == 1


def score(folder):
    [player] = json.loads(holecard(folder, "audit", "--json").stdout)["players"]
    return player["score"]


def test_with_no_platform_and_no_terminal_it_says_what_is_missing(tmp_path):
    done = holecard(tmp_path)
    assert done.returncode == 1 and "DISCORD_TOKEN" in done.stderr and "--irc" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_backups_can_be_switched_off(tmp_path):
    (tmp_path / "config.toml").write_text("backups = false")
    subprocess.run([HOLECARD], cwd=tmp_path, env={}, input=b"", capture_output=True, check=True)
    assert (
        not (tmp_path / "backups").exists() and "no backups" in holecard(tmp_path, "check").stdout
    )


def test_check_lists_the_admins(tmp_path):
    words = [
        "check",
        "--irc",
        "ircs://irc.example.org/#a",
        "--admin",
        "ann",
        "--admin",
        "b!c@d.org",
    ]
    said = holecard(tmp_path, *words, DISCORD_TOKEN="x").stdout
    assert "account:ann (whoever is logged in to services as ann), mask:b!c@d.org" in said
    assert "Manage Server" in said and "Nobody is an admin" not in said


def test_the_tools_find_the_database_of_the_systemd_unit(tmp_path):
    unit = (ROOT / "deploy" / "holecard.service").read_text()
    state = re.search(r"^StateDirectory=(.+)", unit, re.M)[1]
    guide = (ROOT / "docs" / "operating.md").read_text(encoding="utf-8")
    unit, guide = (re.sub(r"/(etc|var/lib)/", rf"{tmp_path}/\1/", text) for text in (unit, guide))
    steps = re.findall(r"^((?:install|sed) .*)", guide, re.M)
    assert len(steps) == 4 and all(step.split()[-1].startswith(str(tmp_path)) for step in steps)
    for step in steps:
        subprocess.run(step, shell=True, cwd=ROOT, check=True)
    _, _, *flags = re.search(r"^ExecStart=(.+)", unit, re.M)[1].split()
    config = Path(flags[1])
    config.write_text(config.read_text().partition("# One [[irc]]")[0])  # no server is contacted
    subprocess.run([HOLECARD, "run", *flags], env={}, input=b"", capture_output=True, check=True)
    assert (tmp_path / "var/lib" / state / "holecard.db").exists()
    assert holecard(tmp_path, "backup", "--config", config, "copy.db").returncode == 0


def test_health_says_when_nothing_answers(tmp_path, unused_tcp_port):
    assert "HOLECARD_MONITORING" in holecard(tmp_path, "health").stderr
    (tmp_path / "config.toml").write_text(f"[monitoring]\nport = {unused_tcp_port}")
    done = holecard(tmp_path, "health")
    assert (
        done.returncode == 1 and f"no answer from 127.0.0.1 port {unused_tcp_port}" in done.stderr
    )


def test_the_container_serves_health_without_a_config_file(tmp_path):
    variables = dict(re.findall(r"^ENV (\w+)=(.+)", (ROOT / "Dockerfile").read_text(), re.M))
    assert "/health and /metrics at 127.0.0.1" in holecard(tmp_path, "check", **variables).stdout
