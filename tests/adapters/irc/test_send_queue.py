import asyncio

import pytest

from bot.adapters.irc_support.server.send_queue import Priority, SendQueue
from bot.config import IrcNetwork
from tests.rigs.clock import FakeClock


class Endless:
    def __init__(self, letter, priority):
        self.take, self.priority = lambda: letter, lambda: priority


async def running(*sources):
    clock, written = FakeClock(), []
    network = IrcNetwork(burst=4, line_seconds=2.0, line_bytes=180)
    send_queue = SendQueue(network, clock, written.append)
    for source in sources:
        send_queue.wake(source)
    await asyncio.sleep(0)
    return send_queue, clock, written


async def test_busy_tables_take_turns_and_let_a_reply_through():
    tables = Endless("a", Priority.TABLE), Endless("b", Priority.TABLE)
    _, clock, written = await running(
        Endless("s", Priority.LOW), Endless("r", Priority.REPLY), *tables
    )
    clock.advance(28)
    assert "".join(written) == "abarbabrabarbabrab"


@pytest.mark.parametrize("priority", [Priority.ADMIN, Priority.DUE])
async def test_answers_go_first_but_let_the_table_through(priority):
    _, clock, written = await running(Endless("a", Priority.TABLE), Endless("r", priority))
    clock.advance(8)
    assert "".join(written) == "rrrarrra"


@pytest.mark.parametrize(("length", "lines"), [(180, 304), (450, 125)])
async def test_long_lines_go_slower(length, lines):
    _, clock, written = await running(Endless("a" * length, Priority.TABLE))
    clock.advance(600)
    assert len(written) == lines


async def test_low_priority_lines_leave_one_for_a_prompt():
    send_queue, clock, written = await running(Endless("s", Priority.LOW))
    clock.advance(4)
    send_queue.wake(Endless("a", Priority.TABLE))
    await asyncio.sleep(0)
    assert "".join(written) == "sssssa"


@pytest.mark.parametrize("error", [-3600, 3600])
async def test_setting_the_date_neither_stalls_nor_hurries_the_queue(error):
    _, clock, written = await running(Endless("a", Priority.TABLE))
    clock.error = error
    clock.advance(2)
    assert len(written) == 5
