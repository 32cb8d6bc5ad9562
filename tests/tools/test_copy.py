"""`holecard copy`, between files and a real PostgreSQL."""

import asyncio
import shutil
import sys
from collections import Counter

import pytest

from bot.api.address import PostgresUrl
from bot.api.plan import Plan
from bot.cli import main
from bot.persistence import transfer
from bot.persistence.audit import audit
from bot.persistence.editing import stored_tables
from bot.persistence.snapshot import reading
from tests.persistence.make_fixture import CROWD, PLAN, PLAN_2, THRONG, dump_of, finish_round
from tests.persistence.tampering import spoil
from tests.rigs import postgres
from tests.rigs.house import MAIN, RESET, SIDE, House, table
from tests.rigs.killing import each_kill, run_in
from tests.rigs.puzzle import solve
from tests.rigs.shoes import WIN
from tests.rigs.stores import run_sql
from tests.rigs.terminal import Terminal
from tests.rigs.tournaments import begin, win_by_default


@pytest.fixture
def copy(capfd):
    def run(source, target, status=0):
        exited = main(["copy", str(source), str(target)])
        said = "".join(capfd.readouterr())
        assert exited == status, said
        return said

    return run


@pytest.fixture(params=["a file", "PostgreSQL"])
def target(request, tmp_path):
    is_file = request.param == "a file"
    return tmp_path / "new.db" if is_file else request.getfixturevalue("postgres_url")


def released(folder, version=4):
    run_sql(path := folder / "old.db", dump_of(version).read_text(encoding="utf-8"))
    return path


def rows_of(address):
    with reading(address) as db:
        return {
            table: Counter(db.rows(f"SELECT {', '.join(columns)} FROM {table}"))
            for table, columns in stored_tables().items()
        }


