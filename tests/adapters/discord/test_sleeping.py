"""A server whose table is empty leaves memory, and nobody there can tell."""

import asyncio
import sqlite3
from contextlib import closing

import discord
import pytest

from bot.adapters.discord_support.tables.live_table import MAX_BELOW
from bot.adapters.discord_support.tables.memo import key_of
from bot.api.address import read_address
from bot.api.ownership import Ownership, Shards
from bot.api.plan import Plan, TablePlan
from bot.persistence.sqlite_database import SqliteDatabase
from bot.persistence.store import Store
from tests.adapters.discord.test_news import WINS, configure, posts, wins
from tests.adapters.discord.test_reach import archive, thread_in
from tests.rigs import discord_messages as read
from tests.rigs.discord_server import ServerWithPlayers
from tests.rigs.discord_tournaments import play_hand, view

MINUTE, HOUR, DAY = 60, 3600, 86400
PLAY = "Play blackjack: 5-100"


def is_asleep(server):
    return not (server.service.directory.casinos or server.adapter.tables.live)


async def fall_asleep(server):
    await server.wait(10 * MINUTE)
    assert is_asleep(server) and not server.service.recall(f"discord:table:{server.channel.id}")
    server.requests()


@pytest.fixture
async def asleep(server):
    """A server with an empty table, at which ann has won 10."""
    server = await server(WINS)
    await wins(server.ann, 10)
    await fall_asleep(server)
    return server


@pytest.fixture
def reads(monkeypatch):
    """Each query that has been made."""
    made, query = [], SqliteDatabase.query
    monkeypatch.setattr(SqliteDatabase, "query", lambda *args: made.append(args) or query(*args))
    return made


def stored(server, sql):
    with closing(sqlite3.connect(server.path)) as db:
        return [value for (value,) in db.execute(sql)]


def tables(server):
    return stored(server, "SELECT json_extract(state, '$.name') FROM tables WHERE NOT gone")


def memos(server):
    return stored(server, "SELECT key FROM memos WHERE realm != ''")


async def test_a_start_and_a_reconnection_leave_it_alone(asleep):
    await asleep.restart()
    await asleep.adapter._events.on_shard_disconnect(0)
    await asleep.adapter._events.on_shard_resumed(0)
    await asleep.settle()
    assert is_asleep(asleep)
    assert [path for _, path in asleep.requests() if path.startswith("/channels/")] == []
    status = asleep.service.status()
    assert (status.tables, status.channels_connected, status.channels_cut_off) == (0, 0, 0)


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize("how", ["click", "slash", "typed"])
async def test_the_first_command_plays_on_the_same_message(asleep, how, restarted):
    message = asleep.table().id
    if restarted:
        await asleep.restart()
    match how:
        case "click":
            await asleep.bob.press(PLAY)
        case "slash":
            await asleep.bob.slash("join")
        case "typed":
            await asleep.bob.type("!join")
    assert asleep.table().id == message and "1 bob" in asleep.table_text()
    await asleep.bob.slash("bet", amount="10")
    assert "bob to play" in asleep.table_text()


async def test_a_bet_as_the_first_command_is_not_taken_for_a_blind_one(asleep):
    await asleep.bob.slash("bet", amount="10")
    assert "bob to play" in asleep.table_text()


async def test_two_clicks_at_once_both_find_the_table(asleep):
    play = read.buttons(asleep.table())[PLAY]
    answers = await asleep.bob.press_stale(play, play)
    assert "1 bob" in asleep.table_text() and not any("date" in each for each in answers)


async def test_completions_and_an_open_dialog_wake_it(server):
    server = await server()
    [panel] = (await server.boss.slash("admin set")).messages
    dialog = await server.boss.press_beside("max_bet", panel)
    await fall_asleep(server)
    await server.boss.fill(dialog, value="250")
    assert "Play blackjack: 5-250" in read.buttons(server.table())
    await fall_asleep(server)
    await server.boss.member.autocomplete(server.channel, "admin set", "value", "", key="soft17")
    assert not is_asleep(server)


