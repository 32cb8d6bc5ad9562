"""The real service and IRC adapter in this process, on a clock that the test moves."""

import asyncio
import itertools

from bot.adapters.irc_adapter import IrcAdapter
from bot.api.phrase import Template
from bot.api.plan import Plan, TablePlan
from bot.config import IrcNetwork
from bot.engine.shoe import shuffle
from bot.persistence.audit import audit
from bot.table_service import TableService
from tests.rigs import irc_players
from tests.rigs.clock import FakeClock
from tests.rigs.irc_client import PATIENCE, acknowledge, until
from tests.rigs.shoes import seeded, stacked

CHANNEL = "irc:home/#blackjack"
FAREWELL = Template("Back soon.")()


def network_on(server, **settings):
    """Settings for a test server, without pacing or limits unless they are given."""
    given = {"burst": 0, "user_commands_per_minute": 0, "tls": False, "port": server.port}
    return IrcNetwork(name="home", host=server.host, **given | settings)


class IrcDealer:
    def __init__(
        self,
        server,
        path,
        *,
        cards=None,
        table=None,
        channels=(CHANNEL,),
        relay=None,
        plan=None,
        **network,
    ):
        """`table` holds the table's settings, `plan` more of a Plan, and the rest the network's."""
        settings = {"gather_seconds": 0, "dm_prompts": "false", **(table or {})}
        self.plan = Plan(
            (TablePlan("main", channels, {k: str(v) for k, v in settings.items()}),), **plan or {}
        )
        self.server, self.path, self.clock = server, path, FakeClock()
        self.relay, self.network = relay, network_on(relay or server, **network)
        self.service = self.adapter = None
        self._shuffle, self._secret = stacked(cards) if cards else shuffle, seeded(1)

    async def start(self, *, wait=True):
        self.service = await TableService.open(
            self.path, self.plan, clock=self.clock, shuffle=self._shuffle, secret=self._secret
        )
        self.adapter = IrcAdapter(self.service, self.network, self.clock)
        self.connection = self.adapter.connection
        self._pongs = asyncio.Queue()
        self.connection.handlers.on("PONG", 1, lambda pong: self._pongs.put_nowait(pong.params[-1]))
        self.connection.handlers.on(
            "PRIVMSG PONG", 0, lambda _: acknowledge(self.connection.socket.transport)
        )
        self._running = asyncio.create_task(self.adapter.run())
        if wait:
            await self.connected()
        return self

    async def stop(self):
        if self.service:
            await self.adapter.close(FAREWELL)
            await self._running
            await self.service.close()
            self.service = None

    async def connected(self, channels=1):
        await until(lambda: self.service.status().channels_connected == channels)
        await self.settle()

    async def settle(self, *clients):
        """Wait until what the clients have sent is dealt with, and they have read the outcome."""
        await asyncio.gather(*(client.do() for client in clients))
        for _ in range(3):  # a refused line takes that many trips to the server
            await self._round_trip()
            await self.answered()
        await self._round_trip()
        await asyncio.gather(*(client.do() for client in clients))

    async def answered(self):
        """Wait until every command that the bot has read has its answer."""
        while moving := self.adapter.guest_records.tasks:
            await asyncio.wait(moving)
        await asyncio.gather(*self.adapter.listener.tasks)
        await self.service.quiet()

    async def wait(self, seconds, *clients):
        """Let time pass, with everything settled after each timer."""
        await self.settle(*clients)
        end = self.clock.steady() + seconds
        while self.clock.step(end):
            await self.settle()
        await self.settle(*clients)

    async def wait_for(self, condition, *clients):
        """Let time pass until `condition` holds, with clients that act by the same clock."""
        limit = self.clock.steady() + 24 * 3600
        await self.settle(*clients)
        while not condition():
            assert self.clock.step(limit), "nothing more is going to happen"
            await self.settle(*clients)

    async def play(self, *steps):
        """Each step is a client and what it says in the channel. Returns the dealer's answer."""
        for client, text in steps:
            await client.do()
            before = len(client.heard())
            client.say(text)
            await self.settle(client)
        return client.heard()[before:]

    async def deal(self, *clients):
        """Seat them in this order and have each bet 10."""
        await self.play(*((c, text) for text in ("!join", "!bet 10") for c in clients))
        await self.settle(*clients)

    async def seat(self, *clients):
        """Seat them in this order, and let the flood budget fill up again."""
        await self.play(*((client, "!join") for client in clients))
        await self.wait(20, *clients)

    async def play_rounds(self, clients, rounds):
        """Let the seated play, none losing a turn. Returns a round's mean lines and seconds."""
        before, began = len(clients[0].heard()), self.clock.steady()
        players = irc_players.start(clients, rounds, self.clock, think=3)
        await self.wait_for(lambda: all(player.done for player in players), *clients)
        heard = clients[0].heard()[before:]
        assert irc_players.turns_lost(heard) == 0
        return len(heard) / rounds, (self.clock.steady() - began) / rounds

    async def play_as_crowd(self, clients, rounds):
        """Let them walk in with a bet and play, none losing a turn. Returns each round's lines."""
        before = len(clients[0].heard())
        players = [irc_players.CrowdPlayer(client, rounds, self.clock, 3) for client in clients]
        for player in players:
            player.read("!bet 5-100")
        while not all(player.done for player in players):
            await self.tick(0.5, *clients)
        heard = clients[0].heard()[before:]
        assert irc_players.turns_lost(heard) == 0
        ends = [at + 1 for at, line in enumerate(heard) if irc_players.COMMON_RESULT.search(line)]
        return [heard[start:end] for start, end in itertools.pairwise([0, *ends])]

    async def tick(self, seconds, *clients):
        """Like `wait`, but settled only at the end, which is much quicker for a crowd."""
        self.clock.advance(seconds)
        await self.settle(*clients)

    def seated(self):
        return {person.name: person.identity for person in self.service.visitors("irc:home")}

    def books(self):
        result = audit(self.path)
        assert result.problems == []
        return {player["name"]: player for player in result.players}

    async def _round_trip(self):
        await asyncio.sleep(0)  # lines that are due go out first
        if self.connection.ready:
            self.connection.send_now("PING :settled")
            async with asyncio.timeout(PATIENCE):
                while await self._pongs.get() != "settled":
                    pass
