"""The tools on a real PostgreSQL. Where they can be, their answers are compared with a file's."""

import asyncio
import sys
import threading

import psycopg
import pytest

from bot.api.plan import Plan, StartError
from bot.cli import main
from bot.persistence.audit import audit
from bot.persistence.editing import stored_tables
from bot.persistence.snapshot import reading
from tests.persistence.make_fixture import dump_of
from tests.rigs.house import DISCORD, GUILD, MAIN, House, one_network, table
from tests.rigs.postgres import PASSWORD, sql
from tests.rigs.shoes import LOSE, WIN
from tests.rigs.stores import run_sql
from tests.rigs.terminal import Terminal

AWAY = "irc:away/#main"


@pytest.fixture
def holecard(postgres_url, capfd):
    async def run(*words, db=postgres_url, status=0):
        exited = await asyncio.to_thread(main, [*map(str, words), "--db", str(db)])
        said = "".join(capfd.readouterr())
        assert exited == status, said
        return said

    return run


@pytest.fixture
async def start(postgres_url):
    houses = []

    async def opener(cards, plan=None):
        houses.append(House(postgres_url, plan, f"{cards} {'TS ' * 99}"))
        return await houses[-1].start()

    yield opener
    for house in houses:
        await house.stop()


async def test_what_only_reads_says_the_same_as_on_a_file(tmp_path, postgres_url, holecard, capfd):
    run_sql(file := tmp_path / "old.db", dump_of(4).read_text(encoding="utf-8"))
    run_sql(file, "INSERT INTO puzzle_results VALUES (1, 2, '2027-03-10', 1, 0.5, 4, 2)")
    assert main(["copy", str(file), str(postgres_url)]) == 0
    capfd.readouterr()
    exports = [f"export {what}" for what in ("standings", "history", "tournaments", "puzzles")]
    for command in ("audit", "audit --json", "purge", "export history --format json", *exports):
        said = await holecard(*command.split())
        assert said == await holecard(*command.split(), db=file)
        assert any(name in said for name in ("bob", "fay", "18 players"))


