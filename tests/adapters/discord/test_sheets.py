"""Replies that are laid out: help, boards and look-ups, with their menus, pages and Share."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.adapters.discord_support.ui import components
from tests.rigs import discord_messages as read

ALL_TENS = "TS " * 200


async def played(server, *guests):
    for guest in guests:
        for command, options in (("bet", {"amount": "10"}), ("stand", {}), ("quit", {})):
            await guest.slash(command, **options)


async def test_help_leads_from_any_channel_to_a_topic_and_to_a_hand(server):
    server = await server("TS 9H 6D 7C", table=False)
    ann = server.ann
    [panel] = (await ann.slash("help")).messages
    assert "/blackjack 10 private:True" in read.text(panel) and "/bet" not in read.text(panel)
    assert "Running the casino" not in read.menu(panel)
    moves = await ann.choose("Bets and moves", panel)
    assert [each.id for each in moves.messages] == [panel.id]
    assert "/hit Take a card" in moves and "/redeal" not in moves
    hand = await ann.press("Play", await ann.choose("How to play", panel))
    assert {"Hit", "Stand"} <= set(read.buttons(hand.messages[0]))


async def test_help_names_an_alias_only_to_someone_who_types(server):
    server = await server()
    assert "dd" not in await server.ann.slash("help", command="double")
    await server.ann.type("!help double")
    assert "!dd" in server.said()[-1]


async def test_a_board_shows_true_ties_and_turns_its_pages_in_place(server):
    server = await server(ALL_TENS)
    guests = [server.guest(f"p{number}") for number in range(1, 12)]
    await played(server, *guests, server.ann)
    for name, amount in (("p1", "9"), ("p2", "9"), ("p3", "5")):
        await server.boss.slash("admin grant", player=name, amount=amount)
    first = await server.ann.slash("top")
    lines = [" ".join(line.split()) for line in first.text.splitlines()]
    assert lines[2:7] == ["🥇 p1 +9", "🥇 p2 +9", "🥉 p3 +5", "4 p4 0", "4 p5 0"]
    assert "You: 4th, with 0" in first and "Previous" not in read.buttons(first.messages[0])
    second = await server.ann.press("Next", first)
    assert second.messages[0].id == first.messages[0].id and "← you" in second
    assert set(read.buttons(second.messages[0])) == {"Previous", "Share"}
    assert "Bets given up" in await server.ann.choose("Skill", second.messages[0])


@pytest.mark.parametrize("command", ["top", "stats", "season", "history", "rules"])
async def test_share_shows_the_channel_what_its_reader_saw(server, command):
    server = await server(ALL_TENS)
    await played(server, server.ann, server.ann)
    private = await server.ann.slash(command)
    await server.restart()
    await server.ann.press("Share", private)
    shared = server.messages()[-1]
    assert read.text(shared) == f"Shared by ann\n{private.text}" and not read.buttons(shared)
    assert len(shared.attachments) == (command == "stats")


async def test_someone_who_may_not_post_may_not_share(server):
    server = await server()
    denied = discord.Permissions(send_messages=True).value
    server.backend.set_overwrite(server.channel.id, Overwrite(server.ann.id, 1, 0, denied))
    assert "cannot be shared" in await server.ann.press("Share", await server.ann.slash("rules"))
    assert not any("Shared by" in text for text in server.said())


async def test_a_click_on_a_typed_commands_sheet_changes_nothing_for_others(server):
    server = await server()
    await server.ann.type("!top")
    public = server.messages()[-1]
    before = read.text(public)
    assert before.startswith("ann\nSeason 1") and "Share" not in read.buttons(public)
    assert "Bets given up" in await server.bob.choose("Skill", public)
    assert read.text(server.messages()[-1]) == before


async def test_a_name_on_a_sheet_neither_pings_nor_formats(server):
    server = await server(ALL_TENS)
    eve = server.guest("@everyone **x")
    await played(server, eve)
    await eve.press("Share", await eve.slash("top"))
    assert server.said()[-1].count("@everyone **x") == 2 and "everyone" not in server.pinged()


async def test_a_sheet_that_is_too_long_is_sent_as_text(server, monkeypatch):
    server = await server()
    monkeypatch.setattr(components, "TEXT_LIMIT", 50)
    [message] = (await server.ann.slash("rules")).messages
    assert "6 decks, blackjack pays 3:2" in message.content


async def test_a_sheet_that_its_byline_makes_too_long_is_sent_as_text(server, monkeypatch):
    server = await server()
    private = await server.ann.slash("rules")
    monkeypatch.setattr(components, "TEXT_LIMIT", len(read.markdown(private.messages[0])))
    assert not (await server.ann.slash("rules")).messages[0].content
    await server.ann.press("Share", private)
    assert "6 decks, blackjack pays 3:2" in server.messages()[-1].content
    await server.ann.type("!rules")
    assert server.messages()[-1].content.startswith("**ann**: ")
