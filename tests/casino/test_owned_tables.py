import pytest

from bot.casino.modes.owned import cover
from bot.settings.fields import build_rules
from tests.rigs.house import LOBBY, SIDE, table
from tests.rigs.shoes import LOSE, WIN

ALLOWED = {"owned_tables": SIDE}


async def owned(open_house, cards="", bank=800):
    house = await open_house(cards, casino=ALLOWED)
    await house.ask("olga", f"own open {bank}", SIDE)
    await house.ask("boss", "admin set gather_seconds 0", SIDE)
    return house


@pytest.mark.parametrize(
    ("preset", "chips"), [("owner", 700), ("chatjack", 1400), ("european", 2800), ("vegas", 28000)]
)
def test_cover_is_every_hand_of_every_seat_doubled_and_won(preset, chips):
    assert cover(build_rules({"rules": preset})) == chips * 100


async def test_a_table_opens_only_where_allowed_and_only_with_cover(open_house):
    house = await open_house(casino=ALLOWED)
    assert (await house.send("olga", "own open 700", LOBBY)).unheard
    assert "cannot own" in await house.refused("olga", "own open 700")
    assert "!own open 700" in await house.refused("olga", "own open 699", SIDE)
    assert "only 1,000" in await house.refused("olga", "own open 2k", SIDE)
    await house.ask("olga", "own deposit 300", SIDE)
    assert "closed" in await house.refused("ann", "bet 10 @2", SIDE)
    await house.ask("olga", "own limits 10 20", SIDE)
    status = await house.ask("olga", "own open", SIDE)
    assert "Bank 300, cover 280" in status and "Suggested bank" in status
    assert "cover of 700" in await house.refused("olga", "own limits 10 50", SIDE)


async def test_losses_go_to_the_tables_bank_and_leave_the_season_alone(open_house):
    house = await owned(open_house, LOSE)
    assert "ann loses 50, has 950" in await house.play("ann: bet 50, ann: stand", SIDE)
    assert "no credit" in await house.refused("ann", "chips", SIDE)
    assert "Bank 850" in await house.ask("olga", "own status", private=True)
    assert "Nobody is ranked" in await house.ask("ann", "top live")
    assert "1. ann 950 (seated)\n2. olga 200" in await house.ask("ann", "top cash")


async def test_a_table_below_cover_closes_after_the_round_and_tells_its_owner(open_house):
    house = await owned(open_house, WIN, bank=700)
    await house.play("ann: bet 50, ann: bet 20, ann: stand", SIDE)
    assert not house.views[SIDE].open and house.books()["ann"]["cash"] == "1050.00"
    assert "below the cover" in house.letters["irc:home/account:olga"][0]
    await house.ask("olga", "own open 50", SIDE)


async def test_an_owner_who_turned_private_messages_off_is_sent_none(open_house):
    house = await owned(open_house, WIN, bank=700)
    await house.play("olga: dm off, ann: bet 50, ann: bet 20, ann: stand", SIDE)
    assert house.heard("below the cover", SIDE) and not house.letters["irc:home/account:olga"]


async def test_cover_cannot_be_withdrawn_while_open_or_in_a_round(open_house):
    house = await owned(open_house, WIN)
    assert "can withdraw 100" in await house.refused("olga", "own withdraw 101", SIDE)
    await house.play("ann: bet 50, olga: own close, olga: own withdraw all", SIDE)
    assert "can withdraw 0" in await house.refused("olga", "own withdraw 1", SIDE)
    assert house.awaited(SIDE) == ["ann"]  # closing does not stand her hand for her
    await house.play("ann: stand", SIDE)
    assert "You have 950 cash" in await house.ask("olga", "own withdraw all", SIDE)
    await house.ask("bob", "own open 700", SIDE)


async def test_an_admins_close_gives_the_bank_back(open_house):
    house = await owned(open_house, LOSE)
    await house.play("ann: bet 50, boss: admin close", SIDE)
    assert house.books()["olga"]["cash"] == "1050.00"


async def test_a_planned_owner_table_waits_for_an_owner(open_house):
    house = await open_house(tables=[table(rules="owner")])
    assert "closed" in await house.refused("ann", "join @1")
    await house.play("olga: own open 700, ann: bet 10")
    await house.restart()
    assert house.view.owner == "olga" and house.awaited() == ["ann"]


async def test_daily_comes_once_a_day_and_cash_outlasts_seasons(open_house):
    house = await open_house(casino=ALLOWED | {"time_zone": "Asia/Tokyo"})
    assert "1,100" in await house.ask("ann", "daily")
    await house.wait(3 * 3600 - 1)
    assert "Asia/Tokyo" in await house.refused("ann", "daily")
    await house.wait(1)
    await house.play("boss: admin reset, boss: admin reset confirm")
    assert "1,210" in await house.ask("ann", "daily")


async def test_cash_can_be_given_but_not_from_a_seat(open_house):
    house = await owned(open_house)
    assert 'Nobody called "zed"' in await house.refused("ann", "give zed 5")
    for amount in ("-5", "0", "nan", "1001"):
        await house.refused("ann", f"give olga {amount}")
    await house.play("ann: give OLGA half")
    await house.play("ann: bet 50", SIDE)
    assert "while seated" in await house.refused("ann", "give olga 1")
    assert "yours already" in await house.refused("olga", "give olga 1")
    assert house.books()["olga"]["cash"] == "700.00"


async def test_without_owned_tables_there_is_no_word_of_cash(open_house):
    house = await open_house()
    for text in (await house.ask("ann", "help"), await house.ask("ann", "balance")):
        assert not any(word in text.lower() for word in ("cash", "daily", "give", "own"))
    assert "no cash" in await house.refused("ann", "daily")
