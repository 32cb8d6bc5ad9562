"""What the daily puzzle asks of Discord when 1,000 members answer it and share their results.

They arrive at random within `--within` seconds, and take up to `--think` seconds over each tap.
The first arrivals wait for the coach to make the puzzle.
"""

import asyncio
import random

from benchmarks.support.discord_program import TimedDiscord
from benchmarks.support.measuring import report, report_waits
from bot.coach.puzzles import LENGTH
from tests.rigs import discord_messages as read
from tests.rigs.discord_stand_in import until

TINY = {"members": 5, "within": 0.0, "think": 0.0}


async def measure(folder, *, members=1000, within=60.0, think=5.0):
    chance = random.Random(1)

    async def play(member):
        await asyncio.sleep(chance.uniform(0, within))
        asked = discord.slash(member, "daily")
        await until(lambda: discord.answer(asked))
        card = discord.backend.get_message(discord.channel.id, asked.message_id)
        for _ in range(LENGTH):
            await tap(member, card, chance.choice(["Hit", "Stand"]))
        await tap(member, card, "Share")

    async def tap(member, card, label):
        await until(lambda: label in read.buttons(card))
        await asyncio.sleep(chance.uniform(0, think))
        before = card.components
        await discord.press(member, card, label)
        # If a click was deferred, the card changes only after its first response.
        await until(lambda: label == "Share" or card.components != before)

    def shared():
        return sum("Try today's puzzle" in read.buttons(each) for each in discord.messages())

    async with TimedDiscord() as discord:
        people = [discord.member(f"member{number}") for number in range(members)]
        # The table has a channel of its own, so that only the puzzle makes requests.
        tables = [discord.backend.create_channel(discord.guild.id, "table")]
        async with discord.hosting(folder / "bot", tables, {"rules": "lounge"}):
            await discord.quiet()
            counted, made, cpu = discord.counted(), len(discord.exchanges), discord.cpu_seconds()
            await asyncio.gather(*map(play, people))
            await until(lambda: shared() == members)
            await discord.quiet()
            counted, made = discord.counted() - counted, len(discord.exchanges) - made
            cpu = discord.cpu_seconds() - cpu
    report("results shared", shared())
    report("clicks and commands", len(discord.waits))
    report("requests", made)
    report("requests that count against Discord's limit", counted)
    report("CPU for each member", 1000 * cpu / members, "ms")
    report_waits("wait for an answer", discord.waits)
