"""These walk the list of commands, so that a new one cannot be missed."""

import pytest

from bot.api.commands import Role
from bot.api.plan import NetworkPlan, Plan, SharedCasino
from bot.commands.registry import COMMANDS
from tests.rigs.house import DISCORD, GUILD, LOBBY, MAIN, SIDE, table

ADMINS = [command for command in COMMANDS if command.name.startswith("admin")]
OWNERS = [command for command in COMMANDS if command.name.startswith("own ")]
ELSEWHERE = "discord:20"


def typed(command):
    return " ".join([command.name, *((arg.choices or ["1"])[0] for arg in command.args)])


def test_the_groups_and_the_roles_agree():
    assert {c for c in COMMANDS if c.role is not Role.ANYONE} == {*ADMINS, *OWNERS}
    for_operators = {c.name for c in ADMINS if c.role is Role.OPERATOR}
    assert for_operators == {"admin open", "admin close", "admin kick"}


@pytest.mark.parametrize("channel", [MAIN, DISCORD, "terminal:table"])
async def test_every_admin_and_owner_command_is_refused_to_everyone_else(open_house, channel):
    casino = {"admin_role": "77"}
    house = await open_house(tables=[table(channels=[channel], rules="owner")], casino=casino)
    await house.play("olga: own open 800, ann: bet 10", channel)
    books, view = house.books(), house.views[channel]
    for how in ({}, {"private": True}, {"hidden": True, "seen": view.serial}):
        for command in ADMINS:
            for name, who in (("ann", {"operator": True}), ("olga", {"roles": frozenset(["5"])})):
                assert "admins" in await house.refused(name, typed(command), channel, **how, **who)
        for command in OWNERS:
            for name in ("ann", "boss"):
                text = await house.refused(name, typed(command), channel, **how)
                assert "own" in text or "Play in a server" in text
    assert (house.books(), house.views[channel]) == (books, view)


async def test_manage_server_or_the_role_makes_an_admin_of_that_server_alone(open_house):
    house = await open_house(tables=[table(channels=[DISCORD]), table("other", [ELSEWHERE])])
    await house.play("ann: join, mia: watch", ELSEWHERE)
    await house.ask("mia", "admin casino admin_role 77", DISCORD, manager=True)
    role = {"roles": frozenset(["77"])}
    await house.ask("rob", "admin set decks 2", DISCORD, **role)
    await house.refused("rob", "admin set decks 2", ELSEWHERE, **role)
    assert "Nobody" in await house.refused("mia", "admin ban ann", DISCORD, manager=True)
    assert "not open" in await house.refused("mia", "admin close @2", DISCORD, manager=True)
    await house.refused("mia", "admin close @2", DISCORD, manager=True, private=True)


async def test_a_shared_casinos_admins_are_those_in_the_config(open_house):
    shared = SharedCasino(("irc:home", GUILD), ("discord:dee",))
    house = await open_house(plan=Plan((table(channels=[MAIN, DISCORD]),), shared=(shared,)))
    await house.refused("mia", "admin set decks 2", DISCORD, manager=True)
    await house.ask("dee", "admin set decks 2", DISCORD)
    await house.ask("boss", "admin set decks 4")


async def test_operators_may_open_close_and_kick_in_their_channel_if_allowed(open_house):
    house = await open_house(casino={"operators": "on", "default_rules": "vegas"})
    op = {"at": SIDE, "operator": True}
    assert "casino's rules" in await house.refused("opal", "admin open workbench", **op)
    assert "vegas" in await house.ask("opal", "admin open", **op)
    await house.play("ann: join")
    await house.play("bob: join", SIDE)
    assert "beyond this channel" in await house.refused("opal", "admin kick ann", **op)
    for command in ADMINS:
        if command.role is Role.ADMIN:
            assert "admins" in await house.refused("opal", typed(command), **op)
    await house.ask("opal", "admin kick 1", **op)
    await house.ask("opal", "admin close", **op)
    await house.refused("opal", "admin close", private=True, operator=True)


async def test_without_a_table_only_what_needs_none_is_heard(open_house):
    house = await open_house()
    heard = {c.name for c in COMMANDS if not (await house.send("ann", typed(c), LOBBY)).unheard}
    look_ups = {"help", "rules", "chart", "tables", "verify", "coach", "own"}
    results = {"balance", "top", "season", "stats", "history"}
    # `bet 1 1` is no amount.
    playing = {"solo", "blackjack", "join", "tournament", "enter", "puzzle"}
    personal = {"language", "bell", "dm", "forget", "settings"}
    assert heard == {*playing, *look_ups, *results, *personal, *(each.name for each in ADMINS)}
    assert "main (#main on IRC home): bets 5-100" in await house.ask("ann", "tables", LOBBY)


async def test_no_command_shows_an_admin_the_hole_card_or_the_shoes_secret(open_house, one_puzzle):
    house = await open_house("TS 7D 6S 9C")
    await house.play("boss: bet 10")
    secret = house.directory.tables.by_id[1].shoe.secret
    for command in COMMANDS:
        if not command.at_table and command.name != "admin close":
            reply = await house.send("boss", command.name)
            house.said[MAIN].append(str(reply.text))
    assert house.awaited() == ["boss"]
    assert not any(hidden in " ".join(house.said[MAIN]) for hidden in ("7♦", "7D", secret))


async def test_where_nobody_is_an_admin_the_refusal_says_how_to_become_one(open_house):
    house = await open_house(plan=Plan((table(),), networks={"irc:home": NetworkPlan("h", False)}))
    assert (await house.refused("ann", "admin reset")).endswith("with --admin account:ann")
    guest = {"identity": "irc:home/guest:bob!~b@pit", "guest": True, "address": "~b@pit"}
    assert (await house.refused("bob", "admin close", **guest)).endswith("'mask:bob!~b@pit'")
    house.plan = Plan((table(),), networks={"irc:home": NetworkPlan("h", True)})
    await house.restart()
    assert await house.refused("ann", "admin reset") == "Only this casino's admins may do that."
