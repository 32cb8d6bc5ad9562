"""Whole games in a pseudo-language leave no English behind."""

import discord
import pytest

from bot.api.plan import Plan
from tests.rigs import discord_internals, languages
from tests.rigs import discord_messages as read
from tests.rigs.languages import PSEUDO, english_in, greek

NAMES = "ann bob boss blackjack the lounge discord utc"
LANGUAGES = " deutsch english espa ol fran ais portugu brasil"
"""The menu of languages has each under its own name."""
TEXTS = ("content", "label", "placeholder", "title", "description")
TENS = "TS " * 200


@pytest.fixture
def casino(server, tmp_path, monkeypatch):
    async def start(cards, *, language=PSEUDO, client=PSEUDO, **settings):
        discord_internals.give_clients_locale(monkeypatch, client)
        plan = Plan(
            casino={"language": language} if language else {}, languages=languages.folder(tmp_path)
        )
        return await server(cards, table=False, lounge={"plan": plan}, **settings)

    return start


async def open_table(server, rules, settings=""):
    await server.boss.slash("admin open", rules=rules)
    await server.boss.slash("admin set", key="gather_seconds", value=f"0 {settings}")
    server.requests()  # settings have English names


def shown(server):
    """Every text in all that the bot has sent, also what it has since changed or deleted."""

    def texts(value):
        if isinstance(value, dict):
            yield from (value[field] for field in TEXTS if isinstance(value.get(field), str))
            value = list(value.values())
        if isinstance(value, list):
            yield from (text for item in value for text in texts(item))

    return list(texts([request.json for request in server.env.http_requests]))


async def test_a_round_a_private_hand_and_what_one_looks_up(casino):
    server = await casino("TS 9H TD 3H 7C 9C 4D " + TENS)
    ann, bob = server.ann, server.bob
    await open_table(server, "vegas")
    await ann.slash("dm", switch="on")
    await server.deal(ann, bob)
    await bob.slash("split")
    await ann.type(f"!{greek('stand')}")
    await bob.press(greek("Stand"))
    await server.wait(10)
    assert server.service.status().rounds == 1
    await ann.press(greek("Any amount"), await ann.press(greek("Pick a bet")))
    for command in ("table", "who", "rules", "balance", "stats", "top", "season", "tables"):
        await bob.slash(command)
    await bob.type("!bet x")
    await server.wait(200)
    await ann.slash("leave")
    await ann.slash("solo", amount="10")
    await ann.slash("stand")
    await bob.dm("nonsense")
    assert server.service.status().rounds == 2
    for card in ("menu", "coach", "settings", "tournament", "own"):
        await bob.slash(card)
    assert english_in(shown(server), NAMES + LANGUAGES) == {}


async def test_a_crowd(casino):
    server = await casino("TS TD 3H 9C 4D 3C")
    await open_table(server, "crowd", "turns common")
    await server.deal(server.ann, server.bob)
    for guest, move in [(server.ann, "Hit"), (server.bob, "Stand"), (server.ann, "Stand")]:
        await guest.tap(greek(move))
    await server.wait(100)
    assert server.service.status().rounds == 1
    assert english_in(shown(server), NAMES) == {}


async def test_a_tournament(casino):
    server = await casino(TENS)
    guests = server.ann, server.bob
    await open_table(server, "vegas")
    await server.boss.slash("admin tournament", action="open")
    for guest in guests:
        await guest.slash("enter")
    await server.boss.slash("admin tournament", action="start")
    await server.ann.slash("tournament")
    for _ in range(40):
        for command, options in [("bet", {"amount": "20"}), ("stand", {})]:
            for guest in (*guests, guests[0]):
                await guest.slash(command, **options)
        await server.wait(5)
        if not server.service.visitors("discord"):
            break
    assert server.service.status().rounds > 3 and not server.service.visitors("discord")
    assert english_in(shown(server), NAMES) == {}


async def test_private_answers_follow_the_client_until_the_player_chooses(casino):
    server = await casino(TENS, language="en")
    await open_table(server, "vegas")
    assert greek("decks") in await server.ann.slash("rules")
    assert "Blackjack pays" in server.table_text()
    assert "now in English" in await server.ann.slash("language", code="en")
    assert "decks" in await server.ann.slash("rules")


async def test_opening_a_table_offers_the_servers_language(casino):
    server = await casino(TENS, language=None, client="en-US")
    server.adapter.connection.client.get_guild(
        server.guild.id
    ).preferred_locale = discord.Locale.greek
    opened = await server.boss.slash("admin open")
    assert "Blackjack pays" in server.table_text()
    await server.boss.press("Ελληνικά", opened)
    assert greek("Blackjack pays") in server.table_text()


async def test_news_and_a_tables_last_words_are_in_the_casinos_own_language(casino):
    server = await casino("TS 9H TD 8H " + TENS, language=None)
    news = server.guild.create_text_channel("news")
    await open_table(server, "vegas")
    await server.boss.slash("admin casino", key="news_channel", value=f"discord:{news.id}")
    await server.boss.slash("admin casino", key="language", value=PSEUDO)
    await server.wait(60)
    assert greek("standings") in read.text(server.messages(news)[0])
    server.requests()
    await server.deal(server.ann)
    await server.ann.slash("stand")
    await server.boss.slash("admin tournament", action="open")
    for guest in (server.ann, server.bob):
        await guest.slash("enter")
    await server.boss.slash("admin tournament", action="start")
    for guest in (server.ann, server.bob) * 2:  # they bet in turn, and a bet earns a place
        await guest.slash("bet", amount="20")
    await server.bob.slash("leave")
    await server.wait(120)
    await server.boss.type("!admin reset confirm")
    await server.wait(120)
    await server.boss.slash("admin close")
    assert len(server.messages(news)) > 3
    assert english_in(shown(server), NAMES) == {}
