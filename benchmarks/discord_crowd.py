"""How fast clicks are answered when 200 members share a common hand on Discord.

Each member clicks at a random moment within `--think` seconds of being shown their buttons.
"""

import asyncio
import random

from benchmarks.support.discord_program import TimedDiscord
from benchmarks.support.measuring import report, report_waits
from tests.rigs import discord_messages as read

TINY = {"members": 8, "rounds": 1, "think": 0.0}
SETTINGS = {"rules": "crowd", "buy_in": 1000}


async def eventually(condition):
    """The first true value of `condition()`. Hundreds wait at once, so each looks only seldom."""
    async with asyncio.timeout(120):
        while not (value := condition()):
            await asyncio.sleep(0.2)
    return value


class Member:
    """Plays in the message that `/join` gives them."""

    def __init__(self, discord, number):
        self._discord, self._id = discord, discord.member(f"member{number}")
        self._message_id = None

    @property
    def hand(self):
        return self._discord.backend.messages[self._discord.channel.id][self._message_id]

    async def join(self):
        interaction = self._discord.slash(self._id, "join")
        await eventually(lambda: self._discord.answer(interaction))
        self._message_id = interaction.message_id

    async def sees(self, *labels):
        """The first of these buttons to appear."""
        return await eventually(
            lambda: next((each for each in labels if each in read.buttons(self.hand)), None)
        )

    async def click(self, label):
        """Click unless the button has gone meanwhile, and wait until the message changes."""
        before = self.hand.components
        if label in read.buttons(self.hand):
            interaction = self._discord.click(self._id, label, self.hand)
            await eventually(lambda: interaction.responded and self.hand.components != before)


async def measure(folder, *, members=200, rounds=10, think=3.0):
    chance, everyone_seated = random.Random(1), asyncio.Barrier(members)

    async def play(member):
        await asyncio.sleep(chance.uniform(0, think))
        await member.join()
        await member.click("+5")
        await everyone_seated.wait()
        await asyncio.sleep(chance.uniform(0, think))
        await member.click("Bet 5")
        played = 0
        while True:
            label = await member.sees("No insurance", "Hit", "Bet 5 again")
            played += label == "Bet 5 again"
            if played == rounds:
                return
            await asyncio.sleep(chance.uniform(0, think))
            await member.click(chance.choice(["Hit", "Stand"]) if label == "Hit" else label)

    async with TimedDiscord() as discord:
        discord.limit, discord.window = 5, 5  # Each channel takes five edits in five seconds.
        people = [Member(discord, number) for number in range(members)]
        async with discord.hosting(folder / "bot", [discord.channel], SETTINGS):
            before = discord.counted()
            await asyncio.gather(*map(play, people))
            counted = discord.counted() - before
        lost = sum("out of time" in str(each.body) for each in discord.exchanges)
    report("clicks and commands", len(discord.waits))
    report_waits("wait for an answer", discord.waits)
    report("requests that count against Discord's limit", counted / rounds, "a round")
    report("messages that tell of a lost turn", lost)
