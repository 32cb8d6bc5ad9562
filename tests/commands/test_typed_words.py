"""Amounts, names and commands in other languages and from other keyboards."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from bot.api.requests import Invocation
from bot.persistence.database import Database
from tests.persistence.make_fixture import PLAN, dump_of
from tests.rigs.house import DISCORD, House, table
from tests.rigs.stores import on_disk, run_sql

GEM = "<:gem:123456789012345678>"


@pytest.mark.parametrize(
    ("language", "amounts"),
    [
        ("en", {10: "10 coins|10 CHİPS", 5: "MİN", 2000: "ALL İN"}),
        ("de", {10: "10 Chips|10 Münzen", 1000: "Hälfte|1.000 Chips|1 Tsd.", 2000: "alles"}),
        ("es", {10: "10 fichas|10 monedas", 5: "mínimo", 1000: "la mitad", 2000: "todo"}),
        ("fr", {10: "10 jetons|10jetons", 1000: "moitié|1 000 jetons", 2000: "tout|tapis"}),
        ("pt_BR", {10: "10 fichas|R$ 10|10 reais", 1000: "metade", 2000: "tudo|máximo"}),
        ("ru", {10: "10 фишек", 22: "22 фишки", 1000: "1к|1 тыс.|половину", 2000: "всё|ва-банк"}),
    ],
)
async def test_an_amount_is_read_in_the_tables_language(open_house, language, amounts):
    house = await open_house(max_bet=2000, buy_in=2000, language=language)
    await house.ask("bob", "join")
    for chips, forms in amounts.items():
        for form in forms.split("|"):
            await house.ask("ann", f"bet {form}")
            assert [seat.bet for seat in house.view.seats] == [0, chips * 100], form
            await house.ask("ann", "leave")


@pytest.mark.parametrize(
    ("currency", "forms"),
    [
        ("Gold Bars", ["10 gold bars", "10 Gold Bar", "10 cash", "10 de efectivo"]),
        ("🪙", ["10 🪙", "10🪙", "🪙10", "🪙 10"]),
        (GEM, [f"10 {GEM}", f"10{GEM}", f"{GEM} 10", "10 :gem:", "10 gems"]),
    ],
)
async def test_an_amount_may_carry_the_casinos_currency(open_house, currency, forms):
    house = await open_house(rules="lounge", casino={"currency": currency})
    await house.play("bob: join")
    for form in forms:
        for line in (f"give bob {form}", f"give {form} to bob"):
            assert "You give bob 10" in await house.ask("ann", line), line
        field = Invocation("give", {"player": "bob", "amount": form})
        reply = await house.service.handle(replace(house.request("ann", "give"), invocation=field))
        assert "You give bob 10" in str(reply.text), form
        await house.ask("ann", f"bet {form}")
        assert [seat.bet for seat in house.view.seats] == [0, 1000], form
        await house.ask("ann", "leave")
    assert "You give bob 10" in await house.ask("ann", f"give 1 {forms[0]}")  # to seat 1
    assert "cannot read that" in await house.refused("ann", "bet 10 rubies")


async def test_words_from_other_keyboards_and_other_bots(open_house):
    house = await open_house(rules="lounge")
    await house.play("bob: DAİLY, ann: daıly, cy: JOİN")
    assert "You give bob 10" in await house.ask("ann", "pay bob 10")
    assert "You give bob 545" in await house.ask("ann", "GİVE Hälfte bob")
    assert "not in a tournament" in await house.refused("ann", "tournament WİTHDRAW")


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("İpek", ["ipek", "IPEK", "@ipek,", "ipek#1", "ipek@discord"]),
        ("Işık", ["ışık", "isik"]),
        ("Алёна", ["алена"]),
        ("José Łoś", ["jose los", "Jose\u0301 Łos\u0301"]),
        ("Rene", ["René"]),
        ("𝓐𝓷𝓷", ["ann"]),
    ],
)
async def test_a_name_is_found_without_its_marks(open_house, name, forms):
    house = await open_house(tables=[table(channels=[DISCORD])])
    await house.play(f"{name}: bet 5, {name}: stand", DISCORD)
    for then in ("still seated", "only on disk"):
        for form in forms:
            assert name in await house.ask("bob", f"stats {form}", DISCORD), (form, then)
        await house.send(name, "quit", DISCORD)
        await house.restart()


async def test_a_name_that_fits_exactly_wins_and_two_that_fit_roughly_are_asked_about(open_house):
    house = await open_house()
    await house.play("Zoë: join, Zoé: join, Zoë: quit, Zoé: quit")
    assert (await house.refused("boss", "admin ban zoe")).startswith("Which one?")
    assert "Zoé is banned" in await house.ask("boss", "admin ban zoé")
    await house.play("Zoe: join")
    assert "Zoe is banned" in await house.ask("boss", "admin ban zoe")


async def test_a_forgotten_name_is_gone_in_every_form(open_house):
    house = await open_house()
    for line in ("bet 5", "stand", "quit", "forget", "forget confirm"):
        await house.ask("Zéldá", line, identity="irc:home/account:z")
    await house.stop()
    assert b"zelda" not in on_disk(house.path)


async def test_a_name_that_an_older_version_stored_is_found_without_its_marks(tmp_path):
    path = tmp_path / "old.db"
    run_sql(path, dump_of(1).read_text(encoding="utf-8"))
    run_sql(
        path,
        "UPDATE players SET name = 'Алёна', folded_name = 'алёна',"
        " state = json_set(state, '$.name', 'Алёна') WHERE name = 'olga'",
    )
    house = await House(path, PLAN).start()
    try:
        assert "Алёна is banned" in await house.ask("boss", "admin ban алена 1d")
    finally:
        await house.stop()


@pytest.mark.sqlite_only
async def test_every_look_up_of_a_name_uses_an_index_of_names(open_house, monkeypatch):
    house, asked, column = await open_house(), [], Database.column
    await house.play("İpek: join, İpek: quit")

    def watched(db, *query):
        asked.append(query)
        return column(db, *query)

    monkeypatch.setattr(Database, "column", watched)
    await house.ask("boss", "admin ban ipek")
    with closing(sqlite3.connect(house.path)) as db:
        plans = [db.execute(f"EXPLAIN QUERY PLAN {sql}", values) for sql, *values in asked]
        reads = [step for plan in plans for *_, step in plan if " players " in f"{step} "]
    assert {step.split()[-1] for step in reads} == {"folded_name=?)", "unmarked_name=?)"}
