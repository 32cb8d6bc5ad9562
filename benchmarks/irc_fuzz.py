"""Generated lines through the IRC adapter and the real service behind it.

python -m benchmarks.irc_fuzz [--lines N] [--seed N]
"""

import argparse
import asyncio
import logging
import logging.handlers
import tempfile
from pathlib import Path

from tests.rigs import irc_fuzz
from tests.rigs.irc_dealer import IrcDealer
from tests.rigs.ircd import IrcServer


async def fuzz(server, folder, lines, seed):
    errors = logging.handlers.BufferingHandler(lines)
    errors.setLevel(logging.ERROR)
    logging.getLogger().addHandler(errors)
    dealer = await IrcDealer(server, folder / "fuzz.db", table={"dm_prompts": "true"}).start()
    try:
        written = await irc_fuzz.feed(dealer, lines, seed)
        requests = dealer.service.status().requests
        dealer.books()
    finally:
        await dealer.stop()
    faults = [f"{fault}: {line!r}" for line in written if (fault := irc_fuzz.fault_in(line))]
    for problem in [*faults[:5], *map(errors.format, errors.buffer[:5])]:
        print(problem)
    print(f"{lines} lines in, {requests} commands, {len(written)} lines out")
    print(f"{len(errors.buffer)} exceptions, {len(faults)} unsafe lines")
    return not (faults or errors.buffer)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with IrcServer("inspircd") as server, tempfile.TemporaryDirectory() as folder:
        return 0 if asyncio.run(fuzz(server, Path(folder), args.lines, args.seed)) else 1


if __name__ == "__main__":
    raise SystemExit(main())
