"""The adapter and a service of its own, connected to the stand-in for Discord on loopback."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count

from bot.adapters.discord_adapter import DiscordAdapter
from bot.adapters.discord_support.images.card_emojis import EMOJI_NAMES
from bot.config import DiscordSettings
from bot.render.words.general import STOPPING
from bot.table_service import TableService
from tests.rigs.clock import FakeClock
from tests.rigs.discord_stand_in import TOKEN, until
from tests.rigs.shoes import stacked

ROUND = "TS TC TD 9H 6D 7C"
"""ann has 19 and bob 16 against 17."""


class Evening:
    """The bot on the stand-in, with a clock that moves when told."""

    def __init__(self, discord, service, adapter, clock):
        self.discord, self.service, self.adapter, self.clock = discord, service, adapter, clock
        self.boss = discord.guild.owner_id
        self.ann, self.bob = discord.member("ann"), discord.member("bob")
        self._marks = count()

    async def settle(self):
        await self.service.quiet()
        while tasks := self.adapter.connection.tasks:
            await asyncio.wait(tasks)
            await self.service.quiet()

    async def wait(self, seconds):
        await self.settle()
        end = self.clock.steady() + seconds
        while self.clock.step(end):
            await self.settle()

    async def skip(self, seconds):
        """Let time pass, without waiting for requests that are held up."""
        end = self.clock.steady() + seconds
        while self.clock.step(end):
            await self.service.quiet()

    async def heard(self):
        """Wait until the bot has begun to handle all that the gateway has sent so far."""
        name = f"Mark {next(self._marks)}"
        role = self.discord.backend.create_role(self.discord.guild.id, name)
        client = self.adapter.connection.client
        await until(lambda: client.get_guild(self.discord.guild.id).get_role(role.id))
        await asyncio.sleep(0)

    async def press(self, user, label, on=None):
        """Returns the record of the click, once it has had its first response."""
        click = self.discord.click(user, label, on)
        await until(lambda: click.responded)
        return click

    async def play(self, user, name, **options):
        interaction = self.discord.slash(user, name, **options)
        await until(lambda: interaction.responded)

    async def deal(self):
        await self.play(self.boss, "admin open")
        await self.play(self.boss, "admin set", key="deal_delay", value="0 gather_seconds 0")
        for name, options in (("join", {}), ("bell", {"switch": "off"}), ("bet", {"amount": "10"})):
            for user in (self.ann, self.bob):
                await self.play(user, name, **options)
        await self.discord.shows("ann to play")
        await self.settle()

    @property
    def clocks_stopped(self):
        return self.service.status().channels_cut_off == 1

    def holds_cards(self, user):
        return self.service.in_round(f"discord:{self.discord.guild.id}", f"discord:{user}")


@asynccontextmanager
async def running(discord, folder, cards=ROUND, *, logs_in=True, **settings):
    for name in () if discord.backend.application_emojis else EMOJI_NAMES.values():
        discord.backend.create_application_emoji(name)
    discord.limit, clock = 1000, FakeClock(discord.backend.clock.now())
    service = await TableService.open(folder / "db", clock=clock, shuffle=stacked(cards))
    adapter = DiscordAdapter(service, DiscordSettings(token=TOKEN, **settings), clock)
    task = asyncio.create_task(adapter.run())
    try:
        await until(lambda: adapter.connection.client.is_ready() or not logs_in)
        evening = Evening(discord, service, adapter, clock)
        await evening.settle()
        yield evening
    finally:
        await adapter.close(STOPPING())
        task.cancel()
        await asyncio.wait([task])
        await service.close()
