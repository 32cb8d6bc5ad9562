"""The installed program, as a player or an operator runs it."""

import csv
import io
import json
import os
import subprocess
from pathlib import Path

import pytest

from bot.cli import main
from bot.tools import advise
from tests.rigs.house import table
from tests.rigs.irc_program import HOLECARD


@pytest.fixture
def holecard(tmp_path):
    def run(*args, typed="", status=0, **environ):
        clean = {key: text for key, text in os.environ.items() if key != "DISCORD_TOKEN"}
        done = subprocess.run(
            [HOLECARD, *map(str, args)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=clean | {"PYTHONIOENCODING": "utf-8"} | environ,
            timeout=60,
        )
        assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
        return done.stdout + done.stderr

    return run


def test_with_no_platform_you_play_in_the_terminal(holecard):
    played = holecard(typed="bet 10\ndecline\nstand\nbalanse\n\x1b[2J\nquit\nbet 10\n")
    assert "DISCORD_TOKEN" in played and "--irc" in played and "Did you mean [balance]?" in played
    assert played.count("(bet 10)") == 1 and "\x1b" not in played
    [player] = json.loads(holecard("audit", "--db", "holecard.db", "--json"))["players"]
    assert f"Cashed out: {100 + float(player['bank']):g} chips." in played.splitlines()[-1]


def test_the_terminal_keeps_the_seat_and_copes_with_ascii(holecard):
    holecard(typed="bet 10\ndecline\nstand")
    again = holecard(typed="x" * 20000 + "bet 5\nbet 7\n", PYTHONIOENCODING="ascii")
    assert "Welcome" not in again and "(bet 7)" in again and "(bet 5)" not in again
    assert again.isascii() and "?" not in again.replace("??", "").replace("insurance?", "")


def test_the_terminal_has_the_admins_and_owners_commands_too(holecard):
    script = "admin set rules challenge\njoin\nadmin set rules owner\n"
    played = holecard(typed=script + "own open 700\njoin\n")
    assert "turn 2,000 into 4,000" in played and "You have 300 cash" in played


def test_check_says_what_would_start_and_touches_nothing(holecard, tmp_path):
    said = holecard("check", "--config", Path(__file__).parents[2] / "config.example.toml")
    assert "irc.example.org port 6697, TLS" in said and "bets 5-200" in said
    assert list(tmp_path.iterdir()) == []


def test_check_accepts_a_zone_without_summer_time_but_says_so(holecard, tmp_path):
    (tmp_path / "config.toml").write_text('[casino]\ntime_zone = "est"\n')
    assert "time_zone EST has no summer time" in holecard("check")


@pytest.mark.parametrize("command", ["check", "run"])
def test_a_bad_setting_stops_the_start_with_one_line(holecard, tmp_path, command):
    (tmp_path / "config.toml").write_text("[casino]\nmontly_reset = true\n")
    assert holecard(command, status=1) == (
        "holecard: config.toml: [casino]: There is no setting called montly_reset. "
        "Did you mean monthly_reset?\n"
    )


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("audit --db nothing.db", "no such database"),
        ("export history", "no such database"),
        ("replay nothing.jsonl", "nothing.jsonl: No such file"),
        ("--db no/folder.db", "does not exist"),
        ("check --db no/folder.db", "does not exist"),
        ("check --db .", "is a folder"),
        ("edge --set decks", "KEY=VALUE"),
        ("advise --up T", "needs --hand"),
        ("verify --secret abc --decks 1", "64 hexadecimal"),
    ],
)
def test_bad_arguments_name_their_cause(holecard, args, cause):
    assert cause in holecard(*args.split(), status=1)


def test_a_command_after_its_flags_is_told_its_place(holecard):
    assert "a command comes before its flags" in holecard("--db", "x.db", "check", status=2)


def test_advise_and_edge(holecard):
    advice = json.loads(
        holecard("advise", "--rules", "vegas", "--hand", "T 6", "--up", "T", "--json")
    )
    assert advice["best"] == "surrender"
    edge = json.loads(holecard("edge", "--set", "decks=2", "--json"))
    assert edge["edge_percent"] == pytest.approx(0.766348, abs=0.003)


def test_advise_and_edge_answer_in_words(monkeypatch, capsys):
    advice = {"ev": {"hit": -0.5347, "stand": -0.541}, "best": "hit"}
    monkeypatch.setattr(advise, "advise", lambda case: advice)
    monkeypatch.setattr(advise, "edge", lambda case: {"edge_percent": -0.1541})
    assert main(["advise", "--hand", "T 6", "--up", "T"]) == main(["edge"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Best move: hit. Average gain, in first bets:",
        "  hit       -0.5347",
        "  stand     -0.5410",
        "House edge: -0.1541% of the first bet, with best play. The player is ahead.",
    ]


def test_verify_fails_on_a_hash_that_does_not_match(holecard):
    said = holecard("verify", "--secret", "0" * 64, "--decks", 1, "--hash", "ab", status=1)
    assert "does NOT match" in said


async def test_exported_history_replays_and_names_are_safe_in_a_spreadsheet(open_house, holecard):
    house = await open_house(None, tables=[table(rules="vegas", turns="together")])
    names = ["=cmd()", 'a;+1,"b"', "ann"]
    for name in names:
        await house.ask(name, "join")
    while not house.view.last or house.view.last.number < 5:
        prompt = house.view.prompts[-1] if house.view.prompts else None
        person = prompt.person if prompt else house.view.call.awaited[0]
        await house.ask(person.name, prompt.moves[0] if prompt else "bet 5")
    rounds = json.loads(holecard("export", "history", "--format", "json", "--db", house.path))
    lines = holecard("export", "history", "--format", "jsonl", "--db", house.path)
    replayed = holecard("replay", "-", typed=lines).splitlines()
    assert len(rounds) >= 5
    for played, again in zip(rounds, map(json.loads, replayed), strict=True):
        assert again["seats"] == [{"hands": s["hands"], "net": s["net"]} for s in played["seats"]]
    for what in ("standings", "history"):
        rows = csv.DictReader(io.StringIO(holecard("export", what, "--db", house.path)))
        assert {row["name"] for row in rows} == {"'=cmd()", 'a;\'+1,"b"', "ann"}
