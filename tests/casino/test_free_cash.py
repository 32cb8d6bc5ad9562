"""Nobody can collect starting cash or `daily` under many names."""

import re

import pytest

from tests.rigs.house import DISCORD, LOBBY, MAIN, RESET, SIDE, table
from tests.rigs.shoes import LOSE, WIN
from tests.rigs.stores import on_disk

DAY = 24 * 3600


def guest(nick, address="~me@cafe.example"):
    return {"identity": f"irc:home/guest:{nick}!{address}", "guest": True, "address": address}


@pytest.fixture
def lounge(open_house):
    async def opener(cards="", **casino):
        tables = [table("main", [MAIN, DISCORD], rules="lounge")]
        house = await open_house(cards, tables=tables, casino={"owned_tables": SIDE, **casino})
        await house.play("olga: daily")
        return house

    return opener


async def test_ten_nicks_from_one_address_get_one_start_and_one_daily_and_give_nothing(lounge):
    house = await lounge()
    assert "have 1,100" in await house.ask("n0", "daily", **guest("n0"))
    assert "can pass on 0" in await house.refused("n0", "give olga all", **guest("n0"))
    await house.restart()
    for nick in (f"n{number}" for number in range(1, 10)):
        assert "from your address" in await house.refused(nick, "daily", **guest(nick))
        assert "had the starting cash" in await house.refused(nick, "bet 10", **guest(nick))
        assert "You have 0 cash" in await house.ask(nick, "balance", **guest(nick))
        assert "had the starting cash" in await house.refused(nick, "give olga 1", **guest(nick))
    assert {name: books["cash"] for name, books in house.books().items()} == {
        "olga": "1100.00",
        "n0": "1100.00",
    }
    assert "have 1,100" in await house.ask("far", "daily", **guest("far", "~me@home.example"))
    assert "have 1,100" in await house.ask("n1", "daily", address="~me@cafe.example")


async def test_neither_forget_nor_a_new_season_renews_an_address(lounge):
    house = await lounge()
    for text in ("daily", "forget", "forget confirm"):
        await house.ask("ann", text, **guest("ann"))
    await house.play(RESET)
    await house.restart()
    await house.refused("ann", "daily", **guest("ann"))
    await house.wait(DAY)
    assert "and have 100 cash" in await house.ask("ann", "daily", **guest("ann"))
    for text in ("forget", "forget confirm"):
        await house.ask("ann", text, **guest("ann"))
    await house.stop()
    assert b"cafe.example" not in on_disk(house.path)


async def test_a_guest_passes_on_gifts_but_not_what_free_cash_has_won(lounge):
    house = await lounge(WIN)
    for text in ("bet 500", "stand", "leave"):
        await house.ask("ann", text, **guest("ann"))
    await house.refused("ann", "give olga 1", **guest("ann"))
    await house.refused("ann", "own open 700", SIDE, **guest("ann"))
    await house.play("olga: give ann 300")
    assert "can pass on 300" in await house.refused("ann", "give olga 301", **guest("ann"))
    await house.ask("ann", "own deposit 200", SIDE, **guest("ann"))
    assert "can pass on 100" in await house.refused("ann", "give olga 101", **guest("ann"))
    await house.ask("ann", "own withdraw all", SIDE, **guest("ann"))
    assert "300 and have 1,500" in await house.ask("ann", "give olga all", **guest("ann"))


async def test_a_gift_to_a_second_nick_brings_no_second_start(lounge):
    house = await lounge()
    await house.ask("bob", "bell", **guest("bob"))
    await house.ask("ann", "daily", **guest("ann"))
    await house.play("olga: give bob 5")
    assert house.books()["bob"]["cash"] == "5.00"
    await house.ask("boss", "admin merge bob ann")
    assert house.books()["ann"]["cash"] == "1105.00"


@pytest.mark.parametrize(("cards", "left"), [(LOSE, "950.00"), (WIN, "1050.00")])
async def test_at_an_owned_table_a_guest_plays_the_house(lounge, cards, left):
    house = await lounge(cards)
    await house.play("olga: own open 800, boss: admin set gather_seconds 0", SIDE)
    assert "not this table's owner" in await house.ask("ann", "join", SIDE, **guest("ann"))
    for text in ("bet 50", "stand"):
        await house.ask("ann", text, SIDE, **guest("ann"))
    assert house.books()["ann"]["cash"] == left
    assert "Bank 800" in await house.ask("olga", "own status", SIDE)


async def test_logging_in_after_the_deal_brings_the_owner_in_only_for_the_next_round(lounge):
    house = await lounge(f"{WIN} {WIN}")
    await house.play("olga: own open 800, boss: admin set gather_seconds 0", SIDE)
    await house.ask("ann", "bet 50", SIDE, **guest("ann"))
    await house.service.carry_over("irc:home", guest("ann")["identity"], "irc:home/account:ann")
    await house.play("ann: stand", SIDE)
    assert "Bank 800" in await house.ask("olga", "own status", SIDE)
    await house.play("ann: bet 10, ann: stand", SIDE)
    assert "Bank 790" in await house.ask("olga", "own status", SIDE)


async def test_a_young_account_keeps_its_free_cash_until_it_is_old_enough(lounge):
    house = await lounge(min_account_days="14")
    born = {"created": house.clock.now() - 13 * DAY}
    assert "14 days old" in await house.refused("kid", "give olga 1", DISCORD, **born)
    for text in ("daily", "forget", "forget confirm"):
        await house.ask("kid", text, DISCORD, **born)
    await house.refused("kid", "give olga 1", DISCORD, **born)
    await house.wait(DAY)
    await house.ask("kid", "give olga all", DISCORD, **born)
    assert house.books()["olga"]["cash"] == "2200.00"


async def test_age_is_asked_only_once_the_casino_sets_it_and_then_of_known_players_too(lounge):
    house = await lounge()
    await house.ask("kid", "give olga 1", DISCORD)
    await house.ask("kid", "give olga 1", DISCORD, created=house.clock.now())
    await house.ask("old", "daily", DISCORD)
    await house.ask("boss", "admin casino min_account_days 1")
    for name in ("kid", "old"):
        await house.refused(name, "give olga 1", DISCORD, created=house.clock.now())


async def test_a_link_does_not_age_an_account(lounge):
    house = await lounge(min_account_days="14")
    await house.ask("kid", "daily", DISCORD, created=house.clock.now())
    code = re.search(r"code is (\w+)", await house.ask("alt", "link", private=True))[1]
    await house.ask("kid", f"link {code}", DISCORD, private=True, created=house.clock.now())
    assert "14 days old" in await house.refused("alt", "give olga 1")
    assert "claimed" in await house.refused("alt", "daily", LOBBY)
