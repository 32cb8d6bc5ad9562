"""Scripted players who know only what the channel tells them."""

import asyncio
import random
import re

from bot.api.ports import Clock

NICKS = ("ann", "bob", "cyrus", "dolores", "eve", "fitzgerald", "gus")
RESULT = re.compile(r"(\w+) (?:wins|loses|pushes|breaks even)[^|]*, has (\d+(?:\.\d+)?)")
COMMON_RESULT = re.compile(r"\| \d+ (wins?|push(es)?|loses?)\b")


class Player:
    """Bets, hits below 17 and declines insurance, for `rounds` rounds."""

    def __init__(self, client, rounds, clock=None, think=0.0, bet=5):
        """Each decision takes from half to one and a half times `think` seconds."""
        self.client = client
        self.rounds, self.bet = rounds, bet
        self.chips = []
        """What each result said that they had."""
        self._clock, self._think = clock or Clock(), think
        self._chance = random.Random(client.nick)
        self._decision = None
        client.on_dealer = self.read

    @property
    def done(self):
        return len(self.chips) >= self.rounds

    def read(self, text):
        nick = self.client.nick
        self.chips += [chips for who, chips in RESULT.findall(text) if who == nick]
        if turn := re.search(rf"\b{nick} \((?:soft )?(\d+)\): !hit", text):
            self._decide("!hit" if int(turn[1]) < 17 else "!stand")
        elif re.search(rf"\b{nick}\b[^|]*: insurance\?", text):
            self._decide("!decline")
        elif re.search(r"!bet \d+-\d+( ·|$)", text) and not self.done:
            short = self.chips and float(self.chips[-1]) < self.bet
            self._decide(*["!chips"] * bool(short), f"!bet {self.bet}")

    def _decide(self, *commands):
        def act():
            for command in commands:
                self.client.say(command)

        if self._decision:
            self._decision.cancel()
        seconds = self._think * self._chance.uniform(0.5, 1.5)
        self._decision = self._clock.call_later(seconds, act)


class CrowdPlayer(Player):
    """Follows a common hand. Each stops at a total of their own, so that the crowd parts."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self._stops_at, self._drawing = self._chance.randint(13, 18), False

    def read(self, text):
        if COMMON_RESULT.search(text):
            self.chips.append("100")
        self._drawing |= " hold " in text
        step = re.search(r"(?:Everyone \(|still on )(?:soft )?(\d+)\)?: !hit", text)
        if step and self._drawing:
            self._drawing = int(step[1]) < self._stops_at
            self._decide("!hit" if self._drawing else "!stand")
        elif "Everyone: insurance?" in text:
            self._decide("!decline")
        elif re.search(r"!bet \d+-[\d,]+( ·|$)", text) and not self.done:
            self._decide(f"!bet {self.bet}")


def turns_lost(heard):
    return sum("out of time" in line or "bet in time" in line for line in heard)


async def gather(connect, server, seats):
    """Clients for that many players, in the channel."""
    return await asyncio.gather(*(connect(server, nick) for nick in NICKS[:seats]))


def start(clients, rounds, clock=None, think=0.0):
    """Have clients who are seated play. They have heard the first call for bets already."""
    players = [Player(client, rounds, clock, think) for client in clients]
    for player in players:
        player.read("!bet 5-100")
    return players


async def seat(clients):
    """Wait for the dealer to join the channel, then sit down."""
    await clients[0].expect("JOIN", nick="dealer")
    for client in clients:
        client.say("!join")
    for client in clients:
        await client.hears(rf"\b{client.nick}\b[^:|]*: Welcome", patience=90)
