"""The fixtures of the tests that crawl."""

import logging

import pytest

from bot.coach.desk import Coach
from tests.rigs.advice.crawl import Crawl
from tests.rigs.advice.situations import SITUATIONS


@pytest.fixture(scope="session")
def shared_coach():
    """One for all replays, so that each chart is worked out once."""
    coach = Coach()
    yield coach
    coach.close()


@pytest.fixture
async def dead_ends(tmp_path, shared_coach, one_puzzle, caplog, monkeypatch):
    """Call it with a kind of reader, a situation's name, a money, a way and the first commands."""
    for limit in ("COMMANDS_PER_MINUTE", "SHARES_PER_MINUTE"):  # no time passes during a crawl
        monkeypatch.setattr(f"bot.adapters.discord_support.receiving.runner.{limit}", 0)

    async def crawl(kind, name, money, way, commands, depth=None):
        reader = kind(tmp_path, shared_coach, SITUATIONS[name], money, way)
        crawl = Crawl(reader, depth)
        try:
            found = await crawl.dead_ends(SITUATIONS[name].openings(commands))
        finally:
            await reader.stop()
        is_silenced = way == "typed" and "play_channels" in SITUATIONS[name].casino
        assert bool(crawl.followed) != is_silenced
        return found

    yield crawl
    assert [r.message for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
