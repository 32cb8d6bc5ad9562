"""The coach with its real worker process."""

import asyncio
import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from bot.coach import analysis, worker
from bot.coach.desk import Coach, CoachBusy, Worker
from bot.coach.questions import Question, full_shoe
from bot.engine.moves import Move
from bot.engine.rules import PRESETS
from bot.sharing import asking_casino

RULES = replace(PRESETS["owner"], decks=1)
SIXTEEN = Question(RULES, (10, 6), 10, (4, 4, 4, 4, 4, 3, 4, 4, 4, 14), (Move.HIT, Move.STAND))


def shoe_with(tens):
    return (*full_shoe(1)[:9], tens)


@pytest.fixture
def workers(monkeypatch):
    """Every process that the coach starts."""
    started, start = [], worker.start
    monkeypatch.setattr(worker, "start", lambda: started.append(start()) or started[-1])
    return started


@pytest.fixture
def jobs(monkeypatch):
    """The kind of every job that reaches a worker."""
    seen, run = [], Worker.run
    monkeypatch.setattr(
        Worker, "run", lambda self, job: seen.append(job.function) or run(self, job)
    )
    return seen


@pytest.fixture
async def coach():
    coach = Coach()
    yield coach
    coach.close()


async def test_one_niced_worker_starts_on_demand_and_answers_everything(workers, coach):
    assert not workers
    assert await coach.values(SIXTEEN) == pytest.approx(analysis.values(SIXTEEN))
    assert await coach.edge(RULES, shoe_with(9)) == pytest.approx(
        analysis.edge(RULES, shoe_with(9))
    )
    assert await coach.edge(RULES) == (await coach.strategy(RULES)).edge
    (process,) = workers
    assert os.getpriority(os.PRIO_PROCESS, process.pid) == min(os.nice(0) + 10, 19)


async def test_tables_that_differ_only_in_limits_share_one_computation(jobs, coach):
    await asyncio.gather(coach.strategy(RULES), coach.edge(replace(RULES, seats=3)))
    await coach.edge(replace(RULES, min_bet=100), full_shoe(1))
    assert jobs == ["strategy"]


async def test_the_answers_asked_for_longest_ago_are_forgotten(jobs, coach):
    async def ask(number):
        unseen = (number, *[0] * 8, 1)
        await coach.values(Question(RULES, (9, 9), 1, unseen, (Move.INSURE, Move.DECLINE)))

    for number in range(1, 600):
        await ask(0)
        await ask(number)
    assert len(jobs) == 600
    await ask(1)
    assert len(jobs) == 601


async def test_a_hint_passes_a_full_line_of_edges(jobs, coach):
    edges = [asyncio.create_task(coach.edge(RULES, shoe_with(tens))) for tens in range(16)]
    with pytest.raises(CoachBusy):
        await asyncio.create_task(coach.edge(RULES, shoe_with(17)))
    await coach.values(SIXTEEN)
    assert jobs.index("values") <= 1
    coach.close()
    assert isinstance((await asyncio.gather(*edges, return_exceptions=True))[-1], CoachBusy)


def asked_by(casino, question):
    asking_casino.set(casino)
    return asyncio.create_task(question)


def insurance(aces):
    return Question(RULES, (9, 9), 1, (aces, *[0] * 8, 1), (Move.INSURE, Move.DECLINE))


async def test_one_casinos_flood_neither_refuses_nor_holds_up_another(jobs, coach):
    flood = [asked_by(1, coach.values(insurance(aces))) for aces in range(129)]
    await asyncio.gather(asked_by(2, coach.edge(RULES, (2,) * 10)), *flood[:128])
    assert isinstance(flood[128].exception(), CoachBusy)
    assert jobs.index("edge") == 1


async def test_a_hint_passes_the_edges_of_many_casinos(jobs, coach):
    edges = [asked_by(tens, coach.edge(RULES, shoe_with(tens))) for tens in range(1, 9)]
    await asyncio.sleep(0)
    await asked_by(9, coach.values(SIXTEEN))
    assert jobs.index("values") <= 1
    coach.close()
    await asyncio.gather(*edges, return_exceptions=True)


async def test_a_puzzles_jobs_wait_for_every_hint_of_any_casino(jobs, coach):
    studies = [asked_by(up, coach.study(replace(SIXTEEN, up=up))) for up in range(1, 9)]
    columns = [asked_by(10 + up, coach.column(RULES, up)) for up in range(1, 3)]
    hints = [asked_by(9, coach.values(insurance(aces))) for aces in range(3)]
    await asyncio.gather(*studies, *columns, *hints)
    assert jobs[:3] == ["values"] * 3 and len(jobs) == 13


