"""`holecard import`, with files as bots export them and spreadsheets save them."""

import json
import random

import pytest

from tests.rigs.house import DISCORD
from tests.rigs.importing import ANN, BOB, SERVER

CLEAN = f"user_id,balance\n{ANN},2500\n{BOB},1234.50\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(",", "\t").encode("utf-16"),
        f"id;Balance (€)\r\n{ANN};2.500,00 €\r\n{BOB};1\xa0234,50 €\r\n".encode("cp1252"),
        f"Balances\n{ANN},2500\n{BOB},1234.5",
        f'{{"id": {ANN}, "cash": 2500}}\r\n\r\n{{"id": {BOB}, "cash": 1234.5}}\r\n',
        f'{{"{ANN}": 2500}}\n{{"{BOB}": 1234.5}}',
        f"[{ANN}, 2500]\n[{BOB}, 1234.5]",
        f"{ANN},2500\n{BOB},1234.5",
        f"{ANN};2500\n{BOB};1234,5",
        f"\ufeffMay;;\r\n;;\r\nUser ID;Balance (€);\r\n{ANN};2.500;\r\n\r\n{BOB};1.234,50 €;",
        f'sep=,\nRank,Discord ID,Cash,Bank\n1,\'{ANN},-500,"$3,000"\n2,<@{BOB}>,1234.50,\n',
        f"id\tuser_id\tcoins\r1\t{ANN}\t2 500\r2\t{BOB}\t1\xa0234,50\r",
        f"id,amount\n{ANN},2500\nid,amount\n{BOB},1234.5000000000002\n",
        f"[Export] May\nid;cash;bank\n{ANN};R$ 2.500,00; R$ -  \n{BOB};(5,50 ₽);1 240,00 ₽",
        f"id,cash,bank\n{ANN},CHF 2’500.00, $-   \n{BOB}, $(5.50),₹1240",
        json.dumps({ANN: 2500, BOB: "1234.50"}),
        json.dumps([[int(ANN), 2500], [int(BOB), 1234.5]]),
        json.dumps({ANN: {"wallet": 2000, "bank": 500}, BOB: {"wallet": 1234.5, "bank": None}}),
        json.dumps({SERVER[8:]: {ANN: {"balance": 2500}, BOB: {"balance": 1234.5}}}),
        json.dumps(
            {
                "users": [
                    {"rank": "1", "user_id": ANN, "cash": 1, "bank": 2499, "total": 2500},
                    {"rank": "2", "user_id": BOB, "cash": 1234.5, "bank": 0, "total": 1234.5},
                ],
                "page": 1,
            }
        ),
    ],
)
def test_each_form_of_a_file_reads_as_the_clean_one(run_import, tmp_path, content):
    lines = run_import(content, "--casino", SERVER, "--dry-run").splitlines()
    assert [line.split()[:2] for line in lines[:2]] == [
        ["2,500", f"discord:{ANN}"],
        ["1,234.50", f"discord:{BOB}"],
    ]
    assert lines[2].startswith("Would import 3,734.50 cash for 2 players")
    assert [file.name for file in tmp_path.iterdir()] == ["balances"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN + "2.61675E+17,5", "line 4: '2.61675E+17' is an id that has been rounded"),
        (
            f"id;cash\n{ANN};1\n2,61675E+17;5",
            "line 3: '2,61675E+17' is an id that has been rounded",
        ),
        (CLEAN + "305129477627969000,5", "line 4: 305129477627969000 looks like an id that has"),
        (
            "[[261674810914897920, 1], [305129477627969540, 1], [1327831162558615600, 1]]",
            "entry 1: 261674810914897920 looks like an id that has been rounded",
        ),
        (CLEAN + "12345,5", "line 4: '12345' is not a Discord id"),
        (CLEAN + ",3734.50", "line 4: the id is missing"),
        (CLEAN + f"<@{ANN}>,5", "is also at line 2"),
        (f"id;cash\n{ANN};1.234", "line 2: '1.234' could be thousands or decimals"),
        (f"id,cash\n{ANN},1.230", "line 2: '1.230' has more than two decimals"),
        (f"id,cash\n{ANN},1,234", "line 2 has more cells than the header"),
        (f"id,cash,note\n{ANN},1,234,", "line 2: '1,234' could be one amount or two cells"),
        (f"id,cash,note\n{ANN},5,vip\n{BOB},$1,234.50", "line 3: '$1,234.50' could be one"),
        (f"id,cash,bank,note\n{ANN},5,1,234\n{BOB},5,6", "line 2: '1,234' could be one"),
        (f"id,cash,bank\n{ANN},1,234,\n{BOB},5,6000", "line 2: '1,234' could be one"),
        (f"id,cash\n{ANN},", "line 2: the amount is missing"),
        (f"id,cash\n{ANN},-5", "line 2: -5 is a debt"),
        (f"id,cash\n{ANN},1.2E+07", "line 2: '1.2E+07' may have been rounded"),
        (f'id,cash,name\n{ANN},1,"Ann\n{BOB},2,Bob\n', "line 2: a cell runs over several lines"),
        (f"id,cash,points\n{ANN},1,2", "cash and points could each be the amount"),
        (f"id,xp,level\n{ANN},1,2", "--amount xp  (such as 1)"),
        (f'{{"{ANN}": Infinity}}', "entry 1: Infinity is over the limit"),
        (f'{{"{ANN}": 1e999}}', "over the limit of 10,000,000,000"),
        (f'{{"{ANN}": 1e{"9" * 30}}}', "far too large"),
        (f'{{"{ANN}": 1, "{ANN}": 2}}', "is given twice"),
        (f'{{"{ANN}": 1,\n', "line 2 is not valid JSON"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param("a,1\n" * 100_001, "over the limit of 100,000", id="long"),
        (b"PK\x03\x04\x81\x8d", "is not text in UTF-8, UTF-16 or Windows-1252"),
        (f'{{"{ANN}": NaN}}', "entry 1: NaN is not an amount"),
        (f"{ANN},5\nid,cash\n{BOB},7", "line 1 has an id, but stands above"),
        (f'{{"id": {ANN}, "cash": 5}}\n{{"id": {BOB}, "cash" 5}}', "line 2 is not valid JSON"),
        pytest.param("[" + "[1, 5]," * 500 + "\n[1 2]]", "line 2 is not valid JSON", id="far"),
        (f'```json\n{{"{ANN}": 1}}\n```', "line 1 is a comment or a code fence"),
        ("id,cash\n", "no balances"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(run_import, tmp_path, content, cause):
    assert cause in run_import(content, "--casino", SERVER, status=1)
    assert not (tmp_path / "new.db").exists()


@pytest.mark.parametrize(
    "content",
    [
        f"id,cash,xp\n{ANN},50,200\n{BOB},7,310",
        f"id,cash,xp\n{ANN},50,200,\n{BOB},7,31,",
        f"id,cash,bank\n{ANN},-150,200\n{BOB},7,",
        f"id,cash,xp\n{ANN},50.00,200\n{BOB},7,",
        f"id;cash;xp\n{ANN};50;200\n{BOB};7;",
    ],
)
def test_a_true_column_of_numbers_may_follow_the_amount(run_import, content):
    assert "57 cash for 2 players" in run_import(content, "--casino", SERVER, "--dry-run")


def test_true_ids_that_end_in_zeros_pass_among_many_or_when_written_out(run_import):
    chance = random.Random(1)
    ids = [chance.randrange(10**17, 10**18) for _ in range(50)] + [305129477627969000]
    assert "51 players" in run_import("".join(f"{n},1\n" for n in ids), "--casino", SERVER)
    assert "1 player " in run_import("discord:405129477627969000,1")


def test_columns_with_other_names_can_be_named(run_import):
    flags = ("--casino", "irc:home", "--id", "Konto", "--amount", "Guthaben")
    assert "Imported 12.50 " in run_import("Konto;Punkte;Guthaben\nAnn;3;12,5", *flags)


def test_the_casino_must_be_named_unless_it_is_the_only_one(run_import):
    assert "has none yet" in run_import(CLEAN, status=1)
    run_import("ann,5", "--casino", "irc:home")
    assert "not on Discord" in run_import(CLEAN, status=1)
    assert "looks like a sum" in run_import("bob,5\nTotal,5", status=1)
    assert "write account:NAME" in run_import("Émile,5", status=1)
    assert "irc:home/account:Émile" in run_import("account:ÉMILE,5", "--dry-run")
    run_import(CLEAN, "--casino", SERVER)
    assert f"home (irc:home), {SERVER[8:]} ({SERVER})" in run_import("bob,5", status=1)
    assert "--casino" in run_import("bob,5", "--casino", "hoem", status=1)
    assert "into home" in run_import("bob,5", "--casino", "Home")


async def test_players_find_their_cash_and_can_play_and_give_it(lounge):
    house, run = lounge
    await house.play("cy: daily, cy: bet 100")
    content = f"id,name,cash\n{ANN},Annie,2500\nCy,,40\n"
    assert "(1 on discord, 1 on irc:home)" in await run(content, "--dry-run")
    assert "Stop it for the import" in await run(content, status=1)
    await house.stop()
    await run(content)
    await house.start()
    assert "You have 1,040 cash and 100 in play" in await house.ask("cy", "balance")
    assert "1. Annie 3,500" in await house.ask("cy", "top cash")
    await house.ask("boss", "admin casino min_account_days 14")
    ann = {"identity": f"discord:{ANN}", "created": house.clock.now()}
    assert "2,500 and have 1,000" in await house.ask("ann", "give cy all", DISCORD, **ann)


async def test_nobody_is_imported_twice_even_from_another_file_or_after_forget(lounge):
    house, run = lounge
    await house.play("di: daily, di: forget, di: forget confirm")
    await house.stop()
    await run("cy,40\ndi,7")
    assert house.books()[""]["cash"] == "1107.00"
    for content in ('{"eve": 1, "CY": 41}', "account;cash\neve;1\ndi;7"):
        assert "has already had a balance" in await run(content, "--dry-run", status=1)
        assert "has already had a balance" in await run(content, status=1)
    assert "eve" not in house.books()
    await run("eve,1")
    assert house.books()["eve"]["cash"] == "1001.00"


async def test_a_ban_from_before_the_import_is_the_imported_players(lounge):
    house, run = lounge
    await house.ask("boss", f"admin ban {ANN}", DISCORD)
    await house.stop()
    await run(CLEAN)
    await house.start()
    assert ANN not in await house.ask("boss", "top cash", DISCORD)
    assert "already" in await house.refused("boss", f"admin ban {ANN}", DISCORD)
    await house.ask("boss", f"admin unban {ANN}", DISCORD)
    assert f"1. {ANN}" in await house.ask("boss", "top cash", DISCORD)


async def test_a_strangers_own_casino_is_no_rival_to_the_only_community(lounge):
    house, run = lounge
    await house.ask("zed", "solo 10", DISCORD, private=True)
    assert "Would import" in await run(CLEAN, "--dry-run")
