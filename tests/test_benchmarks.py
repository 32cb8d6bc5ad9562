"""Every benchmark and study runs at its tiny size and gives its figures, however slowly."""

import re
import subprocess
import sys

import pytest

from benchmarks import clicks
from benchmarks.support.catalogue import BENCHMARKS, ROOT, STUDIES
from tests.rigs import postgres
from tests.rigs.irc_fixtures import irc_server  # noqa: F401

FIGURE = re.compile(r"(?P<name>.+): -?\d[\d,]*(\.\d+)?( ± \d[\d,.]*)?( [^\d±].*)?")
HEADLINES = {
    "backup": ["longest move during the backup", "longest move in as long a time without one"],
    "clicks": [f"{game.title}, Hit, ratio to HEAD" for game in clicks.GAMES],
    "coach": ["reference hints, longest", "reference edges, longest"],
    "common_hand": ["CPU in the crowd", "bytes in the crowd"],
    "database": ["a round of seven adds", "CPU of an audit", "top, asked by the last, median"],
    "discord_crowd": ["wait for an answer, p99", "messages that tell of a lost turn"],
    "discord_idle": ["memory for each further server", "CPU for a line of chat"],
    "discord_puzzle": ["results shared", "requests that count against Discord's limit"],
    "discord_servers": ["a whole core would answer", "memory", "wait for an answer, p99"],
    "fresh_shoe": ["one seat, CPU added", "seven seats, database added"],
    "idle": [
        "start, ratio",
        "memory added",
        "longest move while the month turns",
        "memory added by all strangers but the first hundred",
    ],
    "irc": [
        "seven seats, lines",
        "crowd, later rounds at most",
        "tournament, from start to result",
        "an answer to an onlooker, longest",
    ],
    "isolation": ["advice during a flood of strategies", "a move while a large season ends"],
    "latency": ["!balance, median", "bet or move, median"],
    "memory": ["one table", "the coach, once it is asked", "3 tables, at the peak"],
    "puzzle": ["from a cold coach, longest", "a hint meanwhile, longest"],
    "takeover": ["breaches", "kill -9, Discord, longest wait", "SIGSTOP, IRC, longest wait"],
    "throughput": ["all tables at once", "wait at half the rate, p99"],
    "coach_approximations": ["split of 8s against 6, coach", "split of 8s against 6, played"],
    "coach_bank": ["owner, variance of a hand", "owner with 7 seats, stayed open"],
    "million_rounds": ["chatjack, coach's edge", "chatjack, played"],
    "minting": ["lounge, a counter", "control, a counter with a lasting shoe"],
    "seasons": ["open, a member who stops once ahead", "fair, a member who stops once ahead"],
}
NEED_IRC = {"irc", "latency", "memory", "takeover"}


def benchmark(*arguments):
    command = [sys.executable, "-m", "benchmarks", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=500)


@pytest.mark.parametrize("name", BENCHMARKS | STUDIES)
def test_it_gives_its_figures(name, irc_server):  # noqa: F811
    if name in NEED_IRC:
        irc_server()  # This skips the test where no IRC server is installed.
    if name == "takeover":
        postgres.require()
    if name == "clicks" and not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    run = benchmark(name, "--tiny")
    assert run.returncode == 0, run.stderr
    assert "Traceback" not in run.stderr
    figures = [FIGURE.fullmatch(line) for line in run.stdout.splitlines()]
    assert all(figures), run.stdout
    assert set(HEADLINES[name]) <= {figure["name"] for figure in figures}


async def test_two_trees_play_alike_though_one_draws_more_secrets_and_has_no_orjson(tmp_path):
    trees = [clicks.copy_this_tree(tmp_path / name) for name in ("plain", "drawing")]
    with (trees[1] / "bot/casino/state/runtime.py").open("a") as source:
        source.write("new_secret()\n")
    (trees[1] / "pyproject.toml").write_text("")
    set_ups = [clicks.SetUp(tree.name, tree) for tree in trees]
    played, speedups = await clicks.play_in_new_processes(set_ups, tmp_path / "run", 1, 3, 0)
    assert speedups == {"plain": ["orjson", "uvloop"], "drawing": []}
    assert len(played) == len(clicks.GAMES)
    for plain, drawing in (meters.values() for meters in played.values()):
        assert plain.labels == drawing.labels and plain.labels.count("Hit") >= 3


def test_without_a_name_it_lists_them_all():
    assert set(re.findall(r"^  (\w+) +\S", benchmark().stdout, re.M)) == set(HEADLINES)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["speed"], "There is no benchmark called speed."),
        (["clicks", "--against", "no-such-tag"], "Cannot read the revision no-such-tag"),
    ],
)
def test_a_mistake_is_named(arguments, complaint):
    run = benchmark(*arguments)
    assert run.returncode == 1 and run.stderr.startswith(complaint)


def test_the_docs_name_only_benchmarks_that_exist():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    text = "\n".join(page.read_text("utf-8") for page in pages)
    assert set(re.findall(r"scripts/benchmark ([a-z_]+)", text)) <= set(HEADLINES)
