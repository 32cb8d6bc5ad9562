"""Files with slips in them, and files without an end."""

import json

import pytest

from bot.cli import main

ROUND = {"cards": "AS 9H KD 7C", "seats": [{"bet": "10"}]}
MANY = json.dumps([f"discord:{number}" for number in range(201)])


@pytest.fixture
def holecard(tmp_path, monkeypatch, capsys):
    """Runs a command whose last word is a file with the given text or bytes."""
    monkeypatch.chdir(tmp_path)

    def run(command, text):
        (tmp_path / "input").write_bytes(text if isinstance(text, bytes) else text.encode())
        return main([*command.split(), "input"]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("slip", "warning"),
    [
        ({"sets": {}}, '"sets" is ignored; did you mean "set"?'),
        ({"settings": {}}, '"settings" is ignored; did you mean "set"?'),
        ({"Rule": "vegas"}, '"Rule" is ignored; did you mean "rules"?'),
        ({"decks": 2}, '"decks" is ignored; a rule goes inside "set"'),
        ({"seats": [{"bet": "10", "move": "hit"}]}, '"move" is ignored; did you mean "moves"?'),
    ],
)
def test_a_near_miss_of_a_key_is_warned_of(holecard, slip, warning):
    lines = [ROUND | {"name": "a natural", "expect": {}}, ROUND | slip]
    status, out, err = holecard("replay", "\n".join(map(json.dumps, lines)))
    assert (status, out.count('"net": "15.00"'), err) == (0, 2, f"holecard: line 2: {warning}\n")


@pytest.mark.parametrize("preset", [{}, {"rules": "vegas"}])
def test_flags_and_a_lines_own_rules_both_apply_and_the_line_wins(holecard, preset):
    def advice(flags, **changes):
        line = json.dumps({"hand": "T 6", "up": "6", "set": changes} | preset)
        return json.loads(holecard(f"advise {flags} --batch", line)[1])["ev"]

    both = advice("--set decks=1 --set soft17=hit", decks=2)
    assert both == advice("", decks=2, soft17="hit")
    assert both not in (advice("", decks=1, soft17="hit"), advice("", decks=2, soft17="stand"))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a = " + "[" * 5000, "at most 20 deep"),
        ("a = " + "{a = " * 5000, "at most 20 deep"),
        ("a." * 5000 + "a = 1", "at most 20 deep"),
        ("#" * 1_000_001, "at most 1,000,000 bytes"),
        (f"[casino]\nowned_tables = {MANY}", "owned_tables: takes at most 200, not 201"),
        (f"[[table]]\nchannels = {MANY}", "channels: takes at most 200, not 201"),
    ],
    ids=range(6),
)
def test_a_config_past_a_limit_is_refused_with_the_limit(holecard, text, limit):
    status, _, err = holecard("check --config", text)
    assert status == 1 and limit in err


def test_a_line_past_a_limit_is_refused_and_the_next_is_played(holecard):
    lines = ["[" * 5000, "x" * 2_500_000, json.dumps(ROUND)]
    deep, long, played = map(json.loads, holecard("replay", "\n".join(lines))[1].splitlines())
    assert "at most 20 deep" in deep["error"] and "at most 1,000,000 char" in long["error"]
    assert played["cards_used"] == 4


@pytest.mark.parametrize(
    "junk", [b"\xff", b"\xfe", b"\xff\xff", b"\xfe\xfe", b"\xffx", b"\x81\x8d", b"\xc3", b"\0\xff"]
)
@pytest.mark.parametrize(
    ("command", "case"), [("replay", ROUND), ("advise --batch", {"hand": "T 9", "up": "6"})]
)
def test_a_first_line_of_undecodable_bytes_fails_alone(holecard, command, case, junk):
    # The warning quotes this key, which shows that the later line is still read as UTF-8.
    line = json.dumps(case | {"sets€": {}}, ensure_ascii=False).encode()
    _, alone, warnings = holecard(command, b"\n" + line)
    status, out, err = holecard(command, junk + b"\n" + line)
    failed, answered = out.splitlines(keepends=True)
    assert json.loads(failed)["error"].startswith("not JSON")
    assert (status, answered, err) == (0, alone, warnings)
    assert "error" not in answered and json.dumps("sets€") in err


def test_an_endless_line_ends_the_run(capsys):
    assert main(["replay", "/dev/zero"]) == 1
    assert "at most 1,000,000 characters" in capsys.readouterr().err


async def test_a_list_of_channels_cannot_grow_without_end_from_chat(open_house):
    house = await open_house(casino={"owned_tables": " ".join(json.loads(MANY)[:200])})
    assert "at most 200" in await house.refused("boss", "admin casino owned_tables +here")
    await house.ask("boss", "admin casino owned_tables -discord:1 +here")
