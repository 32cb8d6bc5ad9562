import pytest

from bot.api.plan import Plan, SharedCasino, StartError
from tests.rigs.house import DISCORD, GUILD, MAIN, SIDE, table
from tests.rigs.shoes import LOSE


async def replan(house, *tables, **more):
    house.plan = Plan(tables, **more)
    await house.restart()


async def test_chat_changes_last_until_that_key_is_edited_in_the_file(open_house):
    house = await open_house(max_bet=200, casino={"min_rounds": "2"})
    await house.play("boss: admin set max_bet 300 decks 2, boss: admin casino min_rounds 5")
    await replan(house, table(max_bet=200, seats=3), casino={"min_rounds": "2"})
    assert (house.view.rules.max_bet, house.view.rules.seats) == (30000, 3)
    assert "min_rounds 5" in await house.ask("boss", "admin casino")
    await replan(house, table(max_bet=250), casino={"min_rounds": "3"})
    rules = house.view.rules
    assert (rules.max_bet, rules.seats, rules.decks) == (25000, 7, 2)
    assert "min_rounds 3" in await house.ask("boss", "admin casino")


async def test_the_file_wins_where_chat_settings_clash_with_it(open_house):
    house = await open_house()
    await house.play("boss: admin set min_bet 50")
    await replan(house, table(max_bet=20))
    assert (house.view.rules.min_bet, house.view.rules.max_bet) == (500, 2000)


async def test_a_table_closed_from_chat_stays_closed_until_opened(open_house):
    house = await open_house(max_bet=200)
    await house.play("boss: admin close")
    await house.restart()
    assert "table is closed" in await house.refused("ann", "watch")
    assert "5-200" in await house.ask("boss", "admin open")


async def test_a_renamed_table_plays_on_and_a_removed_one_pays_out(open_house):
    house = await open_house(LOSE)
    await house.play("ann: bet 10")
    await replan(house, table("grand"))
    assert (house.view.name, house.awaited()) == ("grand", ["ann"])
    await replan(house, table("side", [SIDE]))
    assert house.books()["ann"]["bank"] == "-10.00"
    assert house.service.channels("irc:home") == [SIDE]


async def test_two_tables_can_swap_channels(open_house):
    house = await open_house(tables=[table("a", [MAIN]), table("b", [SIDE])])
    await replan(house, table("a", [SIDE]), table("b", [MAIN]))
    assert (house.views[MAIN].name, house.views[SIDE].name) == ("b", "a")
    await house.play("ann: bet 10")


async def test_a_run_without_a_platform_leaves_its_tables_alone(open_house):
    house = await open_house()
    await house.play("ann: bet 10")
    await replan(house, table("alone", ["terminal:table"]), outlets=frozenset({"terminal"}))
    await replan(house, table())
    assert house.awaited() == ["ann"]


async def test_a_renamed_network_is_warned_of(open_house, caplog):
    house = await open_house()
    await house.play("ann: bet 10")
    await replan(house, table(channels=["irc:away/#main"]), outlets=frozenset({"irc:away"}))
    assert "Chips are kept for the IRC network home" in caplog.text


async def test_a_used_casino_takes_in_an_unused_one_with_its_tables(open_house):
    house = await open_house(LOSE)
    await house.play("ann: bet 10, ann: stand, ann: quit")
    await house.ask("mia", "admin open", DISCORD, manager=True)
    await house.ask("dee", "watch", DISCORD)
    await replan(house, table(), shared=(SharedCasino((GUILD, "irc:home")),))
    await house.restart()
    assert "1. ann -10" in await house.ask("dee", "top", DISCORD)
    await house.ask("dee", "join", DISCORD)


async def test_two_casinos_that_both_hold_data_are_not_joined(open_house):
    apart = (table(), table("other", [DISCORD]))
    house = await open_house(tables=apart)
    for channel in (MAIN, DISCORD):
        await house.play("ann: bet 10", channel)
    with pytest.raises(StartError, match=r"irc:home and discord:1 cannot share.*books of its own"):
        await replan(house, table(channels=[MAIN, DISCORD]))
    await replan(house, *apart)
    assert house.awaited() == house.awaited(DISCORD) == ["ann"]


async def test_losing_a_channel_pays_its_players_and_the_rest_play_on(open_house):
    house = await open_house("TS 9S TS", tables=[table(channels=[MAIN, DISCORD])])
    await house.play("ann: join")
    await house.play("dee: bet 10", DISCORD)
    await house.play("ann: bet 10")
    house.service.removed(DISCORD)
    await house.play("ann: stand")
    assert house.seated() == ["ann"] and house.books()["dee"]["bank"] == "-10.00"


async def test_a_platform_that_is_down_costs_its_player_one_turn_and_delays_nobody(open_house):
    house = await open_house(tables=[table(channels=[MAIN, DISCORD])])
    await house.play("dee: join", DISCORD)
    await house.play("ann: bet 10")
    house.delivering = False
    await house.play("dee: bet 10", DISCORD)
    house.service.disconnected(DISCORD)
    await house.wait(40)
    assert house.awaited() == ["ann"]


async def test_a_table_that_is_moved_after_its_network_was_misnamed_leaves_no_copy(open_house):
    house = await open_house()
    await house.play("ann: bet 10, ann: stand")
    await replan(house, table(channels=["irc:away/#main"]), outlets=frozenset({"irc:away"}))
    await replan(house, table(), outlets=frozenset({"irc:home"}))
    await replan(house, table(channels=[SIDE]), outlets=frozenset({"irc:home"}))
    assert house.service.channels("irc:home") == [SIDE]
