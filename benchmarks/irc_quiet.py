"""Lines and seconds a round at the default flood budget, for players who think for about 3 s.

The server and the clients are real. The clock is simulated, so an hour's play takes seconds.

python -m benchmarks.irc_quiet [--rounds N]
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.rigs import irc_players
from tests.rigs.irc_client import IrcClient
from tests.rigs.irc_dealer import IrcDealer
from tests.rigs.ircd import IrcServer

TABLES = ((1, "in_order"), (7, "in_order"), (7, "together"))


async def measure(server, folder, seats, turns, rounds):
    clients = await irc_players.gather(IrcClient.on, server, seats)
    dealer = await IrcDealer(server, folder / "quiet.db", table={"turns": turns}, burst=4).start()
    try:
        await dealer.seat(*clients)
        lines, seconds = await dealer.play_rounds(clients, rounds)
    finally:
        await dealer.stop()
    print(f"seats {seats}, {turns}: {lines:.1f} lines and {seconds:.0f} s a round")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    rounds = parser.parse_args().rounds
    for seats, turns in TABLES:
        with IrcServer() as server, tempfile.TemporaryDirectory() as folder:
            asyncio.run(measure(server, Path(folder), seats, turns, rounds))


if __name__ == "__main__":
    main()