@pytest.mark.parametrize("command", ["audit", "export history", "purge irc:home --yes"])
async def test_an_empty_database_is_named_and_stays_empty(postgres_url, holecard, command):
    assert "Holecard has never run on it" in await holecard(*command.split(), status=1)
    assert not sql(postgres_url, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'")


async def test_the_audit_sees_one_moment_while_play_goes_on(start):
    house, loop = await start(WIN), asyncio.get_running_loop()
    await house.play("ann: bet 10, ann: stand")
    before = audit(house.path)

    def play(step):
        asyncio.run_coroutine_threadsafe(house.play("ann: bet 10, ann: stand"), loop).result()

    during = await asyncio.to_thread(
        audit, house.path, on_step=lambda step: step == "the database" or play(step)
    )
    assert during == before and audit(house.path).postings > before.postings
    assert "balance" in await house.ask("boss", "admin audit")


@pytest.mark.parametrize(
    ("harm", "finding"),
    [
        ("UPDATE accounts SET balance = 9000 WHERE kind = 'chips'", "sum to -20.00, not zero"),
        ("UPDATE standings SET score = 99900", "is 999.00; the ledger says 10.00"),
        ("DELETE FROM rounds", "the wins of 1 at table 1 are 10.00; the rounds say 0.00"),
        ("UPDATE tables SET state = '{'", "is damaged: a stored record cannot be read"),
    ],
)
async def test_the_audit_finds_tampering(start, holecard, harm, finding):
    house = await start(WIN)
    await house.play("ann: bet 10, ann: stand")
    await house.stop()
    sql(house.path, harm)
    assert finding in await holecard("audit", status=1)


def test_a_stop_ends_a_read_although_the_server_is_frozen(own_postgres):
    stop = threading.Event()
    with reading(own_postgres.database(), blank_ok=True, stop=stop) as db:
        own_postgres.freeze()
        stop.set()
        with pytest.raises(StartError):
            db.rows("SELECT 1")


async def test_purge_waits_for_the_bot_to_stop_and_erases_one_casino(start, holecard):
    house = await start(WIN, Plan((table(), table("far", [DISCORD]))))
    await house.play("ann: bet 10, ann: stand")
    await house.play("Evelyn: bet 10, Evelyn: stand, boss: admin close", DISCORD)
    ann = house.books()["ann"]
    assert "Add --yes" in await holecard("purge", GUILD)
    assert "in use by another Holecard" in await holecard("purge", GUILD, "--yes", status=1)
    await house.stop()
    assert "Your dumps" in await holecard("purge", GUILD, "--yes")
    left = str([sql(house.path, f"TABLE {name}") for name in stored_tables()])
    assert "Evelyn" not in left and f'"{GUILD}"' not in left and f"'{GUILD}'" not in left
    assert house.books()["ann"] == ann
    with pytest.raises(psycopg.Error, match="append-only"):
        sql(house.path, "DELETE FROM ledger")


async def test_an_import_is_paid_once_and_taken_back(start, holecard, tmp_path):
    (file := tmp_path / "balances.csv").write_text("id,balance\n111111111111111111,250\n")
    words = "import", file, "--casino", "discord:222222222222222222"
    assert "Would import 250" in await holecard(*words, "--dry-run")
    assert "Imported 250" in await holecard(*words)
    assert "already had a balance imported" in await holecard(*words, status=1)
    house = await start(WIN)
    assert [player["cash"] for player in house.books().values()] == ["1250.00"]
    undo = "import", "--undo", *words[2:]
    assert "Would take back 250" in await holecard(*undo, "--dry-run")
    assert "Stop it for the import" in await holecard(*undo, status=1)
    await house.stop()
    assert "Took back 250 of the 250" in await holecard(*undo)
    assert "1250.00" not in str(house.books())


@pytest.mark.parametrize("is_stopped", [True, False])
async def test_a_new_network_on_the_same_host_takes_no_casino(start, caplog, is_stopped):
    home = await start(LOSE, one_network("home"))
    await home.play("ann: bet 10, ann: stand")
    if is_stopped:
        await home.stop()
    away = await start("", one_network("away"))
    assert "ann" not in await away.ask("bob", "top", AWAY)
    assert 'set name = "home" to get them back' in caplog.text
    await home.restart()
    assert "1. ann -10" in await home.ask("ann", "top", MAIN)


async def test_the_network_of_another_process_is_not_reported_missing(start, caplog):
    home = await start(LOSE, one_network("home", "irc.example.net"))
    await home.play("ann: bet 10, ann: stand")
    await start("", one_network("away"))
    assert "not set up" not in caplog.text


async def test_check_says_whether_the_server_can_be_read(postgres_url, holecard, monkeypatch):
    monkeypatch.setattr("bot.tools.check.set_up_logging", lambda level: None)
    assert f"ok     {postgres_url} can be read" in await holecard("check", "--connect", status=1)
    said = await holecard("check", "--connect", db=f"{postgres_url}_typo", status=1)
    assert "FAILED" in said and "createdb" in said


def test_the_terminal_plays_with_the_password_of_the_env_file(postgres_url, tmp_path):
    (tmp_path / "config.toml").write_text(f'database = "{postgres_url}"')
    (tmp_path / ".env").write_text(f"PGPASSWORD={PASSWORD}")
    with Terminal.dealing(WIN, tmp_path, columns=120) as terminal:
        terminal.sees(f"kept in {postgres_url}")
        terminal.press("10\r", then="stand")
        terminal.press("s", then="wins 10")
    assert PASSWORD.encode() not in terminal.output
    assert audit(postgres_url).players[0]["score"] == "10.00"
    assert sorted(file.name for file in tmp_path.iterdir()) == [".env", "config.toml"]


@pytest.mark.parametrize("command", ["check", "audit", "export history", "purge", "restored"])
async def test_a_missing_driver_gets_one_line(holecard, monkeypatch, command):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "psycopg", None)
        [line] = (await holecard(*command.split(), status=1)).splitlines()
    assert "needs the extra `postgres`" in line
