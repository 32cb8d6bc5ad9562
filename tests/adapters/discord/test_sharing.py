"""Who may post with Share, and how often."""

from tests.rigs import discord_messages as read
from tests.rigs.shoes import WIN


def shared(server):
    texts = map(read.text, server.messages())
    return sum(text.startswith(("Shared by", "A private hand")) for text in texts)


async def share_a_hand(guest):
    hand = await guest.slash("solo", amount="10")
    result = await guest.press("Stand", hand)
    return await guest.press("Share", result)


async def test_hands_and_sheets_together_are_shared_three_times_a_minute(server):
    server = await server(f"{WIN} " * 3)
    ann, sheet = server.ann, await server.ann.slash("rules")
    await share_a_hand(ann)
    for _ in range(15):
        answer = await ann.press("Share", sheet)
    assert shared(server) == 3 and "share again in 60 s" in answer
    refused = await share_a_hand(ann)
    assert shared(server) == 3 and "share again in 60 s" in refused

    await server.bob.press("Share", await server.bob.slash("rules"))
    assert shared(server) == 4
    await server.wait(60)
    await ann.press("Share", refused)
    assert shared(server) == 5


async def test_someone_who_was_kicked_shares_nothing_until_they_may_come_back(server):
    server = await server(WIN)
    ann, sheet = server.ann, await server.ann.slash("rules")
    await ann.slash("join")
    await server.boss.slash("admin kick", player="ann")
    await server.restart()
    assert "You were sent from the table" in await ann.press("Share", sheet)
    assert "You were sent from the table" in await share_a_hand(ann)
    assert shared(server) == 0
    await server.wait(3600)
    await ann.press("Share", sheet)
    assert shared(server) == 1


async def test_two_presses_at_once_share_a_hand_once(server):
    server = await server(WIN)
    await server.bob.slash("join")
    await server.boss.slash("admin kick", player="bob")  # so that each press reads the database
    await server.ann.slash("solo", amount="10")
    await server.ann.tap("Stand")
    button = read.buttons(server.ann.hand())["Share"]
    await server.ann.press_stale(button, button)
    assert shared(server) == 1
