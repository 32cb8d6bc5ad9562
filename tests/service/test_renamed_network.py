"""Chips follow a network's host when its name changes."""

import pytest

from bot.api.plan import NetworkPlan, Plan
from tests.rigs.house import MAIN, SIDE, table
from tests.rigs.shoes import LOSE
from tests.rigs.stores import every_row

AWAY = "irc:away/#main"


def plan(**hosts):
    networks = {f"irc:{name}": NetworkPlan(host, True) for name, host in hosts.items()}
    tables = tuple(table(name, [f"irc:{name}/#main"]) for name in hosts)
    return Plan(tables, outlets=frozenset(networks), networks=networks)


async def restart(house, **hosts):
    house.plan = plan(**hosts)
    await house.restart()


@pytest.fixture
async def house(open_house):
    """Ann has lost 10 on the network `home`."""
    house = await open_house(LOSE, plan=plan(home="irc.example.org"))
    await house.play("ann: bet 10, ann: stand")
    return house


async def test_everything_follows_even_in_mid_hand(house, caplog):
    await house.ask("boss", "admin open", SIDE)
    await house.play("boss: admin casino news_channel here, boss: admin ban eve!*@bad.example")
    await house.play("cy: solo 5, dee: join, dee: quit, boss: admin ban dee, ann: bet 20")
    await restart(house, away="IRC.example.org.")
    assert "irc:away has the host of irc:home" in caplog.text and "not set up" not in caplog.text
    assert "ann pushes, has 90" in await house.play("ann: stand", AWAY)
    await house.ask("cy", "stand", AWAY, private=True)
    assert not (await house.send("dee", "join", AWAY)).ok
    assert house.service.channels("irc:away") == [AWAY, "irc:away/#side"]
    assert "irc:home" not in every_row(house.path)


async def test_forgetting_and_a_new_name_clear_neither_a_debt_nor_a_ban(house):
    await house.play("dee: join, dee: quit, boss: admin ban dee")
    await house.play("ann: quit, ann: forget, ann: forget confirm")
    for step in ("forget", "forget confirm"):
        await house.send("dee", step, private=True)
    assert "dee" not in house.books()
    for name in ("third", "away"):
        await restart(house, **{name: "irc.example.org"})
    await house.play("ann: join", AWAY)
    assert house.books()["ann"]["score"] == "-10.00"
    assert not (await house.send("dee", "join", AWAY)).ok


async def test_it_follows_back_too(house):
    await restart(house, away="irc.example.org")
    await restart(house, home="irc.example.org")
    assert "1. ann -10" in await house.ask("ann", "top")


async def test_a_network_named_after_its_host_is_found_behind_an_empty_new_one(open_house):
    """The first releases kept no host, and left such an empty casino."""
    first = "irc:irc.example.org/#main"
    house = await open_house(LOSE, tables=[table(channels=[first])])
    await house.play("ann: bet 10, ann: stand, ann: quit", first)
    house.plan = Plan((table(),), outlets=frozenset({"irc:home"}))
    await house.restart()
    assert "ann" not in await house.ask("bob", "top")
    await restart(house, home="irc.example.org")
    assert "1. ann -10" in await house.ask("bob", "top", MAIN)
    assert house.service.status().tables == 1


@pytest.mark.parametrize(
    "runs",
    [
        pytest.param([{"away": "irc.example.net"}], id="another host"),
        pytest.param([{"away": "irc.example.org", "third": "irc.example.org"}], id="two heirs"),
        pytest.param(
            [{"home": "irc.example.org", "away": "irc.example.org"}, {"away": "irc.example.org"}],
            id="they ran side by side",
        ),
    ],
)
async def test_what_may_be_another_network_gets_nothing(house, caplog, runs):
    for hosts in runs:
        await restart(house, **hosts)
    assert "ann" not in await house.ask("bob", "top", AWAY)
    assert 'set name = "home" to get them back' in caplog.text


async def test_a_network_with_chips_of_its_own_keeps_them(house):
    await restart(house, away="irc.example.net")
    await house.play("bob: bet 10, bob: stand, bob: quit", AWAY)
    await restart(house, away="irc.example.org")
    top = await house.ask("bob", "top", AWAY)
    assert "bob" in top and "ann" not in top and "ann" in house.books()
