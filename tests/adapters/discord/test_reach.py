"""Channels that the bot loses, regains or is put out of."""

import pytest
import simcord
from simcord.backend import serializers

from bot.adapters.discord_support.sending import outbox
from bot.adapters.discord_support.ui import chip_panel
from bot.api.phrase import Template
from bot.api.plan import Plan, TablePlan
from bot.limits import Backoff
from tests.rigs import discord_internals
from tests.rigs import discord_messages as read
from tests.rigs.discord_stand_in import until

# ann has 19 and bob 16 against 17.
ROUND = "TS TC TD 9H 6D 7C"
EDITS = "/channels/*/messages/*"


def paid(server):
    books = server.books()
    return [(books[name]["bank"], books[name]["chips"]) for name in ("ann", "bob")]


SETTLED = [("10.00", "0.00"), ("-10.00", "0.00")]


def thread_in(server):
    thread = server.backend.create_thread(server.channel.id, "late game", server.boss.id)
    handle = simcord.ChannelHandle(server.env, server.guild, thread)
    for guest in (server.boss, server.ann, server.bob):
        guest.channel = handle
    return thread, handle


def archive(server, thread):
    thread.thread_metadata.archived = True
    server.backend.guilds[server.guild.id].thread_ids.remove(thread.id)


@pytest.mark.parametrize("while_down", [False, True])
@pytest.mark.parametrize("what", ["channel", "server"])
async def test_when_its_place_is_gone_the_table_closes_and_pays(server, what, while_down):
    server = await server(ROUND)
    await server.deal(server.ann, server.bob)

    def lose():
        if what == "channel":
            server.backend.delete_channel(server.channel.id)
        else:
            server.backend.remove_guild(server.guild.id)

    if while_down:
        await server.restart(lose)
    else:
        lose()
        await server.settle()
    assert paid(server) == SETTLED
    assert server.service.channels("discord") == [] and server.adapter.tables.live == {}


