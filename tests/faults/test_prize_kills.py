"""`kill -9` at each commit around a result. Run as a program, this is the bot that is killed."""

import asyncio
import itertools
import os
import signal
import sys
from pathlib import Path

import pytest

from bot.api.address import read_address
from bot.api.plan import Plan
from bot.persistence.store import Store
from tests.faults.doomed import run_bot
from tests.faults.test_news_kills import Chat
from tests.rigs.house import table
from tests.rigs.shoes import WIN
from tests.rigs.stores import select
from tests.rigs.tournaments import begin, play_hand, play_out

PLAN = Plan((table(),), {"money": "wallet", "season_prizes": "500", "tournament_prizes": "500"})
RESULTS = {"season": "seasons", "tournament": "placings"}


def die_after_commits(count):
    """Die once that many more commits are on disk, before anyone is told of the last."""
    commit, left = Store.commit, itertools.count(count - 1, -1)

    async def commit_and_die(store, batch):
        await commit(store, batch)
        if next(left) == 0:
            os.kill(os.getpid(), signal.SIGKILL)

    Store.commit = commit_and_die


async def reach_a_result(path, event, commits):
    house = await Chat(path, PLAN, WIN if event == "season" else "TS " * 200).start()
    if event == "season":
        await house.play("ann: bet 10, ann: stand, boss: admin reset")
        die_after_commits(commits)
        await house.play("boss: admin reset confirm")
    else:
        await begin(house, ["ann", "bob"])
        await play_hand(house)
        die_after_commits(commits)
        await house.play("bob: leave")
    await house.stop()


@pytest.mark.parametrize("event", RESULTS)
async def test_the_prize_is_on_disk_with_the_result_and_is_paid_once(address, new_address, event):
    for commits in itertools.count(1):
        path = address if commits == 1 else new_address()
        Path("chat").unlink(missing_ok=True)
        bot = await run_bot(__name__, path, event, commits)
        if bot.returncode == 0:
            break
        assert bot.returncode == -signal.SIGKILL
        has_result = bool(select(path, f"SELECT * FROM {RESULTS[event]}"))
        paid = select(path, "SELECT amount FROM ledger WHERE reason = 'prize'")
        assert paid == [(50_000,)] * has_result
        house = await Chat(path, PLAN).start()
        await play_out(house)
        await house.restart()
        await house.stop()
        assert house.books()["ann"]["cash"] == ("1510.00" if event == "season" else "1500.00")
        said = Path("chat").read_text()
        assert said.count("Prize: ann gets 500 cash.") == 1
    assert commits > 2


if __name__ == "__main__":
    asyncio.run(reach_a_result(read_address(sys.argv[1]), sys.argv[2], int(sys.argv[3])))
