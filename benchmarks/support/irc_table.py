"""One player at a table of the installed program, over IRC on loopback."""

import contextlib
import re

from tests.rigs.irc_client import IrcClient
from tests.rigs.irc_players import seat
from tests.rigs.irc_program import Program
from tests.rigs.ircd import IrcServer

NETWORK = {"burst": 0, "user_commands_per_minute": 0}
TABLE = {"gather_seconds": 0, "buy_in": 100_000, "dm_prompts": False}


class IrcTable:
    def __init__(self, server, program, client):
        self.server, self.program, self.client = server, program, client
        self.next_move = "!bet 5"

    @classmethod
    @contextlib.asynccontextmanager
    async def at(cls, folder):
        with IrcServer() as server:
            client = await IrcClient("ann").connect(server)
            with Program(server, folder, NETWORK, TABLE) as program:
                await seat([client])
                yield cls(server, program, client)
            await client.close()

    async def ask(self, command, answer="^ann: "):
        self.client.say(command)
        return await self.client.hears(answer)

    async def move(self):
        """Bet or move, and wait for the line that shows the outcome and asks for the next."""
        line = await self.ask(self.next_move, r"(Dealer|draws|stands|insurance).*!")
        if turn := re.search(r"(\d+)\): !hit", line):
            self.next_move = "!hit" if int(turn[1]) < 17 else "!stand"
        else:
            self.next_move = "!decline" if "insurance?" in line else "!bet 5"
