"""What a Discord server costs while nobody plays in it: its place in memory, and its chatter.

Each server has 40 channels and 25 roles, all of which discord.py keeps. The memory is the
difference from a program that is in one server.
"""

import asyncio

from benchmarks.support.discord_program import TimedDiscord
from benchmarks.support.measuring import report, resident

TINY = {"servers": 2, "lines": 5}
CHANNELS, ROLES = 40, 25
LINE_SECONDS = 0.002


async def one_run(folder, servers, lines):
    """Return the program's MiB and CPU seconds once it is ready, and the CPU of a line of chat."""
    async with TimedDiscord() as discord:
        backend, ann = discord.backend, discord.member("ann")
        chat = backend.create_channel(discord.guild.id, "general")
        for number in range(servers):
            guild = backend.create_guild(f"server{number}")
            for each in range(CHANNELS):
                backend.create_channel(guild.id, f"channel-{each}")
            for each in range(ROLES):
                backend.create_role(guild.id, f"role {each}")
        async with discord.hosting(folder, [discord.channel], {}):
            await discord.ask(ann, "balance")
            await discord.quiet()
            memory, started = resident(discord.processes[0].pid), discord.cpu_seconds()
            for _ in range(lines):
                discord.say(ann, "Is anybody up for a game tonight?", chat)
                await asyncio.sleep(LINE_SECONDS)
            await discord.ask(ann, "balance")  # It is answered once all the lines have been read.
            return memory, started, (discord.cpu_seconds() - started) / lines


async def measure(folder, *, servers=1000, lines=2000):
    few_mib, few_cpu, _ = await one_run(folder / "few", 0, 1)
    many_mib, many_cpu, line = await one_run(folder / "many", servers, lines)
    report("memory in one server", few_mib, "MiB")
    report("memory for each further server", 1024 * (many_mib - few_mib) / servers, "KiB")
    report("CPU for each further server at a login", 1000 * (many_cpu - few_cpu) / servers, "ms")
    report("CPU for a line of chat", 1000 * line, "ms")
