"""Announcements, the standings message, the champion's role and the log."""

import discord
import pytest

from tests.rigs import discord_messages as read
from tests.rigs.discord_tournaments import play_hand
from tests.rigs.shoes import WIN

WINS = f"{WIN} " * 6


async def configure(server, key, value):
    value = value if isinstance(value, str) else f"discord:{value.id}"
    return await server.boss.slash("admin casino", key=key, value=value)


async def with_news(start):
    server = await start(WINS)
    news = server.guild.create_text_channel("news")
    await configure(server, "news_channel", news)
    return server, news


async def wins(guest, amount):
    await guest.slash("bet", amount=str(amount))
    await guest.slash("stand")
    await guest.slash("leave")


async def reset(server):
    await server.boss.press("End the season", await server.boss.slash("admin reset"))


def posts(server, channel, words=""):
    return [each for each in server.messages(channel) if words in read.text(each)]


def stored(server, message):
    return server.backend.get_message(message.channel_id, message.id)


def holders(server, role):
    members = server.backend.get_guild(server.guild.id).members
    return [number for number, member in members.items() if role.id in member.role_ids]


async def bot_may(server, **permissions):
    roles = server.backend.get_guild(server.guild.id).roles.values()
    own = next(role for role in roles if role.managed)
    granted = discord.Permissions(own.permissions)
    granted.update(**permissions)
    server.backend.edit_role(server.guild.id, own.id, {"permissions": granted.value})
    await server.settle()


async def test_one_pinned_message_follows_the_standings(server):
    server, news = await with_news(server)
    [first] = posts(server, news, "standings")
    await wins(server.ann, 10)
    await wins(server.bob, 20)
    await server.wait(60)
    await server.restart()
    [standings] = posts(server, news, "standings")
    assert standings.id == first.id
    assert stored(server, standings).pinned
    assert "🥇 bob\N{EN SPACE}+20\n🥈 ann\N{EN SPACE}+10" in read.text(standings)
    assert "Season 1, led by bob" in server.table_text()
    assert server.pinged() == []
    server.requests()
    await configure(server, "solo", "true")
    assert [each for each in server.requests() if str(news.id) in each[1]] == []


async def test_the_standings_come_back_when_deleted_and_move_with_the_key(server):
    server, news = await with_news(server)
    server.backend.delete_message(news.id, posts(server, news)[0].id)
    await wins(server.ann, 10)
    await server.wait(60)
    assert len(posts(server, news, "standings")) == 1
    other = server.guild.create_text_channel("other")
    await configure(server, "news_channel", other)
    assert [len(posts(server, each, "standings")) for each in (news, other)] == [0, 1]


async def test_the_podium_alerts_its_three_and_nobody_else(server):
    server, news = await with_news(server)
    rogue, cy = server.guest("@everyone"), server.guest("cy")
    for guest, amount in ((cy, 5), (rogue, 10), (server.bob, 20), (server.ann, 30)):
        await wins(guest, amount)
    await reset(server)
    await server.restart()
    [podium] = posts(server, news, "🏆 ann wins season 1")
    assert "Season 2 has begun" in read.text(podium)
    assert sorted(server.pinged()) == sorted([server.ann.id, server.bob.id, rogue.id])
    assert not posts(server, server.channel, "🏆")


async def test_a_post_that_is_tried_again_has_the_same_nonce(server):
    server, news = await with_news(server)
    await wins(server.ann, 10)
    path = f"/channels/{news.id}/messages"
    server.requests()
    server.env.inject_error("POST", path, status=503)
    await reset(server)
    assert not posts(server, news, "🏆")
    await server.wait(300)
    tries = [r.json for r in server.env.http_requests if (r.method, r.path) == ("POST", path)]
    assert [(each["nonce"], each["enforce_nonce"]) for each in tries] == [
        (tries[0]["nonce"], True)
    ] * 2
    assert len(posts(server, news, "🏆")) == 1


