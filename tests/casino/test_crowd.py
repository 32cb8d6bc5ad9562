import pytest

from bot.casino.play.seating import MAX_WATCHERS
from tests.rigs.house import DISCORD, MAIN, SIDE, identity, table
from tests.rigs.stores import select

NAMES = [f"p{n}" for n in range(10)]
THIRTEEN = "8S TH 5D 9C 4C 2H"
"""Everyone holds 13 against a dealer's 19. The next cards are a 4 and a 2."""


async def say(house, text, names=NAMES):
    for name in names:
        await house.ask(name, text)


@pytest.fixture
async def dealt(open_house):
    async def deal(cards=THIRTEEN, **settings):
        house = await open_house(cards, rules="crowd", gather_seconds=5, **settings)
        await say(house, "bet 10")
        await house.wait(5)
        return house

    return deal


async def test_the_channel_is_told_by_groups(dealt):
    house = await dealt()
    assert house.last() == (
        "Dealer ?? 9♣ | 10 players hold 8♠ 5♦ | Everyone (13): !hit !stand !double !surrender · 30s"
    )
    lines = len(house.said[MAIN])
    await say(house, "hit", NAMES[:6])
    await say(house, "stand", NAMES[6:9])
    assert "1 player is still choosing" in await house.refused("p0", "hit")
    await house.ask("p9", "double")
    await say(house, "hit", NAMES[:2])
    await say(house, "stand", NAMES[2:6])
    await say(house, "stand", NAMES[:2])
    assert house.said[MAIN][lines:] == [
        "6 draw 4♣ for 17 · 3 stand on 13 · 1 doubles and draws 4♣ for 17"
        " | 6 players still on 17: !hit !stand · 30s",
        "4 stand on 17 · 2 draw 2♥ for 19 | 2 players still on 19: !hit !stand · 30s",
        "2 stand on 19 | Dealer 10♥ 9♣ 19 | 2 push · 8 lose | !bet 5-100 · 30s",
    ]
    assert house.books()["p9"]["score"] == "-20.00"
    assert "-20 · 8♠ 5♦ 4♣ (17) vs 9♣ (19)" in await house.ask("p9", "history")


async def test_seven_bets_are_an_ordinary_round(open_house):
    house = await open_house("2C " * 6 + "3C " * 6 + "4C " * 4, rules="crowd")
    await say(house, "join")
    await say(house, "bet 10", NAMES[:7])
    await house.wait(30)
    assert house.view.crowd.cards == () and house.view.crowd.playing == 7
    assert house.awaited() == ["p0"] and house.heard("p6 ")


async def test_missed_bets_are_counted(dealt):
    house = await dealt()
    await say(house, "stand")
    await say(house, "bet 10", NAMES[:8])
    await house.wait(30)
    assert house.seated() == NAMES[:8] and not house.heard("p9")
    assert house.heard("2 did not bet in time")
    assert [aside.person.name for aside in house.updates[-1].asides] == NAMES[8:]


async def test_a_click_is_answered_with_ones_own_hand_and_no_card(dealt):
    house = await dealt()
    shown = len(house.updates)
    reply = await house.send("p3", "hit", hidden=True)
    assert [(s.person.name, s.hands[0].cards) for s in reply.view.seats] == [("p3", ("8S", "5D"))]
    assert len(house.updates) == shown and "4C" not in repr(reply)
    await house.wait(2)
    assert house.view.crowd.undecided == 9 and "4C" not in repr(house.view)
    assert house.view.own_views()[identity("p3")] == reply.view
    assert "8♠ 5♦ (13, bet 10)" in await house.ask("p3", "table")


async def test_once_four_in_five_have_chosen_five_seconds_are_left(dealt):
    house = await dealt()
    await say(house, "stand", NAMES[:7])
    await house.wait(10)
    await say(house, "stand", NAMES[7:8])
    assert house.view.crowd.deadline == house.clock.now() + 5
    await house.wait(5)
    assert house.last().startswith("2 are out of time | 10 stand on 13")
    await say(house, "bet 10", NAMES[:8])
    assert house.view.crowd.playing == 8


async def test_choices_and_bets_that_were_saved_alone_survive_a_restart(dealt):
    house = await dealt("8S TH 8D 9C 3C TC TD")
    await say(house, "split", NAMES[:3])
    await say(house, "bet 20", ["p0", "late"])
    assert select(house.path, "SELECT count(*) FROM seats") == [(4,)]
    assert house.books()["p0"]["staked"] == "40.00"
    await house.restart()
    assert house.awaited() == NAMES[3:]
    await say(house, "stand", NAMES[3:])
    await say(house, "double", NAMES[:3])
    await say(house, "stand", NAMES[:3])
    assert house.last().startswith("3 stand on 18 | Dealer 10♥ 9♣ 19 | 3 win · 7 lose")
    assert "Biggest wins: p0 +10, p1 +10, p2 +10" in house.last()
    assert house.books()["late"]["staked"] == "20.00"


