import asyncio

from bot.adapters.irc_support.pacer import Pacer, Rank
from tests.rigs.clock import FakeClock


class Endless:
    def __init__(self, letter, rank):
        self.take, self.rank = lambda: letter, lambda: rank


async def running(*sources):
    clock, written = FakeClock(), []
    pacer = Pacer(4, 2.0, clock, written.append)
    for source in sources:
        pacer.wake(source)
    await asyncio.sleep(0)
    return pacer, clock, written


async def test_busy_tables_take_turns_and_let_a_reply_through():
    tables = Endless("a", Rank.TABLE), Endless("b", Rank.TABLE)
    _, clock, written = await running(Endless("s", Rank.SPARE), Endless("r", Rank.REPLY), *tables)
    clock.advance(28)
    assert "".join(written) == "ababababr" * 2


async def test_spare_lines_leave_one_for_a_prompt():
    pacer, clock, written = await running(Endless("s", Rank.SPARE))
    clock.advance(4)
    pacer.wake(Endless("a", Rank.TABLE))
    await asyncio.sleep(0)
    assert "".join(written) == "sssssa"


async def test_a_clock_set_back_does_not_stall_the_queue():
    pacer, clock, written = await running(table := Endless("a", Rank.TABLE))
    clock.time -= 3600
    pacer.wake(table)
    await asyncio.sleep(0)
    clock.advance(2)
    assert len(written) == 5