async def test_its_language_currency_and_bans_hold_for_the_first_word(server):
    server = await server(WINS, table=False)
    for setting in ("money wallet", "currency gold", "language de"):
        await server.boss.type(f"!admin casino {setting}")
    await server.open_table("lounge")
    await server.boss.slash("admin ban", player=server.bob.mention)
    await fall_asleep(server)
    await server.ann.type("!setzen 10 gold")
    assert view(server).seats[0].hands
    await server.ann.slash("stand")
    await server.ann.slash("leave")
    await fall_asleep(server)
    assert "banned" in await server.bob.press(next(iter(read.buttons(server.table()))))
    assert "bob" not in server.table_text()


async def test_chatter_reads_nothing_and_still_buries_the_table(asleep, reads):
    message = asleep.table().id
    for _ in range(MAX_BELOW):
        await asleep.bob.type("what a day")
    assert reads == [] and is_asleep(asleep) and asleep.requests() == []
    await asleep.bob.slash("join")
    assert reads and asleep.table().id != message


async def test_only_the_deletion_of_its_own_message_wakes_it(asleep):
    talk = asleep.backend.create_message(asleep.channel.id, asleep.bob.id, "oops")
    asleep.backend.delete_message(asleep.channel.id, talk.id)
    await asleep.settle()
    assert is_asleep(asleep)
    asleep.backend.delete_message(asleep.channel.id, asleep.table().id)
    await asleep.settle()
    assert PLAY in read.buttons(asleep.table())


async def test_it_follows_its_channels_new_name_and_no_others(asleep):
    other = asleep.guild.create_text_channel("talk")
    asleep.backend.edit_channel(other.id, {"name": "chat"})
    await asleep.settle()
    assert is_asleep(asleep)
    asleep.backend.edit_channel(asleep.channel.id, {"name": "cards"})
    await asleep.settle()
    assert tables(asleep) == ["#cards"]


@pytest.mark.parametrize("while_down", [False, True])
@pytest.mark.parametrize("what", ["channel", "thread", "parent", "server"])
async def test_when_its_place_is_gone_it_closes(server, what, while_down):
    server = await server(table=False)
    place = thread_in(server)[0] if what in ("thread", "parent") else server.channel
    await server.open_table()
    await fall_asleep(server)
    assert tables(server) and memos(server)

    def lose():
        if what == "server":
            server.backend.remove_guild(server.guild.id)
        else:
            server.backend.delete_channel(place.id)
            if what == "parent":
                server.backend.delete_channel(server.channel.id)

    if while_down:
        await server.restart(lose)
        if what != "server":  # Nothing else would ever wake that, and `purge` needs it closed.
            await server.service.wake(server.realm)  # as its calendar or any command would
    else:
        lose()
    await server.settle()
    assert tables(server) == memos(server) == []
    await fall_asleep(server)
    assert not server.service.directory.runtime.connected


async def test_it_wakes_in_a_thread_that_was_archived_meanwhile(server):
    server = await server(WINS, table=False)
    thread, handle = thread_in(server)
    await server.open_table()
    await fall_asleep(server)
    await server.restart(lambda: archive(server, thread))
    await server.ann.press(PLAY)
    assert "1 ann" in server.table_text(handle)


async def test_standings_in_an_archived_thread_do_not_wake_it_again_and_again(server, monkeypatch):
    async def fetch_slowly(*args, fetch=discord.Client.fetch_channel):
        await asyncio.sleep(0.2)
        return await fetch(*args)

    monkeypatch.setattr(discord.Client, "fetch_channel", fetch_slowly)
    server = await server(WINS)
    thread = server.backend.create_thread(server.channel.id, "news", server.boss.id)
    await configure(server, "news_channel", thread)
    await wins(server.ann, 10)
    await fall_asleep(server)
    server.plan = Plan(casino={"currency": "gold"})  # This wakes it once.
    await server.restart(lambda: archive(server, thread))
    await server.wait(HOUR)
    assert server.requests().count(("GET", f"/channels/{thread.id}")) == 1
    assert is_asleep(server) and stored(server, "SELECT due FROM realms") == [None]


async def test_a_permission_lost_in_its_sleep_is_named_and_costs_no_request(asleep):
    await asleep.forbid("send_messages")
    assert is_asleep(asleep)
    assert "Send Messages" in await asleep.ann.slash("bet", amount="10")
    assert "Send Messages" in await asleep.ann.press(PLAY)
    assert asleep.counted() == []
    await asleep.forbid()
    await asleep.ann.slash("bet", amount="10")
    assert "ann to play" in asleep.table_text()


