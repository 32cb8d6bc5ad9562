"""One table, with a player on a real IRC server and one on a simulated Discord."""

import re
from contextvars import ContextVar

import discord
import pytest

from bot.adapters.discord_support.sending import edits
from bot.api.plan import Plan, TablePlan
from tests.rigs import discord_messages as read
from tests.rigs.discord_sim import Lounge
from tests.rigs.irc_dealer import CHANNEL, IrcDealer
from tests.rigs.irc_fixtures import irc_client, irc_server  # noqa: F401

# In each round ann has seat 1 and dee seat 2, against 18.
ROUNDS = "TS 9S TH TD 8D 8C  6S TC TH 7D TD 8H 7H  9H TS TD 8S TH 8D"


@pytest.fixture
async def both(irc_server, irc_client, tmp_path, monkeypatch):  # noqa: F811
    server = irc_server("inspircd")
    ann = await irc_client(server, "ann")
    await ann.register()
    irc = IrcDealer(server, tmp_path / "shared.db", cards=ROUNDS)
    lounge = Lounge(irc.clock)
    settings = {"gather_seconds": "0", "deal_delay": "0"}
    irc.plan = Plan((TablePlan("main", (CHANNEL, lounge.key), settings),))
    await irc.start()
    await lounge.start(irc.service)
    # The simulator takes webhooks through a context variable, which IRC's older tasks lack.
    simulated = discord.interactions.async_context.get()
    everywhere = ContextVar("webhooks", default=simulated)
    for module in (discord.interactions, edits):
        monkeypatch.setattr(module, "async_context", everywhere)
    await irc.connected(2)
    yield irc, lounge, ann
    try:
        await lounge.stop()
    finally:
        await irc.stop()
    irc.books()


async def test_rounds_whispers_an_outage_a_restart_and_a_link(both):
    irc, lounge, ann = both
    dee = lounge.guest("dee")

    async def says(text):
        heard = await irc.play((ann, text))
        await lounge.settle()
        return " ".join(heard)

    await says("!join")
    await dee.slash("bet", amount="20")
    assert "dee 9♠ 8♦ (bet 20)" in await says("!bet 10")
    assert "1 ann · bet 10 · 90 chips\n10♠ 10♦ 20" in lounge.table_text()
    await says("!stand")
    await dee.press("Stand")
    await ann.hears("dee loses 20, has 80 . ann wins 10, has 110")
    assert "ann wins 10" in lounge.table_text()
    assert "1 ann (#blackjack on IRC home), 2 dee (Discord)" in await dee.slash("who")

    await dee.slash("dm", switch="on")
    await dee.slash("whisper", player="ann", text="nice \x01hand\x01")
    assert "dee whispers: nice hand" in await ann.hears("whispers", private=True)
    ann.whisper("whisper 2 thanks @everyone")
    await irc.settle(ann)
    await lounge.settle()
    assert any("ann whispers: thanks @everyone" in read.text(each) for each in dee.dms())
    await says("!say good luck")
    assert "ann says: good luck" in lounge.said()[-1] and "everyone" not in lounge.pinged()
    assert not any("nice" in line for line in ann.heard())

    # Discord drops out in the middle of a hand: dee loses one turn, and ann plays on.
    await dee.slash("bet", amount="20")
    await says("!bet 10")
    await lounge.forbid("send_messages")
    assert "dee (20): !hit" in await says("!hit") + await says("!stand")
    await irc.wait(40, ann)
    await ann.hears("dee is out of time.*dee wins 20, has 100 . ann wins 10, has 120")
    await lounge.forbid()
    assert "dee wins 20" in lounge.table_text()

    await dee.slash("bet", amount="20")
    await says("!bet 10")
    await irc.stop()
    await irc.start()
    await lounge.restart(irc.service)
    await irc.connected(2)
    await ann.hears(r"1: a.?nn 9♥ 8♠ .* ann \(17\): !hit")
    await says("!stand")
    await dee.press("Stand")
    await ann.hears("dee wins 20, has 120 . ann loses 10, has 110")

    await says("!leave")
    ann.whisper("link")
    code = re.search(r"code is (\w+)", await ann.hears("code is", private=True))[1]
    annie = lounge.guest("annie")
    assert "Linked" in await annie.slash("link", code=code)
    assert "You have 110 chips" in await annie.slash("join")
    assert "110 chips, and your score is +10" in await says("!balance")
