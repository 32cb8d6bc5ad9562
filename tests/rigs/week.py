"""A week of thirty members in a simulated Discord server, with every feature switched on.

python -m tests.rigs.week    prints the week as Ann saw it, and then as the admin did
"""

import asyncio
import random
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from tests.rigs import discord_messages as read
from tests.rigs import discord_tournaments
from tests.rigs.clock import FakeClock
from tests.rigs.discord_puzzle import answer
from tests.rigs.discord_server import ServerWithPlayers

MONDAY = datetime(2027, 3, 29, tzinfo=UTC)
"""The month turns on Thursday, and the weekly tournament is on Friday at 20:00."""
DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", "next Mon")
NAMES = """cy di eve fay gil hal ida jo kim lee max nia oz pat quin rae sam tia uma val wes xia yan
zoe abe bea cal dot"""


class Reader:
    """Takes down each message that one person can see, when it is new or has changed."""

    def __init__(self, server, guest, channels):
        self.server, self.guest, self.channels = server, guest, channels
        self.lines, self._shown = [], {}

    def look(self):
        when = f"{datetime.fromtimestamp(self.server.clock.now(), UTC):%a %H:%M}"
        for channel in self.channels:
            for message in self.guest.sees(channel):
                buttons = " ".join(f"[{label}]" for label in read.buttons(message))
                text = f"{read.text(message)}\n{buttons}".strip()
                if self._shown.get(message.id) != text:
                    marks = ["private"] * message.ephemeral + ["edited"] * (
                        message.id in self._shown
                    )
                    self.lines.append(
                        " ".join([f"--- {when} #{channel.name}", *marks]) + f"\n{text}"
                    )
                    self._shown[message.id] = text


class Week:
    def __init__(self, path, seed=1):
        self.server = server = ServerWithPlayers(path, clock=FakeClock(MONDAY))
        self.chance = random.Random(seed)
        self.news, self.staff = map(server.guild.create_text_channel, ("news", "staff"))
        self.roles = {name: server.guild.create_role(name) for name in ("VIP", "Champion", "Night")}
        self.members = [server.ann, server.bob, *map(server.guest, NAMES.split())]
        self.ann = Reader(server, server.ann, (server.channel, self.news))
        self.boss = Reader(server, server.boss, (server.channel, self.staff))
        self.pinged = {}
        """Whom the standing messages had alerted at each time before the tournament."""
        self.finishers = []
        """How many finished the puzzle on each day."""

    def roles_of(self, guest):
        return self.server.backend.get_guild(self.server.guild.id).members[guest.id].role_ids

    async def until(self, day, time):
        hour, minute = map(int, time.split(":"))
        moment = MONDAY.timestamp() + ((DAYS.index(day) * 24 + hour) * 60 + minute) * 60
        await self.server.wait(moment - self.server.clock.now())
        self.ann.look()
        self.boss.look()

    async def set_up(self):
        boss, roles = self.server.boss, self.roles
        for line in (
            "admin setup wallet seven open weekly en confirm",
            f"admin casino news_channel {self.news.mention} log_channel {self.staff.mention}",
            f"admin casino champion_role {roles['Champion'].mention} min_account_days 0",
            f"admin casino tournament_role {roles['Night'].mention}",
            "admin casino tournament_prizes 500 250 100 season_prizes 1000 500",
            f"admin shop add {roles['VIP'].mention} 1200 3d",
            "admin shop add Card Shark 300",
        ):
            await boss.type(f"!{line}")
            self.boss.look()

    async def visit(self, guest):
        """The bonus, the puzzle, and a private hand or two."""
        look = self.ann.look if guest is self.server.ann else lambda: None
        await guest.slash("daily")
        look()
        for _ in range(5):
            card = await answer(self.server, guest, self.chance.choice("+++-"))
            look()
        if self.chance.random() < 0.1:
            await guest.press("Share", card)
        for _ in range(self.chance.randrange(3)):
            [hand] = (await guest.slash("solo", amount="25")).messages
            while moves := {"Stand", "No insurance"}.intersection(read.buttons(hand)):
                await guest.press(moves.pop(), hand)
            look()
        await guest.slash("leave")

    async def morning(self, day):
        """Ann comes every day but Wednesday. The others come when they feel like it."""
        await self.until(day, "10:00")
        visitors = [each for each in self.members[1:] if self.chance.random() < 0.4]
        visitors += [self.server.ann] * (day != "Wed")
        for guest in visitors:
            await self.visit(guest)
        self.finishers.append(len(visitors))

    async def tournament(self, entrants):
        """Two entrants never come, and Bob comes for the second hand."""
        server = self.server
        for time in ("19:01", "19:51", "20:00"):
            await self.until("Fri", time)
            self.pinged[time] = server.pinged()
        playing = {each.identity: each for each in entrants[:-2]}
        while (view := discord_tournaments.view(server)).tournament and view.tournament.stage:
            if view.tournament.hand == 2 and server.bob.identity not in playing:
                playing[server.bob.identity] = server.bob
                await server.bob.slash("join")
            for person in view.call.awaited if view.call else ():
                if guest := playing.get(person.identity):
                    await guest.slash("bet", amount=self.chance.choice(["min", "min", "100"]))
            for prompt in view.prompts:
                if guest := playing.get(prompt.person.identity):
                    await guest.press("No insurance" if "decline" in prompt.moves else "Stand")
            await server.wait(3)
            self.ann.look()

    async def run(self):
        server = await self.server.start()
        ann, bob, entrants = server.ann, server.bob, [server.ann, *self.members[2:11]]
        try:
            await self.set_up()
            await self.morning("Mon")
            for guest in entrants:
                await guest.slash("enter")
            await self.morning("Tue")
            await bob.slash("daily")
            await bob.slash("give", player=ann.mention, amount="300")
            for number in "12":
                await ann.slash("shop")
                await ann.slash("buy", number=number)
                self.ann.look()
            assert self.roles["VIP"].id in self.roles_of(ann)
            await self.morning("Wed")
            await server.restart()
            await self.morning("Thu")
            await self.morning("Fri")
            await self.tournament(entrants)
            await self.morning("Sat")
            await self.morning("Sun")
            await ann.slash("top", board="puzzle")
            await ann.slash("balance")
            await self.until("next Mon", "10:00")
            await server.boss.slash("admin audit")
            self.boss.look()
        finally:
            await server.stop()
        return self


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        week = asyncio.run(Week(Path(folder, "holecard.db")).run())
    print("=== Ann", *week.ann.lines, "=== The admin", *week.boss.lines, sep="\n")
