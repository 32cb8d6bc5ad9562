"""Channels that the bot loses, regains or is put out of."""

import discord
import pytest
import simcord
from simcord.backend import serializers

from bot.adapters.discord_support import letters
from bot.api.phrase import Template
from bot.api.plan import Plan, TablePlan
from tests.rigs import discord_messages as read
from tests.rigs.discord_stand_in import until

# ann has 19 and bob 16 against 17.
ROUND = "TS TC TD 9H 6D 7C"
EDITS = "/channels/*/messages/*"


def paid(club):
    books = club.books()
    return [(books[name]["bank"], books[name]["chips"]) for name in ("ann", "bob")]


SETTLED = [("10.00", "0.00"), ("-10.00", "0.00")]


def thread_in(club):
    thread = club.backend.create_thread(club.channel.id, "late game", club.boss.id)
    handle = simcord.ChannelHandle(club.env, club.guild, thread)
    for guest in (club.boss, club.ann, club.bob):
        guest.channel = handle
    return thread, handle


def archive(club, thread):
    thread.thread_metadata.archived = True
    club.backend.guilds[club.guild.id].thread_ids.remove(thread.id)


@pytest.mark.parametrize("while_down", [False, True])
@pytest.mark.parametrize("what", ["channel", "server"])
async def test_when_its_place_is_gone_the_table_closes_and_pays(club, what, while_down):
    club = await club(ROUND)
    await club.deal(club.ann, club.bob)

    def lose():
        if what == "channel":
            club.backend.delete_channel(club.channel.id)
        else:
            club.backend.remove_guild(club.guild.id)

    if while_down:
        await club.restart(lose)
    else:
        lose()
        await club.settle()
    assert paid(club) == SETTLED
    assert club.service.channels("discord") == [] and club.adapter.tables.live == {}


async def test_an_unavailable_server_only_stops_the_clocks(club):
    club = await club(ROUND)
    await club.deal(club.ann, club.bob)
    club.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.settle()
    await club.wait(120)
    back = serializers.guild_create_payload(club.backend, club.backend.guilds[club.guild.id])
    club.backend.emit("GUILD_CREATE", {**back, "unavailable": False})
    await club.settle()
    assert "ann to play" in club.table_text()
    await club.wait(40)
    assert "bob to play" in club.table_text()


async def test_an_archived_thread_keeps_its_table_through_a_restart(club):
    club = await club(ROUND, table=False)
    thread, handle = thread_in(club)
    await club.open_table()
    await club.deal(club.ann, club.bob)

    def meanwhile():
        archive(club, thread)
        club.env.inject_error("PATCH", EDITS, status=400, code=50083)

    first = club.table(handle).id
    await club.restart(meanwhile)
    assert ("GET", f"/channels/{thread.id}") in club.requests()
    assert club.table(handle).id != first
    await club.ann.press("Stand")
    assert "bob to play" in club.table_text(handle)

    club.backend.delete_channel(thread.id)
    await club.settle()
    assert paid(club) == SETTLED


async def test_a_lost_permission_stops_the_clocks_until_it_is_back(club):
    club = await club(ROUND)
    await club.deal(club.ann, club.bob)
    await club.forbid("send_messages")
    club.requests()
    await club.wait(200)
    assert "I lack these permissions here: Send Messages" in await club.ann.slash("balance")
    assert club.requests() == []
    await club.forbid()
    assert "ann to play" in club.table_text()
    await club.wait(40)
    assert "bob to play" in club.table_text()


async def test_a_refusal_is_not_retried_and_the_round_settles_in_the_end(club):
    club = await club(ROUND)
    await club.deal(club.ann, club.bob)
    await club.bob.slash("bell", switch="off")
    club.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await club.ann.slash("stand")
    club.requests()
    await club.wait(300)
    assert club.requests() == []
    assert paid(club) == SETTLED


async def test_server_errors_cost_nobody_their_turn(club):
    club = await club(ROUND)
    await club.deal(club.ann, club.bob)
    club.env.inject_error("PATCH", EDITS, status=503, times=7)
    await club.ann.slash("stand")
    await club.wait(90)
    assert "ann to play" in club.table_text()
    await club.wait(1)
    assert "bob to play" in club.table_text()
    await club.wait(39)
    await club.bob.press("Stand")
    assert "ann wins 10" in club.table_text() and "out of time" not in club.table_text()


async def test_clicks_go_on_working_while_edits_fail(club):
    club = await club(ROUND)
    await club.deal(club.ann, club.bob)
    club.env.inject_error("PATCH", EDITS, status=503, times=None)
    await club.boss.slash("join")
    await club.wait(10)
    await club.ann.press("Stand")
    assert "bob to play" in club.table_text()