@pytest.mark.parametrize("restarted", [False, True])
async def test_the_month_turns_with_nobody_there(server, restarted):
    server = await server(WINS)
    news = server.guild.create_text_channel("news")
    await configure(server, "news_channel", news)
    await configure(server, "monthly_reset", "on")
    await wins(server.ann, 10)
    await fall_asleep(server)
    if restarted:
        await server.restart()
    await server.wait(22 * DAY)
    assert posts(server, news, "Congratulations") and server.pinged() == [server.ann.id]
    assert is_asleep(server)


async def test_its_weekly_tournament_is_announced_and_dealt_with_nobody_acting(server):
    server = await server("TS TH TD TC " * 8)
    await configure(server, "tournament_times", "wed 15:00")
    await fall_asleep(server)
    await server.wait(2 * HOUR)
    assert posts(server, None, "A tournament starts")
    guests = [server.ann, server.bob]
    for guest in guests:
        await guest.press("Enter")
    await server.wait(50 * MINUTE + 1)
    assert view(server).tournament and view(server).call
    await play_hand(server, guests)
    assert view(server).last


async def test_a_strangers_old_button_deals_again(server):
    server = await server(WINS, table=False)
    await server.ann.dm("solo 10")
    await server.ann.dm("stand")
    hand = server.ann.dm_hand()
    await server.wait(2 * HOUR)
    assert is_asleep(server) and server.holds_no_hands()
    await server.ann.press(next(iter(read.buttons(hand))), hand)
    assert server.service.status().seated == 1


async def test_an_old_button_in_dms_wakes_its_table(asleep):
    play = read.buttons(asleep.table())[PLAY]
    await asleep.ann.dm("balance")
    await fall_asleep(asleep)
    await asleep.restart()
    await asleep.ann.press_stale(play, on=asleep.ann.dms()[-1])
    assert "1 ann" in asleep.table_text()


async def test_a_server_is_greeted_once_though_it_sleeps(server):
    server = await server(table=False)
    await server.invite()
    await fall_asleep(server)
    await server.restart()
    await server.invite()
    assert len(server.messages()) == 1


async def test_a_server_that_leaves_before_it_ever_slept_leaves_no_memo(server):
    server = await server(table=False)
    await server.invite()
    await server.open_table()
    server.backend.remove_guild(server.guild.id)
    await server.settle()
    assert memos(server) == []


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
async def test_its_memos_outlast_a_restart_and_are_purged_with_it(store, tmp_path, request):
    address = tmp_path / "db" if store == "sqlite" else request.getfixturevalue("postgres_url")
    server = await ServerWithPlayers(read_address(address)).start()
    try:
        await server.invite()
        await server.open_table()
        message, keys = server.table().id, [f"greeted:{server.realm}", key_of(server.channel.id)]
        await fall_asleep(server)
        await server.restart()
        await server.ann.press(PLAY)
        assert server.table().id == message and "1 ann" in server.table_text()
        assert all([await server.service.read_memo(key) for key in keys])
        casino = server.service.directory.realms[server.realm].id
    finally:
        await server.stop()
    stopped = await Store.open(server.path)
    try:
        await stopped.maintenance.erase_casino(casino)
        assert [await stopped.casinos.memo(key) for key in keys] == [None, None]
    finally:
        await stopped.close()


async def test_a_planned_channel_on_another_process_is_left_alone(server):
    server = await server(table=False, lounge={"shards": 2})
    elsewhere = server.env.create_guild("Elsewhere", id=server.guild.id + (1 << 22))
    theirs = elsewhere.create_text_channel("cards")
    planned = TablePlan("ours", (server.key,)), TablePlan("theirs", (f"discord:{theirs.id}",))
    server.plan = Plan(planned, ownership=Ownership(shards=Shards((0,), 2)))
    await server.restart()
    assert ("GET", f"/channels/{theirs.id}") in server.requests()
    assert tables(server) == ["ours"] and list(server.adapter.tables.live) == [server.channel.id]
    assert server.messages(theirs) == []
