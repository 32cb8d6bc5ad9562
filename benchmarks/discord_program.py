"""A program against the stand-in for Discord, and players who know only what its messages show."""

import asyncio
import contextlib
import json
import os
import re
import subprocess
import time
from pathlib import Path

from tests.rigs import discord_messages as read
from tests.rigs.discord_stand_in import StandIn, until

FACES = 53
SETTINGS = {"buy_in": 100_000, "bet_seconds": 600, "turn_seconds": 600, "gather_seconds": 0}
"""Nobody runs out of chips or time."""
_QUIET_SECONDS = 0.02


class Discord(StandIn):
    """With one program connected, whose CPU time and requests it can tell."""

    def __init__(self):
        super().__init__()
        self.limit = 1000
        self.process = None
        self.waits, self._unanswered = [], {}

    async def __aexit__(self, *_):
        self.exchanges.clear()  # the tests hold requests against the schema, which is slow
        await super().__aexit__()

    @contextlib.contextmanager
    def running(self, command, folder):
        with (folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                command, cwd=folder, env=self.environment(folder), stdout=log, stderr=log
            )
        try:
            yield
        finally:
            self.process.terminate()
            self.process.wait()

    @contextlib.asynccontextmanager
    async def hosting(self, holecard, folder, channels, **settings):
        """Run that `holecard` with a table in each channel, until all are posted."""
        folder.mkdir()
        keys = "".join(f"{key} = {json.dumps(v)}\n" for key, v in (SETTINGS | settings).items())
        tables = (
            f'[[table]]\nname = "t{each.id}"\nchannels = ["discord:{each.id}"]\n{keys}'
            for each in channels
        )
        (folder / "config.toml").write_text("".join(tables))
        with self.running([holecard, "run", "--config", "config.toml"], folder):
            await until(lambda: len(self.backend.application_emojis) == FACES, 180)
            for channel in channels:
                await until(lambda channel=channel: self.table(channel))
            yield self

    def cpu_seconds(self):
        """User and system time of all the program's threads."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def counted(self):
        """Requests that count against the limit for the whole bot."""
        free = ("/interactions/", "/webhooks/")
        return sum(not each.path.startswith(free) for each in self.exchanges)

    async def press(self, user, message, label):
        """Returns the record of the click, once it has been answered."""
        record, event = read.click(self.backend, user, message, read.buttons(message)[label])
        answered, began = asyncio.Event(), time.perf_counter()
        self._unanswered[f"/interactions/{record.id}/{record.token}/callback"] = answered
        self._interact(record, event)
        await asyncio.wait_for(answered.wait(), 30)
        self.waits.append(time.perf_counter() - began)
        return record

    async def quiet(self):
        """Wait until no more requests come."""
        seen = None
        while seen != len(self.exchanges):
            seen = len(self.exchanges)
            await asyncio.sleep(_QUIET_SECONDS)

    def _answer(self, request, exchange, files):
        if answered := self._unanswered.pop(exchange.path, None):
            answered.set()
        return super()._answer(request, exchange, files)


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
        """As a newcomer does, with the table's Play button."""
        play = next(label for label in read.buttons(self.table) if label.startswith("Play"))
        await self._discord.press(self.id, self.table, play)

    async def sit_by_typing(self):
        """This gives them no message of their own."""
        self._discord.backend.create_message(self._channel.id, self.id, "!join")
        await until(lambda: self.name in read.text(self.table))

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
        labels = read.buttons(message) if message else {}
        wanted = ("No insurance", "Stand" if self._has_hit else "Hit", "Stand")
        wanted += ("Bet 5 again", "Again for 5", "Bet 5", "+5")
        return next((label for label in wanted if label in labels), None)

    async def play_on_table(self):
        """Click once, if the table asks this player. Returns whether it did."""
        return self.is_asked_on_table() and await self._play(self.table)

    async def play_in_hand(self):
        return await self._play(self.hand)

    async def _play(self, message):
        if label := self.choice(message):
            self._has_hit = label == "Hit"
            await self._discord.press(self.id, message, label)
        return bool(label)
