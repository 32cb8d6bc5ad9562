import json
from pathlib import Path

import pytest

from bot.cli import main
from tests.rigs.stores import run_sql

UNGUARD = "DROP TRIGGER ledger_update ON ledger; DROP TRIGGER ledger_delete ON ledger;"
FORGED_WIN = """
    INSERT INTO ledger SELECT 9999, 1, at, 1, 'house', 0, 'chips', 1, 500, 'win', 1 FROM rounds;
    UPDATE accounts SET balance = balance + CASE kind
        WHEN 'chips' THEN 500 WHEN 'house' THEN -500 ELSE 0 END;
"""


def tamper(path, sql):
    """SQLite drops a trigger without being told its table."""
    run_sql(path, sql.replace(" ON ledger;", ";") if isinstance(path, Path) else sql)


def audited(path, capsys):
    status = main(["audit", "--db", str(path), "--json"])
    return status, json.loads(capsys.readouterr().out)


async def test_sound_books_pass_beside_a_running_bot(house, capsys):
    status, report = audited(house.path, capsys)
    assert status == 0 and report["ok"]
    [ann] = report["players"]
    assert (ann["bank"], ann["chips"], ann["staked"]) == ("-100.00", "85.00", "25.00")


@pytest.mark.parametrize(
    ("sql", "problem"),
    [
        ("UPDATE accounts SET balance = 9000 WHERE kind = 'chips'", "sum to 5.00, not zero"),
        ("DELETE FROM accounts", "is 0.00; the ledger says 85.00"),
        (f"{UNGUARD} UPDATE ledger SET amount = 2000 WHERE reason = 'win'", "ledger says 35.00"),
        (f"{UNGUARD} DELETE FROM ledger WHERE reason = 'credit'", "is below zero"),
        (FORGED_WIN, "score of 1 in season 1 is 10.00; the ledger says 15.00"),
        ("UPDATE standings SET score = 99900", "is 999.00; the ledger says 10.00"),
        ("UPDATE tables SET state = replace(state, '2500', '5000')", "the table has 50.00"),
        ("DELETE FROM tables", "is 85.00, at no table"),
    ],
)
async def test_tampering_is_named_and_fails_the_audit(path, capsys, sql, problem):
    tamper(path, sql)
    status, report = audited(path, capsys)
    assert status == 1 and not report["ok"]
    assert problem in "\n".join(report["problems"])


async def test_an_unreadable_record_fails_the_audit(path, capsys):
    run_sql(path, "UPDATE tables SET state = '{'")
    assert main(["audit", "--db", str(path)]) == 1
    assert "is damaged" in capsys.readouterr().err


@pytest.mark.parametrize("sql", ["UPDATE ledger SET amount = 1", "DELETE FROM ledger"])
async def test_the_ledger_is_append_only(path, sql):
    with pytest.raises(Exception, match="append-only"):
        run_sql(path, sql)


def paid_again(reason, source, target):
    """One more posting, with the balances and the score that follow from it."""
    return f"""
        INSERT INTO ledger SELECT 9999, 1, at, 1, '{source}', 0, '{target}', 1, 500, '{reason}', 1
            FROM rounds;
        INSERT INTO accounts SELECT casino, 0, 1, '{source}', 0 FROM rounds WHERE true
            ON CONFLICT DO NOTHING;
        UPDATE accounts SET balance = balance + CASE kind
            WHEN '{target}' THEN 500 WHEN '{source}' THEN -500 ELSE 0 END;
        UPDATE standings SET score = score + 500;
    """


@pytest.mark.parametrize("reason", ["win", "payout", "credit", "bonus"])
@pytest.mark.parametrize("target", ["chips", "bank"])
async def test_a_posting_that_the_game_never_makes_is_named(path, capsys, reason, target):
    run_sql(path, paid_again(reason, "house", target))
    status, report = audited(path, capsys)
    assert status == 1
    assert f"the game never posts '{reason}' from 'house' to '{target}'" in report["problems"][0]


async def test_a_payout_to_another_player_is_named(path, capsys):
    tamper(path, f"{UNGUARD} UPDATE ledger SET target = 2 WHERE reason = 'payout'")
    assert "to another player's 'chips'" in audited(path, capsys)[1]["problems"][0]
