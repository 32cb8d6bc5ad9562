"""The whole bot's rate limit."""

import asyncio
import math
import random
from types import SimpleNamespace

import pytest

from benchmarks.support.trial.checks import most_in_a_second
from bot.adapters.discord_support.client import connection
from bot.api.lease import Lease


class Sender:
    """Sends through a connection whose time moves only while it sleeps, and then by too much."""

    def __init__(self, monkeypatch, share=connection.REQUESTS_PER_SECOND, lateness=lambda: 0):
        self.now, self.sent, self.lease = 0.0, [], Lease()
        pass_turn = asyncio.sleep

        async def sleep(seconds):
            self.now += seconds + lateness()
            await pass_turn(0)

        monkeypatch.setattr(connection, "time", SimpleNamespace(perf_counter=lambda: self.now))
        monkeypatch.setattr(connection.asyncio, "sleep", sleep)
        self._connection = connection.DiscordConnection(None, self.lease, share)
        self._connection.client = SimpleNamespace(user="the bot", is_closed=lambda: False)

    async def send(self, count):
        await asyncio.gather(*(self._send_one() for _ in range(count)))

    async def _send_one(self):
        await self._connection.wait_to_send()
        self.sent.append(self.now)


async def test_a_few_requests_go_at_once_and_a_backlog_at_the_full_rate(monkeypatch):
    sender = Sender(monkeypatch)
    await sender.send(4 + 90)
    assert sender.sent[:4] == [0] * 4 and sender.sent[-1] == pytest.approx(2)


@pytest.mark.parametrize("processes", [1, 2, 4, 45])
async def test_no_second_holds_too_many_though_the_loop_stalls(monkeypatch, processes):
    chance = random.Random(1)
    stalls = lambda: chance.choices([1e-6, 0.03, 0.7], [100, 10, 1])[0]  # noqa: E731
    sender = Sender(monkeypatch, connection.REQUESTS_PER_SECOND // processes, stalls)
    for _ in range(30):
        await sender.send(chance.choice([1, 20, 100]))
        sender.now += chance.choice([0, 0.5, 2])
    assert 40 <= processes * most_in_a_second(sender.sent) <= 48


async def test_requests_that_waited_for_the_lease_are_paced_afterwards(monkeypatch):
    sender = Sender(monkeypatch)
    sender.lease.confirm(until=0)
    sending = asyncio.create_task(sender.send(100))
    for _ in range(200):
        await asyncio.sleep(0.1)
    assert sender.sent == []
    sender.lease.confirm(until=math.inf)
    await sending
    assert most_in_a_second(sender.sent) <= 49
