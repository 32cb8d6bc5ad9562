"""The puzzle's recap and boards on Discord."""

import pytest

from bot.casino.puzzle import results
from tests.rigs import discord_messages as read
from tests.rigs.advice.discord import OnDiscord
from tests.rigs.discord_puzzle import answer, problems

pytestmark = pytest.mark.usefixtures("one_puzzle")

DAY = 24 * 3600


async def play(server, guest, marks):
    await guest.slash("daily")
    return await answer(server, guest, marks)


def recaps(server):
    return [each for each in server.messages() if "Yesterday's puzzle" in read.text(each)]


async def test_it_is_one_card_that_pings_nobody_and_opens_todays_puzzle(server):
    server = await server()
    await play(server, server.ann, "+++++")
    await play(server, server.guest("@everyone **x**"), "+-+++")
    await server.wait(DAY)
    await server.restart()
    [recap] = recaps(server)
    assert not recap.content and server.pinged() == []
    assert "**5/5** ann\n**4/5** @\N{ZERO WIDTH SPACE}everyone \\*\\*x\\*\\*" in read.markdown(
        recap
    )
    assert not {*"🏆🥇"} & {*read.text(recap)}
    before = read.text(recap)
    assert "1 of 5" in await server.bob.press("Today's puzzle", recap)
    assert read.text(recaps(server)[0]) == before


async def test_a_thousand_of_the_longest_names_fit_one_card(server):
    server = await server()
    await play(server, server.ann, "++++-")
    casino = server.service.directory.realms[server.realm]
    for _ in range(999):
        player = casino.new_player("*" * 32, guest=False)
        results.record(casino, player, casino.puzzle.day, problems(server), [True] * 4 + [False])
    await server.ann.slash("balance")
    await server.wait(DAY)
    [recap] = recaps(server)
    assert not recap.content and "and 970 more" in read.text(recap)
    assert "missed by 1,000 of 1,000" in read.text(recap)


async def test_a_server_with_no_table_and_no_news_channel_finds_it_below_a_result(server):
    server = await server(table=False)
    await play(server, server.ann, "+++++")
    await play(server, server.bob, "+-+++")
    await server.wait(DAY)
    result = await play(server, server.ann, "+++++")
    assert "5/5 ann\n4/5 bob" in read.text(result) and recaps(server) == []
    assert "missed by 1 of 2" in await server.ann.press("Yesterday", result)
    await server.ann.press("Share", server.ann.sees()[-1])
    assert len(recaps(server)) == 1


@pytest.mark.parametrize(("name", "money"), [("recap", "bank"), ("recap, no table", "wallet")])
async def test_every_button_leads_on(dead_ends, name, money):
    assert await dead_ends(OnDiscord, name, money, "slash", ["top puzzles"], depth=2) == []