def is_untouched(target):
    if isinstance(target, PostgresUrl):
        return not postgres.sql(target, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'")
    return not target.exists()


@pytest.mark.usefixtures("one_puzzle")
async def test_every_feature_goes_there_and_back_in_mid_hand(
    postgres_url, open_house, tmp_path, copy
):
    tables = table(), table("side", [SIDE]), table("crowd", [CROWD], rules="crowd")
    house = await open_house(WIN, plan=Plan(tables, {"money": "wallet", "season_prizes": "500"}))
    await house.play("Zoë\\N🂡: bet 10, Zoë\\N🂡: stand, Zoë\\N🂡: leave")
    await house.play("boss: admin shop add High Roller 300, ann: buy 1, dee: daily")
    await house.ask("guest", "daily", guest=True, identity="irc:home/guest:g", address="g@host")
    await solve(house, "bob", "++-++")
    await begin(house, ["gil", "hal"])
    await win_by_default(house, "hal")
    await house.play(f"{RESET}, boss: admin ban dee, ann: bet 20")
    for step in ("join", "bet 10"):
        await house.play(", ".join(f"{name}: {step}" for name in THRONG), CROWD)
    await house.play("p0: stand", CROWD)
    await house.ask("eve", "solo 20", SIDE)
    await house.stop()
    before, books = rows_of(house.path), house.books()
    assert [table for table, rows in before.items() if not rows] == []

    said = copy(house.path, postgres_url)
    assert f"Copied {sum(rows.total() for rows in before.values())} rows" in said
    assert f'database = "{postgres_url}"' in said and "pg_dump" in said
    copy(postgres_url, back := tmp_path / "back.db")
    assert rows_of(house.path) == rows_of(postgres_url) == rows_of(back) == before
    assert back.stat().st_mode & 0o777 == 0o600

    results = []
    for house.path in (postgres_url, back):
        await house.start()
        assert house.books() == books and house.awaited(CROWD) == THRONG[1:]
        results.append(await house.play("ann: stand"))
        await house.ask("eve", "stand", private=True)
        await house.play("fay: solo 5, boss: admin grant fay 5")  # Each of these needs a new id.
        await house.stop()
    assert results[0] == results[1] and "ann" in results[0]
    assert audit(postgres_url) == audit(back)


@pytest.mark.parametrize("version", [1, 2, 3, 4])
async def test_a_released_format_is_copied_and_left_as_it_is(tmp_path, target, copy, version):
    old = released(tmp_path, version)
    before = old.read_bytes()
    copy(old, target)
    assert old.read_bytes() == before and not [*tmp_path.glob("*.partial*")]
    house = await House(target, PLAN if version == 1 else PLAN_2, seed=2).start()
    try:
        assert "bob loses 20, has 130" in await finish_round(house, MAIN)
        house.books()
    finally:
        await house.stop()


def test_one_server_is_copied_to_another(tmp_path, postgres_url, copy, monkeypatch):
    monkeypatch.setattr(transfer, "ROWS_AT_ONCE", 7)
    copy(released(tmp_path), postgres_url)
    copy(postgres_url, other := postgres.shared().database())
    assert rows_of(other) == rows_of(postgres_url)
    assert audit(other).postings == 62


async def test_a_nul_in_an_old_name_does_not_stop_it(tmp_path, postgres_url, copy):
    run_sql(
        old := released(tmp_path),
        r"""UPDATE players SET name = 'b' || char(0) || 'ob', folded_name = 'b' || char(0) || 'ob',
            state = replace(state, '"bob"', '"b\u0000ob"') WHERE name = 'bob';
        UPDATE tables SET state = replace(state, '"main"', '"m\u0000\\u0000"')""",
    )
    copy(old, postgres_url)
    assert "b\ufffdob" in [player["name"] for player in audit(postgres_url, 1).players]
    [(name,)] = postgres.sql(postgres_url, "SELECT state::json ->> 'name' FROM tables WHERE id = 1")
    assert name == "m\ufffd\\u0000"


def test_a_target_with_data_is_refused(tmp_path, target, copy):
    copy(old := released(tmp_path), target)
    before = rows_of(target)
    assert "a copy never overwrites" in copy(old, target, status=1)
    assert "onto itself" in copy(target, target, status=1)
    if isinstance(target, PostgresUrl):
        assert "never overwrites" in copy(target, f"{target}?sslmode=disable", status=1)
    assert rows_of(target) == before


def test_another_programs_tables_are_left_alone(tmp_path, postgres_url, copy):
    postgres.sql(postgres_url, "CREATE TABLE leases AS SELECT 'a flat' AS what")
    assert "not Holecard's" in copy(released(tmp_path), postgres_url, status=1)
    assert "not Holecard's" in copy(postgres_url, tmp_path / "new.db", status=1)
    assert postgres.sql(postgres_url, "TABLE leases") == [("a flat",)]


async def test_a_source_in_play_is_refused(tmp_path, target, copy):
    house = await House(target).start()
    try:
        said = await asyncio.to_thread(copy, target, tmp_path / "other.db", 1)
        assert "in use by another Holecard. Stop it" in said
        await house.play("ann: bet 10")
    finally:
        await house.stop()
    assert not (tmp_path / "other.db").exists()


def test_a_missing_or_damaged_source_leaves_no_target(tmp_path, target, copy):
    assert "there is no such database" in copy(tmp_path / "typo.db", target, status=1)
    run_sql(old := released(tmp_path), "UPDATE rounds SET record = '[]'")
    assert f"{old} is damaged" in copy(old, target, status=1)
    spoil(old, "ledger")
    assert f"{old} is damaged" in copy(old, target, status=1)
    assert is_untouched(target) and not [*tmp_path.glob("*.partial*")]


@pytest.mark.parametrize(
    ("harm", "complaint"),
    [
        (lambda rows: rows[1:], "the copy has 59 rows of accounts, not 60"),
        (lambda rows: [(*row[:-1], 1) for row in rows], "the books of the copy do not balance"),
    ],
)
def test_a_copy_that_differs_is_not_kept(tmp_path, target, copy, monkeypatch, harm, complaint):
    whole = transfer._batches

    def harmed(source, db, sql):
        return map(harm if sql.endswith("accounts") else list, whole(source, db, sql))

    monkeypatch.setattr(transfer, "_batches", harmed)
    assert complaint in copy(released(tmp_path), target, status=1)
    assert is_untouched(target)


def test_books_that_did_not_balance_are_copied_with_a_warning(tmp_path, target, copy):
    run_sql(old := released(tmp_path), "UPDATE accounts SET balance = 1 WHERE kind = 'mint'")
    assert "The original has the same faults" in copy(old, target, status=1)
    assert sorted(audit(target).problems) == sorted(audit(old).problems)


def test_ctrl_c_leaves_no_target(tmp_path, target):
    def interrupt(step, done, total):
        if step == "Checking the rounds":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        transfer.transfer(released(tmp_path), target, interrupt)
    assert is_untouched(target) and not [*tmp_path.glob("*.partial*")]


def test_a_kill_leaves_a_whole_file_or_none(tmp_path, copy):
    copy(released(tmp_path), whole := tmp_path / "whole.db")
    (folder := tmp_path / "folder").mkdir()
    shutil.copy(whole, folder)
    outcomes = set()
    for left in each_kill(folder, "copy", "whole.db", "new.db"):
        outcomes.add(made := (left / "new.db").exists())
        if not made:
            copy(left / "whole.db", left / "new.db")
        assert rows_of(left / "new.db") == rows_of(whole) and not [*left.glob("*.partial*")]
    assert outcomes == {False, True}


def test_a_kill_leaves_postgresql_empty(tmp_path, postgres_url):
    (tmp_path / ".env").write_text(f"PGPASSWORD={postgres.PASSWORD}")
    die = "from bot.persistence import transfer\n"
    die += "transfer.audit_of = lambda *_, **__: os.kill(os.getpid(), 9)"
    assert run_in(tmp_path, "copy", released(tmp_path), postgres_url, before=die)
    assert is_untouched(postgres_url)
    assert not run_in(tmp_path, "copy", "old.db", postgres_url)
    assert audit(postgres_url).postings == 62


def test_progress_shows_on_a_terminal_and_is_wiped(tmp_path):
    command = [sys.executable, "-m", "bot", "copy", released(tmp_path).name, "new.db"]
    with Terminal(command, tmp_path, columns=120) as terminal:
        assert terminal.ends() == 0
    assert b"Copying ledger" in terminal.output and b"Checking the rounds" in terminal.output
    assert terminal.lines[0].startswith("Copied ") and "Checking" not in terminal.text
