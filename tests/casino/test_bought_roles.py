"""A bought role is given or paid back, and follows its buyer's identities."""

import re

import pytest

from bot.api.news import Delivery
from bot.api.plan import Plan
from tests.rigs.house import DISCORD, GUILD, MAIN, RESET, identity, table
from tests.rigs.role_server import GOLD, VIP, RoleServer
from tests.rigs.shoes import WIN
from tests.rigs.stores import edit_states, on_disk, run_sql

DAY = 24 * 3600
ANNIE, BEA = identity("annie", "discord"), identity("bea", "discord")


@pytest.fixture
async def shop(open_house):
    """A casino on IRC and Discord. Item 1 is VIP for a day, and 2 is Gold Card for good."""
    house = await open_house(
        WIN, plan=Plan((table(channels=[MAIN, DISCORD]),), {"money": "wallet"})
    )
    server = RoleServer(house)
    await house.play(f"boss: admin shop add {VIP} 100 1d", DISCORD)
    await house.play("boss: admin shop add @gold card 300", DISCORD)
    return house, server


async def link(house):
    code = re.search(r"code is (\w+)", await house.ask("ann", "link", private=True))[1]
    await house.ask("annie", f"link {code}", DISCORD, hidden=True)


async def test_on_irc_a_role_is_sold_only_to_someone_who_can_receive_it(shop):
    house, server = shop
    assert "1. VIP 100 cash (for 1 day) · 2. Gold Card 300 cash" in await house.ask("ann", "shop")
    assert "!link joins" in await house.refused("ann", "buy 1")
    await link(house)
    server.holders[VIP].add(ANNIE)
    assert "already have the role VIP" in await house.refused("ann", "buy 1")
    await house.ask("ann", "buy 2")
    assert server.holders[GOLD] == {ANNIE}
    await house.ask("boss", f"admin unlink {ANNIE} discord")
    assert server.holders == {VIP: {ANNIE}, GOLD: set()}


async def test_a_late_role_lasts_its_whole_time_and_holds_up_no_other(shop):
    house, server = shop
    server.answers[VIP] = Delivery(done=False)
    await house.play("annie: buy 1, annie: buy 2, bea: buy 2", DISCORD)
    assert server.holders == {VIP: set(), GOLD: {ANNIE, BEA}}
    server.answers.clear()
    await server.restart(down=2 * DAY)
    await house.wait(DAY - 1)
    assert server.holders[VIP] == {ANNIE}
    await house.wait(2)
    assert server.holders[VIP] == set()


async def test_a_refused_extension_is_paid_back_and_leaves_the_first_purchase(shop):
    house, server = shop
    await house.play("annie: buy 1", DISCORD)
    server.answers[VIP] = Delivery(False, obstacle="refused")
    await house.play("annie: buy 1", DISCORD)
    server.answers.clear()
    assert f"{VIP} (1 day left)" in await house.ask("annie", "shop", DISCORD)
    assert house.books()["annie"]["cash"] == "900.00"
    await house.wait(DAY + 1)
    assert server.holders[VIP] == set()


async def test_an_admin_hears_of_each_refund(shop):
    house, server = shop
    server.answers[VIP] = Delivery(False, obstacle="absent")
    for _ in range(2):
        await house.play("annie: buy 1", DISCORD)
        assert "paid its price back" in await house.ask("boss", "admin shop")
        assert "paid its price back" not in await house.ask("boss", "admin shop")


async def test_an_old_refund_is_not_told_again_after_a_new_setting_and_a_restart(shop):
    house, server = shop
    server.answers[VIP] = Delivery(False, obstacle="absent")
    await house.play("annie: buy 1", DISCORD)
    assert "paid its price back" in await house.ask("boss", "admin shop")
    await house.play("boss: admin casino champion_role 333333333333333333")
    await server.restart()
    assert "paid its price back" not in await house.ask("boss", "admin shop")


async def test_a_role_that_was_refused_is_off_sale_for_ten_minutes(shop):
    house, server = shop
    server.answers[VIP] = Delivery(False, obstacle="refused")
    await house.play("annie: buy 1", DISCORD)
    server.answers.clear()
    assert "not on sale" in await house.refused("bea", "buy 1", DISCORD)
    await house.wait(600)
    await house.play("bea: buy 1", DISCORD)
    assert (server.holders[VIP], len(server.requests)) == ({BEA}, 2)


