"""`holecard import --undo`, and the corrected import after it."""

import json

import pytest

from bot.cli import main
from bot.tools.importing import casinos
from tests.rigs.house import DISCORD
from tests.rigs.importing import ANN, SERVER
from tests.rigs.stores import run_sql

ANN_ON_DISCORD = {"identity": f"discord:{ANN}"}


@pytest.fixture
def club(lounge, monkeypatch):
    """The bot is stopped for each import, and every player is written and unloaded alone."""
    house, run = lounge
    monkeypatch.setattr(casinos, "BATCH", 1)

    async def stopped(*args, **kwargs):
        await house.stop()
        with monkeypatch.context() as patch:
            patch.setattr("bot.casino.state.player_cache.IDLE_PLAYERS", 0)
            said = await run(*args, **kwargs)
        await house.start()
        return said

    return house, stopped


def cash(house):
    books = house.books()
    return {name: float(books[name]["cash"]) for name in books.keys() - {"", "boss"}}


async def link_ann(house):
    code = (await house.ask("ann", "link", private=True)).split("link ")[1].split()[0]
    await house.ask("ann", f"link {code}", DISCORD, private=True, **ANN_ON_DISCORD)


async def as_unnumbered(house, seconds_ago):
    """Leave the last import as it is stored without shares: a flag, and the ledger."""
    await house.stop()
    run_sql(
        house.path,
        f"""
        DROP TRIGGER ledger_update;
        UPDATE ledger SET at = {int(house.clock.now()) - seconds_ago} WHERE source_kind = 'mint'
            AND reason != 'daily' AND (target, at) IN (
                SELECT players.id, json_extract(state, '$.import_share.at') + j.value
                FROM players, json_each('[0, 1, 2, 3, 4, 5]') j);
        UPDATE players SET state = json_set(json_remove(state,
                '$.import_share', '$.import_records', '$.import_kept'), '$.imported', json('true'))
            WHERE json_extract(state, '$.import_share') IS NOT NULL;
        CREATE TRIGGER ledger_update BEFORE UPDATE ON ledger
        BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
        """,
    )
    await house.start()


async def test_an_undo_leaves_no_trace_of_those_whom_only_the_import_knew(club):
    house, run = club
    await house.play("ann: daily")
    await run("ann,500\nbob,40\ncy,0")
    assert "Took back 540 of the 540 cash that was imported for 3" in await run(None, "--undo")
    assert cash(house) == {"ann": 1100}
    assert "2." not in await house.ask("ann", "top cash")
    assert "You have 1,000 cash" in await house.ask("bob", "balance")
    assert "no import to undo" in await run(None, "--undo", status=1)
    await run("ann,50\nbob,4\ncy,7")
    assert cash(house) == {"ann": 1150, "bob": 1004, "cy": 1007}


async def test_a_dry_run_lists_and_changes_nothing_beside_a_running_bot(lounge):
    house, run = lounge
    await house.stop()
    await run("ann,500")
    await house.start()
    await house.play("bob: daily, ann: give bob 1300")
    said = await run(None, "--undo", "--dry-run")
    assert "-200  irc:home/account:ann  ann  (300 short)\nWould take back 200 of the 500" in said
    assert "Stop it" in await run(None, "--undo", status=1)
    assert cash(house) == {"ann": 200, "bob": 2400}


@pytest.mark.parametrize(("corrected", "has"), [(800, 500), (300, 0), (100, 0)])
async def test_what_was_spent_is_not_paid_again(club, corrected, has):
    house, run = club
    await run("ann,500")
    await house.play("bob: daily, ann: give bob 1300")
    assert "The shortfall is 300, from 1 player" in await run(None, "--undo")
    assert "less than the file has" in await run(f"ann,{corrected}")
    assert cash(house) == {"ann": has, "bob": 2400}
    await run(None, "--undo")
    await run("ann,1000")
    assert cash(house)["ann"] == 700


async def test_each_undo_goes_one_import_further_back(club):
    house, run = club
    await run("ann,500")
    await run("bob,40")
    await run(None, "--undo")
    assert cash(house) == {"ann": 1500}
    assert "already had a balance" in await run("ann,5", status=1)
    await run("cy,7")
    assert "Took back 7 " in await run(None, "--undo")
    assert "Took back 500 " in await run(None, "--undo")
    assert cash(house) == {}


async def test_cash_at_a_table_stays_there_and_the_round_goes_on(club):
    house, run = club
    await run("ann,500")
    await house.play("bob: daily, bob: join, ann: give bob 1100, ann: bet 100")
    assert "(200 short; has 100 at a table)" in await run(None, "--undo")
    assert cash(house)["ann"] == 100
    await house.wait(600)
    assert house.heard("ann wins") + house.heard("ann loses") + house.heard("ann pushes") == 1
    assert cash(house)["ann"] in (0, 100, 200, 250)


