"""A setting that cannot take effect says so when it is made, and panels leave out the useless."""

import pytest

from bot.api.plan import Plan
from bot.casino.stored.settings import CasinoSettings
from bot.commands.managing.admin_table import TABLE_SETTINGS
from bot.render import words
from bot.settings.fields import declared
from tests.rigs.house import DISCORD, MAIN, SIDE, table

ON_DISCORD = {"admin_role", "moderator_role", "ranked_role", "champion_role"}
ON_DISCORD |= {"tournament_role", "min_account_days", "deal_delay"}
ON_IRC = {"rank_guests", "one_rank_per_host", "dm_prompts"}


@pytest.mark.parametrize(
    ("change", "warning", "remedy"),
    [
        ("tournament_times fri 20:00", "until there is a table", "open"),
        ("member_tournaments on", "until there is a table", "open"),
        ("monthly_reset on", "nowhere to go", "casino news_channel here"),
        ("news_channel none", "nowhere to go", "open"),
        ("solo off", "nobody can play", "open"),
        ("play_channels nowhere", "only by private message", "open"),
        ("season_winner league", "No tournament is planned", "casino tournament_times fri 20:00"),
        ("currency gold", "played for cash", "casino money wallet"),
        ("start_cash 50", "played for cash", "casino money wallet"),
        ("daily_cash 50", "played for cash", "casino money wallet"),
    ],
)
async def test_a_warning_stops_once_its_advice_is_followed(open_house, change, warning, remedy):
    house = await open_house(plan=Plan())
    answer = await house.ask("boss", f"admin casino {change}")
    assert warning in answer and f"!admin {remedy}" in answer
    await house.ask("boss", f"admin {remedy}")
    assert warning not in await house.ask("boss", f"admin casino {change}")


@pytest.mark.parametrize(
    ("at", "in_vain", "warning", "in_use"),
    [
        (MAIN, "casino admin_role 5", "admin_role has no effect", "casino admin_role none"),
        (MAIN, "casino champion_role 5", "no roles", "casino champion_role none"),
        (MAIN, "casino min_account_days 5", "account's age", "casino format fair"),
        (DISCORD, "casino rank_guests off", "no guests", "casino ranked_role 5"),
        (DISCORD, "casino one_rank_per_host on", "no guests", "casino min_account_days 5"),
        (DISCORD, "set dm_prompts off", "dm_prompts has no effect", "set deal_delay 2"),
        (MAIN, "set deal_delay 2", "deal_delay has no effect", "set dm_prompts off"),
        (MAIN, "casino min_rounds 9 season_rounds 5", "only 5 rounds", "casino min_rounds 5"),
        (
            MAIN,
            "casino rank_guests off one_rank_per_host on",
            "while rank_guests",
            "casino solo on",
        ),
        (MAIN, "casino default_rules owner", "Only a player", "casino default_rules vegas"),
        (MAIN, "casino owned_tables here", "the casino's: main", "casino owned_tables #side"),
        (MAIN, "set funding cash buy_in 50", "nothing is lent", "set funding bank buy_in 50"),
        (MAIN, "set rules challenge buy_in 50", "nothing is lent", "set rules vegas buy_in 50"),
        (MAIN, "set max_hands 1 split_by rank", "allows no split", "set max_hands 2 split_by rank"),
        (MAIN, "set seats 2 seats_per_player 3", "only 2 seats", "set seats_per_player 2"),
        (MAIN, "set seats 1 turns together", "one seat", "set seats 2 turns together"),
        (MAIN, "set turns common dm_prompts on", "is common", "set turns together dm_prompts on"),
        (MAIN, "set reshuffle_below 1 show_shoe on", "fresh shoe", "set show_shoe off"),
    ],
)
async def test_only_the_setting_in_vain_gets_a_note(open_house, at, in_vain, warning, in_use):
    house = await open_house(tables=[table(channels=[at])])
    assert warning in await house.ask("boss", f"admin {in_vain}", at)
    assert len((await house.ask("boss", f"admin {in_use}", at)).splitlines()) == 1


async def test_a_table_with_its_own_language_is_named(open_house):
    house = await open_house(tables=[table(), table("side", [SIDE], language="fr")])
    assert "there: side." in await house.ask("boss", "admin casino language de")
    assert "side" not in await house.ask("boss", "admin casino language fr")


async def test_a_shared_casino_has_no_admins_by_role(open_house):
    house = await open_house(tables=[table(channels=[MAIN, DISCORD])])
    assert "communities share" in await house.ask("boss", "admin casino admin_role 5", DISCORD)
    assert "effect" not in await house.ask("boss", "admin casino champion_role 5")


@pytest.mark.parametrize(
    ("channels", "left_out"), [([MAIN], ON_DISCORD), ([DISCORD], ON_IRC), ([MAIN, DISCORD], set())]
)
async def test_panels_leave_out_what_belongs_to_another_platform(open_house, channels, left_out):
    house = await open_house(tables=[table(channels=channels)])
    listed = [await house.ask("boss", f"admin {each}", channels[0]) for each in ("casino", "set")]
    assert {*declared(CasinoSettings), *TABLE_SETTINGS} - {*" ".join(listed).split()} == left_out


async def test_every_setting_has_a_label_that_comes_before_its_key(open_house):
    assert words.settings.LABELS.keys() == {*declared(CasinoSettings), *TABLE_SETTINGS}
    house = await open_house()
    assert "Time zone (time_zone UTC)" in await house.ask("boss", "admin casino seasons")
    assert (await house.ask("boss", "admin set buy_in")).startswith("Loan: buy_in is 100")