async def test_a_puzzles_jobs_push_no_hint_out_of_the_cache(jobs, coach):
    await coach.values(SIXTEEN)
    for tens in range(600):
        await coach.study(replace(SIXTEEN, hand=(10, 10), unseen=shoe_with(tens)))
    await coach.values(SIXTEEN)
    assert jobs.count("values") == 1


async def test_a_question_that_nobody_waits_for_is_not_worked_out(jobs, coach):
    first, dropped, last = (asked_by(1, coach.values(insurance(aces))) for aces in range(3))
    await asyncio.sleep(0)
    dropped.cancel()
    await asyncio.gather(first, last)
    assert len(jobs) == 2


async def test_a_hung_worker_is_logged_and_replaced(workers, coach, monkeypatch, caplog):
    await coach.values(SIXTEEN)
    os.kill(workers[0].pid, signal.SIGSTOP)
    with monkeypatch.context() as patch, pytest.raises(CoachBusy):
        patch.setattr(worker, "TIME_LIMIT", 0.05)
        await coach.values(insurance(1))
    assert "is restarted" in caplog.text and workers[0].returncode == -signal.SIGKILL
    assert await coach.values(insurance(1))


async def test_one_who_gives_up_spoils_nothing_for_another(coach):
    impatient, patient = (asyncio.create_task(coach.values(SIXTEEN)) for _ in range(2))
    await asyncio.sleep(0)
    impatient.cancel()
    assert set(await patient) == {Move.HIT, Move.STAND}


async def test_a_fault_reaches_its_asker_and_the_worker_goes_on(workers, coach):
    with pytest.raises(ValueError):
        await coach.values(replace(SIXTEEN, unseen=(1, 2)))
    assert await coach.values(SIXTEEN)
    assert len(workers) == 1


@pytest.mark.parametrize(("sent", "started"), [(signal.SIGKILL, 2), (signal.SIGINT, 1)])
async def test_a_killed_worker_is_replaced_and_ctrl_c_is_ignored(sent, started, workers, coach):
    await coach.values(SIXTEEN)
    os.kill(workers[0].pid, sent)
    assert await coach.values(replace(SIXTEEN, up=9))
    assert len(workers) == started


async def test_closing_ends_the_worker_for_good(workers, coach):
    await coach.values(SIXTEEN)
    coach.close()
    with pytest.raises(CoachBusy):
        await coach.strategy(RULES)
    assert [process.returncode for process in workers] == [-signal.SIGKILL]


async def test_the_worker_imports_nothing_from_the_current_folder(coach, tmp_path, monkeypatch):
    for name in ("signal", "select", "pickle", "numpy"):
        (tmp_path / f"{name}.py").write_text("open('imported', 'w'); raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [each for each in sys.path if os.path.isabs(each)])
    assert await coach.values(SIXTEEN)
    assert not (tmp_path / "imported").exists()


BOT = """
import asyncio, os, sys
from bot.coach import betting, counting, desk
from bot.engine.rules import Rules
from bot.tools import advise

async def main():
    coach = desk.Coach()
    rules = Rules(decks=1, max_hands=4, surrender="redeal")
    eights = advise.question({"rules": "workbench", "hand": "8 8", "up": "6"})
    # An answer that held one of NumPy's numbers would load it here.
    await coach.strategy(rules), await coach.edge(rules, (2,) * 10), await coach.values(eights)
    os.close(int(sys.argv[1]))
    print("numpy" in sys.modules, flush=True)
    await asyncio.Event().wait()

asyncio.run(main())
"""


def test_the_bot_loads_no_numpy_and_its_worker_keeps_nothing_and_goes_with_it(tmp_path):
    script = tmp_path / "program.py"  # Like the program in the docs, it has no `__main__` guard.
    script.write_text(BOT)
    ours, inherited = os.pipe()
    with subprocess.Popen(
        [sys.executable, script, str(inherited)],
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
        pass_fds=[inherited],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as bot:
        try:
            os.close(inherited)
            assert bot.stdout.readline() == b"False\n"
            with open(ours, "rb", buffering=0) as pipe:
                os.set_blocking(ours, False)
                assert pipe.read() == b""  # None, if the worker held the other end
        finally:
            bot.kill()
        # The worker shares the bot's stderr, so this ends only when the worker has.
        assert bot.communicate(timeout=60) == (b"", b"")