async def test_a_holder_who_rejoins_and_tries_to_buy_the_role_again_gets_it_back(shop):
    house, server = shop
    await house.play("annie: buy 2", DISCORD)
    server.holders.clear()
    assert "already" in await house.refused("annie", "buy 2", DISCORD, roles=server.roles(ANNIE))
    assert server.holders[GOLD] == {ANNIE}


async def test_a_role_that_cannot_be_taken_back_is_tried_once_a_day(shop):
    house, server = shop
    await house.play("annie: buy 1", DISCORD)
    server.answers[VIP] = Delivery(False, obstacle="refused")
    await house.wait(2 * DAY - 60)
    assert [change.held for change in server.requests] == [True, False]
    assert "not allowed to give or take" in await house.ask("boss", "admin shop")
    server.answers.clear()
    await house.wait(120)
    assert server.holders[VIP] == set()


async def test_more_roles_expire_than_are_asked_for_at_once(shop):
    house, server = shop
    await house.play(", ".join(f"p{number}: buy 1" for number in range(25)), DISCORD)
    assert len(server.holders[VIP]) == 25
    await server.restart(down=DAY + 1)
    assert (server.holders[VIP], len(server.requests)) == (set(), 50)


async def test_forgetting_takes_the_role_and_leaves_no_identity_on_disk(shop):
    house, server = shop
    await house.play("annie: buy 1", DISCORD)
    for text in ("forget", "forget confirm"):
        await house.ask("annie", text, DISCORD, hidden=True)
    assert server.holders[VIP] == set()
    assert b"annie" not in on_disk(house.path)
    await house.ask("annie", "daily", DISCORD, roles=server.roles(ANNIE))
    assert server.holders[VIP] == {ANNIE}


async def test_a_merge_brings_a_role_that_is_still_owed(shop):
    house, server = shop
    server.answers[GOLD] = Delivery(done=False)
    await house.play("bea: daily, annie: buy 2, boss: admin merge annie bea", DISCORD)
    server.answers[GOLD] = Delivery(False, obstacle="gone")
    await house.wait(300)
    assert "your 300 cash came back" in await house.ask("bea", "balance", DISCORD)
    assert house.books()["bea"]["cash"] == "1100.00"


async def test_a_sold_role_makes_no_admins(open_house):
    house = await open_house(plan=Plan((table(channels=[DISCORD]),), {"money": "wallet"}))
    server = RoleServer(house)
    await house.play(f"boss: admin shop add {VIP} 100", DISCORD)
    for key in ("admin_role", "moderator_role", "champion_role"):
        assert "on sale" in await house.refused("boss", f"admin casino {key} {VIP}", DISCORD)
        await house.ask("boss", f"admin casino {key} {GOLD}", DISCORD)
        await house.refused("boss", f"admin shop add {GOLD} 100", DISCORD)
        await house.ask("boss", f"admin casino {key} none", DISCORD)
    await house.play("annie: buy 1, boss: admin shop remove 1", DISCORD)
    assert "have bought" in await house.refused("boss", f"admin casino admin_role {VIP}", DISCORD)
    house.plan = Plan(house.plan.tables, {"money": "wallet", "admin_role": VIP})
    await server.restart()
    assert house.directory.realms[GUILD].settings.admin_role == VIP
    await house.refused("annie", "admin grant annie 5", DISCORD, roles=server.roles(ANNIE))
    assert "gives no rights" in await house.ask("boss", "admin shop", DISCORD)


async def test_a_champion_from_an_older_file_loses_the_role_to_the_next(open_house):
    plan = Plan((table(channels=[DISCORD]),), {"champion_role": VIP})
    house = await open_house(WIN, rest=f"{WIN} " * 9, plan=plan)
    server = RoleServer(house)
    await house.play(f"annie: bet 10, annie: stand, annie: quit, {RESET}", DISCORD)
    await house.stop()
    old = {"role": VIP, "players": [1], "in_doubt": False, "season": 1}
    edit_states(house.path, "casinos", lambda casino: casino["news"].update(champions=old))
    edit_states(house.path, "players", lambda player: player.pop("belongings", None))
    run_sql(house.path, "DELETE FROM belongings")
    await server.restart()
    assert server.holders[VIP] == {ANNIE}
    await house.play(f"bea: bet 10, bea: stand, bea: quit, {RESET}", DISCORD)
    assert server.holders[VIP] == {BEA}
