"""The whole bot's rate limit."""

import random
from types import SimpleNamespace

import pytest

from bot.adapters.discord_support.client import connection


async def test_no_second_holds_more_requests_than_the_limit(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(connection.time, "perf_counter", lambda: 100.0)
    monkeypatch.setattr(connection.asyncio, "sleep", sleep)
    shared = connection.DiscordConnection(clock=None)
    shared.client = SimpleNamespace(user="the bot", is_closed=lambda: False)
    for _ in range(2 * connection.REQUESTS_PER_SECOND + 1):
        await shared.wait_to_send()
    assert waits == [1] * connection.REQUESTS_PER_SECOND + [2]


async def test_a_burst_and_the_requests_after_it_share_the_limit(monkeypatch):
    now, sent, chance = 0.0, [], random.Random(1)

    async def sleep(seconds):
        sent[-1] += seconds

    monkeypatch.setattr(connection.time, "perf_counter", lambda: now)
    monkeypatch.setattr(connection.asyncio, "sleep", sleep)
    shared = connection.DiscordConnection(clock=None)
    shared.client = SimpleNamespace(user="the bot", is_closed=lambda: False)
    for _ in range(5000):
        now += chance.choices([0, 0.01, 0.05, 2], [100, 100, 20, 2])[0]
        sent.append(now)
        await shared.wait_to_send()
    sent.sort()
    shortest = min(later - first for first, later in zip(sent, sent[45:], strict=False))
    assert shortest == pytest.approx(1)
