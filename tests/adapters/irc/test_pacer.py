import asyncio

import pytest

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


@pytest.mark.parametrize("error", [-3600, 3600])
async def test_setting_the_date_neither_stalls_nor_hurries_the_queue(error):
    _, clock, written = await running(Endless("a", Rank.TABLE))
    clock.error = error
    clock.advance(2)
    assert len(written) == 5