async def test_someone_who_only_sat_down_keeps_the_starting_cash_to_bet(club):
    house, run = club
    await run("ann,500")
    await house.play("bob: join, ann: join")
    await run(None, "--undo")
    await house.play("ann: bet 100")
    assert cash(house)["ann"] == 1000


async def test_it_follows_the_cash_through_merges(club):
    house, run = club
    await run("ann,500\nbob,40")
    await house.play("cy: daily, boss: admin merge ann bob, boss: admin merge bob cy")
    assert "Took back 540 " in await run(None, "--undo")
    assert cash(house) == {"cy": 1100}
    await run("ann,50\nbob,4")
    assert cash(house) == {"cy": 1154}


async def test_a_merge_without_cash_does_not_clear_what_was_spent(club):
    house, run = club
    await run("ann,500")
    await house.play("bob: daily, cy: daily, ann: give bob 1500, boss: admin merge ann cy")
    await run(None, "--undo")
    before = cash(house)["cy"]
    await run("ann,600")
    assert cash(house)["cy"] == before + 100


async def test_both_sides_of_an_unlink_can_be_corrected_and_share_what_was_spent(club):
    house, run = club
    await run(f"id,name,cash\n{ANN},ann,500")
    await link_ann(house)
    await house.play("bob: daily, ann: give bob 1300, boss: admin unlink ann discord")
    assert "already had a balance" in await run(f"{ANN},800", status=1)
    await run(None, "--undo")
    assert "Imported 500 cash" in await run(f"{ANN},800")


async def test_a_linked_player_whom_the_file_names_on_both_platforms_has_one_import(club):
    house, run = club
    await link_ann(house)
    await run(f"ann,500\nbob,40\n{ANN},7")
    assert cash(house) == {"ann": 1507, "bob": 1040}
    assert "Took back 547 " in await run(None, "--undo")
    assert cash(house) == {"ann": 0}
    assert "You have 1,000 cash" in await house.ask("ann", "balance")


async def test_someone_who_was_forgotten_is_undone_without_being_named(club):
    house, run = club
    await run("ann,500")
    await house.play("bob: daily, ann: give bob 1300, ann: forget, ann: forget confirm")
    said = await run(None, "--undo")
    assert "(300 short)" in said and "ann" not in said
    assert "Imported 500 cash" in await run("ann,800")


async def test_a_ban_outlasts_the_undo(club):
    house, run = club
    await run("ann,500")
    await house.play("boss: admin ban ann")
    await run(None, "--undo")
    assert "ann" in await house.ask("boss", "admin bans")


async def test_imports_without_shares_are_undone_one_by_one_from_the_ledger(club):
    house, run = club
    await house.play("cy: daily, di: daily")
    await run("ann,500\neve,0")
    await as_unnumbered(house, 7200)
    await run("bob,40\ncy,0\ndi,7")
    await as_unnumbered(house, 3600)
    await house.play("boss: admin merge bob di")
    await run("fay,1")
    assert "Took back 1 " in await run(None, "--undo")
    assert "47 cash that was imported for 3 players" in await run(None, "--undo")
    assert cash(house) == {"ann": 1500, "eve": 1000, "cy": 1100, "di": 1100}
    assert "already had a balance" in await run("ann,5", status=1)
    assert "500 cash that was imported for 2 players" in await run(None, "--undo")
    await run("ann,5\nbob,4\ncy,3")
    assert cash(house) == {"ann": 1005, "cy": 1103, "di": 1104}


def test_it_concerns_one_casino_and_a_purge_leaves_nothing_to_undo(run_import, tmp_path):
    run_import("ann,5", "--casino", "irc:home")
    run_import(json.dumps({ANN: 70}), "--casino", SERVER)
    assert "say which casino" in run_import(None, "--undo", status=1)
    assert "Took back 5 " in run_import(None, "--undo", "--casino", "irc:home")
    assert main(["purge", SERVER, "--yes", "--db", str(tmp_path / "new.db")]) == 0
    assert "no import to undo" in run_import(None, "--undo", "--casino", SERVER, status=1)


def test_it_takes_either_a_file_or_undo(run_import):
    assert "needs a FILE, or --undo" in run_import(None, status=1)
    assert "takes no FILE" in run_import("ann,5", "--undo", status=1)
    assert "takes no FILE" in run_import(None, "--undo", "--cap", "5", status=1)
