"""The installed program on more than one platform at once."""

import asyncio

from bot.persistence.audit import audit
from tests.rigs.irc_fixtures import irc_client, irc_server  # noqa: F401
from tests.rigs.irc_program import HOLECARD


async def test_two_networks_are_two_casinos_and_outlast_a_platform_that_fails(
    irc_server,  # noqa: F811
    irc_client,  # noqa: F811
    tmp_path,
):
    servers = {"north": irc_server(), "south": irc_server()}
    people = [await irc_client(server, "ann") for server in servers.values()]
    (tmp_path / "config.toml").write_text(
        "".join(
            f'[[irc]]\nname = "{name}"\nhost = "{server.host}"\nport = {server.port}\ntls = false\n'
            f'[[table]]\nname = "{name}"\nchannels = ["irc:{name}/#blackjack"]\n'
            for name, server in servers.items()
        )
    )
    # This token is refused for its form, so that nothing is sent to Discord.
    program = await asyncio.create_subprocess_exec(
        HOLECARD, cwd=tmp_path, env={"DISCORD_TOKEN": "nö"}, stderr=asyncio.subprocess.PIPE
    )
    try:
        for ann in people:
            await ann.expect("JOIN", nick="dealer")
            ann.say("!join")
            await ann.hears("Welcome! Seat 1")
    finally:
        program.terminate()
        _, log = await program.communicate()
    assert program.returncode == 0 and b"Discord refused DISCORD_TOKEN" in log
    casinos = [player["casino"] for player in audit(tmp_path / "holecard.db").players]
    assert sorted(casinos) == ["north", "south"]
