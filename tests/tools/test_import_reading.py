"""No money is dropped without a word, and nobody from another server is paid."""

import json
import re
import shlex

import pytest

from bot.text_files import to_text
from tests.rigs.importing import ANN, BOB, CY, ELSEWHERE, HERE, SERVER

RED = "384734293238749"


@pytest.fixture
def dry_run(run_import):
    def run(content, flags="", status=0, casino=SERVER):
        text = content if isinstance(content, str) else json.dumps(content)
        return run_import(text, "--casino", casino, "--dry-run", *shlex.split(flags), status=status)

    return run


def paid(said):
    return {who: amount for amount, who in re.findall(r"(?m)^ +(\S+)  \S+:(\S+)  ", said)}


@pytest.mark.parametrize(
    ("content", "remark"),
    [
        (
            {"users": [{"rank": "1", "user_id": ANN, "cash": -30, "bank": 100, "total": 70}]},
            "Not read as money: rank.",
        ),
        (
            {ANN: {"wallet": 20, "bank": 50, "bag": [{"item": "watch", "amount": 2}]}},
            "Not read as money: bag.*.amount.",
        ),
        (
            {
                RED: {
                    "GLOBAL": {"schema_version": 1},
                    "GUILD": {HERE: {"default_balance": 100}},
                    "MEMBER": {ELSEWHERE: {CY: {"balance": 9}}, HERE: {ANN: {"balance": 70}}},
                }
            },
            "from other servers: 1 row",
        ),
        (
            {
                RED: {
                    "USER": {ANN: {"name": "Ann", "balance": 70, "created_at": 1700000000}},
                    "MEMBER": {HERE: {ANN: {"balance": 9}}},
                    "GLOBAL": {"is_global": True},
                }
            },
            "Red's global bank",
        ),
        (
            {
                "guild": {"id": HERE, "name": "Home"},
                "role_rewards": [{"rank": 5, "role": {"id": CY, "position": 2}}],
                "players": [{"id": ANN, "guild_id": HERE, "xp": 900, "level": 4, "coins": 70}],
            },
            "Not read as money: xp, level.",
        ),
        (
            {"transactions": [{"id": CY, "amount": 9}], "users": {ANN: {"cash": 70}}},
            "Left out of the file: transactions.",
        ),
        (
            {HERE: {"shop": [], "options": {"daily": 100}, ANN: {"money": 30, "bank": 40}}},
            "Left out of the file: *.options.",
        ),
        (
            {"_id": {"$oid": "65ab"}, "userID": ANN, "coins": {"$numberInt": "70"}, "__v": 0},
            "amounts from coins",
        ),
        (f"id,cash,vault\n{ANN},70,0", "Not read as money: vault."),
    ],
)
def test_a_known_shape_is_read_as_it_is_and_what_is_not_read_is_named(dry_run, content, remark):
    said = dry_run(content)
    assert paid(said) == {ANN: "70"}
    assert remark in said


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        ({ANN: {"bal": 30, "bank": 40}}, "--amount bank --amount bal"),
        (f"id,cash,Cash in Bank\n{ANN},30,40", "--amount cash --amount 'Cash in Bank'"),
        (f"id,cash,💰\n{ANN},30,$40", "--amount cash --amount '💰'"),
        (f"id,,cash\n{ANN},30,40", "--amount cash --amount 'column 2'"),
        (f"user_id,account,wallet\n{ANN},30,40", "--amount wallet --amount account"),
        (f"id,cash (a),cash (b)\n{ANN},30,40", "--amount 'cash (a)' --amount 'cash (b)'"),
        ({ANN: {"Cash": 30, "cash": 40}}, "--amount Cash --amount cash"),
        ({ANN: {"cash": 30, "bank": {"held": "40"}}}, "--amount cash --amount bank.held"),
        ({ANN: {"cash": 30, "bank": [15, 25]}}, "--amount cash --amount 'bank.*'"),
        ({ANN: {"cash": 30, "bank": 40, "total": 900}}, "--amount cash --amount bank"),
        ({ANN: {"cash": 30, "on": {HERE: 40, ELSEWHERE: 9}}}, f"--amount cash --amount on.{HERE}"),
        ({ANN: {"gold": 70, "owes": {CY: 9}}}, "--amount gold"),
        (f"id;gold\n{ANN};70", "--amount gold"),
        (f"Konto;cash\n{ANN};70", "--id Konto"),
        ({"old": {ANN: 9}, "new.v2": {ANN: 70}}, "--members new.v2"),
        ({HERE: {"tax": 5, "purses": {ANN: 70}}}, "--members '*.purses'"),
        ({ANN: {"cash": 70}, "defaults": {"cash": 9}}, "--members ."),
        (f"id,cash,server\n{ANN},70,My Home\n{CY},9,Away", "--server 'My Home'"),
        ({ANN: {"cash": 70, "married_to": BOB}}, "--not-server married_to"),
        (f"id,,cash\n{ANN},{BOB},70", "--not-server 'column 2'"),
        (f"id;cash\n{ANN};70,000", "--decimal ,"),
        ({ANN: 69.999}, "--round"),
    ],
)
def test_a_refusal_shows_flags_that_work(dry_run, content, advice):
    assert advice in dry_run(content, status=1)
    flags = advice + " --round" * advice.startswith("--decimal")
    assert paid(dry_run(content, flags)) == {ANN: "70"}


