"""The shop's cards, and roles as Discord gives or refuses them."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.adapters.discord.test_news import WINS, bot_may, configure, holders, posts, reset, wins
from tests.rigs import discord_messages as read

DAY = 24 * 3600
EVERYDAY = discord.Permissions(view_channel=True, send_messages=True, use_application_commands=True)


@pytest.fixture
async def shop(server):
    """Item 1 is the role VIP, for a day."""
    server = await server(WINS, table=False)
    await configure(server, "money", "wallet")
    server.vip = server.guild.create_role("VIP")
    assert "Number 1" in await sell(server, server.vip, duration="1d")
    return server


async def sell(server, role, **terms):
    await server.settle()
    return await server.boss.slash("admin shop", action="add", item_role=role, price="100", **terms)


def cash(server, name="ann"):
    return server.books()[name]["cash"]


def path(server, guest):
    return f"/guilds/{server.guild.id}/members/{guest.id}/roles/{server.vip.id}"


def role_requests(server):
    return [method for method, path in server.requests() if "/roles/" in path]


def rejoin(server, guest):
    server.backend.get_guild(server.guild.id).members[guest.id].role_ids.clear()


async def test_a_role_is_chosen_priced_bought_and_taken_back(shop):
    ann = shop.ann
    [card] = (await ann.slash("shop")).messages
    await ann.choose("1. VIP", card)
    assert "Leaves you: 900 cash" in read.text(card) and "ann" not in shop.books()
    pay = read.buttons(card)["Buy for 100 cash"]
    await ann.press("Buy for 100 cash", card)
    assert "have 900 cash left" in read.text(card) and holders(shop, shop.vip) == [ann.id]
    _, click = read.click(
        shop.backend, ann.id, shop.backend.get_message(card.channel_id, card.id), pay
    )
    shop.backend.emit("INTERACTION_CREATE", click)
    await shop.settle()
    assert "took nothing" in read.text(ann.sees()[-1])
    await ann.press("Back", card)
    assert "(1 day left)" in read.text(card)
    await shop.wait(DAY + 1)
    assert (holders(shop, shop.vip), cash(shop), shop.pinged()) == ([], "900.00", [])


async def test_a_role_is_typed_by_its_name_and_bought_in_a_dm(shop):
    role = shop.guild.create_role("Card Shark")
    await shop.boss.type("!admin shop add @Card Shark 250 2 weeks")
    assert f"<@&{role.id}>, at 250 cash, for 14 days" in read.markdown(shop.messages()[-1])
    await shop.boss.type(f"!admin shop add <@&{shop.vip.id}> 2 500")
    assert "at 2,500 cash, for good" in read.text(shop.messages()[-1])
    await shop.ann.slash("daily")
    await shop.ann.dm("buy 2")
    assert "You buy the role Card Shark" in read.text(shop.ann.dms()[-1])
    assert (holders(shop, role), shop.pinged()) == ([shop.ann.id], [])
    shop.backend.remove_member(shop.guild.id, shop.ann.id)
    await shop.ann.dm("buy 1")
    assert "cannot find you" in read.text(shop.ann.dms()[-1]) and cash(shop) == "850.00"


async def test_roles_that_must_not_be_sold_are_refused(shop):
    guild = shop.backend.get_guild(shop.guild.id)
    mods = shop.guild.create_role("Mods", permissions=discord.Permissions(kick_members=True))
    assert "lets its members moderate" in await sell(shop, mods)
    managed = shop.guild.create_role("Server Booster").id
    guild.roles[managed].managed = True
    shop.backend.edit_role(guild.id, managed, {"permissions": 0})
    shop.backend.edit_role(guild.id, guild.id, {"permissions": EVERYDAY.value})
    await shop.settle()
    for item, cause in ((managed, "ordinary"), ("@everyone", "ordinary"), (10**17, "no such role")):
        answer = await shop.boss.slash("admin shop", action="add", item=str(item), price="5")
        assert cause in answer
    assert len(read.menu((await shop.ann.slash("shop")).messages[0])) == 1


@pytest.mark.parametrize("change", ["powers", "channel", "deleted", "raised", "permission"])
async def test_what_is_known_beforehand_costs_nothing(shop, change):
    if change == "powers":
        powers = discord.Permissions(ban_members=True).value
        shop.backend.edit_role(shop.guild.id, shop.vip.id, {"permissions": powers})
    elif change == "channel":
        powers = discord.Permissions(manage_messages=True).value
        overwrite = Overwrite(target_id=shop.vip.id, type=0, allow=powers, deny=0)
        shop.backend.set_overwrite(shop.channel.id, overwrite)
    elif change == "deleted":
        shop.backend.delete_role(shop.guild.id, shop.vip.id)
    elif change == "raised":
        shop.backend.get_guild(shop.guild.id).roles[shop.vip.id].position = 200
        shop.backend.edit_role(shop.guild.id, shop.vip.id, {"name": "Higher"})
    else:
        await bot_may(shop, manage_roles=False)
    await shop.settle()
    assert "not on sale" in await shop.ann.slash("buy", number="1")
    assert "⚠️" in await shop.boss.slash("admin shop")
    assert (role_requests(shop), "ann" in shop.books()) == ([], False)


async def test_a_role_from_elsewhere_is_neither_sold_nor_taken(shop):
    cy = shop.guest("cy", roles=[shop.vip])
    assert "already have" in await cy.slash("buy", number="1")
    await shop.ann.slash("buy", number="1")
    await shop.wait(DAY + 1)
    assert holders(shop, shop.vip) == [cy.id]


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 10007), (404, 10011)])
async def test_a_refusal_brings_the_price_back_and_both_are_told(shop, status, code):
    log = shop.guild.create_text_channel("log")
    await configure(shop, "log_channel", log)
    shop.env.inject_error("PUT", path(shop, shop.ann), status=status, code=code)
    told = (await shop.ann.slash("buy", number="1")).text
    await shop.wait(900)
    await shop.restart()
    for _ in range(2):
        told += (await shop.ann.slash("balance")).text
    assert told.count("your 100 cash came back") == 1
    assert len(posts(shop, log, "paid its price back")) == 1
    assert (cash(shop), holders(shop, shop.vip), role_requests(shop)) == ("1000.00", [], ["PUT"])


async def test_a_passing_failure_is_tried_again(shop):
    shop.env.inject_error("PUT", path(shop, shop.ann), status=503)
    await shop.ann.slash("buy", number="1")
    await shop.bob.slash("buy", number="1")
    assert holders(shop, shop.vip) == [shop.bob.id]
    await shop.wait(300)
    assert (len(holders(shop, shop.vip)), cash(shop)) == (2, "900.00")


async def test_a_buyer_and_a_champion_who_rejoin_get_their_roles_back(shop):
    champion, ann = shop.guild.create_role("Champion"), shop.ann
    await shop.open_table()
    await configure(shop, "champion_role", str(champion.id))
    await wins(ann, 10)
    await reset(shop)
    await ann.slash("buy", number="1")
    rejoin(shop, ann)
    shop.requests()
    for _ in range(3):
        await ann.slash("balance")
    assert holders(shop, champion) == holders(shop, shop.vip) == [ann.id]
    assert role_requests(shop) == ["PUT", "PUT"]


async def test_the_standings_message_shows_a_new_title(shop):
    await shop.open_table()
    await configure(shop, "news_channel", news := shop.guild.create_text_channel("news"))
    await wins(shop.ann, 10)
    await shop.wait(60)
    await shop.boss.slash("admin shop", action="add", item="Area 51", price="5")
    await shop.ann.slash("buy", number="2")
    await shop.wait(60)
    assert posts(shop, news, "ann “Area 51”")


async def test_a_full_shop_fits_one_card(shop):
    for number in range(24):
        role = shop.guild.create_role(f"{number} " + "*_" * 48)
        await shop.boss.slash(
            "admin shop", action="add", item_role=role, price="999,999,999.99", duration="364d 23h"
        )
        await shop.wait(2)
    await shop.ann.slash("daily")
    [card] = (await shop.ann.slash("shop")).messages
    await shop.ann.slash_in_dm("shop")
    assert (
        len(read.menu(card))
        == len(read.menu(shop.ann.sees(shop.ann.member.user.dm_channel)[-1]))
        == 25
    )
