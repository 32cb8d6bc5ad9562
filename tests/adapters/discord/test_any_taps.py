"""Whatever people tap, each has at most one hand that offers moves, and it tells the truth."""

import random

import pytest

from tests.rigs import discord_messages as read

COMMANDS = ["solo", "blackjack", "bet", "join", "hit", "stand", "leave"]


def moves_shown(guest):
    return [each for each in guest.sees() if each.ephemeral and "Stand" in read.buttons(each)]


def is_asked_to_move(server, guest):
    tables = server.adapter.tables
    private = tables.private_hands.views.values()
    prompts = [p for view in (tables.live[server.channel.id].view, *private) for p in view.prompts]
    return any(p.person.identity == guest.identity and "stand" in p.moves for p in prompts)


@pytest.mark.parametrize("turns", ["in_order", "common"])
async def test_random_play(server, turns):
    server, chance = await server(rules="vegas", seats=2, turns=turns), random.Random(1)
    guests = [server.ann, server.bob, server.guest("cy")]
    for _ in range(120):
        guest = chance.choice(guests)
        buttons = [
            (label, message)
            for message in guest.sees()[-2:]
            for label, button in read.buttons(message).items()
            if not button.get("disabled")
        ]
        if buttons and chance.random() < 0.8:
            await guest.press(*chance.choice(buttons))
        else:
            await guest.slash(chance.choice(COMMANDS))
        await server.wait(chance.choice([0, 0, 0, 3, 20]))
        for each in guests:
            assert len(moves_shown(each)) <= is_asked_to_move(server, each)
    assert server.service.status().rounds > 3
    await server.wait(1000)
    assert server.holds_no_hands()
