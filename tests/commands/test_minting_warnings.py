"""An admin who lets players gain cash from the house is told so, and nobody else is."""

import pytest

from bot.cli import main

COUNTING, TOP, TEAM = "players who count cards", "favour the player by", "see each other's cards"


def warned(text):
    return [each for each in (COUNTING, TOP, TEAM) if each in text]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("reshuffle_below 0.25", [COUNTING]),
        ("decks 1", [TOP]),
        ("decks 2", [TEAM]),
        ("decks 1 reshuffle_below 0.5", [COUNTING, TOP]),
        ("decks 2 seats 1", []),
        ("decks 4", []),
        ("rules workbench", []),
        ("funding bank decks 1 reshuffle_below 0.5", []),
    ],
)
async def test_a_change_of_rules(open_house, change, expected):
    house = await open_house(rules="lounge")
    assert warned(await house.ask("boss", f"admin set {change}")) == expected


async def test_it_is_said_when_the_odds_change_or_the_table_opens(open_house):
    house = await open_house(rules="lounge", funding="bank", reshuffle_below=0.25)
    assert warned(await house.ask("boss", "admin set funding cash")) == [COUNTING]
    assert warned(await house.ask("boss", "admin set max_bet 50")) == []
    await house.play("boss: admin close")
    assert warned(await house.ask("boss", "admin open")) == [COUNTING]
    assert warned(await house.ask("boss", "admin set reshuffle_below 1")) == []


async def test_the_change_stands_when_the_coach_cannot_check_it(open_house):
    house = await open_house(rules="lounge")
    house.service.resources.coach.close()
    assert "too busy to check" in await house.ask("boss", "admin set decks 1")
    assert house.view.rules.decks == 1


@pytest.mark.parametrize(("settings", "is_named"), [({"decks": 1}, True), ({"seats": 3}, False)])
async def test_a_change_to_a_wallet_names_the_tables_with_such_rules(
    open_house, settings, is_named
):
    house = await open_house(rules="workbench", **settings)
    said = await house.ask("boss", "admin casino money wallet")
    assert ("dealing rules that were set for main" in said) is is_named


@pytest.mark.parametrize(("money", "expected"), [("wallet", [COUNTING, TOP]), ("bank", [])])
def test_check_warns_of_the_config_files_tables(tmp_path, capsys, monkeypatch, money, expected):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.chdir(tmp_path)
    table = 'rules = "vegas"\ndecks = 1\nreshuffle_below = 0.5'
    (tmp_path / "config.toml").write_text(f'[casino]\nmoney = "{money}"\n[[table]]\n{table}\n')
    assert main(["check"]) == 0
    assert warned(capsys.readouterr().out) == expected


def test_check_shows_that_a_table_follows_the_first_ones_money(tmp_path, capsys, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.chdir(tmp_path)
    tables = "".join(
        f'[[table]]\nrules = "{preset}"\nchannels = ["irc:home/#{preset}"]\n'
        for preset in ("lounge", "chatjack")
    )
    (tmp_path / "config.toml").write_text(f'[[irc]]\nname = "home"\nhost = "127.0.0.1"\n{tables}')
    assert main(["check"]) == 0
    assert "chatjack, bets 5-100, reshuffle_below 1, funding cash" in capsys.readouterr().out
