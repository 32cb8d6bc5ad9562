"""The CPU and the bytes written for a move at a table of 500, against a table of seven.

Every move has a commit of its own. A step's moves are spread over ten simulated seconds, so the
redraws of a crowd are counted too, and so are the steps' cards and each round's settlement.
"""

import random
import time
from pathlib import Path

from benchmarks.support.measuring import report
from bot.api.plan import Plan
from bot.engine.cards import total
from bot.engine.moves import Move
from tests.rigs.house import House, table

TINY = {"seats": 10, "moves": 10}
STEP_SECONDS = 10


def written():
    return int(Path("/proc/self/io").read_text().partition("wchar:")[2].split()[0])


async def cost_of_a_move(path, players, least_moves):
    settings = {"rules": "crowd", "seats": players, "buy_in": 100_000, "turn_seconds": 600}
    house = await House(path, Plan((table(**settings),))).start()
    names, chance = [f"player{number}" for number in range(players)], random.Random(1)
    for name in names:
        await house.ask(name, "join")
    moves = seconds = size = 0
    while moves < least_moves:
        for name in names:
            await house.ask(name, "bet 10")
        began, before = time.process_time(), written()
        while prompts := house.view.prompts:
            for prompt in prompts:
                hits = total(prompt.cards).points < chance.randint(12, 17)
                move = "decline" if Move.DECLINE in prompt.moves else "hit" if hits else "stand"
                await house.send(prompt.person.name, move, hidden=True)
                house.clock.advance(STEP_SECONDS / players)
                moves += 1
            house.updates.clear()
        seconds, size = seconds + time.process_time() - began, size + written() - before
    await house.stop()
    report(f"{players} seats, CPU of a move", 1000 * seconds / moves, "ms")
    report(f"{players} seats, written for a move", size // moves, "bytes")
    return seconds / moves, size / moves


async def measure(folder, *, seats=500, moves=6000):
    seven = await cost_of_a_move(folder / "seven.db", 7, moves)
    crowd = await cost_of_a_move(folder / "crowd.db", seats, moves)
    report("CPU in the crowd", crowd[0] / seven[0], "times that at seven seats")
    report("bytes in the crowd", crowd[1] / seven[1], "times those at seven seats")
