"""What is announced or written to the admins' log, and in which channels."""

from datetime import UTC, datetime

import pytest

from bot.casino import news_queue
from tests.rigs.clock import FakeClock
from tests.rigs.house import DISCORD, MAIN, RESET, SIDE, table
from tests.rigs.shoes import WIN

NEWS, LOG = "irc:home/#news", "irc:home/#log"


async def with_channels(open_house, cards="", **options):
    house = await open_house(cards, **options)
    for channel in (NEWS, LOG):
        house.service.connected(channel)
    return house


async def wins(house, name, amount):
    await house.play(f"{name}: bet {amount}, {name}: stand, {name}: leave")


async def test_an_empty_table_hears_the_last_day_the_winners_and_the_start(open_house):
    clock = FakeClock(datetime(2027, 3, 30, 12, tzinfo=UTC))
    house = await open_house(WIN, casino={"monthly_reset": "on"}, clock=clock)
    await wins(house, "ann", 10)
    house.said.clear()
    await house.wait(2 * 86400)
    assert house.said[MAIN] == [
        "The last day: season 1 ends in 1 day. !season shows how it stands.",
        "The winners of season 1: 1. ann +10. See !season 1. Season 2 has begun, and everyone "
        "starts from zero. Its last day is 2027-04-30.",
    ]


async def test_the_news_channel_stands_in_for_the_tables_of_its_own_platform(open_house):
    tables = [table(channels=[MAIN, DISCORD])]
    house = await with_channels(open_house, WIN, tables=tables)
    await house.play("boss: admin casino news_channel #News")
    await wins(house, "ann", 10)
    await house.play(RESET)
    assert [house.heard("winners of", each) for each in (NEWS, MAIN, DISCORD)] == [1, 0, 1]


async def test_a_change_of_leader_is_announced_at_most_once_an_hour(open_house):
    house = await with_channels(open_house, f"{WIN} " * 4, casino={"news_channel": NEWS})
    await wins(house, "ann", 10)
    await house.wait(60)
    assert (house.view.season.leader, house.said[NEWS]) == ("ann", [])  # a field of one
    await wins(house, "bob", 20)
    await house.wait(60)
    assert house.said[NEWS] == ["bob now leads season 1, with +20."]
    await wins(house, "cy", 30)
    await house.wait(60)
    assert house.view.season.leader == "cy"
    await wins(house, "di", 40)
    await house.restart()
    house.service.connected(NEWS)
    await house.wait(3539)
    assert len(house.said[NEWS]) == 1
    await house.wait(7200)
    assert house.said[NEWS][1:] == ["di now leads season 1, with +40."]


async def test_a_tie_leaves_the_lead_where_it_is_and_forgetting_takes_the_name(open_house):
    house = await open_house(f"{WIN} " * 3)
    await wins(house, "ann", 10)
    await wins(house, "bob", 20)
    await house.wait(60)
    await wins(house, "ann", 10)
    await house.wait(7200)
    assert (house.view.season.leader, house.heard("now leads")) == ("bob", 1)
    await house.play("bob: forget, bob: forget confirm")
    assert house.view.season.leader == ""


async def test_news_waits_for_its_channel_but_what_is_outdated_is_dropped(open_house):
    clock = FakeClock(datetime(2027, 3, 30, 12, tzinfo=UTC))
    casino = {"monthly_reset": "on", "news_channel": NEWS}
    house = await open_house(WIN, casino=casino, clock=clock)
    await wins(house, "ann", 10)
    await house.wait(2 * 86400)
    await house.restart()
    assert house.said[NEWS] == []
    house.service.connected(NEWS)
    await house.wait(0)
    await house.restart()
    house.service.connected(NEWS)
    await house.wait(600)
    [line] = house.said[NEWS]
    assert line.startswith("The winners of season 1: 1. ann +10.")


async def test_news_that_is_held_up_follows_the_key_to_another_channel(open_house):
    house = await open_house(WIN, casino={"news_channel": NEWS})
    await wins(house, "ann", 10)
    await house.play(f"{RESET}, boss: admin casino news_channel none")
    assert house.heard("winners of season 1") == 1


async def test_one_table_that_is_cut_off_holds_up_no_other(open_house):
    house = await open_house(WIN, tables=[table(), table("side", [SIDE])])
    await wins(house, "ann", 10)
    house.service.disconnected(SIDE)
    await house.play(RESET)
    assert (house.heard("winners of"), house.heard("winners of", SIDE)) == (1, 0)
    house.service.connected(SIDE)
    await house.wait(0)
    assert (house.heard("winners of"), house.heard("winners of", SIDE)) == (1, 1)


async def test_the_log_gets_every_act_in_order_up_to_its_own_end(open_house):
    house = await with_channels(open_house)
    await house.play("ann: join, boss: admin casino log_channel #log, boss: admin grant ann 5")
    await house.refused("ann", "admin grant ann 5")
    await house.play("boss: admin casino, boss: admin casino log_channel none, boss: admin pause")
    assert [line.split(" · ")[:-1] for line in house.said[LOG]] == [
        ["boss: admin casino log_channel #log", "at main"],
        ["boss: admin grant 5", "player ann", "at main"],
        ["boss: admin casino log_channel none", "at main"],
    ]


async def test_a_long_log_pushes_out_its_own_oldest_and_no_news(open_house, monkeypatch):
    monkeypatch.setattr(news_queue, "MOST_UNTOLD", 2)
    house = await open_house(WIN, casino={"news_channel": NEWS, "log_channel": LOG})
    await wins(house, "ann", 10)
    await house.play(f"{RESET}, boss: admin grant ann 1, boss: admin grant ann 2")
    for channel in (NEWS, LOG):
        house.service.connected(channel)
    await house.wait(0)
    assert house.heard("winners of", NEWS) == 1
    assert len(house.said[LOG]) == house.heard("admin grant", LOG) == 2


@pytest.mark.parametrize("key", ["news_channel", "log_channel"])
@pytest.mark.parametrize("value", ["irc:away/#main", DISCORD, "ann", "#a,#b", "#a b", "discord:x"])
async def test_only_one_channel_of_the_admins_own_community_is_taken(open_house, key, value):
    house = await open_house(tables=[table(), table("other", [DISCORD])])
    await house.refused("boss", f"admin casino {key} {value}")
    await house.refused("boss", f"admin casino {key} {MAIN}", DISCORD)
    assert "none" in await house.ask("boss", f"admin casino {key}")


async def test_a_channel_from_the_config_file_gets_no_other_casinos_log(open_house):
    tables = [table(), table("other", [DISCORD])]
    house = await open_house(tables=tables, casino={"log_channel": MAIN})
    await house.ask("boss", "admin pause", DISCORD)
    assert not house.heard("admin pause")
    assert "another community" in await house.ask("boss", "admin resume", DISCORD)
    assert "another community" not in await house.ask("boss", "admin pause", DISCORD)


async def test_a_sign_up_on_irc_names_the_channel_to_go_to(open_house):
    house = await with_channels(open_house, casino={"news_channel": NEWS})
    await house.play("boss: admin tournament open")
    assert "starts at #main on Wednesday 2027-03-10 at 12:10 (UTC), in 10 m" in house.said[NEWS][-1]
