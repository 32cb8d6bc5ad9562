"""The real service on a real database, with tables of players who answer every prompt."""

import asyncio
import contextlib
import random
import time

from benchmarks.support.measuring import timed
from bot.adapters.irc_support.output.style import IrcStyle
from bot.api.keys import outlet_of
from bot.api.news import Delivery
from bot.api.requests import Request, Where, Who
from bot.config import IrcNetwork
from bot.engine.cards import total
from bot.engine.moves import Move
from bot.render import lines
from bot.table_service import TableService

SEATS = 3
TABLES_A_CASINO = 100
STYLE = IrcStyle(IrcNetwork(name="bench", host="localhost"))
SETTINGS = "gather_seconds 0 bet_seconds 3600 turn_seconds 3600 solo_seconds 3600 buy_in 100000"
"""Timers are started and cancelled as in real play, but nobody runs out of time or chips."""


def channel_of(number):
    return f"irc:net{number // TABLES_A_CASINO}/#table{number}"


class Driver:
    """Takes an adapter's place, and draws every update and reply as a line for IRC."""

    def __init__(self, service):
        self.service = service
        self.views, self.lines = {}, {}

    @classmethod
    @contextlib.asynccontextmanager
    async def at(cls, path):
        service = await TableService.open(path)
        try:
            yield cls(service)
        finally:
            await service.close()

    def show(self, channel, update):
        view = self.views[channel] = update.view
        parts = [said.text for said in (*update.notes, *update.pings)]
        parts += [lines.table(view)] if update.redraw else []
        self.announce(channel, lines.line([*parts, lines.prompts(view)]))
        self.service.delivered(channel, view.serial)

    def announce(self, channel, text):
        self.lines[channel] = STYLE.draw(text)

    tell = announce

    def post(self, channel, news, report):
        self.announce(channel, news.message.text)
        report(Delivery(done=True))

    async def send(self, channel, name, text):
        """The reply to a command, which may be a refusal. `boss` is an admin."""
        realm = outlet_of(channel)
        who = Who(f"{realm}/account:{name}", name, admin=name == "boss")
        request = Request(who, Where(realm, channel), self.service.parse(text))
        return await self.service.handle(request)

    async def say(self, channel, name, text):
        """The text of the reply to a command that must not be refused."""
        reply = await self.send(channel, name, text)
        answer = STYLE.draw(reply.text) if reply.text else ""
        if not reply.ok:
            raise RuntimeError(f"{name} in {channel} was refused {text!r}: {answer}")
        return answer

    async def connect(self, channels):
        for channel in channels:
            self.service.attach(outlet_of(channel), self)
            self.service.connected(channel)
        await self.service.quiet()

    async def open_tables(self, numbers, seats=SEATS, settings=""):
        """Open the tables with these numbers, seat players at them, and return their channels."""
        channels = [channel_of(number) for number in numbers]
        await self.connect(channels)
        for first in range(0, len(channels), TABLES_A_CASINO):
            some = channels[first : first + TABLES_A_CASINO]
            await asyncio.gather(*(self._open(channel, seats, settings) for channel in some))
        return channels

    async def _open(self, channel, seats, settings):
        await self.say(channel, "boss", "admin open")
        await self.say(channel, "boss", f"admin set {SETTINGS} {settings}")
        for seat in range(seats):
            await self.say(channel, f"{channel.rpartition('#')[2]}p{seat}", "join")

    async def move(self, channel):
        """Make the bet or move that the table is waiting for."""
        view = self.views[channel]
        if not view.prompts:
            return await self.say(channel, view.call.awaited[0].name, "bet 10")
        prompt = view.prompts[0]
        move = "hit" if total(prompt.cards).points < 17 else "stand"
        move = "decline" if Move.DECLINE in prompt.moves else move
        return await self.say(channel, prompt.person.name, move)

    async def play_round(self, channel):
        last = self.views[channel].last
        while self.views[channel].last == last:
            await self.move(channel)

    async def waits_at(self, channels, rate, seconds):
        """Make moves fall due at random, `rate` a second, whether or not the service keeps up.

        Returns each move's wait from when it was due, so a stall counts for every move it delays.
        """
        waits, chance, began = [], random.Random(1), time.perf_counter()

        async def play(channel):
            due = began
            while (due := due + chance.expovariate(rate / len(channels))) < began + seconds:
                await asyncio.sleep(due - time.perf_counter())
                # Moves are skipped once the service is hopelessly behind, so that the run ends.
                if time.perf_counter() < began + 1.5 * seconds:
                    await self.move(channel)
                waits.append(time.perf_counter() - due)

        await asyncio.gather(*map(play, channels))
        return waits or [await timed(self.move(channels[0]))]  # None may fall due in a short run.
