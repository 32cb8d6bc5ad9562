"""A gift by slash command is shown in its channel, and its giver's balance is not."""

from tests.rigs import discord_messages as read


async def test_the_channel_sees_the_gift_and_nobody_is_pinged(server):
    server = await server(rules="lounge")
    await server.bob.slash("daily")
    server.requests()
    answer = await server.ann.slash("give", player=server.bob.mention, amount="25")
    assert "have 975 cash" in answer
    assert server.said()[-1] == "ann gives bob 25 cash."
    assert server.counted() == [] and server.pinged() == []
    assert "gave you" not in await server.bob.slash("balance")


async def test_a_gift_from_the_dms_is_told_under_a_private_hand(server):
    server = await server("TS 9H TD TC", table=False)
    await server.boss.slash("admin casino", key="money", value="wallet")
    for guest in (server.ann, server.bob):
        await guest.slash("daily")
    await server.ann.slash_in_dm("give", player="bob", amount="25")
    assert server.said() == []
    assert "ann gave you 25 cash." in await server.bob.slash("blackjack")


async def with_a_gift_for_bob(start, cards=""):
    server = await start(cards, rules="lounge")
    for guest in (server.ann, server.bob):
        await guest.slash("daily")
    await server.ann.slash_in_dm("give", player="bob", amount="25")
    return server


async def test_a_gift_is_still_to_be_read_when_the_deal_has_redrawn_the_hand(server):
    server = await with_a_gift_for_bob(server, "TS 9H TD TC 8S 8H")
    await server.ann.slash("join")
    await server.bob.slash("bet", amount="10")
    await server.ann.slash("bet", amount="10")
    await server.wait(5)
    *_, hand, told = (read.text(each) for each in server.bob.sees() if each.ephemeral)
    assert "Dealer" in hand and told.endswith("ann gave you 25 cash.")
    assert not any("gave you" in line for line in server.said())


async def test_a_gift_is_told_with_a_picture_of_the_chart(server):
    server = await with_a_gift_for_bob(server)
    await server.bob.type("!chart")
    [chart] = server.bob.dms()
    assert chart.attachments and read.text(chart).endswith("\nann gave you 25 cash.")
