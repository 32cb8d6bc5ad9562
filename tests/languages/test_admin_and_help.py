"""Settings and usage are shown in the reader's language, and can be typed back."""

import pytest

from bot.api.phrase import Style
from bot.api.plan import Plan
from tests.rigs.house import MAIN, table


@pytest.fixture
def casino(open_house):
    async def start(code):
        house = await open_house(plan=Plan((table(),), {"language": code}))
        style = Style("!").speaking(house.service.language_at(MAIN))

        async def says(text):
            return (await house.send("boss", text)).text.render(style)

        return house, style, says

    return start


@pytest.mark.parametrize(
    ("code", "setting", "typed", "printed"),
    [
        ("en", "set max_bet", "12000", "12,000"),
        ("de", "set max_bet", "12000", "12.000"),
        ("fr", "set max_bet", "12000", "12\u202f000"),
        ("de", "set buy_in", "1234.5", "1.234,50"),
        ("ru", "set buy_in", "1234.5", "1\xa0234,50"),
        ("es", "casino season_bankroll", "2000000", "2.000.000"),
        ("fr", "casino season_bankroll", "2000000", "2\u202f000\u202f000"),
        ("en", "set reshuffle_below", "0,125", "0.125"),
        ("pt_BR", "set reshuffle_below", "0.125", "0,125"),
        ("de", "set gather_seconds", "1.12500", "1,1250"),
    ],
)
async def test_a_setting_is_printed_by_locale_and_taken_back(casino, code, setting, typed, printed):
    house, style, says = await casino(code)
    command, key = setting.split()
    changed = await says(f"admin {setting} {typed}")
    assert f"{key} {printed}" in changed
    assert f"{key} {printed}" in await says(f"admin {command}")
    assert f" {printed}." in await says(f"admin {setting}")
    [panel] = (await house.send("boss", f"admin {setting}")).sheet.parts
    assert panel.settings[0].wording.render(style) == printed
    assert await says(f"admin {setting} {printed}") == changed


async def test_thousands_are_not_taken_for_a_decimal(casino):
    _, _, says = await casino("en")
    refused = await says("admin set turn_seconds 1,000")
    assert refused == "turn_seconds cannot be '1,000'. Allowed: a number from 0.1 to 3600."


@pytest.mark.parametrize(
    ("code", "usage", "explained"),
    [
        ("en", "!give PLAYER AMOUNT", "AMOUNT: "),
        ("de", "!give SPIELER BETRAG", "BETRAG: "),
        ("fr", "!give JOUEUR MONTANT", "MONTANT\xa0: "),
        ("ru", "!give ИГРОК СУММА", "СУММА: "),
    ],
)
async def test_usage_names_what_is_filled_in(casino, code, usage, explained):
    _, _, says = await casino(code)
    text = await says("help give")
    assert text.startswith(usage) and explained in text
    assert (await says("give")).endswith(usage)


async def test_help_heads_each_line_of_commands_in_the_readers_language(casino):
    _, _, says = await casino("es")
    assert "\njugadas: bet solo" in await says("help")
