"""The program against the stand-in for Discord, and players who know only what messages show."""

import asyncio
import contextlib
import re
import time

from benchmarks.support.catalogue import ROOT
from benchmarks.support.launching import launch, section
from benchmarks.support.measuring import cpu_seconds
from tests.rigs import discord_messages as read
from tests.rigs.discord_gateway import shard_of
from tests.rigs.discord_stand_in import StandIn, until

FACES = 53
UNHURRIED = {"buy_in": 100_000, "bet_seconds": 600, "turn_seconds": 600, "gather_seconds": 0}
"""Settings with which nobody runs out of chips or time."""
WARM_UP = 70
"""Clicks at a table of seven that outlast the first rounds, in which newcomers are pinged."""
_QUIET_SECONDS = 0.02


class TimedDiscord(StandIn):
    """It notes in `waits` how long each click and slash command waited for its first answer."""

    def __init__(self):
        super().__init__()
        self.limit = 1000
        self.on_answer = self._note_answer
        self.processes = []
        self.waits, self._unanswered = [], {}

    async def __aexit__(self, *_):
        self.exchanges.clear()  # Checking them against Discord's schema is slow, and tests do it.
        await super().__aexit__()

    @contextlib.asynccontextmanager
    async def hosting(self, folder, channels, settings, tree=ROOT, shoe_secret="", postgres=None):
        """Run that tree's program with a table in each channel. The block starts once they show.

        Given the URL of a PostgreSQL database, it runs two processes with a shard each.
        """
        count = 2 if postgres else 1

        def config(shard):
            if postgres:
                yield section("", database=postgres)
                yield section("[discord]", shards=str(shard), shard_count=count)
            for each in channels:
                if shard_of(each.guild_id, count) == shard:
                    name, key = f"t{each.id}", f"discord:{each.id}"
                    yield section("[[table]]", name=name, channels=[key], **settings)

        def ready():
            for shard, process in enumerate(self.processes):
                if process.poll() is not None:
                    log = (folder / str(shard) / "log").read_text()
                    raise RuntimeError(f"the program ended: {log}")
            has_faces = len(self.backend.application_emojis) == FACES
            return has_faces and self.backend.commands.get(None) and all(map(self.table, channels))

        try:
            for shard in range(count):
                own = folder / str(shard)
                self.processes.append(launch(self, own, config(shard), tree, shoe_secret))
            await until(ready, 180)
            yield self
        finally:
            for process in self.processes:
                process.kill()
                process.wait()

    def cpu_seconds(self):
        return sum(cpu_seconds(process.pid) for process in self.processes)

    def counted(self):
        """Requests that count against the limit for the whole bot."""
        return sum(each.counts for each in self.exchanges)

    def click(self, *args, **options):
        return self._note_sent(super().click(*args, **options))

    def slash(self, *args, **options):
        return self._note_sent(super().slash(*args, **options))

    async def press(self, user, message, label):
        """Click, and wait for the answer."""
        _, answered = self._unanswered[_answer_path(self.click(user, label, message))]
        await asyncio.wait_for(answered.wait(), 60)

    async def quiet(self):
        """Wait until no more requests come."""
        seen = None
        while seen != len(self.exchanges):
            seen = len(self.exchanges)
            await asyncio.sleep(_QUIET_SECONDS)

    def _note_sent(self, interaction):
        self._unanswered[_answer_path(interaction)] = time.perf_counter(), asyncio.Event()
        return interaction

    def _note_answer(self, exchange):
        if exchange.path in self._unanswered:
            sent, answered = self._unanswered.pop(exchange.path)
            self.waits.append(time.perf_counter() - sent)
            answered.set()


def _answer_path(interaction):
    return f"/interactions/{interaction.id}/{interaction.token}/callback"


class Player:
    """Bets 5, hits once and stands."""

    def __init__(self, discord, channel, name):
        self._discord, self._channel, self.name = discord, channel, name
        self.id = discord.backend.make_user(name).id
        discord.backend.add_member(channel.guild_id, self.id)
        self._has_hit = False

    @property
    def table(self):
        return self._discord.table(self._channel)

    @property
    def hand(self):
        return self._discord.hand(self.id, self._channel)

    async def sit(self):
        """Sit down with the table's Play button, which also gives them a message of their own."""
        play = next(label for label in read.buttons(self.table) if label.startswith("Play"))
        await self._discord.press(self.id, self.table, play)

    async def deal_private_hand(self):
        await self._discord.ask(self.id, "solo", self._channel, amount="5")

    def is_asked_on_table(self):
        text = read.text(self.table)
        if "Stand" in read.buttons(self.table):
            return f"{self.name} to play" in text
        if "No insurance" in read.buttons(self.table):
            return self.name in text.rpartition("Insurance")[2]
        seat = re.search(rf"^\S+ {self.name} .*chips.*", text, re.MULTILINE)
        return "Bet 5" in read.buttons(self.table) and bool(seat) and "bet" not in seat[0]

    def choice(self, message):
        """The label of the button that they would click on that message, if there is one."""
        labels = read.buttons(message) if message else {}
        wanted = ("No insurance", "Stand" if self._has_hit else "Hit", "Stand")
        wanted += ("Bet 5 again", "Again for 5", "Bet 5", "+5")
        return next((label for label in wanted if label in labels), None)

    def choose(self, message):
        """Like `choice`, when the click is really to be made."""
        label = self.choice(message)
        self._has_hit = label == "Hit"
        return label

    async def play(self, message):
        """Make the next click on that message, and return the button's label."""
        label = self.choose(message)
        await self._discord.press(self.id, message, label)
        return label
