"""A private hand for cash is seeded before its first card, and checked afterwards."""

from tests.rigs import discord_messages as read
from tests.rigs.shoes import WIN


async def test_from_the_hash_to_the_proof(server):
    server = await server(WIN, table=False)
    ann = server.ann
    await server.boss.slash("admin casino", key="money", value="wallet")
    assert "The next round has shoe 1" in await ann.slash("seed")
    assert "goes into shoe 1" in await ann.slash("seed", text="lucky")
    await ann.slash("blackjack", amount="10")
    await ann.press("Stand", ann.sees()[-1])
    hand = read.text(ann.sees()[-1])
    assert "You win 10" in hand and "shoe" not in hand
    assert "--seeds=lucky" in await ann.slash("verify")
    assert server.bob.sees() == []
