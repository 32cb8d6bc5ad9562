"""The pace of the whole bot."""

from types import SimpleNamespace

from bot.adapters.discord_support import line


async def test_no_second_holds_more_requests_than_the_limit(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(line.time, "perf_counter", lambda: 100.0)
    monkeypatch.setattr(line.asyncio, "sleep", sleep)
    shared = line.Line(clock=None)
    shared.client = SimpleNamespace(user="the bot", is_closed=lambda: False)
    for _ in range(2 * line.REQUESTS_PER_SECOND + 1):
        await shared.turn()
    assert waits == [1] * line.REQUESTS_PER_SECOND + [2]
