"""The people at the trial's tables. They know only what they are shown, and never give up."""

import asyncio
import contextlib
import random
import re
import time

from benchmarks.support.discord_program import UNHURRIED, Player
from benchmarks.support.trial.fleet import HALVES, IRC_ADMIN, PATIENCE
from benchmarks.support.trial.sightings import on_discord, on_irc
from benchmarks.support.trial.witnesses import IrcGuest, IrcWitness
from tests.rigs import discord_messages as read
from tests.rigs import irc_players

_TRY_AGAIN_SECONDS = 3
"""Discord tells a player after this long that their click has failed."""
_IRC_THINK = 0.3
_ASKS = re.compile(r"!bet \d|!hit|insurance\?")


class DiscordTable:
    """In one server, ann clicks on the table's message, and bob on the prompts in his DMs."""

    read = staticmethod(on_discord)
    platform = "Discord"

    def __init__(self, discord, channel, half, number):
        self.half, self.name = half, f"server {number}"
        self._discord, self._channel = discord, channel
        self._owner = discord.backend.guilds[channel.guild_id].owner_id
        self._ann, self._bob = (Player(discord, channel, f"{n}{number}") for n in ("ann", "bob"))
        self._dm = discord.dm(self._bob.id)
        self._chance = random.Random(number)
        self.dm_clicks = []

    @property
    def shown(self):
        return self._discord.shown[self._channel.id]

    @property
    def places(self):
        """What was shown in each place where this table's hands appear."""
        return {self.name: self.shown, f"a DM of {self.name}": self._discord.shown[self._dm.id]}

    def is_doubled(self):
        return sum(map(read.has_layout, self._discord.messages(self._channel))) > 1

    def successor(self, process):
        """How what that process shows after the next takeover will be marked."""
        return process

    async def open(self):
        key, value = " ".join(f"{k} {v}" for k, v in UNHURRIED.items()).split(" ", 1)
        await self._ask(self._owner, "admin open")
        await self._ask(self._owner, "admin set", key=key, value=value)
        for player in (self._ann, self._bob):
            await self._ask(player.id, "join")
        await self._ask(self._bob.id, "dm", switch="on")

    async def end_season(self):
        await self._ask(self._owner, "admin reset")
        await self._ask(self._owner, "admin reset", confirm="confirm")

    async def play(self, think):
        while True:
            await asyncio.sleep(think * self._chance.uniform(0.5, 1.5))
            if self._ann.table and (interaction := self._act()):
                await _is_answered(interaction)

    def _act(self):
        text = read.text(self._ann.table)
        for player in (self._ann, self._bob):
            if not re.search(rf"^\d+ {player.name} ", text, re.MULTILINE):
                return self._discord.slash(player.id, "join", self._channel)
            if player.is_asked_on_table():
                return self._answer(player)
        return None

    def _answer(self, player):
        """The first call for bets comes by no DM, so bob also answers at the table if he must."""
        label, own = player.choose(player.table), self._discord.table(self._dm)
        wanted = read.buttons(player.table)[label]["custom_id"]
        in_dm = own and read.buttons(own).get(label, {}).get("custom_id") == wanted
        if player is self._bob and in_dm:
            self.dm_clicks.append(self._discord.click(player.id, label, own))
            return self.dm_clicks[-1]
        return self._discord.click(player.id, label, player.table)

    async def _ask(self, user, command, **options):
        async with asyncio.timeout(PATIENCE):
            while not await _is_answered(
                self._discord.slash(user, command, self._channel, **options)
            ):
                pass


async def _is_answered(interaction):
    deadline = time.monotonic() + _TRY_AGAIN_SECONDS
    while not interaction.responded and time.monotonic() < deadline:
        await asyncio.sleep(0.05)
    return interaction.responded


class IrcTable:
    half, name, platform = HALVES[0], "IRC", "IRC"
    dm_clicks = ()
    read = staticmethod(on_irc)

    def __init__(self):
        self._witness = IrcWitness()
        self._guests = [IrcGuest(nick) for nick in (IRC_ADMIN, "irc_bob")]
        self.shown = self._witness.shown
        self.places = {self.name: self.shown}

    @classmethod
    @contextlib.asynccontextmanager
    async def on(cls, server):
        table = cls()
        async with contextlib.AsyncExitStack() as stack:
            for client in (table._witness, *table._guests):
                stack.push_async_callback(client.close)
                await client.connect(server)
            yield table

    def successor(self, process):
        return self._witness.joins + 1

    async def open(self):
        await irc_players.seat(self._guests)

    async def end_season(self):
        admin = self._guests[0]
        admin.say("!admin reset")
        await admin.hears("reset confirm", patience=PATIENCE)
        admin.say("!admin reset confirm")
        await admin.hears("[Ss]eason", patience=PATIENCE)

    async def play(self, _):
        """After a silence they sit down again, and repeat their answer to the last prompt."""
        players = [
            irc_players.Player(each, float("inf"), think=_IRC_THINK) for each in self._guests
        ]
        for player in players:
            player.client.on_dealer = lambda text, to=player: to.read(text.replace(",", ""))
        while True:
            await asyncio.sleep(1)
            if time.monotonic() - self.shown[-1].at > _TRY_AGAIN_SECONDS:
                prompt = next(each.text for each in reversed(self.shown) if _ASKS.search(each.text))
                for player in players:
                    player.client.say("!join")
                    player.read(prompt)
