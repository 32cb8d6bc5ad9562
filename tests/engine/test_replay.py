import json
from pathlib import Path

import pytest

from bot.tools.batch import answer_lines
from bot.tools.replay import replay

CASES = Path(__file__).parents[1] / "cases"
PUSH = {"cards": "TS TH 8D 8C", "seats": [{"bet": "10", "moves": "stand"}]}


def answers(path, capsys):
    answer_lines(str(path), replay)
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("path", [CASES / "rounds.jsonl", CASES / "common.jsonl"])
def test_every_reference_round(path, capsys):
    expected = [json.loads(line)["expect"] for line in path.read_text().splitlines()]
    assert ["error" if "error" in line else line for line in answers(path, capsys)] == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not JSON"),
        ("[1]", "JSON object"),
        ({"cards": "TS TH 8D"}, "too few cards"),
        ({"cards": "TS XX"}, "'XX' is not a card"),
        ({"cards": 5}, "cards must be a string"),
        ({"rules": "vagas"}, "rules cannot be 'vagas'"),
        ({"set": {"deks": 2}}, "Did you mean decks"),
        ({"seats": []}, "1 to 7"),
        ({"seats": [{"bet": "10"}]}, "needs a move"),
        ({"seats": [{"bet": "10", "moves": "stand hit"}]}, "left over"),
        ({"seats": [{"bet": "10", "moves": "fold"}]}, "not a move"),
        ({"seats": [{"bet": "0.05", "moves": "stand"}]}, "multiple of 0.10"),
        ({"set": {"turns": "common", "surrender": "redeal"}}, "common hand"),
        ({"set": {"seats": 8, "seats_per_player": 2}}, "common hand"),
        ({"order": [2]}, "not on turn"),
    ],
)
def test_a_bad_line_names_its_cause_and_the_rest_go_on(line, cause, tmp_path, capsys):
    path = tmp_path / "rounds.jsonl"
    bad = line if isinstance(line, str) else json.dumps(PUSH | line)
    path.write_text(f"{bad}\n{json.dumps(PUSH)}\n")
    first, second = answers(path, capsys)
    assert cause in first["error"]
    assert second["seats"][0]["net"] == "0.00"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows(encoding, tmp_path, capsys):
    path = tmp_path / "rounds.jsonl"
    path.write_bytes(f"{json.dumps(PUSH)}\r\n\r\n{json.dumps(PUSH)}\r\n".encode(encoding))
    assert answers(path, capsys) == [replay(PUSH)] * 2


def test_playing_together_draws_cards_in_the_order_of_the_moves():
    case = {
        "set": {"turns": "together"},
        "cards": "TS TH TD 6S 6H 7D 5C KC",
        "seats": [{"bet": "10", "moves": "hit"}] * 2,
    }
    assert [seat["net"] for seat in replay(case)["seats"]] == ["10.00", "-10.00"]
    assert [seat["net"] for seat in replay(case | {"order": [2, 1]})["seats"]] == [
        "-10.00",
        "10.00",
    ]
