"""Seven seats with private prompts on InspIRCd with its stock flood limits, at the default pace.

python -m benchmarks.irc_throttled [--rounds N] [--think SECONDS]
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from tests.rigs import irc_players
from tests.rigs.irc_client import IrcClient
from tests.rigs.irc_program import Program
from tests.rigs.ircd import IrcServer


async def play(server, folder, rounds, think):
    clients = await irc_players.gather(IrcClient.on, server, 7)
    with Program(server, folder) as program:
        await irc_players.seat(clients)
        began, before = time.monotonic(), len(clients[0].heard())
        players = irc_players.start(clients, rounds, think=think)
        while not all(player.done for player in players):
            await clients[0].hears(patience=90)
            await asyncio.sleep(0.1)  # for the others to read the same line
        seconds = time.monotonic() - began
        program.audit()
    heard = clients[0].heard()[before:]
    prompts = sum("): !hit" in line for line in heard)
    private = sum(len(client.heard(private=True)) for client in clients)
    lost = irc_players.turns_lost(heard)
    drops = program.log.read_text().count("trying again")
    print(f"{rounds} rounds, {seconds / rounds:.0f} s and {len(heard) / rounds:.1f} lines each")
    print(f"{prompts} turns prompted in the channel, {private} private prompts")
    print(f"{drops} disconnects, {lost} turns lost")
    return not (drops or lost)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--think", type=float, default=3, help="a player's mean time to answer")
    args = parser.parse_args()
    with IrcServer("inspircd", throttle=True) as server, tempfile.TemporaryDirectory() as folder:
        return 0 if asyncio.run(play(server, Path(folder), args.rounds, args.think)) else 1


if __name__ == "__main__":
    raise SystemExit(main())
