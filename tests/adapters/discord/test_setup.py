"""From the invitation to a running month: the greeting, and `admin setup` by its buttons."""

import discord
import pytest

from tests.rigs import discord_messages as read


@pytest.fixture
async def new(server):
    return await server("TS 9H TD 9C", table=False)


async def test_an_owner_gets_from_the_greeting_to_a_month_across_a_restart(new):
    boss, ann = new.boss, new.ann
    await new.invite()
    [greeting] = new.messages()
    assert "Only this casino's admins" in await ann.press("Set up", greeting)
    [card] = (await boss.press("Set up", greeting)).messages
    for label in ("Chips", "Back", "A wallet", "For seven", "Fair"):
        await boss.press(label, card)
    await new.restart()
    assert "Fridays at 20:00, in the time zone UTC" in read.text(card)
    assert "time_zone" in read.text(card) and "tournament_times" in read.text(card)
    for label in ("Yes", "English"):
        await boss.press(label, card)
    assert "Nothing has changed yet" in read.text(card) and new.table() is None
    await boss.press("Set it up", card)
    assert "What members do now" in read.text(card) and new.table()
    await boss.press("Time zone", card)
    await boss.fill(await boss.press_beside("time_zone", card), value="Asia/Tokyo")
    await ann.press("Play", greeting)
    assert "ann" in new.table_text() and "Holecard deals" in read.text(greeting)
    assert "1,100" in await ann.slash("daily")
    assert "Asia/Tokyo" in await ann.slash("season")


async def test_play_deals_a_private_hand_and_leaves_the_greeting_as_it_is(new):
    await new.invite()
    [greeting] = new.messages()
    for guest in (new.ann, new.bob):
        hand = await guest.press("Play", greeting)
        await guest.press("Stand", hand)
    assert new.service.status().rounds == 2
    assert [list(read.buttons(each)) for each in new.messages()] == [["Play", "Set up"]]


async def test_a_server_is_greeted_once_whatever_the_gateway_repeats(new):
    assert new.messages() == []
    await new.invite()
    await new.restart()
    await new.invite()
    assert len(new.messages()) == 1
    new.backend.emit("GUILD_DELETE", {"id": str(new.guild.id)})
    await new.invite()
    assert len(new.messages()) == 2


@pytest.mark.parametrize(("muted", "greeted"), [(0, [1, 0]), (1, [0, 1]), (2, [0, 0])])
async def test_the_greeting_goes_where_the_bot_may_speak(new, muted, greeted):
    other, guild = new.guild.create_text_channel("chat"), new.backend.guilds[new.guild.id]
    guild.system_channel_id = other.id
    channels = [other, new.channel]
    for channel in channels[:muted]:
        await new.forbid("send_messages", channel=channel)
    new.requests()
    await new.invite()
    assert [len(new.messages(each)) for each in channels] == greeted
    assert len(new.requests()) == sum(greeted)


@pytest.mark.parametrize(("locale", "play"), [("es-419", "es Play"), ("el", "Play")])
async def test_the_greeting_is_in_the_servers_language_if_there_is_one(
    new, monkeypatch, locale, play
):
    spanish = new.service.resources.languages.library["es"]
    monkeypatch.setattr(
        type(spanish), "translation", lambda self, key, text, count: f"{self.code} {text}"
    )
    new.backend.guilds[new.guild.id].preferred_locale = locale
    await new.invite()
    assert play in read.buttons(new.messages()[0])


async def test_a_language_is_chosen_from_the_menu(new):
    [card] = (await new.boss.slash("admin setup", answers="bank seven open no-weekly")).messages
    await new.boss.choose("Deutsch", card)
    await new.boss.press("Set it up", card)
    assert new.service.language_at(new.key).code == "de"


async def test_outside_the_channels_for_play_a_click_is_pointed_there_and_a_line_ignored(new):
    games = new.guild.create_text_channel("games")
    await new.invite()
    [greeting] = new.messages()
    await new.boss.type("!admin casino play_channels #games")
    said = len(new.messages())
    await new.ann.type("!blackjack")
    assert f"Play in <#{games.id}>" in await new.ann.press("Play", greeting)
    assert f"Play in <#{games.id}>" in await new.ann.slash("blackjack")
    assert len(new.messages()) == said and new.ann.dms() == []


async def test_a_channel_or_a_role_that_the_bot_cannot_use_is_named_at_once(new):
    news, role = new.guild.create_text_channel("news"), new.guild.create_role("Champion")
    assert "I lack" not in await new.boss.slash("admin casino", key="news_channel", channel=news)
    await new.forbid("send_messages", channel=news)
    for key in ("news_channel", "log_channel"):
        assert "Send Messages" in await new.boss.slash("admin casino", key=key, channel=news)
    mods = new.guild.create_role("Mods", permissions=discord.Permissions(ban_members=True))
    assert "moderate" in await new.boss.slash("admin casino", key="champion_role", role=mods)
    assert "moderate" not in await new.boss.slash("admin casino", key="champion_role", role=role)