def test_a_column_that_the_operator_leaves_out_is_still_named(dry_run):
    said = dry_run(f"id,cash,bank,vault\n{ANN},70,5,1.5k", "--amount cash")
    assert paid(said) == {ANN: "70"}
    assert "Not read as money: bank, vault." in said


def test_what_a_member_has_in_several_places_can_be_added_up(dry_run):
    content = {"users": {ANN: 30}, "bank": {ANN: 40, BOB: 1}}
    assert "--members bank  (2 rows" in dry_run(content, status=1)
    assert paid(dry_run(content, "--members users --members bank")) == {ANN: "70", BOB: "1"}
    assert "Left out of the file: bank." in dry_run(content, "--members users")
    assert "no members at user;" in dry_run(content, "--members user", status=1)


def with_servers(ours):
    """Files that give Ann 70 on the server `ours`, and Cy 9 on another."""
    pairs = [(ELSEWHERE, CY, 9), (ours, ANN, 70)]
    return [
        {server: {who: cash} for server, who, cash in pairs},
        {f"guild_{server}": {who: cash} for server, who, cash in pairs},
        {server: {"economy": {who: cash}} for server, who, cash in pairs},
        {server: {"total": cash, who: {"cash": cash}} for server, who, cash in pairs},
        {server: [{"id": who, "cash": cash}] for server, who, cash in pairs},
        {"guilds": [{"id": s, "members": [{"id": who, "cash": c}]} for s, who, c in pairs]},
        [{"users": {who: cash}, "guildId": int(server)} for server, who, cash in pairs],
        [{"meta": {"guild": {"id": s}}, "users": [[who, cash]]} for s, who, cash in pairs],
        [{"user": {"id": who}, "guild": {"id": s}, "cash": cash} for s, who, cash in pairs],
        "\n".join(json.dumps({"id": who, "serverID": s, "cash": c}) for s, who, c in pairs),
        "Guild ID,id,cash\n" + "\n".join(f"{s},{who},{cash}" for s, who, cash in pairs),
        "id;cash;home_guild\n" + "\n".join(f"{who};{cash};'{s}" for s, who, cash in pairs),
    ]


@pytest.mark.parametrize(
    "content",
    [
        *with_servers(HERE),
        {ANN: {HERE: {"cash": 70}, ELSEWHERE: {"cash": 9}}},
        f"id,cash,origin\n{ANN},9,{ELSEWHERE}\n{ANN},70,{HERE}",
    ],
)
def test_rows_from_another_server_are_left_out_and_counted(dry_run, content):
    said = dry_run(content)
    assert paid(said) == {ANN: "70"}
    assert f"from other servers: 1 row ({ELSEWHERE})" in said


@pytest.mark.parametrize(
    "content", [*with_servers("925129477627961234"), f"Server {ELSEWHERE}\nid,cash\n{CY},9"]
)
def test_a_file_of_other_servers_only_is_refused(dry_run, content):
    assert f"names only other servers ({ELSEWHERE}" in dry_run(content, status=1)


