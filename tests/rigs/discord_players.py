"""Scripted players who press the buttons on a Discord table, by the simulated clock."""

from bot.engine.cards import total
from bot.engine.moves import Move
from tests.rigs import discord_messages as read

THINK_SECONDS = 3
_TICK = 0.5


def _wanted(club, guest):
    """What the table's message asks of a guest: an id for the question, and a button's label."""
    view = club.adapter.tables.live[club.channel.id].view
    for prompt in view.prompts:
        if prompt.person.identity == guest.identity:
            if Move.DECLINE in prompt.moves:
                return prompt.id, "No insurance"
            return prompt.id, "Hit" if total(prompt.cards).points < 17 else "Stand"
    if view.call and any(person.identity == guest.identity for person in view.call.awaited):
        return view.call.id, "Bet 5"
    return None, None


async def seconds_a_round(club, rounds):
    """Seven players bet 5 and hit below 17. Each thinks from when their button is on show."""
    guests = [club.guest(f"player{number}") for number in range(7)]
    for guest in guests:
        await guest.slash("join")
    began, thinking = club.clock.now(), {}
    while club.service.status().rounds < rounds:
        for guest in guests:
            question, label = _wanted(club, guest)
            if label in read.buttons(club.table()):
                since = thinking.setdefault((guest, question), club.clock.now())
                if club.clock.now() - since >= THINK_SECONDS:
                    await guest.press(label)
        for guest in guests:  # whose turn came in this same moment
            question, label = _wanted(club, guest)
            if label in read.buttons(club.table()):
                thinking.setdefault((guest, question), club.clock.now())
        until = club.clock.now() + _TICK
        while club.clock.step(until):
            await club.settle()
    return (club.clock.now() - began) / rounds
