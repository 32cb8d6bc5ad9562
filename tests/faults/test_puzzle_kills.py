"""`kill -9` in the middle of a puzzle. Run as a program, this file is the bot that is killed."""

import asyncio
import os
import signal
import sys

from bot.api.address import read_address
from tests.faults.doomed import run_bot
from tests.rigs.house import House
from tests.rigs.puzzle import problems, solve


async def die_before_showing_the_third_hand(address):
    house = await House(address).start()
    await solve(house, "ann", "+-")
    print([problem.hand for problem in problems(house)], flush=True)
    os.kill(os.getpid(), signal.SIGKILL)


async def test_the_attempt_goes_on_and_a_repeated_answer_is_not_taken_for_the_next(address):
    bot = await run_bot(__name__, address)
    assert bot.returncode == -signal.SIGKILL
    house = await House(address).start()
    assert str([problem.hand for problem in problems(house)]) == bot.stdout.strip()
    repeated = await house.ask("ann", "puzzle stand")
    assert "not counted" in repeated
    assert "Hand 3/5" in repeated
    assert (await solve(house, "ann", "+++")).puzzle.marks == (True, False, True, True, True)
    await house.stop()


if __name__ == "__main__":
    asyncio.run(die_before_showing_the_third_hand(read_address(sys.argv[1])))