@pytest.mark.parametrize(
    "content",
    [
        f"id,cash,origin\n{CY},9,{ELSEWHERE}",
        f"id,,cash\n{CY},{ELSEWHERE},9",
        f"Server {HERE}\nid,,cash\n{CY},{ELSEWHERE},9",
        {CY: {"cash": 9, "home": int(ELSEWHERE)}},
        [{"id": CY, "cash": 9, "from": {"id": ELSEWHERE}}],
    ],
)
@pytest.mark.parametrize("flags", ["", "--amount cash"])
def test_other_ids_under_an_unknown_name_refuse_the_file(dry_run, content, flags):
    assert "may name another server" in dry_run(content, flags, status=1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"id,cash,guild\n{ANN},5,{HERE}\n{CY},9,", "line 3: the server is missing"),
        (f"id,cash,guild\n{ANN},5,3.05129E+17", "is rounded"),
        (f"id,cash,guild\n{ANN},5,305129477627969000", "is rounded"),
        ({HERE: {CY: {"cash": 9, "guild_id": ELSEWHERE}}}, "its server cannot be told"),
        ({HERE: {"cash": 9}}, "is the server's id"),
    ],
)
def test_a_row_whose_server_cannot_be_told_refuses_the_file(dry_run, content, cause):
    assert cause in dry_run(content, status=1)


@pytest.mark.parametrize(
    "content",
    [
        {"ann": 70, "bob": 1},
        {"page": 1, "users": {"ann": 70, "bob": 1}},
        {"ann": {"cash": 70, "stats": {"level": 2}}, "bob": {"cash": 1}},
        {"economy": {"ann": {"cash": 70}, "bob": {"cash": 1}}},
        {"rows": [{"nick": "ann", "cash": 70}, {"nick": "bob", "cash": 1}]},
        "nick,cash,server\nann,70,Home\nbob,1,irc:home",
    ],
)
def test_accounts_on_irc_are_found_too(dry_run, content):
    assert paid(dry_run(content, casino="irc:home")) == {"ann": "70", "bob": "1"}


async def test_a_file_may_have_ids_beside_accounts(lounge):
    _, run = lounge
    said = await run(json.dumps({ANN: {"cash": 70}, "bob": {"cash": 1, "gems": 5}}), "--dry-run")
    assert paid(said) == {ANN: "70", "bob": "1"}
    assert "Not read as money: gems." in said


def test_amounts_can_be_scaled_capped_rounded_and_raised_to_zero(dry_run):
    content = {ANN: {"cash": "Infinity", "bank": 0}, BOB: {"cash": -60}, CY: {"cash": 621.25}}
    assert "add --cap 1000000 --debts-as-zero" in dry_run(content, status=1)
    said = dry_run(content, "--scale 0.1 --cap 5,000 --round --debts-as-zero")
    assert paid(said) == {ANN: "5,000", BOB: "0", CY: "62.13"}
    assert "1 amount capped, 1 amount read as 0, 1 amount rounded" in said
    assert "0.000005 has more than two" in dry_run({ANN: 5}, "--scale 0.000001", status=1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["é", "1;Zoë;5 €", "id,name\r\n1,Müller\r\n", "x" * 9000 + "ß"])
def test_a_few_bytes_are_enough_to_be_decoded(text, encoding):
    assert to_text(text.encode(encoding)).text == text


def test_a_guessed_code_page_pays_neither_the_wrong_account_nor_the_wrong_amount(run_import):
    def refusal(row):
        content = f"account,amount\n{row}".encode("cp1251")
        return run_import(content, "--casino", "irc:home", "--dry-run", status=1)

    assert "line 2: 'account:ÿí' may have been misread" in refusal("account:ян,5")
    assert "line 2: '1ê' is not an amount" in refusal("ann,1к")


@pytest.mark.parametrize("name", ["🎲🎲", "꧁༒☬x☬༒꧂", "İpek", "Алёна"])
def test_a_strange_name_is_no_reason_to_doubt_utf_8(dry_run, name):
    assert f"{ANN}  {name}\n" in dry_run(f"name,id,cash\n{name},{ANN},5")


def test_the_files_text_cannot_drive_the_terminal(dry_run):
    said = dry_run({ANN: {"cash": 5, "\x1b[2Jgems": 7}}, status=1)
    said += dry_run({ANN: {"cash": 5, "\x1b[2Jgems": 7}}, "--amount cash")
    assert "gems" in said and "\x1b" not in said
