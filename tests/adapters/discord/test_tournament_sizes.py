"""A tournament's messages keep to Discord's limits, with 500 entrants and the longest names."""

import asyncio

import pytest
from msgspec.structs import replace
from simcord.components import validate_components

from bot.adapters.discord_support.ui.hand_layout import Extras
from bot.adapters.discord_support.ui.table_kinds import layouts_of, side_of
from bot.api.requests import Invocation, Request, Where, Who
from bot.api.views.tournament import Stack, TournamentView
from bot.engine.contest import Stage
from bot.engine.money import CHIP
from tests.adapters.discord.test_layouts import LONGEST_HAND, NOTES, STYLE, fullest
from tests.rigs import discord_messages as read


@pytest.mark.parametrize("cards", ["TS TH", LONGEST_HAND])
@pytest.mark.parametrize("name", ["W" * 32, "*" * 32, "🂡" * 32, "<א@" * 10])
@pytest.mark.parametrize("stage", [None, Stage.FINAL])
async def test_the_fullest_table_fits(stage, name, cards):
    stacks = (Stack(7, 1, name, 99_999 * CHIP + 50, True, True),) * 7
    event = TournamentView(3e9, 500, True, stage, 12, stacks, 7, 12, 1 if stage else None)
    for view in fullest(name, cards):
        view = replace(view, tournament=event)
        side = side_of(view, view.seats[0].person.identity)
        for layout in (
            layouts_of(view, STYLE, 2e9).table(NOTES),
            side.layout(STYLE, 2e9, Extras(NOTES[0])),
            side.layout(STYLE, 2e9, Extras(NOTES[0], picked=0, secret=True)),
        ):
            assert layout.fits
            validate_components(layout.components, flags=1 << 15)


async def test_five_hundred_are_called_in_seven_messages_and_fit_the_table(server):
    """The rig holds every request against Discord's schema."""
    server = await server("TS TH QD 9C")
    await server.boss.slash("admin tournament", action="open")
    where = Where(realm=server.realm, channel=server.key)
    crowd = [Who(f"discord:{10**18 + n}", f"{'*' * 29}{n:03}") for n in range(499)]

    async def all_say(command, args=lambda number: {}):
        requests = (Request(w, where, Invocation(command, args(n))) for n, w in enumerate(crowd))
        assert all(
            reply.ok for reply in await asyncio.gather(*map(server.service.handle, requests))
        )
        await server.wait(2)

    await all_say("enter")
    await server.ann.press("Enter")
    assert "it has 500 entrants" in await server.bob.press("Enter")
    await server.boss.slash("admin tournament", action="start")
    assert sum("is starting" in text for text in server.said()) == 7
    assert server.messages()[-1].id == server.table().id
    await all_say("bet", lambda number: {"amount": str(30 + number % 90 * 10)})
    await server.ann.press("Bet 20")
    await all_say("stand")
    await server.ann.press("Stand")
    assert "490 more players" in server.table_text()
    assert "You are 500th of 500" in read.text(server.ann.sees()[-1])
    assert "1,020" in await server.ann.press("Standings")
