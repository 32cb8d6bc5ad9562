"""`kill -9` in the middle of a puzzle. Run as a program, this file is the bot that is killed."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

from tests.rigs.house import House
from tests.rigs.puzzle import problems, solve


async def die_before_showing_the_third_hand(path):
    house = await House(path).start()
    await solve(house, "ann", "+-")
    print([problem.hand for problem in problems(house)], flush=True)
    os.kill(os.getpid(), signal.SIGKILL)


async def test_the_attempt_goes_on_and_a_repeated_answer_is_not_taken_for_the_next(tmp_path):
    path = tmp_path / "holecard.db"
    command = [sys.executable, "-m", "tests.faults.test_puzzle_kills", str(path)]
    root = Path(__file__).parents[2]
    bot = await asyncio.to_thread(subprocess.run, command, cwd=root, capture_output=True, text=True)
    assert bot.returncode == -signal.SIGKILL
    house = await House(path).start()
    assert str([problem.hand for problem in problems(house)]) == bot.stdout.strip()
    repeated = await house.ask("ann", "puzzle stand")
    assert "not counted" in repeated
    assert "Hand 3/5" in repeated
    assert (await solve(house, "ann", "+++")).puzzle.marks == (True, False, True, True, True)
    await house.stop()


if __name__ == "__main__":
    asyncio.run(die_before_showing_the_third_hand(Path(sys.argv[1])))
