"""The program's CPU, memory and speed with a table in each of 1,000 servers, 100 of them busy.

At a busy table seven players use their own messages, and together click 0.7 times a second.
"""

import asyncio
import random
import time

from benchmarks.support.discord_program import UNHURRIED, WARM_UP, Player, TimedDiscord
from benchmarks.support.measuring import report, report_waits, resident

TINY = {"servers": 2, "busy": 1, "seconds": 2.0, "warm_up": 1}
SEATS, CLICKS_A_SECOND = 7, 0.7
OPENED_AT_ONCE = 20


async def click(players):
    """Make one click for whichever player has something to decide."""
    async with asyncio.timeout(60):
        while not (asked := next((each for each in players if each.choice(each.hand)), None)):
            await asyncio.sleep(0.1)
    await asked.play(asked.hand)


async def admin(discord, channel, command, **options):
    owner = discord.backend.guilds[channel.guild_id].owner_id
    await discord.ask(owner, f"admin {command}", channel, **options)


async def fill(discord, channel, warm_up):
    key, value = " ".join(f"{k} {v}" for k, v in UNHURRIED.items()).split(" ", 1)
    await admin(discord, channel, "set", key=key, value=value)
    players = [Player(discord, channel, f"player{number}") for number in range(SEATS)]
    for player in players:
        await player.sit()
    for _ in range(warm_up):
        await click(players)
    return players


async def play(players, chance, seconds):
    """Clicks fall due at random, whether or not the program keeps up."""
    due = time.perf_counter()
    end = due + seconds
    while (due := due + chance.expovariate(CLICKS_A_SECOND)) < end:
        await asyncio.sleep(due - time.perf_counter())
        await click(players)
        if time.perf_counter() > end:
            return


async def report_play(discord, tables, seconds):
    def totals():
        return time.perf_counter(), discord.cpu_seconds(), discord.counted()

    chance, before = random.Random(1), totals()
    discord.waits.clear()
    await asyncio.gather(*(play(players, chance, seconds) for players in tables))
    took, cpu, counted = (end - start for start, end in zip(before, totals(), strict=True))
    clicks = len(discord.waits)
    report("clicks", clicks / took, "a second")
    report("requests that count against Discord's limit", counted / took, "a second")
    report("CPU", 100 * cpu / took, "% of a core")
    report("a whole core would answer", round(clicks / cpu), "clicks a second")
    report("memory", resident(discord.processes[0].pid), "MiB")
    report_waits("wait for an answer", discord.waits)


async def measure(folder, *, servers=1000, busy=100, seconds=30.0, warm_up=WARM_UP):
    async with TimedDiscord() as discord:
        guilds = (discord.backend.create_guild(f"server{number}") for number in range(servers))
        channels = [discord.backend.create_channel(guild.id, "blackjack") for guild in guilds]
        async with discord.hosting(folder / "bot", [], {}):
            await asyncio.sleep(5)  # discord.py waits for more servers before it is ready.
            for first in range(0, servers, OPENED_AT_ONCE):
                some = channels[first : first + OPENED_AT_ONCE]
                await asyncio.gather(*(admin(discord, each, "open") for each in some))
            tables = await asyncio.gather(*(fill(discord, c, warm_up) for c in channels[:busy]))
            await discord.quiet()
            await report_play(discord, tables, seconds)