async def test_a_click_whose_answer_is_lost_is_drawn_by_an_edit(club):
    club = await club(ROUND)
    await club.deal(club.ann, club.bob)
    club.env.inject_error("POST", "/interactions/*", status=503)
    await club.ann.press("Stand")
    assert "bob to play" in club.table_text()


async def test_one_shard_dropping_stops_only_its_own_tables(club):
    club = await club(ROUND, lounge={"shards": 2})
    far = club.env.create_guild("Far away", shard_id=1)
    room = far.create_text_channel("cards")
    eve, fay = (club.guest(n, guild=far, channel=room, manage_guild=True) for n in ("eve", "fay"))
    await eve.slash("admin open")
    await club.deal(eve, fay)
    await eve.press("Deal now")
    await club.deal(club.ann, club.bob)

    await club.env.bot.get_shard(1).disconnect()
    await club.settle()
    await club.wait(40)
    assert "bob to play" in club.table_text() and "eve to play" in club.table_text(room)
    await club.env.bot.get_shard(1).connect()
    await until(lambda: club.service.status().channels_connected == 2)
    await club.settle()
    await club.wait(40)
    assert "fay to play" in club.table_text(room)


async def test_a_table_from_the_config_file_starts_once_its_channel_is_seen(club):
    club = await club(table=False)
    club.plan = Plan((TablePlan("main", (club.key, "discord:404"), {"max_bet": "250"}),))
    await club.restart()
    assert "Play blackjack: 5-250" in read.buttons(club.table())


async def test_an_error_in_the_adapter_is_logged_and_answered(club, monkeypatch):
    club = await club()
    monkeypatch.setattr(discord.ui, "Container", None)
    assert "Something went wrong" in await club.ann.press("Play blackjack: 5-100")
    assert any("An interaction failed" in each for each in club.errors.logged)
    club.errors.logged.clear()
    monkeypatch.undo()
    await club.bob.slash("join")
    assert "1 ann" in club.table_text()


async def test_commands_at_a_table_that_discord_refuses_do_not_put_off_its_settlement(club):
    club = await club(ROUND)
    await club.deal(club.ann, club.bob)
    club.env.inject_error("*", "/channels/*", status=403, code=160005, times=None)
    await club.ann.slash("stand")
    for _ in range(2):
        await club.wait(200)
        await club.boss.slash("hit")
    assert not club.service.in_round(club.realm, club.bob.identity)


async def test_a_table_closed_while_cut_off_leaves_no_live_looking_message(club):
    club = await club(ROUND)
    await club.deal(club.ann, club.bob)
    await club.forbid("send_messages")
    await club.boss.slash("admin close")
    await club.forbid()
    assert club.table() is None and club.adapter.tables.live == {}


async def test_an_empty_cache_after_a_new_login_is_not_taken_for_a_removal(club):
    club = await club(ROUND, table=False)
    thread, _ = thread_in(club)
    await club.open_table()

    def meanwhile():
        archive(club, thread)
        club.env.inject_error("GET", f"/channels/{thread.id}", status=503, code=0, times=1)

    await club.restart(meanwhile)
    club.adapter.line.client._connection._guilds.clear()
    await club.wait(31)
    assert club.service.has_table(f"discord:{thread.id}")


async def test_a_closed_owned_table_pays_its_owner_when_the_server_is_gone(club):
    club = await club(table=False)
    await club.boss.slash("admin casino", key="owned_tables", value="anywhere")
    await club.ann.slash("own open", deposit="700")
    await club.ann.slash("own close")
    kept = float(club.books()["ann"]["cash"])
    club.backend.remove_guild(club.guild.id)
    await club.settle()
    assert float(club.books()["ann"]["cash"]) == kept + 700
    assert club.service.channels("discord") == []


async def test_a_command_that_finds_a_permission_back_is_not_told_of_a_pause(club):
    club = await club(ROUND)
    await club.deal(club.ann, club.bob)
    await club.forbid("send_messages")
    with club.unheard():
        await club.forbid()
    assert (await club.bob.slash("hit")).text == "It is not your turn: waiting for ann."
    await club.wait(40)
    assert "bob to play" in club.table_text()


async def test_what_falls_due_between_two_logins_is_a_passing_failure(club, monkeypatch, caplog):
    club = await club(table=False)
    club.service.remember("discord:commands", None)
    club.env.inject_error("PUT", "/applications/*/commands", status=503)
    await club.restart()
    club.requests()

    line = club.adapter.line
    logged_in = line.client
    club.adapter.new_client(message_content=True)
    monkeypatch.setattr(letters, "back_off", lambda failures: 0)
    club.adapter.tables.tell(club.ann.identity, Template("psst")())
    await club.wait(60)
    assert "was dropped" in caplog.text and club.errors.logged == []

    line.client = logged_in
    await club.wait(60)
    assert [method for method, _ in club.requests()] == ["PUT"]