async def test_the_role_moves_to_each_new_champion(server):
    server = await server(WINS)
    role = server.guild.create_role("Champion")
    await configure(server, "champion_role", str(role.id))
    for champion in (server.ann, server.bob):
        await wins(champion, 10)
        await reset(server)
        assert holders(server, role) == [champion.id]
    await configure(server, "champion_role", "none")
    assert holders(server, role) == []


async def test_missing_permissions_are_named_once_and_made_up_for(server):
    server = await server(WINS)
    role, log = server.guild.create_role("Champion"), server.guild.create_text_channel("log")
    await bot_may(server, manage_roles=False, pin_messages=False)
    await configure(server, "log_channel", log)
    await configure(server, "champion_role", str(role.id))
    await wins(server.ann, 20)
    await wins(server.bob, 10)
    await server.wait(60)
    await reset(server)
    await server.restart()
    await server.wait(900)
    assert [len(posts(server, log, name)) for name in ("Manage Roles", "Pin Messages")] == [1, 1]
    assert posts(server, server.channel, "🏆 ann wins")
    await bot_may(server, manage_roles=True)
    await server.wait(300)
    assert holders(server, role) == [server.ann.id]


async def test_without_a_log_the_next_admin_learns_what_holds_the_news_up(server):
    server, news = await with_news(server)
    await wins(server.ann, 10)
    server.channel, table_channel = news, server.channel
    await server.forbid("send_messages")
    await reset(server)
    assert "Send Messages" not in await server.ann.slash("season")
    assert "Send Messages" in await server.boss.slash("admin casino", key="solo")
    assert "Send Messages" not in await server.boss.slash("admin casino", key="solo")
    await server.forbid()
    await server.wait(300)
    assert (len(posts(server, news, "🏆")), posts(server, table_channel, "🏆")) == (1, [])


async def test_a_role_with_powers_is_not_handed_out(server):
    server = await server(WINS)
    role = server.guild.create_role("Mods", permissions=discord.Permissions(ban_members=True))
    await configure(server, "champion_role", str(role.id))
    await wins(server.boss, 10)
    await reset(server)
    assert holders(server, role) == []
    assert "lets its members moderate" in await server.boss.slash("admin casino", key="solo")


@pytest.mark.parametrize("key", ["news_channel", "log_channel"])
async def test_another_servers_channel_is_refused(server, key):
    server = await server()
    theirs = server.env.create_guild("Elsewhere").create_text_channel("general")
    await server.settle()
    assert "one channel of this server" in await configure(server, key, theirs)
    await reset(server)
    assert posts(server, theirs) == []


async def test_a_tournaments_sign_up_has_a_button_and_its_result_a_podium(server):
    server, news = await with_news(server)
    await server.boss.slash("admin tournament", action="open")
    for guest, channel in ((server.ann, news), (server.bob, server.channel)):
        [call] = posts(server, channel, "A tournament starts")
        assert "You are entrant" in await guest.press("Enter the tournament", call)
    assert server.pinged() == []
    await server.boss.slash("admin tournament", action="start")
    await play_hand(server, [server.ann, server.bob])
    await server.bob.slash("leave")
    await server.wait(120)
    for channel in (news, server.channel):
        [podium] = posts(server, channel, "🏆 ann wins the tournament")
        assert server.ann.id in stored(server, podium).ping_user_ids


async def test_a_pasted_channel_or_role_is_found_by_name_and_shown_by_name(server):
    server = await server()
    news, role = server.guild.create_text_channel("news"), server.guild.create_role("Card Shark")
    await server.boss.type("!admin casino news_channel #News champion_role @Card Shark")
    answer = read.markdown(server.messages()[-1])
    assert f"<#{news.id}>" in answer and f"<@&{role.id}>" in answer and server.pinged() == []
    assert posts(server, news, "standings")
    server.guild.create_text_channel("news")
    for unclear in ("#news", "#blackjack-2"):
        assert "Name one channel" in await configure(server, "log_channel", unclear)
