"""The rigs' check of every request against Discord's schema finds what it is there for."""

import pytest

from tests.rigs import discord_spec
from tests.rigs.discord_server import ServerWithPlayers
from tests.rigs.discord_stand_in import Exchange, StandIn

POST, COMMANDS = ("POST", "/channels/1/messages"), ("PUT", "/applications/1/commands")


def with_button(**fields):
    button = {"type": 2, "style": 1, "label": "Hit", "custom_id": "hit", **fields}
    return {"components": [{"type": 17, "components": [{"type": 1, "components": [button]}]}]}


@pytest.mark.parametrize(
    ("route", "body", "said"),
    [
        (POST, with_button(label="x" * 81), "in components.0.components.0.components.0.label"),
        (POST, with_button(lable="Hit"), "'lable' was unexpected"),
        (("DELETE", "/channels/1/messages/2"), {"why": "old"}, "takes no body"),
        (("POST", "/channels/1/massages"), {}, "no such route"),
        (COMMANDS, [{"name": "Hit", "description": "A card"}], "cannot name a command"),
        (COMMANDS, [{"name": f"c{n}", "description": "A card"} for n in range(101)], "too many"),
    ],
)
def test_a_faulty_request_is_explained(route, body, said):
    (problem,) = discord_spec.problems([(*POST, with_button()), (*route, body)])
    assert said in problem


async def test_the_simulator_fails_a_test_that_sent_one(tmp_path):
    server = await ServerWithPlayers(tmp_path / "db", settings={"replace_commands": True}).start()
    client = server.adapter.connection.client
    await client.http.bulk_upsert_global_commands(client.application_id, [{"name": "x" * 33}])
    server.requests()
    await server.restart()
    with pytest.raises(AssertionError, match="longer than 32"):
        await server.stop()


async def test_the_stand_in_fails_a_test_that_sent_one():
    with pytest.raises(AssertionError, match="lable"):
        async with StandIn() as discord:
            discord.exchanges.append(Exchange(*POST, body=with_button(lable="Hit")))
