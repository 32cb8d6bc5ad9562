"""A tournament before its start: the table's look, pings, buttons and the scheduled event."""

import asyncio
from datetime import datetime

import pytest

from tests.adapters.discord.test_news import bot_may, configure, posts, stored
from tests.rigs import discord_messages as read
from tests.rigs.discord_program import program
from tests.rigs.discord_stand_in import until
from tests.rigs.discord_tournaments import play_hand

MINUTE, HOUR = 60, 3600
TENS = "TS TH TD TC " * 8
EVENTS = "/guilds/*/scheduled-events"


@pytest.fixture
async def lounge(server):
    """Its weekly tournament is three hours away."""
    server = await server(TENS)
    await configure(server, "tournament_times", "wed 15:00")
    return server


def events(server):
    return list(server.backend.get_guild(server.guild.id).scheduled_events.values())


def starts(server):
    return [f"{datetime.fromisoformat(e.scheduled_start_time):%d %H:%M}" for e in events(server)]


def about_events(server):
    return [method for method, path in server.requests() if "scheduled-events" in path]


def offers(server, channel=None):
    """The buttons of each sign-up message."""
    return [list(read.buttons(each)) for each in posts(server, channel, "A tournament starts")]


async def with_role(server, **settings):
    role = server.guild.create_role("Card sharks", **{"mentionable": True, **settings})
    return role, await configure(server, "tournament_role", str(role.id))


async def test_the_table_gives_it_one_line_until_the_last_hour(lounge):
    assert next(iter(read.buttons(lounge.table()))) == "Play blackjack: 5-100"
    assert "You are entrant 1" in await lounge.ann.press("Enter the tournament")
    assert lounge.table_text().endswith(f"<t:{round(lounge.clock.now()) + 3 * HOUR}:R> · 1 entrant")
    await lounge.wait(2 * HOUR)
    assert next(iter(read.buttons(lounge.table()))) == "Enter"
    assert "1 player has entered" in lounge.table_text()


async def test_the_role_and_then_the_entrants_are_each_pinged_once(lounge):
    role, answer = await with_role(lounge)
    assert "⚠️" not in answer
    guests = [lounge.guest(f"p{number}") for number in range(80)]
    for guest in guests:
        await guest.slash("enter")
    await lounge.wait(2 * HOUR - 1)
    assert lounge.pinged() == []
    await lounge.wait(1)
    await lounge.restart()
    assert lounge.pinged() == [role.id]
    await lounge.wait(50 * MINUTE)
    await lounge.restart()
    await lounge.wait(MINUTE)
    assert sorted(lounge.pinged()) == sorted([role.id, *(guest.id for guest in guests)])
    assert len(posts(lounge, None, "starts in 10 minutes")) == 2
    assert not any(path == "/users/@me/channels" for _, path in lounge.requests())


async def test_a_late_sign_up_pings_the_role_in_its_own_message_in_the_news_channel(server):
    server = await server(TENS)
    news = server.guild.create_text_channel("news")
    await configure(server, "news_channel", news)
    role, _ = await with_role(server)
    await server.boss.slash("admin tournament", action="open")
    [there] = posts(server, news, "A tournament starts")
    assert server.pinged() == list(stored(server, there).ping_role_ids) == [role.id]
    assert "You are entrant 1" in await server.ann.press("Enter the tournament", there)


async def test_a_members_own_tournament_pings_nobody_and_has_no_event(server):
    server = await server(TENS)
    await with_role(server)
    await configure(server, "member_tournaments", "on")
    await server.ann.slash("tournament", action="open")
    await server.wait(5 * MINUTE)
    assert len(offers(server)) == 1 and server.pinged() == events(server) == []


async def test_the_slash_commands_value_chooses_among_several(lounge):
    ann = lounge.ann
    await lounge.boss.slash("admin tournament", action="open")
    for value in ("1", "2"):
        assert "You are entrant 1" in await ann.slash("tournament", action="enter", value=value)
    asked = await ann.slash("tournament", action="withdraw", value="1")
    assert "at 15:00" in asked and "You have withdrawn" in await ann.press("Yes, withdraw", asked)
    assert "/tournament enter 1" in await ann.slash("tournament", value="1")
    assert "You have entered" in await ann.slash("tournament")


async def test_an_admin_chooses_by_a_button_which_one_to_cancel(lounge):
    await lounge.boss.slash("admin tournament", action="open", when="sat 18:00")
    asked = await lounge.boss.slash("admin tournament", action="cancel")
    assert starts(lounge) == ["10 15:00", "13 18:00"]
    await lounge.boss.press("Saturday 18:00", asked)
    assert starts(lounge) == ["10 15:00"]


async def test_a_role_that_cannot_be_pinged_is_named_when_it_is_set(lounge):
    assert "not one of this server's" in await configure(lounge, "tournament_role", "12345")
    assert "never ping everyone" in await configure(lounge, "tournament_role", str(lounge.guild.id))
    await lounge.wait(2 * HOUR)
    assert lounge.pinged() == [] and "<@&" not in "".join(map(read.markdown, lounge.messages()))
    await bot_may(lounge, mention_everyone=False)
    _, answer = await with_role(lounge, mentionable=False)
    assert "will not let me ping" in answer


