"""`kill -9` at random moments of play over IRC, then SIGTERM. Any breach ends it with a traceback.

python -m benchmarks.faults [KILLS [SEED]]
"""

import sys
from functools import partial

from benchmarks.measures import run
from tests.faults.kills import Ordeal
from tests.rigs.ircd import IrcServer

TERMINATIONS = 5


async def main(folder, report, kills=200, seed=1):
    with IrcServer() as server:
        async with Ordeal.set_up(server, folder, seed) as ordeal:
            for _ in range(kills):
                await ordeal.kill()
            stops = [await ordeal.terminate() for _ in range(TERMINATIONS)]
            ordeal.check_history()
    print(*(f"{name}: {count:,}" for name, count in ordeal.tally.items()), sep="\n")
    print("Nothing seen was lost, nothing was paid twice, and every audit was clean.")
    report.at_most(f"SIGTERM to exit, slowest of {TERMINATIONS}", max(stops), 5, "s")


if __name__ == "__main__":
    run(partial(main, **dict(zip(("kills", "seed"), map(int, sys.argv[1:]), strict=False))))