async def test_those_who_leave_or_drop_out_hold_nobody_up(dealt):
    house = await dealt()
    await house.play("p0: leave, boss: admin kick p1")
    house.service.person_left(MAIN, identity("p2"))
    await say(house, "stand", NAMES[3:])
    await house.wait(5)
    assert house.seated() == NAMES[2:] and house.books()["p0"]["bank"] == "-10.00"


async def test_what_others_choose_changes_no_hint(dealt):
    house = await dealt()
    before = await house.ask("p0", "hint")
    await say(house, "hit", NAMES[1:5])
    assert before == await house.ask("p0", "hint")


@pytest.mark.parametrize("setting", ["surrender redeal", "seats_per_player 2"])
async def test_what_cannot_be_common_is_refused(open_house, setting):
    house = await open_house(rules="crowd")
    assert "common hand" in await house.refused("boss", f"admin set {setting}")


@pytest.mark.parametrize(("order", "count"), [("close", 10), ("set seats 5", 5)])
async def test_a_crowd_that_is_sent_away_is_counted(open_house, order, count):
    house = await open_house(rules="crowd")
    await say(house, "join")
    await house.ask("boss", f"admin {order}")
    assert house.heard(f"{count} players leave") and not house.heard("leaves")


async def test_a_crowd_is_counted_when_its_table_closes_during_a_round(dealt):
    house = await dealt()
    await house.ask("boss", "admin close")
    assert house.heard("10 players leave") and not house.heard("leaves")


async def test_ones_own_view_offers_deal_while_the_table_waits_for_friends(open_house):
    house = await open_house(THIRTEEN, turns="common", gather_seconds=5)
    await house.ask("p0", "bet 10")
    assert "!deal" in await house.ask("p0", "table", private=True)


async def test_a_common_hand_counts_in_each_players_own_statistics(dealt):
    house = await dealt()
    await say(house, "stand", NAMES[1:])
    await house.play("p0: hit, p0: hit, p0: stand")
    pushed, lost = [await house.ask(name, "stats") for name in NAMES[:2]]
    assert "Hands 1 (0% won, 100% pushed, 0% lost)" in pushed and "(3 decisions" in pushed
    assert (
        "Net -10 chips · Hands 1 (0% won, 0% pushed, 100% lost)" in lost and "(1 decision" in lost
    )


async def test_a_crowd_on_two_platforms_holds_one_hand(open_house):
    tables = [table(channels=[MAIN, DISCORD], rules="crowd", gather_seconds=5)]
    house = await open_house(THIRTEEN, tables=tables)
    sides = {MAIN: NAMES[:5], DISCORD: NAMES[5:]}
    for texts in (("bet 10", "bet 10"), ("stand", "double")):
        for text, (channel, names) in zip(texts, sides.items(), strict=True):
            for name in names:
                await house.ask(name, text, channel)
        await house.wait(5)
    for channel in sides:
        assert house.heard("10 players hold 8♠ 5♦", channel) == 1
        assert house.heard("5 double and draw 4♣ for 17", channel) == 1
    assert [house.books()[name]["score"] for name in ("p0", "p9")] == ["-10.00", "-20.00"]


async def test_an_owners_cover_is_just_enough_for_a_crowd_that_doubles_and_wins(open_house):
    house = await open_house("8S TH 3D 7C TC", casino={"owned_tables": SIDE})
    await house.play("olga: own open 700, olga: own limits 10 10", SIDE)
    await house.ask("boss", "admin set turns common seats 10 gather_seconds 0", SIDE)
    await house.ask("olga", "own withdraw all", SIDE)
    assert "Bank 200, cover 200" in await house.ask("olga", "own status", SIDE)
    for text in ("join", "bet 10", "double"):
        for name in NAMES:
            await house.ask(name, text, SIDE)
    assert house.heard("10 win", SIDE)
    assert house.heard("its bank of 0 is below the cover of 200", SIDE)


async def test_the_time_is_not_cut_short_for_one_whose_lines_may_be_dropped(dealt):
    house = await dealt()
    house.service.may_drop_lines(MAIN, [identity("p0"), identity("p9")])
    await say(house, "stand", NAMES[:8])
    await house.wait(20)
    assert house.view.crowd.playing and not house.heard("lose")
    house.service.may_drop_lines(MAIN, [identity("p0")])  # who has chosen
    await house.wait(5)
    assert house.heard("10 lose")


async def test_a_crowd_that_times_out_leaves_no_more_watchers_than_the_limit(open_house):
    house = await open_house(rules="crowd", gather_seconds=5)
    await say(house, "bet 10", [f"p{n}" for n in range(3 * MAX_WATCHERS)])
    await house.wait(600)
    assert house.seated() == []
    assert len(house.directory.table_at(MAIN).visitors) == MAX_WATCHERS