async def test_sign_up_messages_lose_their_buttons_also_across_a_restart(server):
    server = await server(TENS)
    news = server.guild.create_text_channel("news")
    await configure(server, "news_channel", news)
    await server.boss.slash("admin tournament", action="open", when="2h")
    [old] = read.buttons(posts(server, news, "A tournament starts")[0]).values()
    await server.restart()
    assert offers(server) == offers(server, news) == [["Enter the tournament"]]
    server.env.inject_error("PATCH", f"/channels/{news.id}/messages/*", status=503)
    await server.boss.slash("admin tournament", action="cancel")
    await server.restart()
    await server.wait(5 * MINUTE)  # The idle casino is woken when its retry is due.
    assert offers(server) == offers(server, news) == [[]]

    await server.boss.slash("admin tournament", action="open")
    [answer] = await server.ann.press_stale(old)
    assert "That tournament is over" in answer
    for guest in (server.ann, server.bob):
        await guest.press("Enter")
    await server.boss.slash("admin tournament", action="start")
    assert offers(server) == offers(server, news) == [[], []]


async def test_one_event_follows_its_tournament(lounge):
    [event] = events(lounge)
    assert event.entity_metadata["location"].endswith(f"/{lounge.guild.id}/{lounge.channel.id}")
    assert "`/tournament enter 1`" in event.description and "Interested" in event.description
    lounge.requests()
    await lounge.restart()
    await lounge.ann.slash("enter")
    assert about_events(lounge) == []

    await configure(lounge, "tournament_times", "thu 18:00")
    assert events(lounge) == [event] and starts(lounge) == ["11 18:00"]
    assert offers(lounge) == [[], ["Enter the tournament"]]
    await lounge.bob.slash("enter")
    await lounge.boss.slash("admin tournament", action="start")
    assert events(lounge) == [event] and event.status == 2
    await play_hand(lounge, [lounge.ann, lounge.bob])
    await lounge.bob.slash("tournament", action="withdraw", confirm="confirm")
    assert starts(lounge) == ["18 18:00"]
    await lounge.boss.slash("admin tournament", action="cancel")
    assert starts(lounge) == ["25 18:00"]
    await lounge.boss.slash("admin close")
    assert events(lounge) == []


async def test_other_events_are_left_alone_and_a_deleted_one_stays_away(lounge):
    [own] = events(lounge)
    lounge.backend.delete_scheduled_event(lounge.guild.id, own.id)
    theirs = lounge.backend.create_scheduled_event(
        lounge.guild.id,
        name="Film night",
        entity_type=3,
        creator_id=lounge.boss.id,
        scheduled_start_time=own.scheduled_start_time,
        entity_metadata=own.entity_metadata,
    )
    await lounge.boss.slash("admin tournament", action="open", when="fri 20:00")
    assert events(lounge)[0] is theirs and starts(lounge) == ["10 15:00", "12 20:00"]


@pytest.mark.parametrize(("full", "asked"), [(False, []), (True, ["GET", "POST"])])
async def test_without_the_permission_or_room_it_goes_without_an_event(server, full, asked):
    server = await server(TENS)
    await bot_may(server, create_events=full)
    server.env.inject_error("POST", EVENTS, status=400, code=30038, times=None)
    await server.boss.slash("admin tournament", action="open", when="5h")
    await server.wait(HOUR)
    assert about_events(server) == asked
    await server.restart()
    assert "⚠️" not in await server.boss.slash("admin casino")
    assert about_events(server) == [] and len(offers(server)) == 1


async def test_an_event_that_cannot_be_removed_does_not_keep_the_next_one_away(lounge):
    lounge.env.inject_error("DELETE", f"{EVENTS}/*", status=404, code=10070)
    await lounge.boss.slash("admin tournament", action="cancel")
    assert "17 15:00" in starts(lounge)


async def test_an_event_that_an_outage_held_up_comes_later(server):
    server = await server(TENS)
    server.env.inject_error("POST", EVENTS, status=503)
    await server.boss.slash("admin tournament", action="open", when="5h")
    assert events(server) == []
    await server.wait(5 * MINUTE)
    assert starts(server) == ["10 17:00"]


async def test_a_kill_just_after_each_request_repeats_and_loses_nothing(discord, tmp_path):
    """Discord takes a message only once for each nonce. The stand-in does not, so it is checked."""
    boss, ann = discord.guild.owner_id, discord.member("ann")
    role = discord.backend.create_role(discord.guild.id, "Card sharks", mentionable=True)

    def made(words):
        own = (e for e in discord.exchanges if e.path.startswith(("/channels/", "/guilds/")))
        return [each for each in own if each.method == "POST" and words in str(each.body)]

    def kill_after(words, process):
        discord.on_answer = lambda exchange: exchange in made(words)[:1] and process.kill()

    async with asyncio.timeout(240):
        async with program(discord, tmp_path) as process:
            await until(lambda: discord.backend.commands.get(None))
            await discord.ask(boss, "admin open")
            await discord.ask(boss, "admin casino", key="tournament_role", value=str(role.id))
            discord.holds["/channels/*/messages"] = posting = asyncio.Event()
            kill_after("Blackjack tournament", process)
            discord.slash(boss, "admin tournament", action="open", when="30m")
            await process.wait()
        posting.set()
        await until(lambda: all(each.status for each in discord.exchanges))

        async with program(discord, tmp_path):
            await until(lambda: len(discord.identified) == 2 and len(made(f"<@&{role.id}>")) > 0)
            await until(lambda: sum("scheduled-events" in e.path for e in discord.exchanges) > 2)
            assert "You are entrant 1" in await discord.ask(ann, "enter")
            assert len(discord.guild.scheduled_events) == 1
            await discord.ask(boss, "admin tournament", action="cancel")
            await until(lambda: not discord.guild.scheduled_events)

    assert len(made("Blackjack tournament")) == 1
    pings = [each.body for each in made(f"<@&{role.id}>")]
    assert len({body["nonce"] for body in pings}) == 1 and pings[0]["enforce_nonce"]
    assert "Traceback" not in (tmp_path / "log").read_text()