async def test_an_unavailable_server_only_stops_the_clocks(server):
    server = await server(ROUND)
    await server.deal(server.ann, server.bob)
    server.backend.emit("GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True})
    await server.settle()
    await server.wait(120)
    back = serializers.guild_create_payload(server.backend, server.backend.guilds[server.guild.id])
    server.backend.emit("GUILD_CREATE", {**back, "unavailable": False})
    await server.settle()
    assert "ann to play" in server.table_text()
    await server.wait(40)
    assert "bob to play" in server.table_text()


async def test_an_archived_thread_keeps_its_table_through_a_restart(server):
    server = await server(ROUND, table=False)
    thread, handle = thread_in(server)
    await server.open_table()
    await server.deal(server.ann, server.bob)

    def meanwhile():
        archive(server, thread)
        server.env.inject_error("PATCH", EDITS, status=400, code=50083)

    first = server.table(handle).id
    await server.restart(meanwhile)
    assert ("GET", f"/channels/{thread.id}") in server.requests()
    assert server.table(handle).id != first
    await server.ann.press("Stand")
    assert "bob to play" in server.table_text(handle)

    server.backend.delete_channel(thread.id)
    await server.settle()
    assert paid(server) == SETTLED


async def test_a_lost_permission_stops_the_clocks_until_it_is_back(server):
    server = await server(ROUND)
    await server.deal(server.ann, server.bob)
    await server.forbid("send_messages")
    server.requests()
    await server.wait(200)
    assert "I lack these permissions here: Send Messages" in await server.ann.slash("balance")
    assert server.requests() == []
    await server.forbid()
    assert "ann to play" in server.table_text()
    await server.wait(40)
    assert "bob to play" in server.table_text()


async def test_a_refusal_is_not_retried_and_the_round_settles_in_the_end(server):
    server = await server(ROUND)
    await server.deal(server.ann, server.bob)
    await server.bob.slash("bell", switch="off")
    server.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await server.ann.slash("stand")
    server.requests()
    await server.wait(299)
    assert server.requests() == []
    await server.wait(1)
    assert paid(server) == SETTLED


async def test_server_errors_cost_nobody_their_turn(server):
    server = await server(ROUND)
    await server.deal(server.ann, server.bob)
    server.env.inject_error("PATCH", EDITS, status=503, times=7)
    await server.ann.slash("stand")
    await server.wait(90)
    assert "ann to play" in server.table_text()
    await server.wait(1)
    assert "bob to play" in server.table_text()
    await server.wait(39)
    await server.bob.press("Stand")
    assert "ann wins 10" in server.table_text() and "out of time" not in server.table_text()


async def test_clicks_go_on_working_while_edits_fail(server):
    server = await server(ROUND)
    await server.deal(server.ann, server.bob)
    server.env.inject_error("PATCH", EDITS, status=503, times=None)
    await server.boss.slash("join")
    await server.wait(10)
    await server.ann.press("Stand")
    assert "bob to play" in server.table_text()


async def test_a_click_whose_answer_is_lost_is_drawn_by_an_edit(server):
    server = await server(ROUND)
    await server.deal(server.ann, server.bob)
    server.env.inject_error("POST", "/interactions/*", status=503)
    await server.ann.press("Stand")
    assert "bob to play" in server.table_text()


async def test_one_shard_dropping_stops_only_its_own_tables(server):
    server = await server(ROUND, lounge={"shards": 2})
    far = server.env.create_guild("Far away", shard_id=1)
    room = far.create_text_channel("cards")
    eve, fay = (server.guest(n, guild=far, channel=room, manage_guild=True) for n in ("eve", "fay"))
    await eve.slash("admin open")
    await server.deal(eve, fay)
    await eve.press("Deal now")
    await server.deal(server.ann, server.bob)

    await server.env.bot.get_shard(1).disconnect()
    await server.settle()
    await server.wait(40)
    assert "bob to play" in server.table_text() and "eve to play" in server.table_text(room)
    await server.env.bot.get_shard(1).connect()
    await until(lambda: server.service.status().channels_connected == 2)
    await server.settle()
    await server.wait(40)
    assert "fay to play" in server.table_text(room)


async def test_a_table_from_the_config_file_starts_once_its_channel_is_seen(server):
    server = await server(table=False)
    server.plan = Plan((TablePlan("main", (server.key, "discord:404"), {"max_bet": "250"}),))
    await server.restart()
    assert "Play blackjack: 5-250" in read.buttons(server.table())


async def test_an_error_in_the_adapter_is_logged_and_answered(server, monkeypatch):
    server = await server()
    monkeypatch.setattr(chip_panel, "rows", None)
    assert "Something went wrong" in await server.ann.press("Play blackjack: 5-100")
    assert any("An interaction failed" in each for each in server.errors.logged)
    server.errors.logged.clear()
    monkeypatch.undo()
    await server.bob.slash("join")
    assert "1 ann" in server.table_text()


async def test_commands_at_a_table_that_discord_refuses_do_not_put_off_its_settlement(server):
    server = await server(ROUND)
    await server.deal(server.ann, server.bob)
    server.env.inject_error("*", "/channels/*", status=403, code=160005, times=None)
    await server.ann.slash("stand")
    for _ in range(2):
        await server.wait(200)
        await server.boss.slash("hit")
    assert not server.service.in_round(server.realm, server.bob.identity)


async def test_a_table_closed_while_cut_off_leaves_no_live_looking_message(server):
    server = await server(ROUND)
    await server.deal(server.ann, server.bob)
    await server.forbid("send_messages")
    await server.boss.slash("admin close")
    await server.forbid()
    assert server.table() is None and server.adapter.tables.live == {}


async def test_an_empty_cache_after_a_new_login_is_not_taken_for_a_removal(server):
    server = await server(ROUND, table=False)
    thread, _ = thread_in(server)
    await server.open_table()
    await server.ann.slash("join")  # An empty table would sleep through the start.

    def meanwhile():
        archive(server, thread)
        server.env.inject_error("GET", f"/channels/{thread.id}", status=503, code=0, times=1)

    await server.restart(meanwhile)
    discord_internals.forget_servers(server.adapter.connection.client)
    await server.wait(31)
    assert server.service.has_table(f"discord:{thread.id}")


async def test_a_closed_owned_table_pays_its_owner_when_the_server_is_gone(server):
    server = await server(table=False)
    await server.boss.slash("admin casino", key="owned_tables", value="anywhere")
    await server.ann.slash("own open", deposit="700")
    await server.ann.slash("own close")
    kept = float(server.books()["ann"]["cash"])
    server.backend.remove_guild(server.guild.id)
    await server.settle()
    assert float(server.books()["ann"]["cash"]) == kept + 700
    assert server.service.channels("discord") == []


async def test_a_command_that_finds_a_permission_back_is_not_told_of_a_pause(server):
    server = await server(ROUND)
    await server.deal(server.ann, server.bob)
    await server.forbid("send_messages")
    with server.unheard():
        await server.forbid()
    assert (await server.bob.slash("hit")).text.endswith("\nIt is not your turn: waiting for ann.")
    await server.wait(40)
    assert "bob to play" in server.table_text()


async def test_what_falls_due_between_two_logins_is_a_passing_failure(server, monkeypatch, caplog):
    server = await server(table=False)
    server.service.remember("discord:commands", None)
    server.env.inject_error("PUT", "/applications/*/commands", status=503)
    await server.restart()
    server.requests()

    connection = server.adapter.connection
    logged_in = connection.client
    server.adapter.new_client(message_content=True)
    monkeypatch.setattr(outbox, "retry_backoff", lambda: Backoff(0, 0))
    server.adapter.tables.tell(server.ann.identity, Template("psst")())
    await server.wait(60)
    assert "was dropped" in caplog.text and server.errors.logged == []

    connection.client = logged_in
    await server.wait(60)
    assert [method for method, _ in server.requests()] == ["GET", "PUT"]
